//! The generators of water and fire.

mod bands;
mod caves;
mod corridors;
mod mixed;
mod order;
mod recipe;
mod repair;
mod rivers;

pub use order::{Demands, Unmet, generate_to_order};
pub use recipe::{Recipe, Style, generate};
