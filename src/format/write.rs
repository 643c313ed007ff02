//! Writing the judge's input and output.

use crate::{
    maze::{Direction, Grid},
    puzzle::{Cases, Field, Header, Puzzle},
};

/// One maze as a whole input.
pub fn judge_text(grid: &Grid) -> String {
    judge_input(std::slice::from_ref(grid))
}

/// The input that has these cases, which are of one problem. Each line ends in a newline.
pub fn judge_input(grids: &[Grid]) -> String {
    let mut text = Vec::new();
    for (number, grid) in grids.iter().enumerate() {
        let input = &grid.puzzle().input;
        if number == 0 && input.cases == Cases::Counted {
            text.extend(format!("{}\n", grids.len()).bytes());
        }
        // Without a number of rows, only a blank line can end a case.
        let is_open_ended =
            matches!(&input.header, Header::Fields(it) if !it.contains(&Field::Rows));
        if number > 0 && (input.blank_between || is_open_ended) {
            text.push(b'\n');
        }
        match &input.header {
            Header::Fields(fields) => write_rows(grid, fields, &mut text),
            Header::Named => write_named(grid, &mut text),
        }
    }
    String::from_utf8(text).expect("every symbol is ASCII")
}

/// The symbol of each cell, in reading order.
pub fn symbols(grid: &Grid) -> Vec<u8> {
    let puzzle = grid.puzzle();
    let of_tile: Vec<u8> = puzzle.tiles().map(|tile| puzzle.tile(tile).symbol).collect();
    let mut symbols: Vec<u8> = grid.tiles().iter().map(|tile| of_tile[tile.index()]).collect();
    for (end, cell) in grid.all_ends() {
        if let Some(symbol) = puzzle.symbol(end) {
            symbols[grid.size().index(cell)] = symbol;
        }
    }
    symbols
}

fn write_rows(grid: &Grid, fields: &[Field], text: &mut Vec<u8>) {
    let (size, input) = (grid.size(), &grid.puzzle().input);
    for (place, field) in (1..).zip(fields) {
        let number = match *field {
            Field::Rows => size.rows().into(),
            Field::Columns => size.columns().into(),
            Field::Parameter(index) => input.parameters[index].value,
        };
        text.extend(number.to_string().bytes());
        text.push(if place == fields.len() { b'\n' } else { b' ' });
    }
    text.reserve(size.area() + usize::from(size.rows()));
    for row in symbols(grid).chunks(size.columns().into()) {
        if input.spaced {
            write_separated(row, b' ', text);
        } else {
            text.extend_from_slice(row);
        }
        text.push(b'\n');
    }
}

fn write_separated(row: &[u8], separator: u8, text: &mut Vec<u8>) {
    text.extend(row.iter().flat_map(|&symbol| [separator, symbol]).skip(1));
}

/// Whether every symbol is a digit. A named grid's rows are then lists of numbers, and otherwise strings.
pub fn has_rows_of_digits(puzzle: &Puzzle) -> bool {
    (b'!'..=b'~').all(|it| it.is_ascii_digit() || puzzle.tile_under(it).is_none())
}

fn write_named(grid: &Grid, text: &mut Vec<u8>) {
    let puzzle = grid.puzzle();
    let is_numeric = has_rows_of_digits(puzzle);
    text.extend(b"grid = ");
    for (number, row) in symbols(grid).chunks(grid.size().columns().into()).enumerate() {
        text.push(if number == 0 { b'[' } else { b',' });
        if is_numeric {
            text.push(b'[');
            write_separated(row, b',', text);
            text.push(b']');
        } else {
            text.extend([b"\"", row, b"\""].concat());
        }
    }
    text.push(b']');
    for parameter in &puzzle.input.parameters {
        text.extend(format!(", {} = {}", parameter.name, parameter.value).bytes());
    }
    text.push(b'\n');
}

/// The lines for one case, given the judge's number. The route counts only where it is printed.
pub fn judge_output(puzzle: &Puzzle, score: Option<u32>, route: &[Direction]) -> String {
    match (score, &puzzle.output.route) {
        (None, _) => format!("{}\n", puzzle.output.unreachable),
        (Some(score), None) => format!("{score}\n"),
        (Some(score), Some(found)) => {
            let letters: String =
                route.iter().map(|&way| char::from(b"URDL"[way as usize])).collect();
            format!("{found}\n{score}\n{letters}\n")
        }
    }
}

/// The judge's number, or -1 if there is none.
pub fn printed(score: Option<u32>) -> i32 {
    score.map_or(-1, |score| score as i32)
}
