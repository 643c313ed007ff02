//! Seeded maze generators.
//!
//! One recipe gives one maze, on every target and in every version. So everything here is done in
//! integers, and the order of the random draws is part of the format.

mod applese;
mod noise;
mod random;
mod stage;

pub use applese::{Recipe, Style, generate};
