//! One catalogue of algorithms and mistakes, in all their forms, for the page and the checker.

mod algorithms;
mod applese;
mod catalogue;
mod form;
mod listing;
mod loops;
mod pseudocode;
mod row;
mod rules;

pub use catalogue::{Algorithm, UnknownAlgorithm};
pub use form::{Form, algorithms, counterexample, mistakes};
pub use listing::{CodeLine, Listing};
pub use pseudocode::Line;
