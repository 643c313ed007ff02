//! The water-and-fire puzzle.

use super::{Layer, Move, Node, Refusal, Rules};
use crate::maze::{Direction, Grid, Tile};

pub const WATER: Layer = 0;
pub const FIRE: Layer = 1;

/// Whether an element may stand on a tile.
#[inline]
pub const fn admits(tile: Tile, element: Layer) -> Result<(), Refusal> {
    match (tile, element) {
        (Tile::Wall, _) => Err(Refusal::Wall),
        (Tile::Pool, FIRE) | (Tile::Lava, WATER) => Err(Refusal::WrongElement),
        _ => Ok(()),
    }
}

/// How a search spells the switch on an item. Both give the same times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switching {
    /// Entering an item also offers the other element, at +2.
    OnEntry,
    /// The switch is a move of its own, tried last, so that every move costs 1.
    OwnMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Elements {
    pub switching: Switching,
    pub directions: [Direction; 4],
}

impl Elements {
    /// The rules as the problem states them: one move or one switch at a time.
    pub const PLAIN: Self = Self { switching: Switching::OwnMove, directions: Direction::ALL };
}

impl Rules for Elements {
    fn layers(&self) -> Layer {
        2
    }

    #[inline]
    fn admits(&self, tile: Tile, layer: Layer) -> Result<(), Refusal> {
        admits(tile, layer)
    }

    fn start(&self, grid: &Grid) -> Node {
        Node::new(grid.start(), WATER)
    }

    #[inline]
    fn is_goal(&self, grid: &Grid, node: Node) -> bool {
        node.cell == grid.target()
    }

    #[inline(always)]
    fn moves(&self, grid: &Grid, from: Node, mut offer: impl FnMut(Move)) {
        let other = from.layer ^ 1;
        for direction in self.directions {
            let cell = from.cell.towards(direction);
            let tile = grid.tile(cell);
            let admitted = tile.map_or(Err(Refusal::OffGrid), |tile| admits(tile, from.layer));
            let direction = Some(direction);
            offer(Move { direction, to: Node::new(cell, from.layer), cost: admitted.map(|()| 1) });
            if self.switching == Switching::OnEntry && tile == Some(Tile::Item) {
                offer(Move { direction, to: Node::new(cell, other), cost: Ok(2) });
            }
        }
        if self.switching == Switching::OwnMove && grid.tile(from.cell) == Some(Tile::Item) {
            offer(Move { direction: None, to: Node::new(from.cell, other), cost: Ok(1) });
        }
    }
}
