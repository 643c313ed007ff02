//! What the judge knows of water and fire in particular.

mod extremes;
mod mazes;
mod sketch;

pub use mazes::{TEST_SET, maze_name};
