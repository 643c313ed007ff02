//! A check of a program that the user runs by hand, on a few mazes that are chosen one by one.

mod candidates;
mod conversation;
mod matches;
mod mazes;
mod reply;

pub use conversation::{Conclusion, Guided, Step, Upshot};
pub use reply::{Reply, ReplyError};
