//! The Rust API: the part of this crate that stays as it is from release to release.

#![warn(missing_docs, clippy::missing_errors_doc)]

mod applese;
mod case;
mod puzzle;
mod search;
mod state;

pub use applese::Maze;
pub use case::{Case, SearchError};
pub use puzzle::Puzzle;
pub use search::{Neighbour, Reached, Search, Solution, Step};
pub use state::{Element, Position, State};
