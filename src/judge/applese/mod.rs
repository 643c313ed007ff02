//! What the judge knows of water and fire in particular.

mod extremes;
mod forms;
mod mazes;

pub use extremes::extremes;
pub use forms::Form;
pub use mazes::{COUNTEREXAMPLES, DISTINGUISHING, MIXES, RARE_COUNTEREXAMPLES, SAMPLE, maze_name};
