//! Writing the judge's text.

use crate::maze::{End, Grid};

/// The line `n m` and then the rows, each ending in a newline.
pub fn judge_text(grid: &Grid) -> String {
    let (size, puzzle) = (grid.size(), grid.puzzle());
    let symbols: Vec<u8> = puzzle.tiles().map(|tile| puzzle.tile(tile).symbol).collect();
    let mut text = format!("{} {}\n", size.rows(), size.columns()).into_bytes();
    let header = text.len();
    text.reserve_exact(size.area() + usize::from(size.rows()));
    for row in 0..size.rows() {
        text.extend(grid.row(row).iter().map(|tile| symbols[tile.index()]));
        text.push(b'\n');
    }
    for (end, cell) in grid.all_ends() {
        let symbol = if end == End::Start { puzzle.start } else { puzzle.target };
        text[header + size.index(cell) + usize::from(cell.row)] = symbol;
    }
    String::from_utf8(text).expect("every symbol is ASCII")
}

/// A time as the judge wants it printed: -1 if there is none.
pub fn printed(time: Option<u32>) -> i32 {
    time.map_or(-1, |time| time as i32)
}
