//! Smooth random hills and hollows.

use super::random::Random;
use crate::work::{OutOfMemory, filled};

/// Random heights on a lattice, blended in between.
pub(super) struct Noise {
    heights: Vec<i8>,
    width: usize,
    /// How far one cell goes on the lattice, in 256ths.
    step: u32,
}

impl Noise {
    /// Covers `rows` by `columns` cells with hills about `spacing` cells apart.
    pub fn new(
        rows: u32,
        columns: u32,
        spacing: u32,
        random: &mut Random,
    ) -> Result<Self, OutOfMemory> {
        let step = 256 / spacing;
        let points = |cells: u32| (cells * step / 256 + 2) as usize;
        let mut heights = filled(0, points(rows) * points(columns))?;
        heights.fill_with(|| (random.below(255) as i32 - 127) as i8);
        Ok(Self { heights, width: points(columns), step })
    }

    /// From -127 to 127.
    #[inline]
    pub fn at(&self, row: u32, column: u32) -> i32 {
        let (y, x) = (row * self.step, column * self.step);
        let corner = (y / 256) as usize * self.width + (x / 256) as usize;
        let along =
            |first: usize| blend(self.heights[first].into(), self.heights[first + 1].into(), x);
        blend(along(corner), along(corner + self.width), y)
    }
}

#[inline]
fn blend(from: i32, to: i32, position: u32) -> i32 {
    from + (((to - from) * (position % 256) as i32 + 128) >> 8)
}
