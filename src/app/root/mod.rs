//! [`App`], with a file for each of its jobs. It holds no state but its parts, and only passes
//! values between them.

mod commands;
mod editing;
mod frames;
mod opening;
mod parts;
mod programs;
mod queries;
mod seeking;
mod walks;

pub use parts::App;
