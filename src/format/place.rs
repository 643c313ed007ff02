//! Naming places in a text and in a maze.

use crate::{language::Language, maze::Cell, say};

/// A line and a column as an editor shows them. Both count from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn of(text: &str, offset: usize) -> Self {
        let mut place = Self { line: 1, column: 1 };
        let mut previous = 0;
        for &byte in &text.as_bytes()[..offset] {
            match byte {
                b'\n' if previous == b'\r' => {}
                b'\n' | b'\r' => place = Self { line: place.line + 1, column: 1 },
                // The later bytes of a character.
                0x80..=0xbf => {}
                _ => place.column += 1,
            }
            previous = byte;
        }
        place
    }
}

/// `first` is the number of the maze's first row and column.
pub(super) fn position(cell: Cell, first: u32, language: Language) -> String {
    let (row, column) = (u32::from(cell.row) + first, u32::from(cell.column) + first);
    say!(language, "row {row}, column {column}", "第 {row} 行第 {column} 列")
}
