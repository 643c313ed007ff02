//! Mazes of any puzzle, and what searches make of them.

use std::sync::Arc;

use applese_maze::internal::{
    Cell, End, Form, Grid, Promise, Puzzle, Size, Tile, answer, find, finish,
};
use rand::Rng;
use rand_pcg::Pcg32;

pub fn maze(id: &str, rows: &str) -> Grid {
    Grid::from_rows(find(id).unwrap(), rows).unwrap()
}

pub fn right(grid: &Grid) -> Option<u32> {
    finish(async |progress| answer(grid, progress).await).unwrap()
}

pub fn prints(form: Form, grid: &Grid) -> Option<u32> {
    finish(async |progress| form.result(grid, progress).await).unwrap()
}

pub fn show(grid: &Grid) -> String {
    let puzzle = grid.puzzle();
    let symbol = |cell| {
        let end = grid.symbol_at(cell).and_then(|end| puzzle.symbol(end));
        char::from(end.unwrap_or(puzzle.tile(grid.tile(cell).unwrap()).symbol))
    };
    let row = |row| (0..grid.size().columns()).map(|it| symbol(Cell::new(row, it))).collect();
    let rows: Vec<String> = (0..grid.size().rows()).map(row).collect();
    let values = puzzle.input.parameters.iter().map(|it| format!(" {}={}", it.name, it.value));
    rows.join("/") + &values.collect::<String>()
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
    let (puzzle, size, last) = (grid.puzzle(), grid.size(), grid.size().last_cell());
    let text = show(grid);
    let count = |symbol: u8| text.split(' ').next().unwrap().matches(char::from(symbol)).count();
    let on_border =
        |it: &Cell| [0, last.row].contains(&it.row) || [0, last.column].contains(&it.column);
    let gaps: Vec<Cell> = size.cells().filter(on_border).filter(|&it| !grid.is_wall(it)).collect();
    let keeps = |promise: &Promise| match promise {
        Promise::Square => size.rows() == size.columns(),
        Promise::Walled => gaps.is_empty(),
        Promise::WalledButGoal => gaps == grid.ends(End::Target),
        Promise::OpenCorners => grid.all_ends().all(|end| grid.tile(end.1) == Some(Tile::GROUND)),
        Promise::Solvable => right(grid).is_some(),
        Promise::Pairs => (b'A'..=b'Z').all(|letter| [0, 2].contains(&count(letter))),
        Promise::KeysInOrder => (1..=6).any(|keys| {
            (0..6).all(|key| [count(b'a' + key), count(b'A' + key)] == [usize::from(key < keys); 2])
        }),
        Promise::ParametersWithinCells => {
            puzzle.values().iter().all(|&it| it as usize <= size.area())
        }
    };
    let [rows, columns] = &puzzle.input.limits;
    rows.contains(&size.rows())
        && columns.contains(&size.columns())
        && puzzle.input.parameters.iter().all(|it| it.limits.contains(&it.value))
        && puzzle.input.promises.iter().all(keeps)
}
