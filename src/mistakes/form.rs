//! One way of writing an algorithm or a mistake.

use std::{borrow::Cow, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Algorithm,
    applese::plans as released_plans,
    loops::has_stays,
    row::{Class, ORDERS, in_order},
};
use crate::{
    maze::Grid,
    puzzle::{By, Puzzle, applese},
    rules::Spelling,
    search::{Order, Plan, answer, result_of},
    work::{OutOfMemory, Progress},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Form {
    pub algorithm: Algorithm,
    /// 0 is the usual form.
    pub number: u16,
}

impl From<Algorithm> for Form {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm, number: 0 }
    }
}

impl Form {
    /// The usual form first.
    pub fn all(
        puzzle: &Puzzle,
        algorithm: Algorithm,
    ) -> impl ExactSizeIterator<Item = Self> + use<> {
        let forms = Forms::of(puzzle, algorithm);
        let count = forms.loops.len() * forms.orders * forms.sequences;
        (0..count as u16).map(move |number| Self { algorithm, number })
    }

    /// The usual form, if there is none with this number.
    pub fn numbered(puzzle: &Puzzle, algorithm: Algorithm, number: u16) -> Self {
        Self::all(puzzle, algorithm).nth(number.into()).unwrap_or(algorithm.into())
    }

    /// A mistake that the puzzle has no room for changes nothing.
    pub fn plan(self, puzzle: &Puzzle) -> Plan {
        let Forms { loops, orders, sequences } = Forms::of(puzzle, self.algorithm);
        let number = usize::from(self.number);
        let (plan, order) = (loops[number % loops.len()], number / loops.len());
        if order >= orders * sequences {
            return loops[0];
        }
        let stay_first = plan.spelling.stay_first || order % sequences == 1;
        in_order(
            Plan { spelling: Spelling { stay_first, ..plan.spelling }, ..plan },
            order / sequences,
        )
    }

    /// The judge's number as a program of this form has it. `None` stands for no route.
    pub async fn result(
        self,
        grid: &Grid,
        progress: &Progress,
    ) -> Result<Option<u32>, OutOfMemory> {
        result_of(grid, self.plan(grid.puzzle()), progress).await
    }

    /// The same program with a heap that breaks ties the other way. A real heap may do either.
    pub fn with_other_ties(self, puzzle: &Puzzle) -> Option<Self> {
        let (Order::TimeThenLayer { first_wins } | Order::TimeThenCell { first_wins }) =
            self.plan(puzzle).order
        else {
            return None;
        };
        // Such forms are listed in pairs.
        Some(Self { number: if first_wins { self.number + 1 } else { self.number - 1 }, ..self })
    }

    /// Whether its result on this maze is not the answer.
    pub async fn fails_on(self, grid: &Grid, progress: &Progress) -> Result<bool, OutOfMemory> {
        Ok(answer(grid, progress).await? != self.result(grid, progress).await?)
    }
}

/// Forms are numbered so that each loop comes once before any comes in another order.
struct Forms {
    loops: Cow<'static, [Plan]>,
    /// Of the four sides.
    orders: usize,
    /// 2 if a stay may also be tried first.
    sequences: usize,
}

impl Forms {
    fn of(puzzle: &Puzzle, algorithm: Algorithm) -> Self {
        let (row, listed) = (algorithm.row(), |loops| Self { loops, orders: 1, sequences: 1 });
        match row.class {
            _ if !algorithm.suits(puzzle) => listed(vec![Plan::DIJKSTRA].into()),
            _ if puzzle.id == applese::ID => listed(released_plans(algorithm).into()),
            Class::MistakeInLoop(loops) => Self {
                loops: loops(row.plan, puzzle).into(),
                orders: if puzzle.moves.iter().any(|it| it.by == By::Sides) { ORDERS } else { 1 },
                sequences: 1 + usize::from(has_stays(puzzle)),
            },
            _ => listed(vec![row.plan].into()),
        }
    }
}

/// The algorithms, and then the mistakes that a puzzle has.
pub fn algorithms(puzzle: &Puzzle) -> impl Iterator<Item = Algorithm> + Clone {
    use Algorithm::{Astar, Bfs, Deque, Dfs, Dijkstra, Greedy};
    [Dijkstra, Bfs, Deque, Astar, Greedy, Dfs].into_iter().chain(mistakes(puzzle))
}

pub fn mistakes(puzzle: &Puzzle) -> impl Iterator<Item = Algorithm> + Clone {
    Algorithm::EVERY.iter().copied().filter(|it| it.is_mistake() && it.suits(puzzle))
}

/// A small maze that an algorithm gets wrong in every form, if the puzzle's file has one.
pub fn counterexample(puzzle: &Arc<Puzzle>, algorithm: Algorithm) -> Option<Grid> {
    Grid::from_rows(puzzle, puzzle.maze(algorithm.id())?)
}
