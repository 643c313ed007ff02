//! Checking a puzzle file.

mod judge;
mod looks;
mod moves;
mod numbers;
mod tiles;
mod whole;

pub use whole::MAX_FILE_BYTES;
