//! The compiled tables, and how a search reads them.

use super::{Move, MoveKind, Node};
use crate::{
    maze::{Cell, Direction, End, Grid, Size},
    puzzle::{Layer, Refusal, Tile, TileSet},
};

/// One way out of a layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exit {
    pub offset: (i16, i16),
    pub direction: Option<Direction>,
    /// The tiles that it can be made from, if not all.
    pub on: Option<TileSet>,
    /// Where its arrivals begin: one for each tile, and then one for off the grid.
    pub arrivals: u32,
}

/// What comes of an exit that meets a tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub kind: MoveKind,
    pub layer: Layer,
    pub cost: Result<u16, Refusal>,
}

/// The maze as a mistake sees it. A cell that it avoids has a tile of its own.
#[derive(Debug)]
pub(super) struct Seen {
    pub size: Size,
    pub tiles: Vec<Tile>,
}

/// They belong to one grid, which each call is handed.
#[derive(Debug)]
pub struct Rules {
    /// For each layer, in the order they are tried.
    pub(super) exits: Vec<Vec<Exit>>,
    /// `None` where the exit is not even considered, such as a stay on the wrong tile.
    pub(super) arrivals: Vec<Option<Arrival>>,
    /// The place of off the grid among an exit's arrivals.
    pub(super) off_grid: usize,
    /// For each tile that warps, its two cells.
    pub(super) twins: Vec<Option<[Cell; 2]>>,
    /// For each layer, whether a target counts in it.
    pub(super) ends_in: Vec<bool>,
    pub(super) seen: Option<Seen>,
}

impl Rules {
    pub fn layers(&self) -> Layer {
        self.exits.len() as Layer
    }

    /// The cells that a state can be on.
    pub fn size(&self, grid: &Grid) -> Size {
        self.seen.as_ref().map_or(grid.size(), |seen| seen.size)
    }

    pub fn starts(grid: &Grid) -> impl Iterator<Item = Node> {
        let in_each = |&cell| grid.puzzle().first.iter().map(move |&layer| Node::new(cell, layer));
        grid.ends(End::Start).iter().flat_map(in_each)
    }

    #[inline(always)]
    pub fn is_goal(&self, grid: &Grid, node: Node) -> bool {
        grid.is_end(End::Target, node.cell) && self.ends_in[usize::from(node.layer)]
    }

    /// Offers every move from a state, refused ones included, in the order they are tried.
    #[inline(always)]
    pub fn moves(&self, grid: &Grid, from: Node, mut offer: impl FnMut(Move)) {
        let (size, tiles) = match &self.seen {
            Some(seen) => (seen.size, seen.tiles.as_slice()),
            None => (grid.size(), grid.tiles()),
        };
        for exit in &self.exits[usize::from(from.layer)] {
            if let Some(on) = &exit.on
                && !on.contains(grid.tile(from.cell).unwrap_or(Tile::GROUND))
            {
                continue;
            }
            let mut cell = from.cell.moved(exit.offset);
            let tile =
                if size.contains(cell) { tiles[size.index(cell)].index() } else { self.off_grid };
            let Some(Arrival { kind, layer, cost }) = self.arrivals[exit.arrivals as usize + tile]
            else {
                continue;
            };
            if kind == MoveKind::Warp {
                cell = self.twin(tile, cell);
            }
            let (to, cost) = (Node::new(cell, layer), cost.map(u32::from));
            offer(Move { kind, direction: exit.direction, to, cost });
        }
    }

    pub fn all_moves(&self, grid: &Grid, from: Node) -> Vec<Move> {
        let mut moves = Vec::new();
        self.moves(grid, from, |next| moves.push(next));
        moves
    }

    /// The other cell of a pair, or the same cell if its tile is not paired.
    #[cold]
    pub(super) fn twin(&self, tile: usize, cell: Cell) -> Cell {
        match self.twins.get(tile) {
            Some(&Some([one, other])) => {
                if cell == one {
                    other
                } else {
                    one
                }
            }
            _ => cell,
        }
    }
}
