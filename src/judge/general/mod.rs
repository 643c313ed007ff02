//! Test mazes for any puzzle, from its data alone.

mod canvas;
mod mazes;
mod mutants;
mod random;
mod shapes;

pub use mazes::test_set;
pub use shapes::{Shape, drawn, heavy_maze};
