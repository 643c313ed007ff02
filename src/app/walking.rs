//! Walk mode.

use std::rc::Rc;

use serde::Serialize;

use super::{App, pending::Pending};
use crate::{
    lessons::{Blocked, Distances, Loss, Walk},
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
    /// Once it has arrived.
    pub losses: Vec<Loss>,
}

impl Walking {
    pub fn new(grid: &Rc<Grid>) -> Self {
        let (walk, grid) = (Walk::new(grid), Rc::clone(grid));
        let distances = Pending::new(async move |progress| Distances::new(&grid, progress).await);
        Self { walk, distances, refused: None, wants_hint: false }
    }

    pub fn work(&mut self) -> Result<bool, OutOfMemory> {
        self.distances.work()
    }

    pub fn progress(&self) -> Option<f32> {
        self.distances.progress().filter(|_| self.wants_hint)
    }

    pub fn go(&mut self, grid: &Grid, direction: Option<Direction>) {
        self.refused = self.walk.go(grid, direction).err();
    }

    /// One move towards a tapped cell, or a switch if Applese stands on it.
    pub fn go_towards(&mut self, grid: &Grid, cell: Cell) {
        let here = self.walk.here().cell;
        let next = here.line_to(cell).nth(1);
        self.go(
            grid,
            Direction::ALL.into_iter().find(|&direction| Some(here.towards(direction)) == next),
        );
    }

    pub fn take_back(&mut self) {
        self.walk.take_back();
    }

    pub fn restart(&mut self, grid: &Grid) {
        self.walk = Walk::new(grid);
    }

    pub fn ask_for_hint(&mut self) {
        self.wants_hint = true;
    }

    pub fn hint(&self, grid: &Grid) -> Option<Move> {
        self.walk.hint(grid, self.distances.ready().filter(|_| self.wants_hint)?)
    }

    pub fn losses(&self, grid: &Grid) -> Vec<Loss> {
        let distances = self.distances.ready().filter(|_| self.walk.has_arrived(grid));
        distances.map_or_else(Vec::new, |distances| self.walk.losses(distances))
    }

    pub fn status(&self, grid: &Grid) -> WalkStatus {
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
            losses: self.losses(grid),
        }
    }
}

impl App {
    pub(super) fn walk(&mut self, act: impl FnOnce(&mut Walking, &Grid)) {
        if let Some(walking) = &mut self.walking {
            (walking.refused, walking.wants_hint) = (None, false);
            act(walking, self.editor.grid());
        }
        self.follow_walker();
    }

    pub(super) fn follow_walker(&mut self) {
        if let Some(walking) = &self.walking {
            self.aim(self.layout().close_to(walking.walk.here().cell));
        }
    }
}
