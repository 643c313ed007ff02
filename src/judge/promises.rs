//! Whether the judge could give a maze. A program may rely on all that its judge promises.

use super::answers::answer;
use crate::{
    maze::{Cell, End, Grid},
    puzzle::{Effect, Layer, Mark, Promise, Puzzle, Tile},
    work::OutOfMemory,
};

pub fn admits(grid: &Grid) -> Result<bool, OutOfMemory> {
    Ok(is_well_formed(grid) && (!grid.puzzle().promises(Promise::Solvable) || answer(grid)? >= 0))
}

/// All that can be seen without a search.
pub(super) fn is_well_formed(grid: &Grid) -> bool {
    let (puzzle, size) = (grid.puzzle(), grid.size());
    let mut counts = vec![0; puzzle.tiles().len()];
    for tile in grid.tiles() {
        counts[tile.index()] += 1;
    }
    let symbols = grid.all_ends().filter(|&(end, _)| puzzle.symbol(end).is_some()).count();
    let input = &puzzle.input;
    input.limits[0].contains(&size.rows())
        && input.limits[1].contains(&size.columns())
        && input.parameters.iter().all(|parameter| parameter.limits.contains(&parameter.value))
        && End::BOTH.iter().all(|&end| grid.ends(end).len() <= 1 || puzzle.allows_several(end))
        && (!puzzle.tile(Tile::GROUND).is_unlisted || counts[Tile::GROUND.index()] == symbols)
        // Promised or not: no statement says where a teleport with no one twin leads.
        && keeps(grid, &counts, Promise::Pairs)
        && input.promises.iter().all(|&promise| keeps(grid, &counts, promise))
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
            let count = |effect| with(puzzle, effect).map(|tile| counts[tile.index()]).sum();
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

/// The tiles that have an effect.
pub(super) fn with(puzzle: &Puzzle, effect: Effect) -> impl Iterator<Item = Tile> {
    puzzle.tiles().filter(move |&tile| puzzle.tile(tile).effects.contains(&effect))
}

fn border(grid: &Grid) -> impl Iterator<Item = Cell> {
    let last = grid.size().last_cell();
    let sides = (0..=last.row).flat_map(move |row| [0, last.column].map(|it| Cell::new(row, it)));
    let ends = (0..=last.column).flat_map(move |it| [0, last.row].map(|row| Cell::new(row, it)));
    sides.chain(ends)
}
