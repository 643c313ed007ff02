//! Sets of cells in a block of 8×8: a byte for each column, and in it a bit for each row.

use crate::maze::{Cell, Direction};

pub(super) const SIDE: u16 = 8;
pub(super) const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// The row and column of a cell's block. They count from 1, which leaves room for a border.
#[inline]
pub(super) fn block_of(cell: Cell) -> Cell {
    Cell::new(cell.row / SIDE + 1, cell.column / SIDE + 1)
}

/// The set of this cell alone.
#[inline]
pub(super) fn of(cell: Cell) -> u64 {
    1 << (cell.column % SIDE * SIDE + cell.row % SIDE)
}

/// Where one move takes these cells, inside their block.
#[inline(always)]
fn moved(cells: u64, direction: Direction) -> u64 {
    match direction {
        Direction::Up => (cells & !TOP_ROW) >> 1,
        Direction::Right => cells << 8,
        Direction::Down => (cells & !BOTTOM_ROW) << 1,
        Direction::Left => cells >> 8,
    }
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

#[inline]
pub(super) fn neighbours(cells: u64) -> u64 {
    moved_each_way([cells; 4])
}

/// Written out, because a build for size unrolls no loop.
#[inline(always)]
fn moved_each_way([up, right, down, left]: [u64; 4]) -> u64 {
    moved(up, Direction::Up)
        | moved(right, Direction::Right)
        | moved(down, Direction::Down)
        | moved(left, Direction::Left)
}

/// For each direction, the cells of a block from which that move comes nearer to the target.
pub(super) struct Approach([u64; 4]);

impl Approach {
    #[inline]
    pub fn new(block: Cell, target: Cell) -> Self {
        let home = block_of(target);
        // The cells before the target's line and those after it.
        let sides = |block: u16, home: u16, before: u64, line: u64| match block.cmp(&home) {
            std::cmp::Ordering::Less => (!0, 0),
            std::cmp::Ordering::Equal => (before, !(before | line)),
            std::cmp::Ordering::Greater => (0, !0),
        };
        let (row, column) = (TOP_ROW << (target.row % SIDE), 1 << (target.column % SIDE * SIDE));
        let (above, below) = sides(block.row, home.row, row - TOP_ROW, row);
        let (left, right) = sides(block.column, home.column, column - 1, column * 0xff);
        Self([below, left, above, right])
    }

    /// Whether leaving the block this way comes nearer.
    #[inline]
    pub fn leaves_towards(&self, direction: Direction) -> bool {
        across(self.0[direction as usize], direction) != 0
    }

    /// All the `open` cells that `seeds` reach by only ever coming nearer.
    #[inline]
    pub fn flood(&self, seeds: u64, open: u64) -> u64 {
        let mut reached = seeds;
        loop {
            let [up, right, down, left] = self.0;
            let moving = [reached & up, reached & right, reached & down, reached & left];
            let grown = (reached | moved_each_way(moving)) & open;
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }
}
