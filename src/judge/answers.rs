//! What a right program prints, what a mistaken one does, and how much work that is.

use crate::{
    format::printed,
    maze::Grid,
    mistakes::Form,
    puzzle::Puzzle,
    rules::Rules,
    search,
    work::{OutOfMemory, finish},
};

/// The judge's number, or -1 for no route.
pub fn answer(grid: &Grid) -> Result<i32, OutOfMemory> {
    finish(async |progress| search::answer(grid, progress).await).map(printed)
}

/// The same for one form of a mistake.
pub fn mistaken(grid: &Grid, form: Form) -> Result<i32, OutOfMemory> {
    finish(async |progress| form.result(grid, progress).await).map(printed)
}

/// Such a number as the judge wants it written.
pub fn worded(puzzle: &Puzzle, answer: i32) -> String {
    if answer < 0 { puzzle.output.unreachable.clone() } else { answer.to_string() }
}

/// A right output for a whole input.
pub fn right_output(cases: &[Grid]) -> Result<String, OutOfMemory> {
    cases.iter().map(|grid| finish(async |progress| search::output(grid, progress).await)).collect()
}

/// The most states that a search of this maze could take.
pub(super) fn states(grid: &Grid) -> Result<usize, OutOfMemory> {
    Ok(grid.size().area() * Rules::plain(grid)?.reachable().len())
}
