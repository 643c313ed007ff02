//! `applese solve`.

mod applese;
mod command;
mod drawing;

pub use command::{command, run};
