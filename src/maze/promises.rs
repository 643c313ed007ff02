//! Whether the judge could give a maze. A program may rely on all that its judge promises.

use super::{Cell, End, Grid};
use crate::puzzle::{Effect, Layer, Mark, Promise, Tile};

/// Whether it keeps the limits, and every promise that can be seen without a search.
pub fn is_well_formed(grid: &Grid) -> bool {
    let (input, size) = (&grid.puzzle().input, grid.size());
    input.limits[0].contains(&size.rows())
        && input.limits[1].contains(&size.columns())
        && input.parameters.iter().all(|parameter| parameter.limits.contains(&parameter.value))
        && keeps_promises(grid)
}

/// The same, whatever the limits.
pub fn keeps_promises(grid: &Grid) -> bool {
    let puzzle = grid.puzzle();
    let mut counts = vec![0; puzzle.tiles().len()];
    for tile in grid.tiles() {
        counts[tile.index()] += 1;
    }
    let symbols = grid.all_ends().filter(|&(end, _)| puzzle.symbol(end).is_some()).count();
    grid.has_allowed_ends()
        && (!puzzle.tile(Tile::GROUND).is_unlisted || counts[Tile::GROUND.index()] == symbols)
        // Promised or not: no statement says where a teleport with no one twin leads.
        && keeps(grid, &counts, Promise::Pairs)
        && puzzle.input.promises.iter().all(|&promise| keeps(grid, &counts, promise))
}

fn keeps(grid: &Grid, counts: &[usize], promise: Promise) -> bool {
    let (puzzle, size) = (grid.puzzle(), grid.size());
    match promise {
        Promise::Square => size.rows() == size.columns(),
        Promise::Walled => border(grid).all(|cell| grid.is_wall(cell)),
        Promise::WalledButGoal => {
            let is_exit = |cell| grid.is_end(End::Target, cell);
            border(grid).any(is_exit) && border(grid).all(|it| grid.is_wall(it) || is_exit(it))
        }
        Promise::OpenCorners => grid.all_ends().all(|(end, cell)| {
            puzzle.end(end) != Mark::Corner || grid.tile(cell) == Some(Tile::GROUND)
        }),
        // It takes a search.
        Promise::Solvable => true,
        Promise::Pairs => (puzzle.tiles().zip(counts))
            .all(|(tile, count)| !puzzle.tile(tile).warps || matches!(count, 0 | 2)),
        Promise::KeysInOrder => {
            let count = |effect| puzzle.tiles_with(effect).map(|tile| counts[tile.index()]).sum();
            let mut pairs = (0..Layer::BITS as u8)
                .map(|bit| -> [usize; 2] { [Effect::Set(bit), Effect::Has(bit)].map(count) });
            pairs.next() == Some([1, 1])
                && pairs.skip_while(|&pair| pair == [1, 1]).all(|pair| pair == [0, 0])
        }
        Promise::ParametersWithinCells => {
            puzzle.values().iter().all(|&value| value as usize <= size.area())
        }
    }
}

fn border(grid: &Grid) -> impl Iterator<Item = Cell> {
    let last = grid.size().last_cell();
    let sides = (0..=last.row).flat_map(move |row| [0, last.column].map(|it| Cell::new(row, it)));
    let ends = (0..=last.column).flat_map(move |it| [0, last.row].map(|row| Cell::new(row, it)));
    sides.chain(ends)
}
