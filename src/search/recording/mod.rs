//! Everything that a search did, kept so that any step can be read without replaying it.
//!
//! Step 0 is the starts waiting in the queue, and step `k` takes the `k`-th state. Entries are
//! numbered in the order they were queued.

mod chunked;
mod entry;
mod log;
mod moment;
mod replayed;
mod sizes;

pub use entry::Entry;
pub use log::Recording;
pub use moment::Moment;
