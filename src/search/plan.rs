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
}

/// What becomes of a better time than that entry's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    Refused,
    /// It takes the place of an entry that is still in the queue.
    Replaces,
    /// It is queued as well, even for a state that has been taken, as with an array of times.
    Joins,
}

/// Which arrival at a target is the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    FirstTaken,
    /// The search goes on until its queue is empty.
    LeastTaken,
    /// The same, and a target is never marked, so it is queued each time it is offered.
    LeastOffered,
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
