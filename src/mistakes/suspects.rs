//! Which mistakes print a certain number on a maze.

use super::{Form, mistakes};
use crate::{
    format::printed,
    maze::Grid,
    rules::Rules,
    work::{OutOfMemory, Progress},
};

/// The states to spend on one mistake. On a maze within the judge's limits that is all its forms.
const BUDGET: usize = 1 << 24;
/// These are tried on any maze.
const COMMONEST_FORMS: usize = 3;

/// For each mistake that can print this output, the commonest form that does.
pub async fn suspects(
    grid: &Grid,
    output: i32,
    progress: &Progress,
) -> Result<Vec<Form>, OutOfMemory> {
    let states = grid.size().area() * Rules::plain(grid)?.reachable().len().max(1);
    let forms =
        |mistake| Form::all(grid.puzzle(), mistake).take(COMMONEST_FORMS.max(BUDGET / states));
    let all: Vec<Form> = mistakes(grid.puzzle()).flat_map(forms).collect();
    let mut found: Vec<Form> = Vec::new();
    for (done, &form) in all.iter().enumerate() {
        if found.last().is_none_or(|last| last.algorithm != form.algorithm) {
            progress.report(done, all.len()).await;
            if printed(form.result(grid, &Progress::default()).await?) == output {
                found.push(form);
            }
        }
    }
    Ok(found)
}
