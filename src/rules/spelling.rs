//! The ways in which a program can write the same moves.

use crate::{
    maze::Direction,
    puzzle::{Puzzle, applese},
};

/// When a move that stays on its cell is queued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stays {
    /// As the puzzle's well-known solution does it.
    Usual,
    /// Together with a step, as it must be where a cell has only one mark.
    Joined,
    /// By itself, as the file states it.
    OwnMove,
    /// Together with the step that enters the cell.
    OnEntry,
    /// Together with each step that leaves the cell.
    OnLeaving,
    /// The same, in a second loop over the neighbours.
    OnLeavingApart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub directions: [Direction; 4],
    pub stays: Stays,
    /// Whether a stay is tried before the step that it goes with.
    pub stay_first: bool,
}

impl Spelling {
    /// The moves as the file states them.
    pub const PLAIN: Self =
        Self { directions: Direction::ALL, stays: Stays::OwnMove, stay_first: false };

    /// Never [`Stays::Usual`] or [`Stays::Joined`].
    pub fn stays_in(self, puzzle: &Puzzle) -> Stays {
        match self.stays {
            // Joining keeps the times only where no route stays twice in a row, or on its start.
            Stays::Usual | Stays::Joined if puzzle.id == applese::ID => Stays::OnEntry,
            Stays::Usual => Stays::OwnMove,
            Stays::Joined => Stays::OnLeaving,
            chosen => chosen,
        }
    }
}
