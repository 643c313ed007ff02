//! Checking a program: test mazes, verdicts, shrinking and diagnosis.
//!
//! A [`Check`] hands out inputs and is told what the program did with each. Whoever drives it runs
//! the program and watches the clock.

mod answers;
mod applese;
mod check;
mod diagnose;
mod dice;
mod error;
mod general;
mod printout;
mod replay;
mod runs;
mod shrinking;
mod sketch;
mod source;
mod suite;
mod suspects;
mod test_set;
mod testing;
mod trial;

pub use answers::{answer, mistaken, right_output};
pub use applese::maze_name;
pub use check::{Check, Failure, Next, Options, Stage};
pub use diagnose::{Diagnosis, Flaky};
pub use error::JudgeError;
pub use replay::{Problem, RouteFault};
pub use runs::{Run, usual_seconds};
pub use source::{Source, SourceLanguage};
pub use suite::{Suite, tests};
pub use trial::{Ending, Output, Trial, Verdict};
