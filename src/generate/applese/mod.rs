//! The generators of water and fire.

mod bands;
mod caves;
mod corridors;
mod mixed;
mod recipe;
mod repair;

pub use recipe::{Recipe, Style, generate};
