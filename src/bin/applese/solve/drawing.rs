//! A route through any puzzle, as text.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use applese_maze::{
    internal::{Grid, Language, Node, symbols},
    say,
};
use clap::builder::styling::AnsiColor;
use unicode_width::UnicodeWidthStr;

use crate::escape::{escaped, padded};

/// Layers stand side by side as far as this allows.
const LINE_WIDTH: usize = 80;
/// Wider mazes have no space between cells.
const SPACED: usize = 40;
/// By the rows and then the columns that a step goes. Any ASCII mark may be one of a puzzle's symbols.
const MARKS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', STAY, '→'], ['↙', '↓', '↘']];
const STAY: char = '◆';
const LEAP: char = '○';

/// The maze once for each layer that the route is in, with a mark on each cell that it leaves.
pub fn draw(
    out: &mut impl Write,
    grid: &Grid,
    route: &[Node],
    language: Language,
) -> io::Result<()> {
    let (puzzle, size) = (grid.puzzle(), grid.size());
    let mut layers = vec![route.first().map_or(puzzle.first[0], |start| start.layer)];
    let mut marks = HashMap::new();
    for pair in route.windows(2) {
        if pair[0].layer != pair[1].layer && !layers.contains(&pair[1].layer) {
            layers.push(pair[1].layer);
        }
        if grid.symbol_at(pair[0].cell).is_none() {
            marks.insert(pair[0], mark(grid, pair[0], pair[1]));
        }
    }
    let (symbols, columns) = (symbols(grid), usize::from(size.columns()));
    let gap = if columns <= SPACED { " " } else { "" };
    let style = AnsiColor::Green.on_default().bold();
    let line = |layer, row: usize| {
        let cell = |index| match marks.get(&Node::new(size.cell(index), layer)) {
            Some(mark) => format!("{style}{mark}{style:#}"),
            None => char::from(symbols[index]).to_string(),
        };
        (row * columns..(row + 1) * columns).map(cell).collect::<Vec<_>>().join(gap)
    };
    let title = |&layer| escaped(&puzzle.layer_title(layer, language));
    let width = columns + gap.len() * (columns - 1);
    let pitch = layers.iter().map(|layer| title(layer).width()).fold(width, usize::max) + 4;
    for band in layers.chunks(((LINE_WIDTH + 4) / pitch).max(1)) {
        if puzzle.layers > 1 {
            let titles: String = band.iter().map(|layer| padded(&title(layer), pitch)).collect();
            writeln!(out, "{}", titles.trim_end())?;
        }
        for row in 0..usize::from(size.rows()) {
            let lines: Vec<_> = band.iter().map(|&layer| line(layer, row)).collect();
            writeln!(out, "{}", lines.join(&" ".repeat(pitch - width)))?;
        }
        writeln!(out)?;
    }
    for (mark, meaning) in [
        (STAY, say!(language, "stays on the cell and changes layer", "留在原地，换到另一层")),
        (LEAP, say!(language, "goes on to a cell further off", "从这里去了不相邻的格子")),
    ] {
        if marks.values().any(|&used| used == mark) {
            writeln!(out, "{mark} {meaning}")?;
        }
    }
    Ok(())
}

fn mark(grid: &Grid, from: Node, to: Node) -> char {
    let (down, across) = from.cell.offset_to(to.cell);
    let has_warped = grid.tile(to.cell).is_some_and(|tile| grid.puzzle().tile(tile).warps);
    let step = MARKS.get((down + 1) as usize).and_then(|row| row.get((across + 1) as usize));
    step.copied().filter(|&mark| mark == STAY || !has_warped).unwrap_or(LEAP)
}
