//! Tiles apart from their grid, to be changed and put back.

use super::{Area, Cell};
use crate::{
    puzzle::Tile,
    work::{OutOfMemory, filled},
};

/// The tiles of an area, in reading order.
#[derive(Clone, Debug)]
pub struct Patch {
    pub area: Area,
    pub tiles: Vec<Tile>,
}

/// One change to a grid: patches to lay in order, and where its placed starts and targets then are.
#[derive(Debug)]
pub struct Stamp {
    pub(super) patches: Vec<Patch>,
    pub(super) ends: [Vec<Cell>; 2],
}

impl Stamp {
    /// Puts ground under the ends. One that has moved must be on a patch.
    pub fn new(mut patches: Vec<Patch>, ends: [Vec<Cell>; 2]) -> Self {
        for Patch { area, tiles } in &mut patches {
            for &cell in ends.iter().flatten().filter(|&&cell| area.contains(cell)) {
                tiles[area.index(cell)] = Tile::GROUND;
            }
        }
        Self { patches, ends }
    }

    /// One patch, around ends that stay where they are.
    pub fn around(ends: [&[Cell]; 2], patch: Patch) -> Self {
        Self::new(vec![patch], ends.map(<[Cell]>::to_vec))
    }

    pub(super) fn bytes(&self) -> usize {
        let tiles: usize = self.patches.iter().map(|patch| patch.tiles.len()).sum();
        tiles + size_of::<Cell>() * (self.ends[0].len() + self.ends[1].len())
    }
}

impl Patch {
    pub fn filled(area: Area, tile: Tile) -> Result<Self, OutOfMemory> {
        Ok(Self { area, tiles: filled(tile, area.rows() * area.columns())? })
    }

    /// Copies a part of the tiles of a larger area.
    pub fn cut(area: Area, from: Area, tiles: &[Tile]) -> Result<Self, OutOfMemory> {
        let mut patch = Self::filled(area, Tile::GROUND)?;
        patch.overlay(from, tiles);
        Ok(patch)
    }

    /// Takes the tiles of another area where the two overlap.
    pub fn overlay(&mut self, area: Area, tiles: &[Tile]) {
        let Some(both) = self.area.intersection(area) else { return };
        for cell in both.row_starts() {
            self.tiles[self.area.index(cell)..][..both.columns()]
                .copy_from_slice(&tiles[area.index(cell)..][..both.columns()]);
        }
    }

    /// Swaps left and right, or else top and bottom.
    pub fn flip(&mut self, sideways: bool) {
        if !sideways {
            self.tiles.reverse();
        }
        self.tiles.chunks_mut(self.area.columns()).for_each(<[Tile]>::reverse);
    }

    /// Paints a cell and all of its tile that join it by their sides, and calls `painted` with each
    /// run along a row. Whole runs make it quick enough to do a huge maze in one go.
    pub fn flood(&mut self, from: Cell, tile: Tile, painted: &mut dyn FnMut(Area)) {
        let (area, columns) = (self.area, self.area.columns());
        let old = self.tiles[area.index(from)];
        let mut seeds = if old == tile { Vec::new() } else { vec![area.index(from)] };
        while let Some(seed) = seeds.pop() {
            if self.tiles[seed] != old {
                continue;
            }
            let (row, column) = (seed / columns, seed % columns);
            let line = &mut self.tiles[row * columns..][..columns];
            let start = line[..column].iter().rposition(|&at| at != old).map_or(0, |at| at + 1);
            let end = column + line[column..].iter().take_while(|&&at| at == old).count();
            line[start..end].fill(tile);
            let cell = |column: usize| area.first.moved((row as i16, column as i16));
            painted(Area { first: cell(start), last: cell(end - 1) });
            for beside in [row.wrapping_sub(1), row + 1].into_iter().filter(|&at| at < area.rows())
            {
                let (first, mut in_run) = (beside * columns + start, false);
                for (at, &other) in self.tiles[first..][..end - start].iter().enumerate() {
                    if other == old && !in_run {
                        seeds.push(first + at);
                    }
                    in_run = other == old;
                }
            }
        }
    }
}
