//! Which layers the maze has, which one the user chose to look at, and how far each opening is.

use crate::{
    maze::Grid,
    puzzle::Layer,
    view::{Census, Opening},
};

/// In seconds.
pub(super) const OPENING_LASTS: f64 = 1.2;

pub(super) struct Layering {
    pub census: Census,
    is_stale: bool,
    /// `None` while the focus follows the search or the walker.
    chosen: Option<Layer>,
    /// For each search, with the time at which it came into view.
    openings: [Option<(Opening, f64)>; 2],
}

impl Layering {
    pub fn new(grid: &Grid) -> Self {
        Self { census: Census::of(grid), is_stale: false, chosen: None, openings: [None; 2] }
    }

    /// The maze has changed.
    pub fn forget(&mut self) {
        (self.is_stale, self.chosen, self.openings) = (true, None, [None; 2]);
    }

    /// Not in a stroke, when a first key would move the panes under the pointer.
    pub fn catch_up(&mut self, grid: &Grid, in_stroke: bool) {
        if self.is_stale && !in_stroke {
            *self = Self::new(grid);
        }
    }

    /// Gives a place to layers that only a wrong program reaches.
    pub fn include(&mut self, layer: Layer) {
        if let Err(place) = self.census.layers.binary_search(&layer) {
            self.census.layers.insert(place, layer);
        }
    }

    pub fn chosen(&self) -> Option<Layer> {
        self.chosen
    }

    pub fn choose(&mut self, layer: Option<Layer>) {
        self.chosen = layer.filter(|layer| self.census.layers.binary_search(layer).is_ok());
    }

    pub fn opening(&self, group: usize) -> Option<Opening> {
        self.openings[group].map(|shown| shown.0)
    }

    /// Plays the openings that belong to the step in view, and says whether any is still moving.
    pub fn animate(&mut self, due: [Option<Opening>; 2], now: f64, reduced_motion: bool) -> bool {
        for (shown, due) in self.openings.iter_mut().zip(due) {
            *shown = due.map(|due| {
                let since = shown.filter(|shown| shown.0.to == due.to).map_or(now, |shown| shown.1);
                let part =
                    if reduced_motion { 1.0 } else { (now - since) / 1000.0 / OPENING_LASTS };
                (Opening { part: part.min(1.0), ..due }, since)
            });
        }
        self.openings.iter().flatten().any(|shown| shown.0.part < 1.0)
    }
}
