//! From a recipe to its maze.

use serde::{Deserialize, Serialize};

use super::{bands, caves, corridors, mixed, repair};
use crate::{
    generate::{random::Random, stage::Stage},
    maze::{Cell, Grid, Size},
    puzzle::applese,
    search::least_time,
    work::{OutOfMemory, Progress},
};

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
    let mut grid = Grid::new(applese::puzzle(), size, tiles, Cell::new(0, 0), size.last_cell())
        .expect("opposite corners are apart, and there is a tile for each cell");
    // The check is short. It pauses like the rest, but leaves the progress shown alone.
    if solvable && least_time(&grid, &Progress::default()).await?.is_none() {
        repair::make_route(&mut grid, Stage { number: 1, ..stage }).await?;
    }
    Ok(grid)
}
