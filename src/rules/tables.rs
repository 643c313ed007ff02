//! The compiled tables, and how a search reads them.

use std::ops::Range;

use super::{Jumped, Move, MoveKind, Node};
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
    /// Each list is a range of `exits`, in the order they are tried.
    pub(super) lists: Vec<Range<u32>>,
    pub(super) exits: Vec<Exit>,
    /// The layers that have tables, in order.
    pub(super) reachable: Vec<Layer>,
    /// For each layer and tile, what comes of each jump. Empty in a puzzle that has none.
    pub(super) jumps: Vec<Vec<Arrival>>,
    /// For each tile that has jumps, its cells.
    pub(super) members: Vec<Vec<Cell>>,
    /// `None` where the move is not even considered, such as a stay on the wrong tile.
    pub(super) arrivals: Vec<Option<Arrival>>,
    /// The place of off the grid among an exit's arrivals.
    pub(super) off_grid: usize,
    /// For each tile that warps, its two cells.
    pub(super) twins: Vec<Option<[Cell; 2]>>,
    /// For each layer, whether a target counts in it.
    pub(super) ends_in: Vec<bool>,
    /// Whether any cell will do in those layers.
    pub(super) ends_anywhere: bool,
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

    /// The layers that the maze's tiles can lead to, wherever they lie. With up to four layers, all.
    pub fn reachable(&self) -> &[Layer] {
        &self.reachable
    }

    /// A start on a wall is none.
    pub fn starts(grid: &Grid) -> impl Iterator<Item = Node> {
        let first = || grid.puzzle().first.iter().filter(|&&layer| layer < grid.puzzle().layers);
        let in_each = move |cell| first().map(move |&layer| Node::new(cell, layer));
        grid.ends(End::Start).iter().copied().filter(|&cell| !grid.is_wall(cell)).flat_map(in_each)
    }

    /// The states in which a route ends.
    pub fn goals(&self, grid: &Grid) -> impl Iterator<Item = Node> {
        let layers = self.reachable.iter().filter(|&&layer| self.ends_in[usize::from(layer)]);
        layers.flat_map(move |&layer| {
            let anywhere =
                grid.size().cells().take(if self.ends_anywhere { usize::MAX } else { 0 });
            let cells = grid.ends(End::Target).iter().copied().chain(anywhere);
            cells.filter(|&cell| !grid.is_wall(cell)).map(move |cell| Node::new(cell, layer))
        })
    }

    #[inline(always)]
    pub fn is_goal(&self, grid: &Grid, node: Node) -> bool {
        (grid.is_end(End::Target, node.cell) || self.ends_anywhere)
            && self.ends_in[usize::from(node.layer)]
    }

    /// The exits of a layer from a tile, or from any with `off_grid` for the tile.
    #[inline(always)]
    pub(super) fn exits(&self, layer: Layer, tile: usize) -> &[Exit] {
        &self.exits[self.list(layer, tile)]
    }

    #[inline(always)]
    pub(super) fn list(&self, layer: Layer, tile: usize) -> Range<usize> {
        let list = &self.lists[usize::from(layer) * (self.off_grid + 1) + tile];
        list.start as usize..list.end as usize
    }

    /// Offers every move from a state but its jumps, refused ones included, in the order they are tried.
    #[inline(always)]
    pub fn moves(&self, grid: &Grid, from: Node, mut offer: impl FnMut(Move)) {
        let (size, tiles) = match &self.seen {
            Some(seen) => (seen.size, seen.tiles.as_slice()),
            None => (grid.size(), grid.tiles()),
        };
        for exit in self.exits(from.layer, tiles[size.index(from.cell)].index()) {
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

    #[inline(always)]
    pub fn has_jumps(&self) -> bool {
        !self.jumps.is_empty()
    }

    /// Offers the jumps that a search still needs from a state that it has just taken.
    #[inline(never)]
    pub fn jump(&self, grid: &Grid, from: Node, jumped: &mut Jumped, offer: &mut dyn FnMut(Move)) {
        if let Some((group, _)) = self.group(grid, from) {
            jumped.note(group, from.cell);
            self.jumps(grid, from, jumped, usize::MAX, offer);
        }
    }

    /// Looks at no more than `most` cells of the group, and says whether that left jumps out.
    fn jumps(
        &self,
        grid: &Grid,
        from: Node,
        jumped: &Jumped,
        most: usize,
        offer: &mut dyn FnMut(Move),
    ) -> bool {
        let Some((group, tile)) = self.group(grid, from) else { return false };
        let (members, rest) = self.members[tile].split_at(most.min(self.members[tile].len()));
        self.jumps[group].iter().any(|&arrival| {
            let mut offered = 0;
            jumped.landings(group, from.cell, members, |cell| {
                offered += 1;
                offer(self.landing(arrival, tile, cell));
            });
            offered > 1 && rest.iter().any(|&cell| cell != from.cell)
        })
    }

    fn landing(&self, Arrival { kind, layer, cost, .. }: Arrival, tile: usize, cell: Cell) -> Move {
        let to = Node::new(if cost.is_ok() { self.twin(tile, cell) } else { cell }, layer);
        Move { kind, direction: None, to, cost: cost.map(u32::from) }
    }

    /// Offers the jumps that enter a cell, or else those that end on it by a warp.
    pub fn jumps_to(&self, grid: &Grid, from: Node, cell: Cell, offer: &mut dyn FnMut(Move)) {
        let Some((group, tile)) = self.group(grid, from) else { return };
        let cell = if cell == from.cell { self.twin(tile, cell) } else { cell };
        if cell != from.cell && grid.tile(cell) == grid.tile(from.cell) {
            self.jumps[group].iter().for_each(|&arrival| offer(self.landing(arrival, tile, cell)));
        }
    }

    pub fn can_jump(&self, grid: &Grid, from: Node) -> bool {
        self.group(grid, from).is_some_and(|(_, tile)| self.members[tile].len() > 1)
    }

    /// The place of a state's jumps, and its tile, if it has any.
    fn group(&self, grid: &Grid, node: Node) -> Option<(usize, usize)> {
        let tile = grid.tile(node.cell)?.index();
        let group = usize::from(node.layer) * self.members.len() + tile;
        (!self.jumps.get(group)?.is_empty()).then_some((group, tile))
    }

    /// The moves and then every jump.
    pub fn all_moves(&self, grid: &Grid, from: Node) -> Vec<Move> {
        self.moves_tried(grid, from, &Jumped::default(), usize::MAX).0
    }

    /// The moves, and then the jumps that a search tried to the first `most` cells of their group,
    /// which is at least 3. Also says whether it tried more.
    pub fn moves_tried(
        &self,
        grid: &Grid,
        from: Node,
        jumped: &Jumped,
        most: usize,
    ) -> (Vec<Move>, bool) {
        let mut moves = Vec::new();
        self.moves(grid, from, |next| moves.push(next));
        let more = self.jumps(grid, from, jumped, most, &mut |next| moves.push(next));
        (moves, more)
    }

    /// The state at the other end of a warp, or the same state if it is on none.
    pub fn across(&self, grid: &Grid, node: Node) -> Node {
        let twin = grid.tile(node.cell).map(|tile| self.twin(tile.index(), node.cell));
        Node::new(twin.unwrap_or(node.cell), node.layer)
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
