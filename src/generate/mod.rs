//! Seeded maze generators.
//!
//! One recipe gives one maze, on every target and in every version. So everything here is done in
//! integers, and the order of the random draws is part of the format.

mod bands;
mod caves;
mod corridors;
mod mixed;
mod noise;
mod random;
mod repair;

use serde::{Deserialize, Serialize};

use crate::{
    maze::{Cell, Grid, Size, Tile},
    search::least_time,
    work::{OutOfMemory, Progress},
};
use random::Random;

/// A kind of maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Scattered tiles. Density is the share of cells that are not open ground.
    Mixed,
    /// A labyrinth with a few loops. Density floods its corridors with pool and lava.
    Corridors,
    /// Tunnels, chambers and lakes. Density thickens the rock and widens the lakes.
    Caves,
    /// Lava and pool by turns, each band forcing a switch. Density adds bands.
    Bands,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Mixed, Self::Corridors, Self::Caves, Self::Bands];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Mixed => "mixed",
            Self::Corridors => "corridors",
            Self::Caves => "caves",
            Self::Bands => "bands",
        }
    }

    pub const fn default_density(self) -> u8 {
        match self {
            Self::Mixed => 38,
            Self::Corridors | Self::Caves | Self::Bands => 50,
        }
    }
}

/// All that decides a generated maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub style: Style,
    pub size: Size,
    /// From 0 to 100; more counts as 100.
    pub density: u8,
    pub seed: u32,
    /// If there is no route, change the fewest cells that make one.
    pub solvable: bool,
}

/// Makes a maze, with the start top left and the target bottom right.
pub async fn generate(recipe: Recipe, progress: &Progress) -> Result<Grid, OutOfMemory> {
    let Recipe { style, size, density, seed, solvable } = recipe;
    let density = u32::from(density.min(100));
    let random = Random::new(seed);
    let stages = if solvable { 2 } else { 1 };
    let stage = Stage { progress, number: 0, stages };
    let tiles = match style {
        Style::Mixed => mixed::tiles(size, density, random, stage).await?,
        Style::Corridors => corridors::tiles(size, density, random, stage).await?,
        Style::Caves => caves::tiles(size, density, random, stage).await?,
        Style::Bands => bands::tiles(size, density, random, stage).await?,
    };
    let mut grid = Grid::new(size, tiles, Cell::new(0, 0), size.last_cell())
        .expect("opposite corners are apart, and there is a tile for each cell");
    // The check is short. It pauses like the rest, but leaves the progress shown alone.
    if solvable && least_time(&grid, &Progress::default()).await?.is_none() {
        repair::make_route(&mut grid, Stage { number: 1, ..stage }).await?;
    }
    Ok(grid)
}

/// One of some equal shares of the progress, so that it never runs backwards.
#[derive(Clone, Copy)]
struct Stage<'a> {
    progress: &'a Progress,
    number: usize,
    stages: usize,
}

impl Stage<'_> {
    async fn report(self, done: usize, total: usize) {
        self.progress.report(self.number * total + done, self.stages * total).await;
    }

    /// Like [`crate::work::filled`], with pauses: touching many new pages takes a while.
    async fn filled<T: Clone>(self, value: T, length: usize) -> Result<Vec<T>, OutOfMemory> {
        let mut values = Vec::new();
        values.try_reserve_exact(length)?;
        while values.len() < length {
            values.resize(length.min(values.len() + (1 << 19)), value.clone());
            self.report(0, 1).await;
        }
        Ok(values)
    }

    /// The tiles that `draw` puts on open ground, a row at a time from the top.
    async fn draw_rows(
        self,
        size: Size,
        mut draw: impl FnMut(u32, &mut [Tile]),
    ) -> Result<Vec<Tile>, OutOfMemory> {
        const CELLS_PER_REPORT: usize = 1 << 15;
        let mut tiles = self.filled(Tile::Open, size.area()).await?;
        let columns = usize::from(size.columns());
        for (row, line) in tiles.chunks_mut(columns).enumerate() {
            draw(row as u32, line);
            if (row + 1) % (CELLS_PER_REPORT / columns) == 0 {
                self.report(row + 1, size.rows().into()).await;
            }
        }
        Ok(tiles)
    }
}
