//! What a learner asks of a maze beyond its answer.

mod counterexample;
mod distances;
mod fault;
mod shrink;
mod unreachable;
mod variants;
mod walk;

pub use counterexample::{breaks, counterexample};
pub use distances::Distances;
pub use fault::{Fault, FaultKind, find_fault};
pub use shrink::shrink;
pub use unreachable::cells_to_clear;
pub use variants::{Suspects, Variant, direction_orders, mistakes, suspects};
pub use walk::{Blocked, Loss, Walk};
