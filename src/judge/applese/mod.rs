//! What the judge knows of water and fire in particular.

mod extremes;
mod mazes;
mod random;

pub use mazes::{maze_name, test_set};
