//! How much of each tile a square block of cells holds. Averaging whole blocks that are fixed to
//! the maze is what keeps a thin wall from flickering as a far view moves.

use crate::{
    maze::{Damage, Grid},
    search::Reach,
};

/// The shares of four tiles in a block, in 128ths. A block has enough for every tile but the ground.
pub(super) type Blend = [u8; 4];

/// Rows of blocks, worked out when first drawn. Level `k` has blocks of `2^k` cells a side.
#[derive(Debug, Default)]
pub struct Terrain {
    levels: Vec<Vec<Vec<Blend>>>,
}

impl Terrain {
    pub(crate) fn forget(&mut self, damage: Damage) {
        let Damage::Rows(rows) = damage else {
            self.levels.clear();
            return;
        };
        for (level, cached) in self.levels.iter_mut().enumerate() {
            for row in &rows {
                cached.get_mut(usize::from(row >> level)).map(Vec::clear);
            }
        }
    }

    pub(super) fn blends_per_block(grid: &Grid) -> usize {
        (grid.puzzle().tiles().len() - 1).div_ceil(4).max(1)
    }

    pub(super) fn row(&mut self, grid: &Grid, level: u32, row: usize) -> &[Blend] {
        self.levels.resize_with(Reach::TOP_LEVEL as usize + 1, Vec::new);
        let rows = &mut self.levels[level as usize];
        rows.resize_with(usize::from(grid.size().rows()).div_ceil(1 << level), Vec::new);
        if rows[row].is_empty() {
            rows[row] = blends(grid, level, row);
        }
        &rows[row]
    }
}

fn blends(grid: &Grid, level: u32, row: usize) -> Vec<Blend> {
    const { assert!(1 << (2 * Reach::TOP_LEVEL) <= u16::MAX as u32) };
    let (side, columns) = (1 << level, usize::from(grid.size().columns()));
    let rows = (row * side) as u16..grid.size().rows().min(((row + 1) * side) as u16);
    let per_block = Terrain::blends_per_block(grid);
    let mut blends = vec![[0; 4]; columns.div_ceil(side) * per_block];
    for place in 0..per_block {
        // A 16-bit counter for each of the four tiles.
        let mut one = [0_u64; 256];
        one[1 + 4 * place..][..4].copy_from_slice(&[1, 1 << 16, 1 << 32, 1 << 48]);
        let mut counts = vec![0_u64; columns];
        for tiles in rows.clone().map(|row| grid.row(row)) {
            counts.iter_mut().zip(tiles).for_each(|(count, &tile)| *count += one[tile.index()]);
        }
        for (blend, block) in blends[place..].iter_mut().step_by(per_block).zip(counts.chunks(side))
        {
            let (sum, scale) =
                (block.iter().sum::<u64>(), (128 << 16) / (block.len() * rows.len()) as u32);
            *blend = [0, 16, 32, 48]
                .map(|shift| ((u32::from((sum >> shift) as u16) * scale) >> 16) as u8);
        }
    }
    blends
}
