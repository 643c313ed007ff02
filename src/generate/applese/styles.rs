//! From a recipe to its maze.

use super::{bands, caves, corridors, mixed, repair};
use crate::{
    generate::{
        random::Random,
        recipe::{Recipe, Style},
        stage::Stage,
    },
    maze::{Cell, Grid},
    puzzle::applese,
    search::least_time,
    work::{OutOfMemory, Progress},
};

/// Makes a maze of water and fire, with the start top left and the target bottom right.
pub async fn generate(recipe: Recipe, progress: &Progress) -> Result<Grid, OutOfMemory> {
    let Recipe { style, size, density, seed, solvable } = recipe;
    let density = u32::from(density.min(100));
    let random = Random::new(seed);
    let stages = if solvable { 2 } else { 1 };
    let stage = Stage { progress, number: 0, stages };
    let tiles = match style {
        Style::Mixed => mixed::tiles(size, density, random, stage).await?,
        Style::Corridors | Style::Rooms => corridors::tiles(size, density, random, stage).await?,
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
