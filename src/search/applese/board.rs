//! A grid as blocks of 8×8 cells, with a border of blocks that no one may enter.
//!
//! The grid is shifted so that the target is the last cell of its block. Then the same two moves
//! come nearer to it from every cell of a block.

use super::bits::{self, SIDE, TOP_ROW};
use crate::{
    maze::{
        Cell,
        Direction::{self, Down, Left, Right, Up},
        Grid,
    },
    puzzle::{
        Tile,
        applese::{ITEM, LAVA, POOL, WALL},
    },
    work::{OutOfMemory, Progress, filled},
};

/// Seeds are at most two rounds ahead, so a few sets are used in turn; four make the modulo cheap.
pub(super) const ROUNDS: usize = 4;
const BLOCKS_PER_REPORT: usize = 1 << 13;

/// One cache line.
#[repr(align(64))]
pub(super) struct Block {
    /// The cells that water, and those that fire, may enter and has not yet.
    pub unreached: [u64; 2],
    pub items: u64,
    /// The cells that each round floods from.
    pub seeds: [u64; ROUNDS],
    /// By direction, whether leaving the block that way goes further from the target.
    pub is_away: [bool; 4],
}

pub(super) struct Board {
    pub blocks: Vec<Block>,
    width: usize,
    /// The rows above the grid and the columns to its left, border included.
    margin: (usize, usize),
}

impl Board {
    pub async fn new(grid: &Grid, progress: &Progress) -> Result<Self, OutOfMemory> {
        let (rows, columns) = (usize::from(grid.size().rows()), usize::from(grid.size().columns()));
        let margin_for = |line: u16| 2 * SIDE - 1 - usize::from(line) % SIDE;
        let margin = (margin_for(grid.target().row), margin_for(grid.target().column));
        // One border block serves as the end of a row and the beginning of the next.
        let (height, width) =
            ((margin.0 + rows).div_ceil(SIDE) + 1, (margin.1 + columns).div_ceil(SIDE));
        let mut board = Self { blocks: Vec::new(), width, margin };
        board.blocks.try_reserve_exact(height * width)?;
        let home = board.locate(grid.target()).0;

        // Eight rows of tile numbers at a time, with walls around the grid.
        let mut band = filled([WALL; SIDE], SIDE * width)?;
        for row in 0..height {
            for (line, tiles) in band.as_flattened_mut().chunks_exact_mut(SIDE * width).enumerate()
            {
                let inside = &mut tiles[margin.1..][..columns];
                match (row * SIDE + line).checked_sub(margin.0).filter(|&it| it < rows) {
                    Some(row) => inside.copy_from_slice(&grid.tiles()[row * columns..][..columns]),
                    None => inside.fill(WALL),
                }
            }
            board.push_band(&band, (row, home / width), home % width);
            if board.blocks.len() % BLOCKS_PER_REPORT < width {
                progress.report(0, 1).await;
            }
        }
        Ok(board)
    }

    fn push_band(
        &mut self,
        band: &[[Tile; SIDE]],
        (row, home_row): (usize, usize),
        home_column: usize,
    ) {
        let width = self.width;
        self.blocks.extend((0..width).map(|column| {
            let mut is_away = [false; 4];
            is_away[Up as usize] = row <= home_row;
            is_away[Down as usize] = row >= home_row;
            is_away[Left as usize] = column <= home_column;
            is_away[Right as usize] = column >= home_column;
            // Plane `n` holds bit `n` of each tile's number.
            let mut planes = [0; 3];
            for line in 0..SIDE {
                // Built for size, `map` would stay a call.
                let [t0, t1, t2, t3, t4, t5, t6, t7] = band[line * width + column];
                let numbers = u64::from_le_bytes([t0.0, t1.0, t2.0, t3.0, t4.0, t5.0, t6.0, t7.0]);
                planes[0] |= (numbers & TOP_ROW) << line;
                planes[1] |= (numbers >> 1 & TOP_ROW) << line;
                planes[2] |= (numbers >> 2 & TOP_ROW) << line;
            }
            let items = cells_of(ITEM, planes);
            let open = cells_of(Tile::GROUND, planes) | items;
            let unreached = [open | cells_of(POOL, planes), open | cells_of(LAVA, planes)];
            Block { unreached, items, seeds: [0; ROUNDS], is_away }
        }));
    }

    #[inline(always)]
    pub fn beside(&self, place: usize, direction: Direction) -> usize {
        match direction {
            Up => place - self.width,
            Right => place + 1,
            Down => place + self.width,
            Left => place - 1,
        }
    }

    /// The cells of a block from which an element can move to an unreached cell of another.
    #[inline(always)]
    pub fn exits(&self, place: usize, element: usize) -> u64 {
        let open = |direction| self.blocks[self.beside(place, direction)].unreached[element];
        bits::across(open(Up), Down)
            | bits::across(open(Right), Left)
            | bits::across(open(Down), Up)
            | bits::across(open(Left), Right)
    }

    /// A cell's block, and the set of that cell alone.
    pub fn locate(&self, cell: Cell) -> (usize, u64) {
        let row = usize::from(cell.row) + self.margin.0;
        let column = usize::from(cell.column) + self.margin.1;
        (row / SIDE * self.width + column / SIDE, bits::of(row, column))
    }
}

#[inline(always)]
fn cells_of(tile: Tile, [first, second, third]: [u64; 3]) -> u64 {
    // All ones where the tile's number has a zero, so that a match is a one either way.
    let flip = |bit: u8| u64::from(tile.0 >> bit & 1).wrapping_sub(1);
    (first ^ flip(0)) & (second ^ flip(1)) & (third ^ flip(2))
}
