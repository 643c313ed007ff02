//! From what a program says of its queue to a replay, and the first step that does harm.

mod course;
mod events;
mod follow;
mod guess;
mod loss;
mod reading;
mod verdict;
mod watch;

pub use events::{MOST_TRACE_BYTES, Trace};
pub use reading::Reading;
pub use watch::{Watch, investigate};
