//! Walk mode.

use std::{cell::OnceCell, rc::Rc};

use serde::Serialize;

use super::{command::Intent, pending::Pending};
use crate::{
    explain::{Blocked, Choice, Distances, Loss, Walk},
    maze::{Cell, Direction, End, Grid},
    rules::{MoveKind, Node, Rules, Way},
    work::OutOfMemory,
};

/// No more moves than this get a button. A tap reaches the others.
const MOST_WAYS: usize = 24;

pub(super) struct Walking {
    pub walk: Walk,
    distances: Pending<Distances>,
    refused: Option<Blocked>,
    /// The move that was just made.
    made: Option<Way>,
    /// There while one is wanted. It is kept, since finding it may look at every jump.
    hint: Option<OnceCell<Hint>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Hint {
    Thinking,
    Unreachable,
    /// There is a route, but no longer from here.
    Stranded,
    /// Another start is better.
    Begin(Node),
    Move(Way),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct WalkStatus {
    pub here: Node,
    pub time: u32,
    /// The moves from here but the jumps, refused ones included.
    pub ways: Vec<Way>,
    pub can_switch: bool,
    pub can_jump: bool,
    pub several_starts: bool,
    pub arrived: bool,
    pub made: Option<Way>,
    pub refused: Option<Blocked>,
    pub hint: Option<Hint>,
    /// Once it has arrived, unless the answer is hidden.
    pub losses: Vec<Loss>,
}

impl Walking {
    pub fn new(grid: &Rc<Grid>) -> Result<Self, OutOfMemory> {
        let (walk, grid) = (Walk::new(grid)?, Rc::clone(grid));
        let distances = Pending::new(async move |progress| Distances::new(&grid, progress).await);
        Ok(Self { walk, distances, refused: None, made: None, hint: None })
    }

    pub fn work(&mut self) -> Result<bool, OutOfMemory> {
        self.distances.work()
    }

    pub fn progress(&self) -> Option<f32> {
        self.distances.progress().filter(|_| self.hint.is_some())
    }

    /// Makes a new walk of these choices, for as long as they are legal.
    pub fn retrace(&mut self, grid: &Grid, route: &[Choice]) {
        self.restart();
        let first = Rules::starts(grid).next().map(Choice::Begin);
        _ = first.iter().chain(route).try_for_each(|&choice| self.walk.make(grid, choice));
    }

    pub fn restart(&mut self) {
        self.forget_feedback();
        self.walk.restart();
    }

    fn forget_feedback(&mut self) {
        (self.refused, self.made, self.hint) = (None, None, None);
    }

    fn attempt(&mut self, grid: &Grid, act: &dyn Fn(&mut Walk) -> Result<(), Blocked>) {
        self.forget_feedback();
        self.refused = act(&mut self.walk).err();
        self.made = self.walk.last_way(grid).filter(|_| self.refused.is_none());
    }

    pub fn go(&mut self, grid: &Grid, direction: Option<Direction>) {
        self.attempt(grid, &|walk| walk.go(grid, direction));
    }

    pub fn follow(&mut self, grid: &Grid, intent: Intent) {
        self.attempt(grid, &|walk| match intent {
            Intent::Way(index) => {
                let wanted = walk.choices(grid).get(index as usize).copied();
                walk.choose(grid, &|&next| Some(next) == wanted)
            }
            Intent::Land(cell) => walk.land(grid, cell),
            Intent::NextStart => {
                let current = walk.path()[0];
                let next = Rules::starts(grid).skip_while(|&start| start != current).nth(1);
                let next = next.or_else(|| Rules::starts(grid).next());
                walk.make(grid, Choice::Begin(next.ok_or(Blocked::WalledStart)?))
            }
        });
    }

    /// A tap: before the first move it may choose a start. Else it is a move to the cell, or towards it.
    pub fn go_towards(&mut self, grid: &Grid, cell: Cell) {
        self.attempt(grid, &|walk| {
            let here = walk.here();
            if cell == here.cell {
                return walk.go(grid, None);
            }
            if walk.path().len() == 1 && grid.is_end(End::Start, cell) {
                return walk.make(grid, Choice::Begin(Node::new(cell, here.layer)));
            }
            let (down, across) = here.cell.offset_to(cell);
            let is_diagonal = down.abs().max(across.abs()) < 2 * down.abs().min(across.abs());
            let diagonal = is_diagonal.then(|| here.cell.moved((down.signum(), across.signum())));
            for cell in [Some(cell), diagonal].into_iter().flatten() {
                match walk.land(grid, cell) {
                    Err(Blocked::NoSuchMove) => {}
                    done => return done,
                }
            }
            walk.go(
                grid,
                here.cell.line_to(cell).nth(1).and_then(|next| direction(here.cell, next)),
            )
        });
    }

    pub fn take_back(&mut self) {
        self.forget_feedback();
        self.walk.take_back();
    }

    pub fn ask_for_hint(&mut self) {
        (self.refused, self.hint) = (None, Some(OnceCell::new()));
    }

    fn hint(&self, grid: &Grid) -> Option<Hint> {
        let kept = self.hint.as_ref().filter(|_| !self.walk.has_arrived(grid))?;
        let Some(distances) = self.distances.ready() else {
            return self.distances.progress().map(|_| Hint::Thinking);
        };
        Some(*kept.get_or_init(|| {
            let Some(best) = distances.best_start() else { return Hint::Unreachable };
            if matches!(self.walk.path(), &[start] if distances.waste_of_start(start) != Some(0)) {
                return Hint::Begin(best);
            }
            let next = self.walk.hint(grid, distances);
            next.map_or(Hint::Stranded, |next| Hint::Move(self.walk.way(grid, next)))
        }))
    }

    /// The state that the hint points to.
    pub fn hinted(&self, grid: &Grid) -> Option<Node> {
        match self.hint(grid)? {
            Hint::Begin(to) | Hint::Move(Way { to, .. }) => Some(to),
            _ => None,
        }
    }

    /// They add up to the time over the best, so they are hidden with the answer.
    pub fn losses(&self, hidden: bool) -> Vec<Loss> {
        let distances = self.distances.ready().filter(|_| !hidden);
        distances.map_or_else(Vec::new, |distances| self.walk.losses(distances))
    }

    pub fn status(&self, grid: &Grid, hidden: bool) -> WalkStatus {
        let (walk, choices) = (&self.walk, self.walk.choices(grid));
        WalkStatus {
            here: walk.here(),
            time: walk.time(),
            ways: choices.iter().take(MOST_WAYS).map(|&next| walk.way(grid, next)).collect(),
            can_switch: choices.iter().any(|next| next.kind == MoveKind::Stay),
            can_jump: walk.can_jump(grid),
            several_starts: Rules::starts(grid).nth(1).is_some(),
            arrived: walk.has_arrived(grid),
            made: self.made,
            refused: walk.is_walled_in(grid).then_some(Blocked::WalledStart).or(self.refused),
            hint: self.hint(grid),
            losses: self.losses(hidden),
        }
    }
}

/// The way from a cell to its neighbour.
fn direction(from: Cell, to: Cell) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| from.towards(direction) == to)
}
