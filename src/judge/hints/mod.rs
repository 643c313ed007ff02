//! Causes that show in how a program behaves. Each has one function, with its evidence and its words.

mod cases;
mod lab;
mod printing;
mod reading;
mod size;
mod speed;
mod starting;
mod symptoms;

pub use lab::Lab;
pub use symptoms::{Hint, hints};
