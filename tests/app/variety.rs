//! Puzzles and mazes for tests that visit the whole family.

use std::sync::Arc;

use applese_maze::internal::{Cell, End, Grid, Puzzle, Size, built_in, find};
use rand::Rng;
use rand_pcg::Pcg32;

use crate::driver::Driver;

/// Offsets, jumps on the ground and through warps, two switches, and several first layers.
pub const KNIGHT: &str = r##"
version = 1
name = "Knight"
[input]
header = ["rows", "columns"]
[output]
add = 2
unreachable = "none"
[rules]
layers = 3
first = [0, 2]
start = "S"
goal = "G"
walls = "#"
[tiles]
"." = {}
o = { do = ["is 1"] }
"+" = { do = ["add 1"], cost = 2 }
"*" = {}
W = { warp = true }
[[moves]]
by = [[1, 2], [2, 1], [-1, -2], [-2, -1], [0, 1]]
[[moves]]
by = "same"
on = "*W+"
cost = 3
[[moves]]
by = "stay"
on = "*"
do = ["rotate 1"]
[[moves]]
by = "stay"
on = "*o"
cost = 0
do = ["rotate 2"]
"##;

/// A start that moves and a goal that cannot, jumps from anywhere, and layers that follow k.
const HOPPER: &str = r##"
version = 1
name = "Hopper"
[input]
header = ["rows", "columns", "k"]
limits = { k = [0, 5] }
[rules]
layers = "k+1"
first = [0, 3]
start = "S"
goal = "bottom-right"
walls = "#"
[tiles]
"." = {}
x = { do = ["add 2"] }
[[moves]]
by = "eight"
[[moves]]
by = "same"
cost = 2
do = ["add 1"]
"##;

/// No tile to paint with.
const BARE: &str = r#"
version = 1
name = "Bare"
[rules]
start = "top-left"
goal = "all-keys"
[tiles]
"." = {}
"#;

pub fn own(file: &str) -> Arc<Puzzle> {
    Arc::new(Puzzle::read(file).unwrap())
}

pub fn every_puzzle() -> impl Iterator<Item = Arc<Puzzle>> {
    let files = [KNIGHT, HOPPER, BARE, include_str!("../puzzle/tower.toml")];
    built_in().cloned().chain(files.map(own))
}

pub fn user_of(id: &str, maze: &str) -> Driver {
    Driver::with(Grid::from_rows(find(id).unwrap(), maze).unwrap())
}

/// Up to 6 cells a side, of ground and a few of the puzzle's tiles.
pub fn random_grid(puzzle: &Arc<Puzzle>, random: &mut Pcg32) -> Grid {
    let tiles: Vec<_> = puzzle.tiles().collect();
    let mut palette = vec![tiles[0]; 5];
    palette.extend(tiles.get(1));
    palette.extend((0..4).map(|_| tiles[random.random_range(0..tiles.len())]));
    loop {
        let size = Size::new(random.random_range(1..7), random.random_range(1..7)).unwrap();
        let cells = size.cells().map(|_| palette[random.random_range(0..palette.len())]).collect();
        let ends = End::BOTH.map(|end| {
            let count = if puzzle.allows_several(end) { random.random_range(1..3) } else { 1 };
            let cell = |_| size.cell(random.random_range(0..size.area()));
            let mut cells: Vec<Cell> = (0..count).map(cell).collect();
            cells.sort_unstable();
            cells
        });
        let value = |name| random.random_range(0..if name == "t" { 12 } else { 4 });
        let names = puzzle.input.parameters.iter().map(|parameter| parameter.name.as_str());
        let puzzle = puzzle.with_values(&names.map(value).collect::<Vec<_>>()).unwrap();
        if let Some(grid) = Grid::with_ends(&puzzle, size, cells, ends) {
            return grid;
        }
    }
}
