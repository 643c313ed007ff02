//! Maze text in and out, in a puzzle's alphabet.
//!
//! `read` tries three readers in turn: `strict` for the judge's own text, `movingai` for maps, and
//! `tidy` for text as people paste it. Each gives the cases or a `ParseError`.

mod alphabet;
mod batch;
mod cause;
#[cfg(feature = "cli")]
mod decode;
mod draft;
mod drawn;
mod error;
mod fitting;
mod foreign;
mod movingai;
mod note;
mod place;
mod read;
mod regions;
mod strict;
mod tidy;
mod variants;
mod write;

pub use batch::{Batch, Batches};
pub use cause::MAX_TEXT_BYTES;
#[cfg(feature = "cli")]
pub use decode::decode;
pub use draft::{Parsed, ParsedCases};
pub use drawn::{DrawnGrid, DrawnSymbol, Role};
pub use error::ParseError;
pub use fitting::{better_fitting, doubts, fitting, fitting_with_fewer};
pub use note::Note;
pub use read::{is_exact, parse, parse_cases, parse_with_ends};
pub use write::{has_rows_of_digits, judge_input, judge_output, judge_text, printed, symbols};
