//! A grid's rows and columns.

use super::{Cell, Direction};

pub const MAX_SIDE: u16 = 4096;

/// A size that a maze can have: at most [`MAX_SIDE`] a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u16,
    columns: u16,
}

impl Size {
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let sides = 1..=usize::from(MAX_SIDE);
        (sides.contains(&rows) && sides.contains(&columns))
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

    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// The cell's position in reading order.
    #[inline(always)]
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

    /// The rows and columns with a line more or less at an edge, which may be too many or too few,
    /// and how far that moves the cells down and across.
    pub(crate) fn with_edge_moved(self, edge: Direction, add: bool) -> (u32, u32, (i16, i16)) {
        let ((down, across), by) = (edge.offset(), if add { 1 } else { -1 });
        let grown = |side: u16, way: i16| side.saturating_add_signed(way.abs() * by).into();
        let shift = (-down.min(0) * by, -across.min(0) * by);
        (grown(self.rows, down), grown(self.columns, across), shift)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Cell::new(row, column)))
    }
}
