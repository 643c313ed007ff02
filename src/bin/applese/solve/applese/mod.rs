//! A route through water and fire, as text.

use std::io::{self, Write};

use applese_maze::{Element, Maze, State, internal::Language, say};
use clap::builder::styling::AnsiColor;

/// Wider mazes have their two layers stacked.
const SIDE_BY_SIDE: usize = 18;
/// Wider mazes have no space between cells.
const SPACED: usize = 40;

/// The maze once for each element, with an arrow on each cell that the route leaves.
pub fn draw(
    out: &mut impl Write,
    maze: &Maze,
    route: &[State],
    language: Language,
) -> io::Result<()> {
    let text = maze.to_string();
    let rows: Vec<Vec<u8>> = text.lines().skip(1).map(|row| row.as_bytes().to_vec()).collect();
    let mut layers = [rows.clone(), rows];
    for pair in route.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        let symbol =
            &mut layers[usize::from(from.element == Element::Fire)][from.row - 1][from.column - 1];
        *symbol = match (
            to.row as isize - from.row as isize,
            to.column as isize - from.column as isize,
        ) {
            _ if *symbol == b'S' => b'S',
            (0, 0) => b'*',
            (-1, _) => b'^',
            (1, _) => b'v',
            (_, 1) => b'>',
            _ => b'<',
        };
    }
    let gap = if maze.columns() <= SPACED { " " } else { "" };
    let line = |layer: usize, row: usize| {
        let style = [AnsiColor::Blue, AnsiColor::Red][layer].on_default().bold();
        let cells = layers[layer][row].iter().map(|&symbol| match char::from(symbol) {
            mark @ ('*' | '^' | 'v' | '>' | '<' | 'S' | 'T') => format!("{style}{mark}{style:#}"),
            tile => tile.to_string(),
        });
        cells.collect::<Vec<_>>().join(gap)
    };
    // Both titles are 8 columns wide on a terminal.
    let titles = [say!(language, "As water", "水属性："), say!(language, "As fire", "火属性：")];
    if maze.columns() <= SIDE_BY_SIDE {
        let width = 2 * maze.columns() - 1;
        let pad = |used: usize| " ".repeat(width.max(8) + 4 - used);
        writeln!(out, "{}{}{}", titles[0], pad(8), titles[1])?;
        (0..maze.rows())
            .try_for_each(|row| writeln!(out, "{}{}{}", line(0, row), pad(width), line(1, row)))?;
    } else {
        for (layer, title) in titles.iter().enumerate() {
            writeln!(out, "{title}")?;
            (0..maze.rows()).try_for_each(|row| writeln!(out, "{}", line(layer, row)))?;
        }
    }
    writeln!(out, "\n{}", say!(language, "^ > v < move, * switch", "^ > v < 表示移动，* 表示切换"))
}

/// What a route is made of.
pub fn tally(route: &[State], language: Language) -> String {
    let switches = route.windows(2).filter(|pair| pair[0].element != pair[1].element).count();
    let moves = route.len().saturating_sub(1 + switches);
    say!(language, "Moves: {moves}. Switches: {switches}.", "移动 {moves} 次，切换 {switches} 次，")
}
