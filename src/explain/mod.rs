//! What a learner asks of a maze beyond its answer.

mod causes;
mod distances;
mod fault;
mod shrink;
mod unreachable;
mod walk;
mod wrong_step;
mod wrong_words;

pub use causes::Causes;
pub use distances::Distances;
pub use fault::{Fault, FaultKind, find_fault};
pub use shrink::shrink;
pub use unreachable::cells_to_clear;
pub use walk::{Blocked, Choice, Loss, Walk};
pub use wrong_step::{Slip, WrongStep};
