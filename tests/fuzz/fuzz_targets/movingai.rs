//! Maps, whole and damaged, in any puzzle: given ends are kept, and chosen ends are connected.

#![no_main]

use std::collections::HashSet;

use applese_maze::{
    Direction,
    internal::{Cell, Grid, Tile, built_in, parse_with_ends},
};
use applese_maze_fuzz::{check_message, check_round_trips};

fn is_connected(grid: &Grid) -> bool {
    let (mut seen, mut stack) = (HashSet::new(), vec![grid.start()]);
    while let Some(cell) = stack.pop() {
        if grid.tile(cell) == Some(Tile::GROUND) && seen.insert(cell) {
            stack.extend(Direction::ALL.map(|direction| cell.towards(direction)));
        }
    }
    seen.contains(&grid.target())
}

/// Random bytes are seldom a rectangle, so most inputs are shaped into one.
fn map(width: usize, bytes: &[u8]) -> String {
    if width == 0 {
        return format!("type octile\n{}", String::from_utf8_lossy(bytes));
    }
    let mut text = format!("type octile\nheight {}\nwidth {width}\nmap\n", bytes.len() / width);
    for row in bytes.chunks_exact(width) {
        let symbol = |&byte: &u8| {
            if byte < 0xf8 {
                b"..GS@OTW"[usize::from(byte % 8)]
            } else {
                b"\n\r #`\0x\xe9"[usize::from(byte % 8)]
            }
        };
        text.extend(row.iter().map(symbol).map(char::from));
        text.push('\n');
    }
    text
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, width, from, to, rest @ ..] = bytes else { return };
    let puzzle = built_in().cycle().nth((*choice).into()).unwrap();
    let end = |byte: u8| (byte < 0x80).then(|| Cell::new((byte / 16).into(), (byte % 16).into()));
    let (from, to) = (end(*from), end(*to));
    match parse_with_ends(puzzle, &map(usize::from(width % 32), rest), from, to) {
        Ok(parsed) => {
            // In other puzzles, an end is a corner or no place at all. One without walls reads no map.
            if puzzle.least_cells() == 2 && puzzle.tiles().any(|tile| puzzle.tile(tile).is_wall) {
                assert!(from.is_none_or(|cell| cell == parsed.grid.start()));
                assert!(to.is_none_or(|cell| cell == parsed.grid.target()));
                assert!(from.and(to).is_some() || is_connected(&parsed.grid));
            }
            check_round_trips(&[parsed.grid]);
        }
        Err(error) => check_message(&error),
    }
});
