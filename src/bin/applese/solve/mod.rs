//! `applese solve`.

mod applese;
mod command;

pub use command::{command, run};
