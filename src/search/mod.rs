//! The one search loop with its recording, and a solver that gives the answer alone.

mod answer;

pub use answer::least_time;
