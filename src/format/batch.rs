//! Cases as flat arrays, in which a worker hands the page what it has read. Unlike a text or a
//! save, a batch takes the page little more than a copy.

use std::sync::Arc;

use super::variants::Variants;
use crate::{
    maze::{End, Grid, Size},
    puzzle::{Puzzle, Tile},
};

/// A batch ends once it has either, so that it takes a part of a frame.
const MOST_CASES: usize = 2048;
const MOST_CELLS: usize = 1 << 22;

#[derive(Default)]
pub struct Batch {
    /// For each case: its rows, its columns, its values, and then the count and the places of its
    /// starts and of its targets.
    pub numbers: Vec<u32>,
    pub tiles: Vec<u8>,
}

impl Batch {
    /// Empty after the last case.
    pub fn take(grids: &mut impl Iterator<Item = Grid>) -> Self {
        let Self { mut numbers, mut tiles } = Self::default();
        for grid in grids.take(MOST_CASES) {
            let size = grid.size();
            numbers.extend([size.rows(), size.columns()].map(u32::from));
            numbers.extend(grid.puzzle().values());
            for cells in End::BOTH.map(|end| grid.ends(end)) {
                numbers.push(cells.len() as u32);
                numbers.extend(cells.iter().map(|&cell| size.index(cell) as u32));
            }
            tiles.extend(grid.tiles().iter().map(|tile| tile.0));
            if tiles.len() >= MOST_CELLS {
                break;
            }
        }
        Self { numbers, tiles }
    }
}

/// The cases of the batches so far.
pub struct Batches {
    variants: Variants,
    parameters: usize,
    pub grids: Vec<Grid>,
}

impl Batches {
    pub fn new(puzzle: &Arc<Puzzle>) -> Self {
        let parameters = puzzle.input.parameters.len();
        Self { variants: Variants::of(puzzle), parameters, grids: Vec::new() }
    }

    /// `None` if the batch is not of this puzzle, or memory runs out.
    pub fn add(&mut self, batch: &Batch) -> Option<()> {
        let (mut numbers, mut rest) = (&batch.numbers[..], &batch.tiles[..]);
        while let Some(&[rows, columns]) = numbers.split_off(..2) {
            let size = Size::new(rows as usize, columns as usize)?;
            let puzzle = self.variants.with(numbers.split_off(..self.parameters)?).ok()?;
            let mut ends = [Vec::new(), Vec::new()];
            for cells in &mut ends {
                let count = *numbers.split_off_first()? as usize;
                for &index in numbers.split_off(..count)? {
                    cells.push(size.cell(index as usize));
                }
            }
            let mut tiles = Vec::new();
            tiles.try_reserve_exact(size.area()).ok()?;
            tiles.extend(rest.split_off(..size.area())?.iter().map(|&tile| Tile(tile)));
            self.grids.push(Grid::with_ends(&puzzle, size, tiles, ends)?);
        }
        Some(())
    }
}
