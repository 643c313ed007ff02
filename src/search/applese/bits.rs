//! Sets of cells in a block of 8×8: a byte for each column, and in it a bit for each row.

use crate::maze::Direction;

pub(super) const SIDE: usize = 8;
pub(super) const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;
pub(super) const LAST_CELL: u64 = 1 << 63;

/// The set of one cell, from its row and column on the board.
#[inline]
pub(super) fn of(row: usize, column: usize) -> u64 {
    1 << (column % SIDE * SIDE + row % SIDE)
}

/// Where one move takes these cells, in the next block that way.
#[inline(always)]
pub(super) fn across(cells: u64, direction: Direction) -> u64 {
    match direction {
        Direction::Up => (cells & TOP_ROW) << 7,
        Direction::Right => cells >> 56,
        Direction::Down => (cells & BOTTOM_ROW) >> 7,
        Direction::Left => cells << 56,
    }
}

/// Where any one move takes these cells, inside their block.
#[inline(always)]
pub(super) fn neighbours(cells: u64) -> u64 {
    (cells & !TOP_ROW) >> 1 | cells << 8 | (cells & !BOTTOM_ROW) << 1 | cells >> 8
}

/// The two moves that come nearer to the target, inside one block. Each is a rotation, with the
/// cells that it can land on without wrapping around.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    vertical: (u32, u64),
    horizontal: (u32, u64),
}

impl Approach {
    #[inline(always)]
    pub fn new(goes_down: bool, goes_right: bool) -> Self {
        Self {
            vertical: if goes_down { (1, !TOP_ROW) } else { (63, !BOTTOM_ROW) },
            horizontal: if goes_right { (8, !0 << 8) } else { (56, !0 >> 8) },
        }
    }

    /// These cells, and the `open` ones that one move takes them to.
    #[inline(always)]
    fn grow(self, cells: u64, open: u64) -> u64 {
        let (vertical, horizontal) = (self.vertical, self.horizontal);
        cells
            | cells.rotate_left(vertical.0) & (vertical.1 & open)
            | cells.rotate_left(horizontal.0) & (horizontal.1 & open)
    }

    /// All the `open` cells that `seeds` reach by only ever coming nearer.
    #[inline(always)]
    pub fn flood(self, seeds: u64, open: u64) -> u64 {
        let mut reached = seeds;
        loop {
            // Four moves to a test, because a mispredicted test costs more than they do.
            let before = self.grow(self.grow(self.grow(reached, open), open), open);
            reached = self.grow(before, open);
            if reached == before {
                return reached;
            }
        }
    }

    /// The same, where most seeds lead nowhere.
    #[inline(always)]
    pub fn flood_seldom(self, seeds: u64, open: u64) -> u64 {
        if self.grow(seeds, open) == seeds { seeds } else { self.flood(seeds, open) }
    }
}
