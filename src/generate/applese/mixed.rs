//! Mixed terrain: every cell drawn by itself.

use crate::{
    generate::{random::Random, stage::Stage},
    maze::Size,
    puzzle::{Tile, applese},
    work::OutOfMemory,
};

/// Wall, pool, lava and item as 14 : 10 : 10 : 4, which at density 38 are their percentages.
const FEATURES: [Tile; 19] = {
    use applese::{ITEM as I, LAVA as L, POOL as P, WALL as W};
    [W, W, W, W, W, W, W, P, P, P, P, P, L, L, L, L, L, I, I]
};

pub(super) async fn tiles(
    size: Size,
    density: u32,
    mut random: Random,
    stage: Stage<'_>,
) -> Result<Vec<Tile>, OutOfMemory> {
    const KINDS: u32 = FEATURES.len() as u32;
    let draw = |_, line: &mut [Tile]| {
        for tile in line {
            // One draw settles both whether and what, so more density only ever adds features.
            let roll = random.below(100 * KINDS);
            let feature = FEATURES[(roll % KINDS) as usize];
            *tile = [Tile::GROUND, feature][usize::from(roll < density * KINDS)];
        }
    };
    stage.draw_rows(size, draw).await
}
