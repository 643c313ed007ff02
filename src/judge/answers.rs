//! What a right program prints, and what a mistaken one does.

use crate::{
    format::printed,
    maze::Grid,
    search::{Algorithm, Plan, least_time, result_of},
    work::{OutOfMemory, finish},
};

/// The right output.
pub fn answer(grid: &Grid) -> Result<i32, OutOfMemory> {
    finish(async |progress| least_time(grid, progress).await).map(printed)
}

/// The output of a mistake in the form that the page shows.
pub fn mistaken(grid: &Grid, mistake: Algorithm) -> Result<i32, OutOfMemory> {
    finish(async |progress| result_of(grid, Plan::of(mistake), progress).await).map(printed)
}
