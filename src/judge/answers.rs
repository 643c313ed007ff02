//! What a right program prints, what a mistaken one does, and how much work that is.

use crate::{
    format::printed,
    maze::{Grid, is_well_formed},
    mistakes::Form,
    puzzle::{Promise, Puzzle},
    rules::Rules,
    search::{self, Plan, result_of},
    work::{OutOfMemory, finish},
};

/// The judge's number, or -1 for no route.
pub fn answer(grid: &Grid) -> Result<i32, OutOfMemory> {
    finish(async |progress| search::answer(grid, progress).await).map(printed)
}

/// Whether the judge could give this maze. A program may rely on all that its judge promises.
pub(super) fn admits(grid: &Grid) -> Result<bool, OutOfMemory> {
    Ok(is_well_formed(grid) && (!grid.puzzle().promises(Promise::Solvable) || answer(grid)? >= 0))
}

/// The same as [`answer`] for one form of a mistake.
pub fn mistaken(grid: &Grid, form: Form) -> Result<i32, OutOfMemory> {
    finish(async |progress| form.result(grid, progress).await).map(printed)
}

/// The same for any search.
pub(super) fn planned(grid: &Grid, plan: Plan) -> Result<i32, OutOfMemory> {
    finish(async |progress| result_of(grid, plan, progress).await).map(printed)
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
