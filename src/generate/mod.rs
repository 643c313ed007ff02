//! Seeded maze generators.
//!
//! One recipe gives one maze, on every target and in every version. So everything here is done in
//! integers, and the order of the random draws is part of the format.

mod applese;
mod expose;
mod goal;
mod noise;
mod random;
mod stage;
mod trap;

pub use applese::{Demands, Recipe, Style, Unmet, generate, generate_to_order};
pub use expose::{MOST_ORDERED_CELLS, differences, expose};
