//! Which entry leaves the queue next.

use crate::{
    maze::{Cell, End, Grid},
    puzzle::{By, MoveRule},
    rules::Node,
};

/// Ties leave first in, first out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Oldest,
    Newest,
    Time,
    /// As a heap that breaks ties by the layer: the first layer goes first, or last.
    TimeThenLayer {
        first_wins: bool,
    },
    TimePlusEstimate,
    Estimate,
}

/// An order, fitted to a maze.
#[derive(Clone, Copy, Debug)]
pub struct Ranking {
    pub order: Order,
    /// Two corners of the box around the targets, if the order uses the distance to it.
    targets: Option<[Cell; 2]>,
}

impl Ranking {
    pub fn new(order: Order, grid: &Grid) -> Self {
        let uses_distance = !grid.ends(End::Target).is_empty()
            && match order {
                Order::Estimate => true,
                Order::TimePlusEstimate => distance_is_admissible(grid),
                _ => false,
            };
        let corner = |pick: fn(u16, u16) -> u16| {
            let combine =
                |a: Cell, b: &Cell| Cell::new(pick(a.row, b.row), pick(a.column, b.column));
            grid.ends(End::Target).iter().fold(grid.target(), combine)
        };
        Self { order, targets: uses_distance.then(|| [corner(u16::min), corner(u16::max)]) }
    }

    /// The time that seems still to go from a cell, if the order uses it.
    #[inline(always)]
    pub fn estimate(&self, cell: Cell) -> Option<u32> {
        let [low, high] = self.targets?;
        let row = cell.row.max(low.row).min(high.row);
        Some(cell.distance(Cell::new(row, cell.column.max(low.column).min(high.column))))
    }

    /// Lower goes first.
    #[inline(always)]
    pub fn priority(&self, node: Node, time: u32) -> u32 {
        match self.order {
            Order::Oldest | Order::Newest => 0,
            Order::Time => time,
            Order::TimeThenLayer { first_wins } => {
                2 * time + u32::from((node.layer == 0) != first_wins)
            }
            Order::TimePlusEstimate => time + self.estimate(node.cell).unwrap_or(0),
            Order::Estimate => self.estimate(node.cell).unwrap_or(0),
        }
    }
}

/// Whether no move covers more Manhattan distance than it costs.
fn distance_is_admissible(grid: &Grid) -> bool {
    let length = |&(down, across): &(i16, i16)| down.unsigned_abs() + across.unsigned_abs();
    let pays_its_way = |rule: &MoveRule| match &rule.by {
        By::Sides => rule.cost >= 1,
        By::Stay => true,
        By::Same => false,
        By::Offsets(offsets) => offsets.iter().all(|offset| rule.cost >= length(offset).into()),
    };
    let puzzle = grid.puzzle();
    puzzle.moves.iter().all(pays_its_way) && !puzzle.tiles().any(|tile| puzzle.tile(tile).warps)
}
