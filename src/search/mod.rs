//! The one search loop with its recording, and the answer alone.

mod answer;
mod applese;
mod estimate;
mod order;
mod plan;
mod queue;
mod reach;
mod recording;
mod replay;
mod report;
mod run;
mod sweep;
mod trail;

pub use answer::{answer, least_time, output};
pub use order::{Order, Ranking};
pub use plan::{Better, Finish, Plan, VisitedKey};
pub use reach::{Instant, Opened, Reach};
pub use recording::{Entry, Moment, Recording};
pub use replay::{Push, Replay, Take, Timed};
pub use report::{Outcome, Remark, Report};
pub use run::{Run, result_of};
pub use trail::Trail;
