//! What the page's controls need to know of a puzzle's rules and its judge.

use serde::Serialize;

use crate::puzzle::{By, End, Puzzle};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct Terms {
    /// The names of the parameters.
    pub parameters: Vec<String>,
    /// What the judge adds to the least time.
    pub add: u32,
    /// The parameter that the answer must be below.
    pub below: Option<usize>,
    /// The judge's words for no route.
    pub unreachable: String,
    pub prints_route: bool,
    /// Whether a start can be put anywhere, and a target.
    pub placed: [bool; 2],
    /// Whether four arrows and one switch make every move.
    pub arrows_suffice: bool,
    pub has_diagonals: bool,
    pub has_jumps: bool,
}

impl Terms {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let count = |by: By| puzzle.moves.iter().filter(|rule| rule.by == by).count();
        Self {
            parameters: puzzle.input.parameters.iter().map(|it| it.name.clone()).collect(),
            add: puzzle.output.add,
            below: puzzle.output.below,
            unreachable: puzzle.output.unreachable.clone(),
            prints_route: puzzle.output.route.is_some(),
            placed: End::BOTH.map(|end| puzzle.symbol(end).is_some()),
            arrows_suffice: count(By::Sides).min(1) + count(By::Stay).min(1) == puzzle.moves.len(),
            has_diagonals: puzzle
                .moves
                .iter()
                .any(|rule| matches!(&rule.by, By::Offsets(offsets) if offsets.contains(&(1, 1)))),
            has_jumps: count(By::Same) > 0,
        }
    }
}
