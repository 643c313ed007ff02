//! Who may enter what, and at what cost. Nothing else knows what water and fire mean.

mod elements;
mod flaws;

pub use elements::{Elements, FIRE, Switching, WATER, admits};
pub use flaws::{Flaw, Flawed};

use serde::{Deserialize, Serialize};

use crate::maze::{Cell, Direction, Grid, Tile};

/// One copy of the grid in the space of states. A search can record up to 32.
pub type Layer = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Node {
    pub cell: Cell,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub layer: Layer,
}

impl Node {
    pub const fn new(cell: Cell, layer: Layer) -> Self {
        Self { cell, layer }
    }
}

/// Why the rules don't allow a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffGrid,
    Wall,
    WrongElement,
    /// The move is legal, but a mistake leaves it out.
    LeftOut,
}

/// A move that the rules considered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// `None` for a move that stays on its cell.
    pub direction: Option<Direction>,
    /// Off the grid when it is refused for that.
    pub to: Node,
    pub cost: Result<u32, Refusal>,
}

/// A puzzle, as the search sees it.
pub trait Rules {
    fn layers(&self) -> Layer;

    /// Whether a tile can be stood on in this layer.
    fn admits(&self, tile: Tile, layer: Layer) -> Result<(), Refusal>;

    fn start(&self, grid: &Grid) -> Node;

    fn is_goal(&self, grid: &Grid, node: Node) -> bool;

    /// Offers every move from a state, refused ones included, in the order they are tried.
    fn moves(&self, grid: &Grid, from: Node, offer: impl FnMut(Move));
}
