//! Which entry leaves the queue next.

use super::estimate::Goals;
use crate::{maze::Grid, puzzle::Estimate, rules::Node};

/// Ties leave first in, first out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Oldest,
    Newest,
    /// A free move goes to the front, and any other to the back.
    Deque,
    Time,
    /// As a heap that breaks ties by the layer: the first layer goes first, or last.
    TimeThenLayer {
        first_wins: bool,
    },
    /// As a heap of tuples: ties go by row, by column, and then by layer, up or down.
    TimeThenCell {
        first_wins: bool,
    },
    TimePlusEstimate,
    Estimate,
}

/// An order, fitted to a maze.
#[derive(Clone, Copy, Debug)]
pub struct Ranking {
    pub order: Order,
    /// If the order uses the distance to them.
    goals: Option<Goals>,
}

impl Ranking {
    pub fn new(order: Order, grid: &Grid) -> Self {
        let estimate = grid.puzzle().searching.estimate;
        let goals = match order {
            Order::Estimate => Some(Goals::new(grid, Estimate { cost: 1, per: 1, ..estimate })),
            Order::TimePlusEstimate if estimate.cost > 0 => Some(Goals::new(grid, estimate)),
            _ => None,
        };
        Self { order, goals }
    }

    /// The time that seems still to go from a state, if the order uses it.
    #[inline(always)]
    pub fn estimate(&self, node: Node) -> Option<u32> {
        Some(self.goals.as_ref()?.estimate(node))
    }

    /// Lower goes first, in the orders that keep a bucket for each priority.
    #[inline(always)]
    pub(super) fn priority(&self, node: Node, time: u32) -> u32 {
        match self.order {
            Order::Oldest | Order::Newest | Order::Deque => 0,
            Order::Time | Order::TimeThenCell { .. } => time,
            Order::TimeThenLayer { first_wins } => {
                2 * time + u32::from((node.layer == 0) != first_wins)
            }
            Order::TimePlusEstimate => time + self.estimate(node).unwrap_or(0),
            Order::Estimate => self.estimate(node).unwrap_or(0),
        }
    }

    /// The priority, and then whatever else breaks ties before age does.
    pub(super) fn rank(&self, node: Node, time: u32) -> u64 {
        let priority = u64::from(self.priority(node, time));
        let Order::TimeThenCell { first_wins } = self.order else { return priority };
        let layer = (if first_wins { node.layer } else { !node.layer }) & 0xff;
        let cell = u64::from(node.cell.row) << 12 | u64::from(node.cell.column);
        priority << 32 | cell << 8 | u64::from(layer)
    }
}
