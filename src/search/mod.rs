//! The one search loop with its recording, and a solver that gives the answer alone.

mod algorithm;
mod answer;
mod plan;
mod queue;
mod reach;
mod recording;
mod report;
mod run;
mod trail;

pub use algorithm::{Algorithm, UnknownAlgorithm};
pub use answer::least_time;
pub use plan::{Plan, VisitedKey};
pub use queue::Order;
pub use reach::Reach;
pub use recording::{Entry, Moment, Recording};
pub use report::{Considered, Outcome, Report};
pub use run::{Run, result_of};
pub use trail::{Hop, Trail};
