//! A search as the loop sees it: a queue, a visited key, and rules.

use super::Order;
use crate::rules::{Change, Spelling, Stays};

/// Which earlier entry stands in the way of a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitedKey {
    State,
    /// Any on the cell.
    Cell,
    /// Any on the cell, unless the same step queued it.
    CellBeforeStep,
    /// Any on the cell that has been taken, or else the state's own.
    TakenCell,
    /// The same, and only the first state that is taken on a cell goes on.
    FirstTakenCell,
    /// The state's own, or that at the other end of its warp.
    BothEnds,
    /// The state's own, but a change of layer empties the queue: when it is queued, or else taken.
    UntilChange {
        on_queueing: bool,
    },
}

/// What becomes of a better time than that entry's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    Refused,
    /// It takes the place of an entry that is still in the queue.
    Replaces,
    /// It is queued as well, even for a state that has been taken, as with an array of times.
    Joins,
    /// Any time takes the place of an entry that is still in the queue, as in a recursion.
    Needless,
}

/// Which arrival at a target is the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    FirstTaken,
    /// The first that a move queues.
    FirstQueued,
    /// The search goes on until its queue is empty.
    LeastTaken,
    /// The same, and a target is never marked, so it is queued each time it is offered.
    LeastOffered,
}

impl Finish {
    /// Whether an arrival ends the search.
    pub fn stops(self) -> bool {
        matches!(self, Self::FirstTaken | Self::FirstQueued)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub order: Order,
    pub key: VisitedKey,
    pub better: Better,
    pub finish: Finish,
    pub spelling: Spelling,
    pub change: Change,
}

impl Plan {
    /// Every other plan is written as its difference from this one.
    pub const DIJKSTRA: Self = Self {
        order: Order::Time,
        key: VisitedKey::State,
        better: Better::Replaces,
        finish: Finish::FirstTaken,
        spelling: Spelling { stays: Stays::Usual, ..Spelling::PLAIN },
        change: Change::NONE,
    };
}
