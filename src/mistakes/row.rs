//! How one algorithm or mistake searches. Its words and its mazes are in the puzzles' files.

use crate::{
    puzzle::Puzzle,
    rules::{Change, Spelling},
    search::Plan,
};

#[derive(Debug)]
pub struct Row {
    /// Of its usual form.
    pub plan: Plan,
    pub class: Class,
}

#[derive(Debug)]
pub enum Class {
    Shortest,
    /// Shortest only in a puzzle whose moves all cost the same.
    ShortestAtEqualCosts,
    /// The same, where a move may also be free.
    ShortestAtOnePrice,
    /// It finds a route if there is one.
    Loose,
    /// A mistake that prints the same however the loop is written.
    Mistake,
    /// A mistake whose result depends on the order of neighbours. Given the usual plan, it lists
    /// the loops that real programs have, the usual one first. Links store a form's number, so a
    /// list that has been released stays as it is.
    MistakeInLoop(fn(Plan, &Puzzle) -> Vec<Plan>),
}

impl Row {
    /// Dijkstra's search with a change of rules.
    pub(super) const fn changed(change: Change) -> Self {
        Self { plan: Plan { change, ..Plan::DIJKSTRA }, class: Class::Mistake }
    }
}

pub(super) const ORDERS: usize = 24;

/// The plan in one of the orders of neighbours. Number 0 is its own.
pub(super) fn in_order(plan: Plan, number: usize) -> Plan {
    let mut directions = plan.spelling.directions;
    for (place, choice) in [number / 6, number / 2 % 3, number % 2].into_iter().enumerate() {
        directions.swap(place, place + choice);
    }
    Plan { spelling: Spelling { directions, ..plan.spelling }, ..plan }
}
