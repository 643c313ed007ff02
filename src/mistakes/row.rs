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
    /// The same, and only a change of rules, which it can make on top of another.
    MistakeInRules(fn(Change) -> Change),
    /// A mistake whose result depends on the order of neighbours. Given the usual plan, it lists
    /// the loops that real programs have, the usual one first. Links store a form's number, so a
    /// list that has been released stays as it is.
    MistakeInLoop(fn(Plan, &Puzzle) -> Vec<Plan>),
}

/// The row of Dijkstra's search with these fields of a [`Change`].
macro_rules! changed {
    ($($field:ident: $value:expr),+ $(,)?) => {{
        use $crate::{mistakes::row::Class, search::Plan};
        Row {
            plan: Plan { change: Change { $($field: $value,)+ ..Change::NONE }, ..Plan::DIJKSTRA },
            class: Class::MistakeInRules(|base| Change { $($field: $value,)+ ..base }),
        }
    }};
}
pub(super) use changed;

pub(super) const ORDERS: usize = 24;

/// The plan in one of the orders of neighbours. Number 0 is its own.
pub(super) fn in_order(plan: Plan, number: usize) -> Plan {
    let mut directions = plan.spelling.directions;
    for (place, choice) in [number / 6, number / 2 % 3, number % 2].into_iter().enumerate() {
        directions.swap(place, place + choice);
    }
    Plan { spelling: Spelling { directions, ..plan.spelling }, ..plan }
}
