//! One catalogue of algorithms and mistakes, in all their forms, for the page and the checker.

mod algorithms;
mod applese;
mod catalogue;
mod form;
mod pseudocode;
mod row;
mod suspects;

pub use catalogue::{Algorithm, UnknownAlgorithm};
pub use form::{Form, algorithms, counterexample, mistakes};
pub use pseudocode::{CodeLine, Listing};
pub use row::{Class, Line, Row};
pub use suspects::suspects;
