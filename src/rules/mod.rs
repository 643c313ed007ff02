//! A puzzle compiled to tables for one maze: which moves each state has, and what they cost.

mod backwards;
mod change;
mod compile;
mod moves;
mod spelling;
mod tables;

pub use backwards::Backwards;
pub use change::Change;
pub use moves::{Hop, Move, MoveKind, Node};
pub use spelling::{Spelling, Stays};
pub use tables::Rules;
