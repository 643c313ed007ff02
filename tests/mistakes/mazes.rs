//! Mazes of any puzzle, and what searches make of them.

use std::sync::Arc;

use applese_maze::internal::{
    End, Form, Grid, Promise, Puzzle, Size, Tile, finish, is_well_formed,
};
use rand::Rng;
use rand_pcg::Pcg32;

use crate::common::solved;

pub fn prints(form: Form, grid: &Grid) -> Option<u32> {
    finish(async |progress| form.result(grid, progress).await).unwrap()
}

/// Half ground, and the rest from a few of the tiles, so that keys meet doors and warps pair up.
/// It keeps no promise.
pub fn random_maze(puzzle: &Arc<Puzzle>, longest: usize, random: &mut Pcg32) -> Grid {
    loop {
        let size = Size::new(random.random_range(1..=longest), random.random_range(1..=longest));
        let size = size.unwrap();
        let is_common = |&tile: &Tile| {
            let symbol = puzzle.tile(tile).symbol.to_ascii_lowercase();
            puzzle.tiles().len() < 8 || !(b'c'..=b'z').contains(&symbol)
        };
        let common: Vec<Tile> = puzzle.tiles().filter(is_common).collect();
        let tile = |_| *common.get(random.random_range(0..2 * common.len())).unwrap_or(&common[0]);
        let tiles = (0..size.area()).map(tile).collect();
        let ends = End::BOTH.map(|end| {
            let count = if puzzle.allows_several(end) { random.random_range(1..4) } else { 1 };
            let mut cells: Vec<_> =
                (0..count).map(|_| size.cell(random.random_range(0..size.area()))).collect();
            cells.sort();
            cells
        });
        let most = if puzzle.output.below.is_some() { 12 } else { 4 };
        let values: Vec<u32> =
            puzzle.values().iter().map(|_| random.random_range(1..most)).collect();
        if let Some(grid) =
            Grid::with_ends(&puzzle.with_values(&values).unwrap(), size, tiles, ends)
        {
            return grid;
        }
    }
}

/// Whether it is within its judge's limits and promises.
pub fn could_be_judged(grid: &Grid) -> bool {
    is_well_formed(grid) && (!grid.puzzle().promises(Promise::Solvable) || solved(grid).is_some())
}
