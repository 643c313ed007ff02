//! The rules as a learner gets them wrong. A change is compiled into the tables, so the search
//! loop knows nothing of it.

use super::MoveKind;
use crate::{
    maze::{Cell, Grid},
    puzzle::{Layer, Puzzle, Tile},
};

/// Write one as `Change { ends_in: |layer| layer == 0, ..Change::NONE }`.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    /// The tile whose rule it applies to a tile.
    pub reads_as: fn(Tile) -> Tile,
    /// What it pays for a legal move on to a tile, given the right cost. `None` leaves the move out.
    pub pays: fn(MoveKind, Tile, u32) -> Option<u32>,
    /// Whether it never enters a cell.
    pub avoids: Option<fn(&Grid, Cell) -> bool>,
    /// Whether it sees ground beyond the maze, out to a square, as in an array that is too large.
    pub padded: bool,
    /// Whether a target counts in a layer.
    pub ends_in: fn(Layer) -> bool,
}

impl Change {
    pub const NONE: Self = Self {
        reads_as: |tile| tile,
        pays: |_, _, cost| Some(cost),
        avoids: None,
        padded: false,
        ends_in: |_| true,
    };

    /// Whether it believes that a layer may enter a tile.
    pub fn admits(&self, puzzle: &Puzzle, tile: Tile, layer: Layer) -> bool {
        puzzle.enter((self.reads_as)(tile), layer).is_ok()
    }
}
