//! A step-able search over the water-and-fire maze.

mod format;
mod generate;
mod language;
mod maze;
mod rules;
mod search;
mod work;

/// What the `applese` binary, the tests and the benchmarks share with the library.
/// It changes without notice.
#[doc(hidden)]
pub mod internal {
    pub use crate::{format::*, generate::*, language::*, maze::*, rules::*, search::*, work::*};
}
