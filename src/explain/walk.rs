//! Walking a maze by hand.

use serde::Serialize;

use super::Distances;
use crate::{
    maze::{Direction, Grid},
    puzzle::{Refusal, Tile},
    rules::{Move, MoveKind, Node, Rules},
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
}

/// Moves in a row that were on no best route from where they were made.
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

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn here(&self) -> Node {
        self.path[self.path.len() - 1]
    }

    pub fn time(&self) -> u32 {
        self.moves.iter().filter_map(|made| made.cost.ok()).sum()
    }

    pub fn has_arrived(&self, grid: &Grid) -> bool {
        self.rules.is_goal(grid, self.here())
    }

    /// The moves from here, refused ones included.
    pub fn choices(&self, grid: &Grid) -> Vec<Move> {
        self.rules.all_moves(grid, self.here())
    }

    pub fn can_switch(&self, grid: &Grid) -> bool {
        self.choices(grid).iter().any(|next| next.kind == MoveKind::Stay)
    }

    /// Steps in a direction, or stays without one.
    pub fn go(&mut self, grid: &Grid, direction: Option<Direction>) -> Result<(), Blocked> {
        self.choose(grid, |next| {
            next.direction == direction && next.kind.has_step() == direction.is_some()
        })
    }

    /// Makes the first of the [`Self::choices`] that is wanted.
    pub fn choose(&mut self, grid: &Grid, wanted: impl Fn(&Move) -> bool) -> Result<(), Blocked> {
        if self.has_arrived(grid) {
            return Err(Blocked::Arrived);
        }
        let next = self.choices(grid).into_iter().find(wanted).ok_or(Blocked::NoSuchMove)?;
        next.cost.map_err(|refusal| match (refusal, grid.tile(next.to.cell)) {
            (_, None) => Blocked::OffGrid,
            (Refusal::Wall, _) => Blocked::Wall,
            (_, Some(tile)) => Blocked::Closed(tile),
        })?;
        self.path.push(next.to);
        self.moves.push(next);
        Ok(())
    }

    pub fn take_back(&mut self) {
        self.moves.pop();
        self.path.truncate(self.moves.len() + 1);
    }

    pub fn restart(&mut self) {
        self.moves.clear();
        self.path.truncate(1);
    }

    /// A best move from here. `None` on a target, and where none can be reached.
    pub fn hint(&self, grid: &Grid, distances: &Distances) -> Option<Move> {
        let best =
            self.choices(grid).into_iter().find(|&next| distances.is_best(self.here(), next));
        best.filter(|_| !self.has_arrived(grid))
    }

    /// Where time was lost. On a target, the losses add up to the time over the best from this start.
    pub fn losses(&self, distances: &Distances) -> Vec<Loss> {
        let (mut losses, mut time) = (Vec::<Loss>::new(), 0);
        for (after, (&from, &made)) in (0..).zip(self.path.iter().zip(&self.moves)) {
            match (distances.waste(from, made).unwrap_or(0), losses.last_mut()) {
                (0, _) => {}
                (wasted, Some(last)) if last.after + last.moves == after => {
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
