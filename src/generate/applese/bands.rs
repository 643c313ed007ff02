//! Bands: rivers of lava and pool by turns, with an item on each strip of ground between them.

use crate::{
    generate::{noise::Noise, random::Random, stage::Stage},
    maze::Size,
    puzzle::{
        Tile,
        applese::{ITEM, LAVA, POOL},
    },
    work::OutOfMemory,
};

/// A strip any narrower would fall apart where it bends.
const LEAST_GROUND: u32 = 2;
const LEAST_PERIOD: u32 = LEAST_GROUND + 1;
/// Items on a strip are at most this far apart.
const ITEM_GAP: u32 = 64;

pub(super) async fn tiles(
    size: Size,
    density: u32,
    mut random: Random,
    stage: Stage<'_>,
) -> Result<Vec<Tile>, OutOfMemory> {
    // Bands cut across the longer side. A lane is a line of cells that crosses them all.
    let (rows, columns) = (u32::from(size.rows()), u32::from(size.columns()));
    let (length, lanes) = (rows.max(columns), rows.min(columns));
    let (cell_stride, lane_stride) = if columns >= rows { (1, columns) } else { (columns, 1) };
    let mut tiles = stage.filled(Tile::GROUND, size.area()).await?;
    let mut rivers = Rivers::new(length, lanes, density, &mut random)?;
    let mut item_lanes: Vec<u32> =
        (0..rivers.count).map(|_| random.below(lanes.min(ITEM_GAP))).collect();

    for lane in 0..lanes {
        let index = |position: u32| (lane * lane_stride + position * cell_stride) as usize;
        // The first strip begins beside the start, which would cover an item.
        let mut ground = 1;
        for (band, &[near, far]) in rivers.banks_at(lane).iter().enumerate() {
            if item_lanes[band] == lane {
                tiles[index(ground + random.below(near - ground))] = ITEM;
                item_lanes[band] += ITEM_GAP / 2 + random.below(ITEM_GAP / 2);
            }
            // Applese starts as water, so even the first band takes a switch.
            let tile = [LAVA, POOL][band % 2];
            (near..far).for_each(|position| tiles[index(position)] = tile);
            ground = far;
        }
        if (lane + 1) % ((1 << 16) / length) == 0 {
            stage.report(lane as usize + 1, lanes as usize).await;
        }
    }
    Ok(tiles)
}

/// Where the bands run.
struct Rivers {
    count: u32,
    /// The length that the bands and the strips before them share.
    span: u32,
    /// How far all bands swing together.
    swing: u32,
    meander: Noise,
    ripple: Noise,
    /// Each band's first cell, and the first cell after it, in the latest lane.
    banks: Vec<[u32; 2]>,
}

impl Rivers {
    const RIPPLE_SPACING: u32 = 4;

    fn new(
        length: u32,
        lanes: u32,
        density: u32,
        random: &mut Random,
    ) -> Result<Self, OutOfMemory> {
        let swing = (length.min(2 * lanes) / 6).min(20);
        // The last cell of every lane stays ground.
        let span = length - 1 - swing;
        let most = span / LEAST_PERIOD;
        let count =
            most.min(1) + (most.saturating_sub(1) * density * (density + 100) + 12_500) / 20_000;
        Ok(Self {
            count,
            span,
            swing,
            meander: Noise::new(lanes, 0, swing + 1, random)?,
            ripple: Noise::new(lanes, count * Self::RIPPLE_SPACING, Self::RIPPLE_SPACING, random)?,
            banks: vec![[0; 2]; count as usize],
        })
    }

    /// Call it for each lane in turn.
    fn banks_at(&mut self, lane: u32) -> &[[u32; 2]] {
        let up_to = |most: u32, height: i32| (height + 127) as u32 * (most + 1) / 255;
        let shift = up_to(self.swing, self.meander.at(lane, 0));
        for (band, banks) in (0..).zip(&mut self.banks) {
            let [first, end] = [band, band + 1].map(|band| band * self.span / self.count);
            let spare = end - first - LEAST_PERIOD;
            let width = 1 + spare.div_ceil(2);
            let ripple = self.ripple.at(lane, band * Self::RIPPLE_SPACING);
            let near = first + LEAST_GROUND + shift + up_to(spare / 2, ripple);
            for (bank, goal) in banks.iter_mut().zip([near, near + width]) {
                // Bending by one cell at most keeps every band tight and every strip whole.
                *bank = if lane == 0 { goal } else { goal.clamp(*bank - 1, *bank + 1) };
            }
        }
        &self.banks
    }
}
