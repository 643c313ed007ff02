//! The inputs that a program is run on.

use std::sync::Arc;

use super::{
    answers::{admits, answer, planned},
    applese,
    dice::Dice,
    error::JudgeError,
    general,
    test_set::TestSet,
};
use crate::{
    maze::Grid,
    mistakes::{counterexample, mistakes},
    puzzle::{self, Cases, Puzzle},
    rules::{Spelling, Stays},
    search::Plan,
    work::OutOfMemory,
};

/// Larger mazes are left to the extremes, so that a check stays quick.
const MOST_RANDOM_SIDE: u16 = 100;
/// After this many sizes in a row with no maze, there is taken to be none.
const MOST_MISSES: usize = 30;
const RANDOM_PROBES: usize = 20;

/// The cases of one input.
pub type Test = Vec<Grid>;

/// Choosing its mazes takes a moment, so one suite can serve many checks.
pub struct Suite {
    puzzle: Arc<Puzzle>,
    set: TestSet,
}

/// The `count` most telling tests: the sample, the small telling mazes, then the rest by size.
pub fn tests(puzzle: &Arc<Puzzle>, count: usize, seed: u32) -> Result<Vec<Test>, JudgeError> {
    Suite::new(puzzle)?.tests(count, seed)
}

impl Suite {
    pub fn new(puzzle: &Arc<Puzzle>) -> Result<Self, OutOfMemory> {
        let is_default = puzzle.id == puzzle::applese::ID;
        let set = if is_default { applese::test_set() } else { general::test_set(puzzle)? };
        Ok(Self { puzzle: Arc::clone(puzzle), set })
    }

    /// For a maze's puzzle as it is built in, whatever values the maze gives its parameters.
    pub fn for_maze(grid: &Grid) -> Result<Self, OutOfMemory> {
        let own = grid.puzzle();
        Self::new(puzzle::find(&own.id).filter(|_| own.source.is_none()).unwrap_or(own))
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    /// The sample and the other small mazes that the tests begin with.
    pub(super) fn first(&self) -> &[Grid] {
        &self.set.first
    }

    pub(super) fn counterexamples(&self) -> &[Grid] {
        &self.set.counterexamples
    }

    pub(super) fn tests(&self, count: usize, seed: u32) -> Result<Vec<Test>, JudgeError> {
        let (first, mut dice) = (&self.set.first, Dice::new(seed));
        let has_cases = self.puzzle.input.cases != Cases::One && !first.is_empty();
        let mut tests: Vec<Test> = first.iter().map(|grid| vec![grid.clone()]).collect();
        if has_cases {
            // What one case leaves behind may matter only to a smaller one, or to a larger one.
            let together = [first.clone(), first.iter().rev().cloned().collect()];
            tests.splice(1..1, [vec![first[0].clone(); 2]]);
            tests.extend(together);
        }
        let unsorted = tests.len().min(count);
        if tests.len() < count {
            for (number, grid) in (self.set.extremes)(&self.puzzle)?.into_iter().enumerate() {
                let after = first.iter().filter(|_| has_cases).cycle().nth(number).cloned();
                tests.push(std::iter::once(grid).chain(after).collect());
            }
        }
        tests.truncate(count);
        while tests.len() < count {
            let cases = if has_cases { dice.between(1, 5) } else { 1 };
            tests.push((0..cases).map(|_| self.random(&mut dice)).collect::<Result<_, _>>()?);
        }
        let area = |test: &Test| test.iter().map(|grid| grid.size().area()).sum::<usize>();
        tests[unsorted..].sort_by_key(area);
        Ok(tests)
    }

    /// Mostly small ones, where a slip in the logic shows as surely and is easier to read.
    fn random(&self, dice: &mut Dice) -> Result<Grid, JudgeError> {
        let [rows, columns] = &self.puzzle.input.limits;
        let side = MOST_RANDOM_SIDE.min(*rows.end().max(columns.end()));
        for _ in 0..MOST_MISSES {
            let sides = match dice.between(0, 9) {
                0..=1 => (1, 4),
                2..=5 => (3, 8),
                6..=7 => (6, 20),
                8 => (1, side),
                _ => (side.saturating_sub(2), side),
            };
            if let Some(grid) = (self.set.random)(&self.puzzle, dice, sides)? {
                return Ok(grid);
            }
        }
        Err(JudgeError::NoMazes)
    }

    /// A program is suspected of a mistake only if it prints what one form of it does on all of these.
    pub(super) fn probes(&self) -> Result<Vec<Grid>, OutOfMemory> {
        self.probes_with(RANDOM_PROBES)
    }

    /// The same with another number of random ones.
    pub(super) fn probes_with(&self, random: usize) -> Result<Vec<Grid>, OutOfMemory> {
        let (puzzle, mut probes, mut dice) = (&self.puzzle, self.set.probes.clone(), Dice::new(0));
        for stock in mistakes(puzzle).filter_map(|mistake| counterexample(puzzle, mistake)) {
            if !probes.contains(&stock) && admits(&stock)? {
                probes.push(stock);
            }
        }
        // An unrelated bug might mimic a mistake on mazes made for that mistake, but not on these too.
        for _ in 0..random {
            probes.extend((self.set.random)(puzzle, &mut dice, (3, 9))?);
        }
        let mut fair = Vec::new();
        for probe in probes {
            if is_fair(&probe)? {
                fair.push(probe);
            }
        }
        Ok(fair)
    }
}

/// A form that joins each stay to a step cannot stay twice, as a real program may to turn round.
/// Where that matters, a maze tells the spelling and not the mistake.
pub(super) fn is_fair(probe: &Grid) -> Result<bool, OutOfMemory> {
    let spelling = Spelling { stays: Stays::Joined, ..Spelling::PLAIN };
    Ok(planned(probe, Plan { spelling, ..Plan::DIJKSTRA })? == answer(probe)?)
}
