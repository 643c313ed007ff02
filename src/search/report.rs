//! What one step did, read back from the recording.

use serde::Serialize;

use super::{Entry, Run, plan::with_rules};
use crate::{
    maze::{Direction, Grid},
    rules::{Move, Node, Refusal, Rules},
};

/// What became of a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// It joined the queue.
    Queued,
    /// It was in the queue at a later time, which this one replaces.
    Improved,
    /// It had been taken already.
    Visited,
    /// It was in the queue already, and stays as it was.
    AlreadyQueued,
    /// It is outside the maze.
    OffGrid,
    /// It is a wall.
    Wall,
    /// It is a pool or lava that this element cannot enter.
    WrongElement,
    /// The move is legal, but a mistake leaves it out.
    LeftOut,
}

impl From<Refusal> for Outcome {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::OffGrid => Self::OffGrid,
            Refusal::Wall => Self::Wall,
            Refusal::WrongElement => Self::WrongElement,
            Refusal::LeftOut => Self::LeftOut,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Considered {
    /// `None` for a switch on the spot.
    pub direction: Option<Direction>,
    pub to: Node,
    /// When the move would arrive, if the rules allow it.
    pub time: Option<u32>,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Report {
    pub taken: Node,
    pub time: u32,
    /// Whether this state ended the search.
    pub goal: bool,
    pub neighbours: Vec<Considered>,
}

impl Run {
    /// `None` for step 0 and for steps that are not recorded.
    pub fn report(&self, grid: &Grid, step: u32) -> Option<Report> {
        let from = self.recording().taken_at(step)?;
        let goal = self.goal() == Some(from);
        let mut moves = Vec::new();
        if !goal {
            with_rules!(self.plan(), rules => rules.moves(grid, from.node(), |next| moves.push(next)));
        }
        let (before, after) = (self.recording().at(step - 1), self.recording().at(step));
        let outcome = |to: Node| match (before.entry(to), after.entry(to)) {
            (None, Some(_)) => Outcome::Queued,
            (Some(old), Some(new)) if old != new => Outcome::Improved,
            (_, own) => {
                // With no entry of its own, it lost to another layer's under a flat visited key.
                let mut on_cell = (0..self.plan().layers()).map(|layer| Node::new(to.cell, layer));
                let rival = own.or_else(|| on_cell.find_map(|node| after.entry(node)));
                if rival.is_some_and(|rival: Entry| rival.left_by(step)) {
                    Outcome::Visited
                } else {
                    Outcome::AlreadyQueued
                }
            }
        };
        let considered = |Move { direction, to, cost }| Considered {
            direction,
            to,
            time: cost.ok().map(|cost| from.time() + cost),
            outcome: cost.map_or_else(Outcome::from, |_| outcome(to)),
        };
        let neighbours = moves.into_iter().map(considered).collect();
        Some(Report { taken: from.node(), time: from.time(), goal, neighbours })
    }
}
