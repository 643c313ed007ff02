//! A grid as blocks of 8×8 cells, with a border of blocks that no one may enter.

use super::bits::{self, SIDE, TOP_ROW};
use crate::{
    maze::{Cell, Grid},
    puzzle::{
        Tile,
        applese::{ITEM, LAVA, POOL},
    },
    work::{OutOfMemory, Progress},
};

/// Seeds are at most two rounds ahead, so a few sets are used in turn; four make the modulo cheap.
pub(super) const ROUNDS: usize = 4;
const BLOCKS_PER_REPORT: usize = 1 << 13;
/// A tile's number fits in this many bits.
const TILE_BITS: usize = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Block {
    /// The cells that water, and those that fire, may enter and has not yet.
    pub unreached: [u64; 2],
    pub items: u64,
    /// The cells that each round floods from.
    pub seeds: [u64; ROUNDS],
}

pub(super) struct Board {
    blocks: Vec<Block>,
    width: usize,
}

impl Board {
    pub async fn new(grid: &Grid, progress: &Progress) -> Result<Self, OutOfMemory> {
        let last = bits::block_of(grid.size().last_cell());
        // One border block serves as the end of a row and the beginning of the next.
        let width = usize::from(last.column) + 1;
        let length = width * (usize::from(last.row) + 2);
        let mut blocks = Vec::new();
        blocks.try_reserve_exact(length)?;
        blocks.resize(width, Block::default());
        let columns = usize::from(grid.size().columns());
        for band in grid.tiles().chunks(usize::from(SIDE) * columns) {
            push_band(&mut blocks, band, columns);
            if blocks.len() % BLOCKS_PER_REPORT < width {
                progress.report(0, 1).await;
            }
        }
        blocks.resize(length, Block::default());
        Ok(Self { blocks, width })
    }

    pub fn len(&self) -> usize {
        self.blocks.len()
    }

    #[inline]
    pub fn block(&mut self, place: Cell) -> &mut Block {
        &mut self.blocks[usize::from(place.row) * self.width + usize::from(place.column)]
    }
}

/// Adds a border block and then the blocks of up to eight rows of tiles.
fn push_band(blocks: &mut Vec<Block>, band: &[Tile], columns: usize) {
    blocks.push(Block::default());
    let rows = band.len() / columns;
    for first in (0..columns).step_by(SIDE.into()) {
        let width = (columns - first).min(SIDE.into());
        // Plane `n` holds bit `n` of each tile's number.
        let mut planes = [0; TILE_BITS];
        for row in 0..rows {
            let numbers = tile_numbers(&band[row * columns + first..][..width]);
            let plane = |bit: usize| planes[bit] | (numbers >> bit & TOP_ROW) << row;
            planes = [plane(0), plane(1), plane(2)];
        }
        let inside = (TOP_ROW * ((1 << rows) - 1)) >> (64 - 8 * width);
        let cells_of = |tile: Tile| {
            // All ones where the tile's number has a zero, so that a match is a one either way.
            let matching = |bit: usize| planes[bit] ^ u64::from(tile.0 >> bit & 1).wrapping_sub(1);
            inside & matching(0) & matching(1) & matching(2)
        };
        let items = cells_of(ITEM);
        let open = cells_of(Tile::GROUND) | items;
        let unreached = [open | cells_of(POOL), open | cells_of(LAVA)];
        blocks.push(Block { unreached, items, seeds: [0; ROUNDS] });
    }
}

/// Up to eight tiles, a byte each.
#[inline]
fn tile_numbers(tiles: &[Tile]) -> u64 {
    match <[Tile; 8]>::try_from(tiles) {
        Ok(tiles) => u64::from_le_bytes(tiles.map(|tile| tile.0)),
        Err(_) => tiles.iter().rev().fold(0, |numbers, &tile| numbers << 8 | u64::from(tile.0)),
    }
}
