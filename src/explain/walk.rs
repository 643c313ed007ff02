//! Walking a maze by hand.

use serde::Serialize;

use super::Distances;
use crate::{
    maze::{Cell, Direction, End, Grid},
    puzzle::{Refusal, Tile},
    rules::{Jumped, Move, MoveKind, Node, Rules, Way},
    work::OutOfMemory,
};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Blocked {
    OffGrid,
    Wall,
    Closed(Tile),
    /// The puzzle has no such move from here.
    NoSuchMove,
    Arrived,
    WalledStart,
}

/// What the walker does next. Where several moves suit, it is the cheapest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A step to a side, or with no direction a stay.
    Go(Option<Direction>),
    To(Node),
    /// Starts again, from this start.
    Begin(Node),
}

/// Moves in a row that were on no best route from where they were made. With no moves, the choice
/// of a start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Loss {
    /// The time and the state before the first of them.
    pub time: u32,
    pub from: Node,
    /// How many moves came before it.
    pub after: u32,
    pub moves: u32,
    pub wasted: u32,
}

#[derive(Debug)]
pub struct Walk {
    rules: Rules,
    /// The start, then the state after each move.
    path: Vec<Node>,
    moves: Vec<Move>,
}

/// A legal move goes before a refused one.
fn cheapest(moves: impl IntoIterator<Item = Move>) -> Option<Move> {
    moves.into_iter().min_by_key(|next| next.cost.unwrap_or(u32::MAX))
}

impl Walk {
    /// From the first start.
    pub fn new(grid: &Grid) -> Result<Self, OutOfMemory> {
        Ok(Self {
            rules: Rules::plain(grid)?,
            path: vec![Rules::starts(grid).next().unwrap_or(Node::new(grid.start(), 0))],
            moves: Vec::new(),
        })
    }

    pub fn path(&self) -> &[Node] {
        &self.path
    }

    pub fn here(&self) -> Node {
        self.path[self.path.len() - 1]
    }

    pub fn time(&self) -> u32 {
        self.moves.iter().filter_map(|made| made.cost.ok()).fold(0, u32::saturating_add)
    }

    pub fn is_walled_in(&self, grid: &Grid) -> bool {
        grid.is_wall(self.here().cell)
    }

    pub fn has_arrived(&self, grid: &Grid) -> bool {
        self.rules.is_goal(grid, self.here()) && !self.is_walled_in(grid)
    }

    /// The moves from here but the jumps, refused ones included.
    pub fn choices(&self, grid: &Grid) -> Vec<Move> {
        self.choices_at(grid, self.here())
    }

    fn choices_at(&self, grid: &Grid, from: Node) -> Vec<Move> {
        let mut moves = Vec::new();
        self.rules.moves(grid, from, |next| moves.push(next));
        moves
    }

    /// The same, with the jumps to one cell.
    fn choices_with(&self, grid: &Grid, cell: Cell) -> Vec<Move> {
        let mut moves = self.choices(grid);
        self.rules.jumps_to(grid, self.here(), cell, &mut |next| moves.push(next));
        moves
    }

    pub fn way(&self, grid: &Grid, next: Move) -> Way {
        Way::of(next, self.here(), &self.rules, grid)
    }

    pub fn last_way(&self, grid: &Grid) -> Option<Way> {
        Some(Way::of(*self.moves.last()?, self.path[self.moves.len() - 1], &self.rules, grid))
    }

    pub fn can_jump(&self, grid: &Grid) -> bool {
        self.rules.can_jump(grid, self.here())
    }

    fn stepping(&self, grid: &Grid, from: Node, direction: Option<Direction>) -> Option<Move> {
        let suits = |next: &Move| {
            next.direction == direction && next.kind.has_step() == direction.is_some()
        };
        cheapest(self.choices_at(grid, from).into_iter().filter(suits))
    }

    /// The first of one or two stays after which there is a step that way, such as a turn to face it.
    fn facing(&self, grid: &Grid, direction: Direction) -> Option<Move> {
        let stays = |from| {
            self.choices_at(grid, from).into_iter().filter(|next| next.kind == MoveKind::Stay)
        };
        let faces = |stay: &Move| self.stepping(grid, stay.to, Some(direction)).is_some();
        (stays(self.here()).find(faces))
            .or_else(|| stays(self.here()).find(|stay| stays(stay.to).any(|next| faces(&next))))
    }

    /// Steps in a direction or turns towards it, or stays without one.
    pub fn go(&mut self, grid: &Grid, direction: Option<Direction>) -> Result<(), Blocked> {
        let step = self.stepping(grid, self.here(), direction);
        self.take(grid, step.or_else(|| self.facing(grid, direction?)))
    }

