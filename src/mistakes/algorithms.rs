//! The searches that suit every puzzle.

use super::row::{Class, Row};
use crate::{
    rules::Spelling,
    search::{Better, Order, Plan},
};

pub static DIJKSTRA: Row = Row { plan: Plan::DIJKSTRA, class: Class::Shortest };

pub static BFS: Row = Row {
    plan: Plan {
        order: Order::Oldest,
        better: Better::Refused,
        spelling: Spelling::PLAIN,
        ..Plan::DIJKSTRA
    },
    class: Class::ShortestAtEqualCosts,
};

pub static DEQUE: Row = Row {
    plan: Plan { order: Order::Deque, spelling: Spelling::PLAIN, ..Plan::DIJKSTRA },
    class: Class::ShortestAtOnePrice,
};

pub static ASTAR: Row =
    Row { plan: Plan { order: Order::TimePlusEstimate, ..Plan::DIJKSTRA }, class: Class::Shortest };

pub static GREEDY: Row =
    Row { plan: Plan { order: Order::Estimate, ..Plan::DIJKSTRA }, class: Class::Loose };

pub static DFS: Row =
    Row { plan: Plan { order: Order::Newest, ..Plan::DIJKSTRA }, class: Class::Loose };
