//! The mistakes that learners make in water and fire.

mod loops;
mod rules;

pub use loops::{FIFO, FLAT_VISITED};
pub use rules::{
    CLOSED_START, FORCED_SWITCH, FREE_SWITCH, SWAPPED_SIZE, SWAPPED_TERRAIN, WATER_TARGET,
};
