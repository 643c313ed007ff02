//! The first maze of a puzzle whose file has no sample.

use std::sync::Arc;

use crate::{
    maze::{Grid, Size},
    puzzle::Puzzle,
    work::OutOfMemory,
};

/// Room to draw in, and few enough cells for any number of layers.
const SIDE: u16 = 8;

/// Within the judge's limits, unless they leave no room for the ends.
pub(super) fn blank_sample(puzzle: &Arc<Puzzle>) -> Result<Grid, OutOfMemory> {
    let [rows, columns] = puzzle.input.limits.each_ref().map(|limit| SIDE.min(*limit.end()).into());
    let size = Size::new(rows, puzzle.least_cells().div_ceil(rows).max(columns));
    Grid::blank(puzzle, size.ok_or(OutOfMemory)?)
}
