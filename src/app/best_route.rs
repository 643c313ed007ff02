//! The route of the answer, which is shown after an edit until the user turns to the search.

use super::watched::Watched;
use crate::{maze::Grid, mistakes::Algorithm, work::OutOfMemory};

#[derive(Default)]
pub(super) struct BestRoute {
    /// The playback's count of seeks at the edit.
    edited_at: Option<u32>,
    /// A search of its own, for when none on the stage is sure to find a shortest route.
    own: Option<Watched>,
}

impl BestRoute {
    pub fn after_edit(seeks: u32) -> Self {
        Self { edited_at: Some(seeks), own: None }
    }

    /// Does one slice. False if there was nothing to do.
    pub fn work(&mut self, grid: &Grid, staged: &[Watched]) -> Result<bool, OutOfMemory> {
        // With no search on the stage, the maze is huge or memory is short.
        if self.edited_at.is_none() || staged.is_empty() || staged.iter().any(|it| it.is_shortest) {
            self.own = None;
            return Ok(false);
        }
        let own =
            self.own.take().map_or_else(|| Watched::new(grid, Algorithm::Dijkstra.into()), Ok);
        let own = self.own.insert(own?);
        if own.is_settled() {
            return Ok(false);
        }
        own.work(grid).map(|()| true)
    }

    /// The search that has the route, unless the user has chosen a step since the edit.
    pub fn search<'a>(&'a self, staged: &'a [Watched], seeks: u32) -> Option<&'a Watched> {
        let found = staged.iter().find(|search| search.is_shortest).or(self.own.as_ref());
        found.filter(|search| self.edited_at == Some(seeks) && search.is_settled())
    }
}
