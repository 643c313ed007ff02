//! Checking a program: test mazes, verdicts, shrinking and diagnosis.
//!
//! A [`Check`] hands out mazes and is told what the program did with each. Whoever drives it runs
//! the program and watches the clock.

mod answers;
mod applese;
mod check;
mod diagnose;
mod random;
mod runs;
mod suite;
mod suspects;
mod test_set;
mod testing;
mod trial;

pub use answers::{answer, mistaken};
pub use applese::maze_name;
pub use check::{Check, Failure, Next, Options, Stage};
pub use diagnose::{Diagnosis, Flaky};
pub use runs::Run;
pub use suite::test_mazes;
pub use trial::{Ending, Output, Trial, Verdict};
