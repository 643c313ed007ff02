//! Caves: winding tunnels and chambers in rock, with lakes of pool and lava.

use crate::{
    generate::{noise::Noise, random::Random, stage::Stage},
    maze::Size,
    puzzle::{
        Tile,
        applese::{ITEM, LAVA, POOL, WALL},
    },
    work::OutOfMemory,
};

pub(in crate::generate) async fn tiles(
    size: Size,
    density: u32,
    mut random: Random,
    stage: Stage<'_>,
) -> Result<Vec<Tile>, OutOfMemory> {
    let (rows, columns) = (u32::from(size.rows()), u32::from(size.columns()));
    // Small mazes get small caves, so that several fit.
    let spacing = (rows.max(columns).isqrt() * 2 / 3 + 1).clamp(3, 10);
    let mut noise = async |spacing| {
        stage.report(0, 1).await;
        Noise::new(rows, columns, spacing, &mut random)
    };
    let strata = noise(spacing).await?;
    let roughness = noise(spacing.div_ceil(3).max(2)).await?;
    let heat = noise(spacing + 1).await?;

    let tunnel_width = 66 - density as i32 * 2 / 5;
    let shore = 64 - density as i32 / 2;
    let draw = |row: u32, line: &mut [Tile]| {
        for (column, tile) in (0..).zip(line) {
            // Rock and lakes fade towards the ends, which then lie in chambers of their own.
            let to_end = (row + column).min(rows + columns - 2 - row - column).min(spacing);
            let fade = |height: i32| {
                if to_end == spacing { height } else { height * to_end as i32 / spacing as i32 }
            };
            // Tunnels follow the level between hills and hollows, and such lines join up.
            let rock = fade(strata.at(row, column) + roughness.at(row, column) / 4).abs();
            let heat = fade(heat.at(row, column));
            let has_item = random.chance(1, 3 * spacing);
            *tile = if rock > tunnel_width {
                WALL
            } else if heat > shore {
                LAVA
            } else if heat < -shore {
                POOL
            } else if has_item {
                ITEM
            } else {
                Tile::GROUND
            };
        }
    };
    stage.draw_rows(size, draw).await
}
