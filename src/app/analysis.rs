//! Everything that is worked out from the maze. An edit replaces it whole.

use std::rc::Rc;

use super::{
    best_route::BestRoute, inquiry::Inquiry, pending::Pending, searches::Searches, walking::Walking,
};
use crate::{maze::Grid, search::least_time, work::OutOfMemory};

/// The default has no hold on any grid.
#[derive(Default)]
pub(super) struct Analysis {
    /// The least time.
    pub answer: Pending<Option<u32>>,
    pub searches: Searches,
    pub best_route: BestRoute,
    /// Begun by the first look at Walk, and kept through other modes.
    pub walking: Option<Walking>,
    pub inquiry: Inquiry,
    /// The value of a link's `run=` and its step, until the second module has read it.
    pub linked_run: Option<(String, u32)>,
}

impl Analysis {
    pub fn new(grid: &Rc<Grid>) -> Self {
        let grid = Rc::clone(grid);
        let answer = Pending::new(async move |progress| least_time(&grid, progress).await);
        Self { answer, ..Self::default() }
    }

    pub fn begin_walk(&mut self, grid: &Rc<Grid>) -> Result<&mut Walking, OutOfMemory> {
        let walking = self.walking.take().map_or_else(|| Walking::new(grid), Ok)?;
        Ok(self.walking.insert(walking))
    }

    /// Does one slice of the most urgent work. False if there is none, or it is the inquiry's turn.
    pub fn work(&mut self, grid: &Grid) -> Result<bool, OutOfMemory> {
        Ok(self.answer.work()?
            || self.walking.as_mut().map_or(Ok(false), Walking::work)?
            || self.inquiry.progress().is_none()
                && (self.searches.work(grid)?
                    || self.best_route.work(grid, self.searches.running())?))
    }
}
