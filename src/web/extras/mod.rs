//! The second module, which holds what few visits need, and the JavaScript API's solver.

mod animation;
mod checker;
mod guided;
mod orders;
mod puzzles;
mod reading;
mod runs;
mod solver;
mod sources;
mod verdict;
mod watching;
