//! States, and the moves between them.

use serde::{Deserialize, Serialize};

use crate::{
    maze::{Cell, Direction},
    puzzle::{Layer, Refusal},
};

/// A search that would go on past this stops as if out of memory, so that every time fits an `i32`.
/// It takes a route of a million of the dearest moves.
pub const MAX_TIME: u32 = 2_000_000_000;

/// A state: a cell and a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Node {
    pub cell: Cell,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub layer: Layer,
}

impl Node {
    #[inline(always)]
    pub const fn new(cell: Cell, layer: Layer) -> Self {
        Self { cell, layer }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MoveKind {
    /// To another cell, whose tile may change the layer.
    Step,
    /// To another layer on the same cell.
    Stay,
    /// Two of the puzzle's moves, queued as one.
    StepThenStay,
    StayThenStep,
    /// A step on to a tile that leads on to its twin.
    Warp,
    /// To another cell with the same tile, however far.
    Jump,
}

impl MoveKind {
    pub const ALL: [Self; 6] =
        [Self::Step, Self::Stay, Self::StepThenStay, Self::StayThenStep, Self::Warp, Self::Jump];

    pub fn has_step(self) -> bool {
        self != Self::Stay
    }

    pub fn has_stay(self) -> bool {
        !matches!(self, Self::Step | Self::Warp | Self::Jump)
    }

    /// How a move of this kind is drawn, last part first. Each part changes the cell or the layer.
    pub fn hops(self, from: Node, to: Node) -> impl Iterator<Item = Hop> {
        let between = match self {
            Self::StayThenStep => Node::new(from.cell, to.layer),
            _ => Node::new(to.cell, from.layer),
        };
        let hops = [Hop { from: between, to }, Hop { from, to: between }];
        hops.into_iter().filter(|hop| hop.from != hop.to)
    }
}

/// A move that the rules considered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub kind: MoveKind,
    /// `None` unless it steps to a side.
    pub direction: Option<Direction>,
    /// Off the grid when it is refused for that.
    pub to: Node,
    pub cost: Result<u32, Refusal>,
}

/// A piece of a drawn route: within one layer, or on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    pub from: Node,
    pub to: Node,
}
