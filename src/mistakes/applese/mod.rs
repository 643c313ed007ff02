//! The mistakes that only water and fire has, and its forms of the others.

mod forms;
mod rules;

pub use forms::plans;
pub use rules::{FORCED_SWITCH, FREE_SWITCH, SWAPPED_SIZE, SWAPPED_TERRAIN, WATER_TARGET};
