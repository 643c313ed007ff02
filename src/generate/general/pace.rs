//! Pauses and progress for work of unknown length.

use std::cell::Cell;

use crate::work::Progress;

const CELLS_PER_PAUSE: usize = 1 << 14;
/// How often a maze's cells are gone over, if the first one drawn will do.
const USUAL_PASSES: usize = 6;

pub(super) struct Pace<'a> {
    progress: &'a Progress,
    pauses: Cell<usize>,
    expected: usize,
}

impl<'a> Pace<'a> {
    pub fn new(progress: &'a Progress, cells: usize) -> Self {
        Self {
            progress,
            pauses: Cell::new(0),
            expected: 4 + USUAL_PASSES * cells / CELLS_PER_PAUSE,
        }
    }

    /// The progress slows as it rises, so it neither runs backwards nor ends early.
    pub async fn pause(&self) {
        self.pauses.set(self.pauses.get() + 1);
        let done = 2 * self.pauses.get();
        self.progress.report(done, done + self.expected).await;
    }

    /// Call it for each cell of a pass.
    pub async fn pass(&self, index: usize) {
        if (index + 1).is_multiple_of(CELLS_PER_PAUSE) {
            self.pause().await;
        }
    }
}
