//! Checking a puzzle file.

mod clauses;
mod features;
mod judge;
mod looks;
mod moves;
mod numbers;
mod search;
mod tiles;
mod whole;
mod wording;

pub use whole::MAX_FILE_BYTES;
