//! The rules as learners get them wrong: each flaw wraps the right rules and changes one thing.

use super::{Elements, Layer, Move, Node, Refusal, Rules, WATER};
use crate::maze::{Grid, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    ForcedSwitch,
    FreeSwitch,
    WaterTarget,
    ClosedStart,
    SwappedTerrain,
    SwappedSize,
    /// A bounds check against these numbers, whatever the grid's size.
    Bounds {
        rows: u16,
        columns: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flawed {
    pub rules: Elements,
    pub flaw: Flaw,
}

impl Flawed {
    fn cost(self, grid: &Grid, from: Node, right: Move) -> Result<u32, Refusal> {
        let cell = right.to.cell;
        let Some(tile) = grid.tile(cell) else {
            return right.cost;
        };
        let switches = right.to.layer != from.layer;
        let outside = |rows, columns| cell.row >= rows || cell.column >= columns;
        let left_out = match self.flaw {
            Flaw::FreeSwitch if switches => return Ok(1),
            Flaw::SwappedTerrain if !switches => return self.admits(tile, from.layer).map(|()| 1),
            Flaw::ForcedSwitch => tile == Tile::Item && !switches,
            Flaw::ClosedStart => cell == grid.start(),
            Flaw::SwappedSize => outside(grid.size().columns(), grid.size().rows()),
            Flaw::Bounds { rows, columns } => outside(rows, columns),
            Flaw::FreeSwitch | Flaw::SwappedTerrain | Flaw::WaterTarget => false,
        };
        right.cost.and_then(|cost| if left_out { Err(Refusal::LeftOut) } else { Ok(cost) })
    }
}

impl Rules for Flawed {
    fn layers(&self) -> Layer {
        self.rules.layers()
    }

    fn admits(&self, tile: Tile, layer: Layer) -> Result<(), Refusal> {
        self.rules.admits(tile, layer ^ Layer::from(self.flaw == Flaw::SwappedTerrain))
    }

    fn start(&self, grid: &Grid) -> Node {
        self.rules.start(grid)
    }

    fn is_goal(&self, grid: &Grid, node: Node) -> bool {
        self.rules.is_goal(grid, node) && (self.flaw != Flaw::WaterTarget || node.layer == WATER)
    }

    fn moves(&self, grid: &Grid, from: Node, mut offer: impl FnMut(Move)) {
        self.rules.moves(grid, from, |right| {
            offer(Move { cost: self.cost(grid, from, right), ..right });
        });
    }
}
