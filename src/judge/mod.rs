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
mod guided;
mod hints;
mod options;
mod printout;
mod probing;
mod replay;
mod report;
mod runs;
mod shrinking;
mod sketch;
mod source;
mod suite;
mod suspects;
mod test_set;
mod testing;
mod trace;
mod trial;

pub use answers::{answer, mistaken, right_output};
pub use applese::maze_name;
pub use check::{Check, Failure, Next, Stage};
pub use diagnose::{Diagnosis, Flaky};
pub use error::JudgeError;
pub use general::heavy_maze;
pub use guided::{Conclusion, Guided, Reply, ReplyError, Step, Upshot};
pub use hints::Hint;
pub use options::{Options, Subject};
pub use replay::{Problem, RouteFault};
pub use report::{Got, Occasion, Place, ProgramFault, Report, Suspect, head, no_proof, passed};
pub use runs::{Run, usual_seconds};
pub use source::{Source, SourceLanguage};
pub use suite::{Suite, tests};
pub use trace::{MOST_TRACE_BYTES, Reading, Trace, Watch};
pub use trial::{Ending, Output, Trial, Verdict};
