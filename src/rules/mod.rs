//! A puzzle compiled to tables for one maze: which moves each state has, and what they cost.

mod backwards;
mod change;
mod compile;
mod flat;
mod jumps;
mod moves;
mod spelling;
mod tables;
mod way;

pub use backwards::Backwards;
pub use change::Change;
pub use compile::FEW_LAYERS;
pub use flat::{Flat, Offer, TAKEN};
pub use jumps::Jumped;
pub use moves::{Hop, MAX_TIME, Move, MoveKind, Node};
pub use spelling::{Spelling, Stays};
pub use tables::Rules;
pub use way::Way;
