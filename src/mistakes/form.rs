//! One way of writing an algorithm or a mistake.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::Algorithm;
use crate::{
    maze::Grid,
    puzzle::Puzzle,
    search::{Order, Plan, answer, result_of},
    work::{OutOfMemory, Progress},
};

/// For each of [`Algorithm::ALL`], the plan of each form.
static PLANS: LazyLock<Vec<Vec<Plan>>> = LazyLock::new(|| {
    let plans = |algorithm: &Algorithm| {
        let row = algorithm.row();
        let others = row.mistake().map(|mistake| (mistake.other_forms)(row.plan));
        std::iter::once(row.plan).chain(others.into_iter().flatten()).collect()
    };
    Algorithm::ALL.iter().map(plans).collect()
});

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
    pub fn all(algorithm: Algorithm) -> impl ExactSizeIterator<Item = Self> {
        (0..PLANS[algorithm as usize].len() as u16).map(move |number| Self { algorithm, number })
    }

    /// The usual form, if there is none with this number.
    pub fn numbered(algorithm: Algorithm, number: u16) -> Self {
        Self::all(algorithm).nth(number.into()).unwrap_or(algorithm.into())
    }

    pub fn plan(self) -> Plan {
        let plans = &PLANS[self.algorithm as usize];
        *plans.get(usize::from(self.number)).unwrap_or(&plans[0])
    }

    /// What a program of this form prints. `None` stands for -1.
    pub async fn result(
        self,
        grid: &Grid,
        progress: &Progress,
    ) -> Result<Option<u32>, OutOfMemory> {
        result_of(grid, self.plan(), progress).await
    }

    /// The same program with a heap that breaks ties the other way. A real heap may do either.
    pub fn with_other_ties(self) -> Option<Self> {
        let Order::TimeThenLayer { first_wins } = self.plan().order else { return None };
        // Such forms are listed in pairs.
        Some(Self { number: if first_wins { self.number + 1 } else { self.number - 1 }, ..self })
    }

    /// Whether its result on this maze is not the answer.
    pub async fn fails_on(self, grid: &Grid, progress: &Progress) -> Result<bool, OutOfMemory> {
        Ok(answer(grid, progress).await? != self.result(grid, progress).await?)
    }
}

/// The algorithms and the mistakes that a puzzle has.
pub fn algorithms(puzzle: &Puzzle) -> impl Iterator<Item = Algorithm> + Clone {
    Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.row().suits(puzzle))
}

pub fn mistakes(puzzle: &Puzzle) -> impl Iterator<Item = Algorithm> + Clone {
    algorithms(puzzle).filter(|algorithm| algorithm.is_mistake())
}

/// A small maze that an algorithm gets wrong in every form, if one is known.
pub fn counterexample(puzzle: &Arc<Puzzle>, algorithm: Algorithm) -> Option<Grid> {
    let own = algorithm.row().mistake().map(|mistake| mistake.maze);
    Grid::from_rows(puzzle, own.or(puzzle.maze(algorithm.id()))?)
}
