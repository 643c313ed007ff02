//! Places on a grid and the ways between them.

use serde::{Deserialize, Serialize};

/// A place on a grid, counted from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cell {
    pub row: u16,
    pub column: u16,
}

impl Cell {
    #[inline(always)]
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }

    /// The next cell that way. Past the top or left edge it wraps to a cell that no grid contains.
    #[inline]
    pub fn towards(self, direction: Direction) -> Self {
        self.moved(direction.offset())
    }

    /// The next cell each way, in the order of [`Direction::ALL`], wrapping like [`Self::towards`].
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.towards(direction))
    }

    /// The cell some rows down and columns across, wrapping like [`Self::towards`].
    #[inline(always)]
    pub fn moved(self, (down, across): (i16, i16)) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(across))
    }

    /// The rows down and columns across to another cell, which may have wrapped off the grid.
    pub fn offset_to(self, other: Self) -> (i16, i16) {
        (other.row.wrapping_sub(self.row) as i16, other.column.wrapping_sub(self.column) as i16)
    }

    /// The cells from here to another, both included, each sharing a side with the next, so that a
    /// wall drawn along them has no diagonal gap.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let apart = |a: u16, b: u16| u32::from(a.abs_diff(b));
        let nearer = |at: u16, goal: u16| if at < goal { at + 1 } else { at - 1 };
        let (rows, columns) = (apart(self.row, end.row), apart(self.column, end.column));
        std::iter::successors(Some(self), move |&cell| {
            let down = 2 * apart(self.row, cell.row) + 1;
            let across = 2 * apart(self.column, cell.column) + 1;
            (cell != end).then(|| {
                if down * columns < across * rows {
                    Self::new(nearer(cell.row, end.row), cell.column)
                } else {
                    Self::new(cell.row, nearer(cell.column, end.column))
                }
            })
        })
    }

    /// The Manhattan distance.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.column.abs_diff(other.column))
    }

    /// The distance if a step may also be diagonal.
    pub fn chebyshev_distance(self, other: Self) -> u16 {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column))
    }
}

/// The way that a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// To the row before.
    Up,
    /// To the next column.
    Right,
    /// To the next row.
    Down,
    /// To the column before.
    Left,
}

impl Direction {
    /// The order in which a search tries neighbours. Step numbers in links depend on it.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Rows down and columns across.
    #[inline]
    pub(crate) fn offset(self) -> (i16, i16) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }
}