    /// Makes a move that enters a cell or ends on it.
    pub fn land(&mut self, grid: &Grid, cell: Cell) -> Result<(), Blocked> {
        let offset = self.here().cell.offset_to(cell);
        let moves = self.choices_with(grid, cell);
        let enters = |&&next: &&Move| self.way(grid, next).offset == offset;
        let ends_on = || moves.iter().find(|next| next.to.cell == cell).copied();
        self.take(grid, cheapest(moves.iter().filter(enters).copied()).or_else(ends_on))
    }

    /// Makes the cheapest of the [`Self::choices`] that is wanted.
    pub fn choose(&mut self, grid: &Grid, wanted: &dyn Fn(&Move) -> bool) -> Result<(), Blocked> {
        self.take(grid, cheapest(self.choices(grid).into_iter().filter(wanted)))
    }

    pub fn make(&mut self, grid: &Grid, choice: Choice) -> Result<(), Blocked> {
        match choice {
            Choice::Go(direction) => self.take(grid, self.stepping(grid, self.here(), direction)),
            Choice::To(node) => {
                let moves = self.choices_with(grid, node.cell).into_iter();
                self.take(grid, cheapest(moves.filter(|next| next.to == node)))
            }
            Choice::Begin(Node { cell, layer }) => {
                let puzzle = grid.puzzle();
                let is_first = layer < puzzle.layers && puzzle.first.contains(&layer);
                if !(is_first && grid.is_end(End::Start, cell)) {
                    return Err(Blocked::NoSuchMove);
                }
                self.restart();
                self.path[0] = Node::new(cell, layer);
                Ok(())
            }
        }
    }

    fn take(&mut self, grid: &Grid, next: Option<Move>) -> Result<(), Blocked> {
        if self.is_walled_in(grid) {
            return Err(Blocked::WalledStart);
        }
        if self.has_arrived(grid) {
            return Err(Blocked::Arrived);
        }
        let next = next.ok_or(Blocked::NoSuchMove)?;
        next.cost.map_err(|refusal| match (refusal, grid.tile(next.to.cell)) {
            (_, None) => Blocked::OffGrid,
            (Refusal::Wall, _) => Blocked::Wall,
            (_, Some(tile)) => Blocked::Closed(tile),
        })?;
        // A stored walk names only where each move ends, so of two to one state the cheaper is made.
        let alike = self.choices_with(grid, next.to.cell).into_iter().filter(|it| it.to == next.to);
        let next = cheapest(std::iter::once(next).chain(alike)).unwrap_or(next);
        self.path.push(next.to);
        self.moves.push(next);
        Ok(())
    }

    /// What a new walk must choose to become this one.
    pub fn route(&self, grid: &Grid) -> Vec<Choice> {
        let is_usual = Rules::starts(grid).next().is_none_or(|first| first == self.path[0]);
        let choice = |(&from, &made): (&Node, &Move)| {
            let is_plain = self.stepping(grid, from, made.direction) == Some(made);
            if is_plain { Choice::Go(made.direction) } else { Choice::To(made.to) }
        };
        let moves = self.path.iter().zip(&self.moves).map(choice);
        (!is_usual).then_some(Choice::Begin(self.path[0])).into_iter().chain(moves).collect()
    }

    pub fn take_back(&mut self) {
        self.moves.pop();
        self.path.truncate(self.moves.len() + 1);
    }

    /// From the start that was chosen last.
    pub fn restart(&mut self) {
        self.moves.clear();
        self.path.truncate(1);
    }

    /// A best move from here. `None` on a target, and where none can be reached.
    pub fn hint(&self, grid: &Grid, distances: &Distances) -> Option<Move> {
        let (here, mut best) = (self.here(), None);
        let mut offer = |next| {
            if best.is_none() && distances.is_best(here, next) {
                best = Some(next);
            }
        };
        self.choices(grid).into_iter().for_each(&mut offer);
        self.rules.jump(grid, here, &mut Jumped::default(), &mut offer);
        best.filter(|_| !self.has_arrived(grid))
    }

    /// Where time was lost. On a target, the losses add up to the time over the best.
    pub fn losses(&self, distances: &Distances) -> Vec<Loss> {
        let (mut losses, mut time) = (Vec::<Loss>::new(), 0);
        let from = self.path[0];
        if let Some(wasted) = distances.waste_of_start(from).filter(|&wasted| wasted > 0) {
            losses.push(Loss { time, from, after: 0, moves: 0, wasted });
        }
        for (after, (&from, &made)) in (0..).zip(self.path.iter().zip(&self.moves)) {
            match (distances.waste(from, made).unwrap_or(0), losses.last_mut()) {
                (0, _) => {}
                (wasted, Some(last)) if last.moves > 0 && last.after + last.moves == after => {
                    last.moves += 1;
                    last.wasted += wasted;
                }
                (wasted, _) => losses.push(Loss { time, from, after, moves: 1, wasted }),
            }
            time += made.cost.unwrap_or(0);
        }
        losses
    }
}
