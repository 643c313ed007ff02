//! Seeded maze generators.
//!
//! One recipe gives one maze, on every target and in every version. So everything here is done in
//! integers, and the order of the random draws is part of the format.

mod applese;
mod general;
mod hunt;
mod noise;
mod order;
mod random;
mod recipe;
mod stage;

pub use applese::generate;
pub use order::{expose, generate_to_order};
pub use recipe::{Demands, MOST_ORDERED_CELLS, Recipe, Style, Unmet, usual_side};
