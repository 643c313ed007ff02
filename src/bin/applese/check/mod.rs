//! `applese check`: runs the user's program and hands back a small maze that breaks it.

mod advice;
mod build;
mod capture;
mod command;
mod driver;
mod json;
mod program;
mod report;
mod strays;

pub use command::{command, run};
