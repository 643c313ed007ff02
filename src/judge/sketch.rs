//! A maze under construction, as rows of the judge's symbols.

use std::sync::Arc;

use crate::{
    flood::{Flood, Keep},
    maze::{Cell, Grid, Size},
    puzzle::Puzzle,
};

#[derive(Clone)]
pub struct Sketch {
    size: Size,
    symbols: Vec<u8>,
}

impl Sketch {
    pub fn new(rows: u16, columns: u16, mut symbol: impl FnMut(u16, u16) -> u8) -> Self {
        let size = Size::new(rows.into(), columns.into()).expect("a sketch is within the limits");
        Self { size, symbols: size.cells().map(|cell| symbol(cell.row, cell.column)).collect() }
    }

    /// `/` separates rows.
    pub fn written(text: &str) -> Self {
        let rows: Vec<_> = text.split('/').map(str::as_bytes).collect();
        Self::new(rows.len() as u16, rows[0].len() as u16, |row, column| {
            rows[usize::from(row)][usize::from(column)]
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.size.contains(cell).then(|| self.symbols[self.size.index(cell)])
    }

    pub fn set(&mut self, cell: Cell, symbol: u8) {
        self.symbols[self.size.index(cell)] = symbol;
    }

    pub fn with(mut self, row: u16, column: u16, symbol: u8) -> Self {
        self.set(Cell::new(row, column), symbol);
        self
    }

    /// Turned clockwise by a quarter, some times.
    pub fn turned(&self, times: u8) -> Self {
        (0..times).fold(self.clone(), |old, _| {
            Self::new(old.size.columns(), old.size.rows(), |row, column| {
                old.symbols[old.size.index(Cell::new(old.size.rows() - 1 - column, row))]
            })
        })
    }

    /// A shortest way over open ground to the farthest cell, without the cell that it starts on.
    pub fn longest_way(&self, from: Cell) -> Vec<Cell> {
        let mut flood = Flood::new(self.size, 1, Keep::Parents).expect("a sketch is small");
        let spread = flood.fill(from, |cell| self.get(cell) == Some(b'.'));
        let (last, _) = spread.ok().and_then(|spread| spread.last).expect("a sketch is small");
        let mut way: Vec<_> =
            flood.ancestry(last).map(|node| node.cell).take_while(|&cell| cell != from).collect();
        way.reverse();
        way
    }

    /// The first cell in reading order that has this symbol.
    pub fn find(&self, symbol: u8) -> Option<Cell> {
        self.symbols.iter().position(|&own| own == symbol).map(|index| self.size.cell(index))
    }

    /// `None` if it lacks an end, or has too many states.
    pub fn grid(&self, puzzle: &Arc<Puzzle>) -> Option<Grid> {
        Grid::from_symbols(puzzle, self.size, &self.symbols)
    }
}
