//! All that is known of one algorithm or mistake. No field has a default, so none can be forgotten.

use serde::Serialize;

use crate::{language::Words, maze::Direction, puzzle::Puzzle, rules::Spelling, search::Plan};

#[derive(Debug)]
pub struct Row {
    pub name: Words,
    /// A sentence or two for the page. A puzzle's file can reword it as `about.ID`.
    pub about: Words,
    pub plan: Plan,
    pub class: Class,
}

#[derive(Debug)]
pub enum Class {
    Shortest,
    /// Shortest only in a puzzle whose moves all cost the same.
    ShortestAtEqualCosts,
    /// It finds a route if there is one. A puzzle's file can give a maze where that is too long.
    Loose,
    Mistake(Mistake),
}

#[derive(Debug)]
pub struct Mistake {
    /// The id of the puzzle that it is made in.
    pub puzzle: &'static str,
    /// A maze that every form gets wrong, with `/` between rows.
    pub maze: &'static str,
    /// What the checker tells a learner to do.
    pub advice: Words,
    /// The lines of pseudocode that its change of rules rewrites. The rest follow from the plan.
    pub lines: &'static [(Line, Words)],
    /// Given the row's plan, the other ways in which real programs make the mistake, commonest
    /// first. Links store a form's number, so add only at the end.
    pub other_forms: fn(Plan) -> Vec<Plan>,
}

/// The lines of pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Line {
    Start,
    Loop,
    Take,
    Mark,
    Goal,
    Each,
    Bounds,
    Wall,
    Terrain,
    Move,
    Stay,
    Fail,
    Offer,
    Target,
    Seen,
    Waiting,
    Push,
}

impl Row {
    pub fn suits(&self, puzzle: &Puzzle) -> bool {
        self.mistake().is_none_or(|mistake| mistake.puzzle == puzzle.id)
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        if let Class::Mistake(mistake) = &self.class { Some(mistake) } else { None }
    }

    pub fn is_shortest_in(&self, puzzle: &Puzzle) -> bool {
        let (least, most) = puzzle.cost_range();
        matches!(self.class, Class::Shortest)
            || matches!(self.class, Class::ShortestAtEqualCosts) && least == most
    }
}

/// The plan in all 24 orders of neighbours, the usual one first.
pub(super) fn in_every_order(plan: Plan) -> impl Iterator<Item = Plan> {
    (0..24).map(move |number| {
        let mut directions = Direction::ALL;
        for (place, choice) in [number / 6, number / 2 % 3, number % 2].into_iter().enumerate() {
            directions.swap(place, place + choice);
        }
        Plan { spelling: Spelling { directions, ..plan.spelling }, ..plan }
    })
}
