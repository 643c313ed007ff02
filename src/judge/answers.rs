//! What a right program prints, and what a mistaken one does.

use crate::{
    format::printed,
    maze::Grid,
    mistakes::Form,
    search,
    work::{OutOfMemory, finish},
};

/// The right output.
pub fn answer(grid: &Grid) -> Result<i32, OutOfMemory> {
    finish(async |progress| search::answer(grid, progress).await).map(printed)
}

/// What one form of a mistake prints.
pub fn mistaken(grid: &Grid, form: Form) -> Result<i32, OutOfMemory> {
    finish(async |progress| form.result(grid, progress).await).map(printed)
}
