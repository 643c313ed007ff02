//! The rules as a learner gets them wrong. A change is compiled into the tables, so the search
//! loop knows nothing of it.

use super::{MoveKind, Node};
use crate::{
    maze::{Cell, End, Grid},
    puzzle::{Layer, Puzzle, Tile},
};

/// Write one as `Change { ends_in: |layer| layer == 0, ..Change::NONE }`.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "independent mistakes")]
pub struct Change {
    /// The tile whose rule it applies to a tile.
    pub reads_as: fn(&Puzzle, Tile) -> Tile,
    /// What it pays for a legal move on to a tile, given the right cost. `None` leaves the move out.
    pub pays: fn(MoveKind, Tile, u32) -> Option<u32>,
    /// Whether it tries the step with an offset.
    pub tries: fn((i16, i16)) -> bool,
    /// Whether it never enters a cell.
    pub avoids: Option<fn(&Grid, Cell) -> bool>,
    /// Whether it sees ground beyond the maze, out to a square, as in an array that is too large.
    pub padded: bool,
    /// Whether it cuts the symbols into rows as long as a column. It must then be `padded`.
    pub reshaped: bool,
    /// Whether it may also stay on a tile that warps.
    pub may_skip_warps: bool,
    /// Whether it searches from the targets to a start. Each move must then have its reverse.
    pub backwards: bool,
    /// Whether it begins on one of the starts.
    pub starts_on: fn(&Grid, Cell) -> bool,
    /// Whether a target counts in a layer.
    pub ends_in: fn(Layer) -> bool,
    /// Whether it stops on a state, in place of the test for a target.
    pub stops_on: Option<fn(&Grid, Node) -> bool>,
    /// The judge's number that it makes of the state and time where it stopped.
    pub prints: fn(&Puzzle, Node, u32) -> Option<u32>,
}

impl Change {
    pub const NONE: Self = Self {
        reads_as: |_, tile| tile,
        pays: |_, _, cost| Some(cost),
        tries: |_| true,
        avoids: None,
        padded: false,
        reshaped: false,
        may_skip_warps: false,
        backwards: false,
        starts_on: |grid, cell| !grid.is_wall(cell),
        ends_in: |_| true,
        stops_on: None,
        prints: |puzzle, _, time| puzzle.score(Some(time)),
    };

    /// The right rules, from the other end.
    pub const BACKWARDS: Self = Self {
        backwards: true,
        stops_on: Some(|grid, node| grid.is_end(End::Start, node.cell)),
        ..Self::NONE
    };

    /// Whether it believes that a layer may enter a tile.
    pub fn admits(&self, puzzle: &Puzzle, tile: Tile, layer: Layer) -> bool {
        puzzle.enter((self.reads_as)(puzzle, tile), layer).is_ok()
    }

    /// The states that it begins in.
    pub fn starts(&self, grid: &Grid) -> impl Iterator<Item = Node> {
        let (puzzle, size) = (grid.puzzle(), grid.size());
        let cells = grid.ends(if self.backwards { End::Target } else { End::Start }).iter();
        cells.filter(|&&cell| (self.starts_on)(grid, cell)).flat_map(move |&cell| {
            let (index, length) = (size.index(cell), usize::from(size.rows()));
            let moved = Cell::new((index / length) as u16, (index % length) as u16);
            let cell = if self.reshaped { moved } else { cell };
            let first = puzzle.first.iter().filter(|&&layer| layer < puzzle.layers);
            first.map(move |&layer| Node::new(cell, layer))
        })
    }

    /// The cell of the maze whose symbol it has on a cell.
    pub fn read_from(&self, grid: &Grid, cell: Cell) -> Cell {
        if self.reshaped { Self::unshaped(grid, cell) } else { cell }
    }

    /// The same for one that is `reshaped`.
    pub fn unshaped(grid: &Grid, cell: Cell) -> Cell {
        let size = grid.size();
        let index = usize::from(cell.row) * usize::from(size.rows()) + usize::from(cell.column);
        size.cell(index.min(size.area() - 1))
    }

    /// Whether a cell is outside the maze with its numbers of rows and columns swapped.
    pub fn is_past_swapped_size(grid: &Grid, cell: Cell) -> bool {
        cell.row >= grid.size().columns() || cell.column >= grid.size().rows()
    }
}
