//! A rectangle of cells.

use serde::Serialize;

use super::{Cell, Size};

/// From its top left cell to its bottom right one, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Area {
    pub first: Cell,
    pub last: Cell,
}

impl Area {
    /// The smallest that holds both cells.
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            first: Cell::new(a.row.min(b.row), a.column.min(b.column)),
            last: Cell::new(a.row.max(b.row), a.column.max(b.column)),
        }
    }

    pub fn whole(size: Size) -> Self {
        Self { first: Cell::default(), last: size.last_cell() }
    }

    pub fn rows(self) -> usize {
        usize::from(self.last.row - self.first.row) + 1
    }

    pub fn columns(self) -> usize {
        usize::from(self.last.column - self.first.column) + 1
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.column..=self.last.column).contains(&cell.column)
    }

    /// A cell's position in the area's own reading order.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row - self.first.row) * self.columns()
            + usize::from(cell.column - self.first.column)
    }

    /// The first cell of each row.
    pub fn row_starts(self) -> impl Iterator<Item = Cell> {
        (self.first.row..=self.last.row).map(move |row| Cell::new(row, self.first.column))
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let first = Self::between(self.first, other.first).last;
        let last = Self::between(self.last, other.last).first;
        (first.row <= last.row && first.column <= last.column).then_some(Self { first, last })
    }

    /// Moved some rows down and columns across, but no further than the edges of a grid that holds it.
    pub fn moved_within(self, (down, across): (i16, i16), size: Size) -> Self {
        let room = self.last.offset_to(size.last_cell());
        let by = (
            down.min(room.0).max(-(self.first.row as i16)),
            across.min(room.1).max(-(self.first.column as i16)),
        );
        Self { first: self.first.moved(by), last: self.last.moved(by) }
    }
}
