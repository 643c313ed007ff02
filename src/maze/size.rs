//! A grid's rows and columns.

use super::Cell;

pub const MAX_SIDE: u16 = 4096;

/// A size that a maze can have: at most [`MAX_SIDE`] a side, with room for both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u16,
    columns: u16,
}

impl Size {
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let sides = 1..=usize::from(MAX_SIDE);
        (sides.contains(&rows) && sides.contains(&columns) && rows * columns >= 2)
            .then_some(Self { rows: rows as u16, columns: columns as u16 })
    }

    pub fn rows(self) -> u16 {
        self.rows
    }

    pub fn columns(self) -> u16 {
        self.columns
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// The cell's position in reading order.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column)
    }

    /// The cell at this position in reading order.
    pub fn cell(self, index: usize) -> Cell {
        let columns = usize::from(self.columns);
        Cell::new((index / columns) as u16, (index % columns) as u16)
    }

    pub fn last_cell(self) -> Cell {
        Cell::new(self.rows - 1, self.columns - 1)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Cell::new(row, column)))
    }
}
