//! What one step did, read back from the recording.

use serde::Serialize;

use super::{Better, Entry, Finish, Moment, Run, VisitedKey};
use crate::{
    maze::Grid,
    puzzle::Refusal,
    rules::{Node, Way},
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
    /// It is closed to this element.
    WrongElement,
    /// The move is legal, but a mistake leaves it out.
    LeftOut,
}

impl From<Refusal> for Outcome {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::OffGrid => Self::OffGrid,
            Refusal::Wall => Self::Wall,
            Refusal::Closed => Self::WrongElement,
            Refusal::LeftOut => Self::LeftOut,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Considered {
    pub to: Node,
    /// When the move would arrive, if the rules allow it.
    pub time: Option<u32>,
    pub outcome: Outcome,
    /// The other state that kept it out, if a mistake gives the two one mark.
    pub rival: Option<Node>,
    pub way: Way,
}

/// What only a mistake does in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Remark {
    /// It tried no move, since another state had been taken on the cell.
    Skipped,
    /// It emptied the queue.
    Emptied,
    /// It stopped on queueing a target.
    GoalQueued,
    /// It stopped on a state that is no target.
    StoppedElsewhere,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub taken: Node,
    pub time: u32,
    /// Whether this state counts as a target, so that no move is tried from it.
    pub goal: bool,
    pub neighbours: Vec<Considered>,
    /// If there were more jumps than are listed, how many of those were queued.
    pub more_jumps: Option<u32>,
    pub remark: Option<Remark>,
}

/// A brief report lists the jumps to no more cells than this.
const BRIEF_JUMPS: usize = 4;

impl Run {
    /// `None` for step 0 and for steps that are not recorded.
    pub fn report(&self, grid: &Grid, step: u32) -> Option<Report> {
        self.report_with(grid, step, usize::MAX)
    }

    /// The same, in a time that doesn't grow with the number of jumps.
    pub fn brief_report(&self, grid: &Grid, step: u32) -> Option<Report> {
        self.report_with(grid, step, BRIEF_JUMPS)
    }

    fn report_with(&self, grid: &Grid, step: u32, most_jumps: usize) -> Option<Report> {
        let from = self.recording().taken_at(step)?;
        let goal = self.arrives(grid, from.node());
        let (moves, is_cut) = if goal || self.skips(from) {
            (Vec::new(), false)
        } else {
            self.rules().moves_tried(grid, from.node(), self.jumped(), most_jumps)
        };
        let (before, after) = (self.recording().at(step - 1), self.recording().at(step));
        let mut queued = (before.entry_count()..after.entry_count())
            .map(|id| self.recording().entry(id))
            .peekable();
        let mut neighbours: Vec<Considered> = Vec::new();
        for next in moves {
            let time = next.cost.map(|cost| from.time() + cost);
            let (outcome, rival) = match time {
                Err(refusal) => (refusal.into(), None),
                Ok(time)
                    if queued
                        .next_if(|new| new.node() == next.to && new.time() == time)
                        .is_some() =>
                {
                    let is_earlier = |other: &Considered| {
                        other.to == next.to && other.outcome == Outcome::Queued
                    };
                    let old = before.entry(next.to).is_some_and(|old| old.time() > time);
                    let improves = old || neighbours.iter().any(is_earlier);
                    (if improves { Outcome::Improved } else { Outcome::Queued }, None)
                }
                Ok(time) => {
                    let rival = |moment| self.rival(grid, moment, next.to, time);
                    let rival = rival(after).or_else(|| rival(before))?;
                    let outcome = if rival.taken_at().is_some_and(|at| at <= step) {
                        Outcome::Visited
                    } else {
                        Outcome::AlreadyQueued
                    };
                    (outcome, Some(rival.node()).filter(|&rival| rival != next.to))
                }
            };

            let (time, way) = (time.ok(), Way::of(next, from.node(), self.rules(), grid));
            neighbours.push(Considered { to: next.to, time, outcome, rival, way });
        }
        let more_jumps = is_cut.then(|| queued.len() as u32);
        let plan = self.plan();
        let remark = match plan.key {
            _ if goal => {
                (!self.rules().is_goal(grid, from.node())).then_some(Remark::StoppedElsewhere)
            }
            _ if plan.finish == Finish::FirstQueued
                && self.goal().is_some_and(|goal| goal.queued_at() == step) =>
            {
                Some(Remark::GoalQueued)
            }
            VisitedKey::UntilChange { .. } => after.has_dropped().then_some(Remark::Emptied),
            _ => self.skips(from).then_some(Remark::Skipped),
        };
        Some(Report { taken: from.node(), time: from.time(), goal, neighbours, more_jumps, remark })
    }

    /// The entry that kept a state out of the queue: its own, if that explains it.
    fn rival(&self, grid: &Grid, moment: Moment, node: Node, time: u32) -> Option<Entry> {
        let explains = |own: &Entry| {
            own.time() <= time
                || own.left_by(moment.step())
                || self.plan().better == Better::Refused
        };
        let other = || {
            let layers = self.rules().reachable().iter().map(|&it| Node::new(node.cell, it));
            let others = layers.chain([self.rules().across(grid, node)]).filter(|&it| it != node);
            others.filter_map(|other| moment.entry(other)).min_by_key(|entry| entry.time())
        };
        moment.entry(node).filter(explains).or_else(other)
    }
}
