//! An algorithm as the loop sees it: a queue, a visited key and rules.

use super::{Algorithm, Order};
use crate::{
    maze::{Direction, Tile},
    rules::{Elements, Flaw, Layer, Rules, Switching},
};

/// Which earlier state counts as having seen a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitedKey {
    State,
    Cell,
    /// Any state on the cell, unless the same step queued it.
    CellBeforeStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub order: Order,
    pub key: VisitedKey,
    /// Whether a better time replaces one that is still in the queue.
    pub improves: bool,
    pub rules: Elements,
    pub flaw: Option<Flaw>,
}

/// Evaluates `$body` with `$rules` bound to a plan's rules. A macro, because the two have
/// different types, so that the right rules get a copy of the loop with no flaw in it.
macro_rules! with_rules {
    ($plan:expr, $rules:ident => $body:expr) => {
        match ($plan.rules, $plan.flaw) {
            ($rules, None) => $body,
            (rules, Some(flaw)) => {
                let $rules = $crate::rules::Flawed { rules, flaw };
                $body
            }
        }
    };
}
pub(super) use with_rules;

impl Plan {
    pub fn of(algorithm: Algorithm) -> Self {
        let dijkstra = Self {
            order: Order::Time,
            key: VisitedKey::State,
            improves: true,
            rules: Elements { switching: Switching::OnEntry, directions: Direction::ALL },
            flaw: None,
        };
        let ordered = |order| Self { order, ..dijkstra };
        let flawed = |flaw| Self { flaw: Some(flaw), ..dijkstra };
        match algorithm {
            Algorithm::Dijkstra => dijkstra,
            Algorithm::Bfs => {
                Self { rules: Elements::PLAIN, improves: false, ..ordered(Order::Oldest) }
            }
            Algorithm::Astar => ordered(Order::TimePlusEstimate),
            Algorithm::Greedy => ordered(Order::Estimate),
            Algorithm::Dfs => ordered(Order::Newest),
            Algorithm::Fifo => Self { improves: false, ..ordered(Order::Oldest) },
            Algorithm::FlatVisited => Self { key: VisitedKey::Cell, ..dijkstra },
            Algorithm::ForcedSwitch => flawed(Flaw::ForcedSwitch),
            Algorithm::FreeSwitch => flawed(Flaw::FreeSwitch),
            Algorithm::WaterTarget => flawed(Flaw::WaterTarget),
            Algorithm::ClosedStart => flawed(Flaw::ClosedStart),
            Algorithm::SwappedTerrain => flawed(Flaw::SwappedTerrain),
            Algorithm::SwappedSize => flawed(Flaw::SwappedSize),
        }
    }

    pub(crate) fn layers(&self) -> Layer {
        self.rules.layers()
    }

    /// What this plan believes that a switch takes.
    pub(crate) fn switch_time(&self) -> u32 {
        (self.flaw != Some(Flaw::FreeSwitch)).into()
    }

    /// Whether this plan believes that a tile can be stood on.
    pub(crate) fn admits(&self, tile: Tile, layer: Layer) -> bool {
        with_rules!(self, rules => rules.admits(tile, layer).is_ok())
    }
}
