//! Narrowing down the known mistakes by what a program prints.

use super::{
    answers::{mistaken, worded},
    printout::integer,
    trial::{Trial, Verdict},
};
use crate::{
    mistakes::{Algorithm, Form, mistakes},
    puzzle::{Promise, Puzzle},
    work::OutOfMemory,
};

/// The least number that a program would use for "not reached".
const LEAST_INFINITY: i64 = 9999;

pub fn prints_the_same(form: Form, trial: &Trial) -> Result<bool, OutOfMemory> {
    let (puzzle, result) = (trial.grid().puzzle(), mistaken(trial.grid(), form)?);
    if result < 0 && puzzle.promises(Promise::Solvable) {
        // The program has no line for this. It prints nothing, crashes, or prints what it began with.
        let is_length = |number| (1..LEAST_INFINITY).contains(&number);
        return Ok(trial.verdict != Verdict::Passed
            && !trial.got().and_then(integer).is_some_and(is_length));
    }
    Ok(trial.got() == Some(&worded(puzzle, result)))
}

/// The forms of mistakes that have printed what the program did, on every maze so far.
#[derive(Default)]
pub struct Suspects(Vec<Form>);

impl Suspects {
    pub fn all(puzzle: &Puzzle) -> Self {
        Self(mistakes(puzzle).flat_map(|it| Form::all(puzzle, it)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn keep_matching(&mut self, trial: &Trial) -> Result<(), OutOfMemory> {
        for form in std::mem::take(&mut self.0) {
            let other_ties = form
                .with_other_ties(trial.grid().puzzle())
                .map_or(Ok(false), |form| prints_the_same(form, trial));
            if other_ties? || prints_the_same(form, trial)? {
                self.0.push(form);
            }
        }
        Ok(())
    }

    /// In the catalogue's order.
    pub fn mistakes(&self) -> Vec<Algorithm> {
        let mut mistakes: Vec<_> = self.0.iter().map(|form| form.algorithm).collect();
        mistakes.dedup();
        mistakes
    }

    /// A form of the first suspect that prints the same on this maze: the usual one, if it does.
    pub fn likeliest_form(&self, trial: &Trial) -> Result<Option<Form>, OutOfMemory> {
        for form in self
            .0
            .first()
            .map(|first| first.algorithm.into())
            .into_iter()
            .chain(self.0.iter().copied())
        {
            if prints_the_same(form, trial)? {
                return Ok(Some(form));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        judge::{
            answers::answer,
            suite::{Suite, tests},
        },
        maze::Grid,
        puzzle::built_in,
    };

    /// With either way of breaking ties.
    fn outputs(form: Form, grid: &Grid) -> [i32; 2] {
        [form, form.with_other_ties(grid.puzzle()).unwrap_or(form)]
            .map(|form| mistaken(grid, form).unwrap())
    }

    #[test]
    fn the_first_tests_catch_every_form() {
        for puzzle in built_in() {
            let first = tests(puzzle, 50, 0).unwrap().concat();
            for form in Suspects::all(puzzle).0 {
                assert!(
                    first.iter().any(|grid| !outputs(form, grid).contains(&answer(grid).unwrap())),
                    "{form:?}"
                );
            }
        }
    }

    #[test]
    fn the_probes_tell_all_mistakes_apart() {
        for puzzle in built_in() {
            let probes = Suite::new(puzzle).unwrap().probes().unwrap();
            let row =
                |form| (form, probes.iter().map(|grid| outputs(form, grid)).collect::<Vec<_>>());
            let table: Vec<_> = Suspects::all(puzzle).0.into_iter().map(row).collect();
            for (index, (one, these)) in table.iter().enumerate() {
                for (other, those) in
                    table[..index].iter().filter(|other| other.0.algorithm != one.algorithm)
                {
                    let differ =
                        these.iter().zip(those).any(|(a, b)| !a.iter().any(|x| b.contains(x)));
                    // Where turns cost, both let the first arrival on a cell settle the next cell.
                    let are_twins = (one.algorithm, other.algorithm)
                        == (Algorithm::MarksOnQueueing, Algorithm::FlatVisited);
                    assert!(differ || are_twins, "{one:?} and {other:?}");
                }
            }
        }
    }
}
