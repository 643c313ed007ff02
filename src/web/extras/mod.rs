//! The second module, which holds what few visits need, and the JavaScript API's solver.

mod animation;
mod orders;
mod puzzles;
mod reading;
mod solver;
