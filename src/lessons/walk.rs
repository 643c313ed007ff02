//! Walking a maze by hand.

use serde::Serialize;

use super::Distances;
use crate::{
    maze::{Direction, Grid},
    rules::{Elements, Move, Node, Refusal, Rules},
};

const RULES: Elements = Elements::PLAIN;

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Blocked {
    OffGrid,
    Wall,
    WrongElement,
    NoItem,
    Arrived,
}

/// Moves in a row that were on no best route from where they were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Loss {
    /// The time and the state before the first of them.
    pub time: u32,
    pub from: Node,
    pub moves: u32,
    pub wasted: u32,
}

#[derive(Clone, Debug)]
pub struct Walk {
    /// The start, then the state after each move.
    path: Vec<Node>,
}

impl Walk {
    pub fn new(grid: &Grid) -> Self {
        Self { path: vec![RULES.start(grid)] }
    }

    pub fn path(&self) -> &[Node] {
        &self.path
    }

    pub fn here(&self) -> Node {
        self.path[self.path.len() - 1]
    }

    pub fn time(&self) -> u32 {
        self.path.len() as u32 - 1
    }

    pub fn has_arrived(&self, grid: &Grid) -> bool {
        RULES.is_goal(grid, self.here())
    }

    fn moves(&self, grid: &Grid) -> impl Iterator<Item = Move> + use<> {
        let mut moves = Vec::new();
        RULES.moves(grid, self.here(), |next| moves.push(next));
        moves.into_iter()
    }

    pub fn can_switch(&self, grid: &Grid) -> bool {
        self.moves(grid).any(|next| next.direction.is_none())
    }

    /// Moves in a direction, or switches element without one.
    pub fn go(&mut self, grid: &Grid, direction: Option<Direction>) -> Result<(), Blocked> {
        if self.has_arrived(grid) {
            return Err(Blocked::Arrived);
        }
        let next =
            self.moves(grid).find(|next| next.direction == direction).ok_or(Blocked::NoItem)?;
        next.cost.map_err(|refusal| match refusal {
            Refusal::OffGrid => Blocked::OffGrid,
            Refusal::Wall => Blocked::Wall,
            Refusal::WrongElement | Refusal::LeftOut => Blocked::WrongElement,
        })?;
        self.path.push(next.to);
        Ok(())
    }

    pub fn take_back(&mut self) {
        self.path.truncate((self.path.len() - 1).max(1));
    }

    /// A best move from here. `None` on the target, and where it cannot be reached.
    pub fn hint(&self, grid: &Grid, distances: &Distances) -> Option<Move> {
        let best =
            |next: &Move| next.cost.is_ok() && distances.waste(self.here(), next.to) == Some(0);
        self.moves(grid).find(best).filter(|_| !self.has_arrived(grid))
    }

    /// Where time was lost. On the target, the losses add up to the time over the best.
    pub fn losses(&self, distances: &Distances) -> Vec<Loss> {
        let mut losses: Vec<Loss> = Vec::new();
        for (time, pair) in (0..).zip(self.path.windows(2)) {
            match (distances.waste(pair[0], pair[1]).unwrap_or(0), losses.last_mut()) {
                (0, _) => {}
                (wasted, Some(last)) if last.time + last.moves == time => {
                    last.moves += 1;
                    last.wasted += wasted;
                }
                (wasted, _) => losses.push(Loss { time, from: pair[0], moves: 1, wasted }),
            }
        }
        losses
    }
}
