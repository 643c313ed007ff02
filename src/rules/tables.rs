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
    /// The tiles that it can be taken from.
    pub on: TileSet,
    /// Where its arrivals begin. A row has one for each tile, and then one for off the grid. Moves
    /// that meet the same cell share an exit, with a row each, so that the cell is read once.
    pub arrivals: u32,
}

/// What comes of an exit that meets a tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub kind: MoveKind,
    pub layer: Layer,
    pub cost: Result<u16, Refusal>,
    /// Whether the exit has another arrival for this tile, in its next row.
    pub more: bool,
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
    /// For each layer, a row: the exits that can be taken from each tile, and then all of them.
    /// Each list is in the order they are tried.
    pub(super) exits: Vec<Vec<Exit>>,
    /// `None` where the move is not even considered, such as a stay on the wrong tile.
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
        self.ends_in.len() as Layer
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
        let row = usize::from(from.layer) * (self.off_grid + 1);
        for exit in &self.exits[row + tiles[size.index(from.cell)].index()] {
            let cell = from.cell.moved(exit.offset);
            let tile =
                if size.contains(cell) { tiles[size.index(cell)].index() } else { self.off_grid };
            let mut place = exit.arrivals as usize + tile;
            while let Some(arrival) = &self.arrivals[place] {
                let kind = arrival.kind;
                let cell = if kind == MoveKind::Warp { self.twin(tile, cell) } else { cell };
                let (to, cost) = (Node::new(cell, arrival.layer), arrival.cost.map(u32::from));
                offer(Move { kind, direction: exit.direction, to, cost });
                if !arrival.more {
                    break;
                }
                place += self.off_grid + 1;
            }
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
