//! A move as the page names it.

use serde::Serialize;

use super::{Move, MoveKind, Node, Rules};
use crate::{
    maze::{Direction, Grid},
    puzzle::{Layer, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Way {
    pub kind: MoveKind,
    /// `None` unless it steps to a side.
    pub direction: Option<Direction>,
    /// Rows down and columns across to the cell that it enters, before any warp.
    pub offset: (i16, i16),
    pub to: Node,
    /// How many layers on it ends, going round.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub turn: Layer,
    /// `None` if it is refused.
    pub cost: Option<u32>,
    /// Of the cell that it enters. `None` off the grid.
    pub tile: Option<Tile>,
    /// Whether that tile may have changed its layer, its cell or its cost.
    pub acts: bool,
}

impl Way {
    pub fn of(next: Move, from: Node, rules: &Rules, grid: &Grid) -> Self {
        let Move { kind, direction, to, cost } = next;
        let (tile, layers) = (grid.tile(to.cell), rules.layers());
        let entered = match tile {
            Some(tile) if kind == MoveKind::Warp => rules.twin(tile.index(), to.cell),
            _ => to.cell,
        };
        let turn = (to.layer + layers - from.layer) % layers;
        let has_toll = tile.is_some_and(|tile| grid.puzzle().tile(tile).cost > 0);
        let changes = turn > 0 && !kind.has_stay() || kind == MoveKind::Warp || has_toll;
        let acts = cost.is_ok() && kind.has_step() && changes;
        let offset = from.cell.offset_to(entered);
        Self { kind, direction, offset, to, turn, cost: cost.ok(), tile, acts }
    }
}
