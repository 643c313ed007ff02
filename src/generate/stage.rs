//! Reporting a generator's progress.

use crate::{
    maze::Size,
    puzzle::Tile,
    work::{OutOfMemory, Progress},
};

/// One of some equal shares of the progress, so that it never runs backwards.
#[derive(Clone, Copy)]
pub(super) struct Stage<'a> {
    pub progress: &'a Progress,
    pub number: usize,
    pub stages: usize,
}

impl Stage<'_> {
    pub async fn report(self, done: usize, total: usize) {
        self.progress.report(self.number * total + done, self.stages * total).await;
    }

    /// Like [`crate::work::filled`], with pauses: touching many new pages takes a while.
    pub async fn filled<T: Clone>(self, value: T, length: usize) -> Result<Vec<T>, OutOfMemory> {
        let mut values = Vec::new();
        values.try_reserve_exact(length)?;
        while values.len() < length {
            values.resize(length.min(values.len() + (1 << 19)), value.clone());
            self.report(0, 1).await;
        }
        Ok(values)
    }

    /// The tiles that `draw` puts on open ground, a row at a time from the top.
    pub async fn draw_rows(
        self,
        size: Size,
        mut draw: impl FnMut(u32, &mut [Tile]),
    ) -> Result<Vec<Tile>, OutOfMemory> {
        const CELLS_PER_REPORT: usize = 1 << 15;
        let mut tiles = self.filled(Tile::GROUND, size.area()).await?;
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
