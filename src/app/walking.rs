//! Walk mode.

use std::rc::Rc;

use serde::Serialize;

use super::pending::Pending;
use crate::{
    explain::{Blocked, Distances, Loss, Walk},
    maze::{Cell, Direction, Grid},
    rules::{Move, Node},
    work::OutOfMemory,
};

pub(super) struct Walking {
    pub walk: Walk,
    distances: Pending<Distances>,
    refused: Option<Blocked>,
    wants_hint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Hint {
    Thinking,
    Unreachable,
    Switch,
    Move(Direction),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WalkStatus {
    pub here: Node,
    pub time: u32,
    pub can_switch: bool,
    pub arrived: bool,
    pub refused: Option<Blocked>,
    pub hint: Option<Hint>,
    /// Once it has arrived, unless the answer is hidden.
    pub losses: Vec<Loss>,
}

impl Walking {
    pub fn new(grid: &Rc<Grid>) -> Result<Self, OutOfMemory> {
        let (walk, grid) = (Walk::new(grid)?, Rc::clone(grid));
        let distances = Pending::new(async move |progress| Distances::new(&grid, progress).await);
        Ok(Self { walk, distances, refused: None, wants_hint: false })
    }

    pub fn work(&mut self) -> Result<bool, OutOfMemory> {
        self.distances.work()
    }

    pub fn progress(&self) -> Option<f32> {
        self.distances.progress().filter(|_| self.wants_hint)
    }

    /// Each move so far: a direction, or none for a switch.
    pub fn moves(&self) -> Vec<Option<Direction>> {
        self.walk.moves().iter().map(|made| made.direction).collect()
    }

    /// Starts again, and makes these moves for as long as they are legal.
    pub fn retrace(&mut self, grid: &Grid, moves: &[Option<Direction>]) {
        self.walk.restart();
        self.forget_feedback();
        _ = moves.iter().try_for_each(|&direction| self.walk.go(grid, direction));
    }

    fn forget_feedback(&mut self) {
        (self.refused, self.wants_hint) = (None, false);
    }

    pub fn go(&mut self, grid: &Grid, direction: Option<Direction>) {
        self.forget_feedback();
        self.refused = self.walk.go(grid, direction).err();
    }

    /// One move towards a tapped cell, or a switch if Applese stands on it.
    pub fn go_towards(&mut self, grid: &Grid, cell: Cell) {
        let here = self.walk.here().cell;
        let next = here.line_to(cell).nth(1);
        self.go(grid, next.and_then(|next| direction(here, next)));
    }

    pub fn take_back(&mut self) {
        self.forget_feedback();
        self.walk.take_back();
    }

    pub fn ask_for_hint(&mut self) {
        (self.refused, self.wants_hint) = (None, true);
    }

    pub fn hint(&self, grid: &Grid) -> Option<Move> {
        self.walk.hint(grid, self.distances.ready().filter(|_| self.wants_hint)?)
    }

    /// They add up to the time over the best, so they are hidden with the answer.
    pub fn losses(&self, hidden: bool) -> Vec<Loss> {
        let distances = self.distances.ready().filter(|_| !hidden);
        distances.map_or_else(Vec::new, |distances| self.walk.losses(distances))
    }

    pub fn status(&self, grid: &Grid, hidden: bool) -> WalkStatus {
        let arrived = self.walk.has_arrived(grid);
        let hint = || match self.hint(grid) {
            Some(next) => Some(next.direction.map_or(Hint::Switch, Hint::Move)),
            None if self.distances.ready().is_some() => Some(Hint::Unreachable),
            None => self.distances.progress().map(|_| Hint::Thinking),
        };
        WalkStatus {
            here: self.walk.here(),
            time: self.walk.time(),
            can_switch: self.walk.can_switch(grid),
            arrived,
            refused: self.refused,
            hint: (self.wants_hint && !arrived).then(hint).flatten(),
            losses: self.losses(hidden),
        }
    }
}

/// The way from a cell to its neighbour.
pub(super) fn direction(from: Cell, to: Cell) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| from.towards(direction) == to)
}
