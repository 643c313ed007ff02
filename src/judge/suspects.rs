//! Narrowing down the known mistakes by what a program prints.

use super::{
    answers::{mistaken, worded},
    printout::integer,
    trial::Trial,
};
use crate::{
    mistakes::{Algorithm, Form, mistakes},
    puzzle::{Promise, Puzzle},
    work::OutOfMemory,
};

/// The least number that a program would use for "not reached".
const LEAST_INFINITY: i64 = 9999;

pub fn prints_the_same(form: Form, trial: &Trial) -> Result<bool, OutOfMemory> {
    Ok(has_result(trial, mistaken(trial.grid(), form)?))
}

/// Whether the program's search seems to have had this result.
pub fn has_result(trial: &Trial, result: i32) -> bool {
    let puzzle = trial.grid().puzzle();
    stands_for(puzzle, trial.got(), &trial.expected, result)
}

/// Whether a program whose search has this result would print this, or nothing in the judge's format.
pub fn stands_for(puzzle: &Puzzle, got: Option<&str>, expected: &str, result: i32) -> bool {
    if result < 0 && puzzle.promises(Promise::Solvable) {
        // The program has no line for this. It prints nothing, crashes, or prints what it began with.
        let is_length = |number| (1..LEAST_INFINITY).contains(&number);
        return got != Some(expected) && !got.and_then(integer).is_some_and(is_length);
    }
    got == Some(&worded(puzzle, result))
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
        let usual = self.0.first().map(|first| Form::from(first.algorithm));
        for &form in usual.iter().chain(&self.0) {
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
        judge::{answers::answer, suite::Suite},
        maze::Grid,
        puzzle::built_in,
    };

    /// With either way of breaking ties.
    fn outputs(form: Form, grid: &Grid) -> [i32; 2] {
        [form, form.with_other_ties(grid.puzzle()).unwrap_or(form)]
            .map(|form| mistaken(grid, form).unwrap())
    }

    #[test]
    fn the_first_tests_catch_every_form_and_the_probes_tell_the_mistakes_apart() {
        let mut alike = Vec::new();
        for puzzle in built_in() {
            let suite = Suite::new(puzzle).unwrap();
            let (first, probes) = (suite.tests(10, 0).unwrap().concat(), suite.probes().unwrap());
            let mut table: Vec<(Form, Vec<[i32; 2]>)> = Vec::new();
            for form in Suspects::all(puzzle).0 {
                let breaks = |grid: &Grid| !outputs(form, grid).contains(&answer(grid).unwrap());
                assert!(first.iter().any(breaks), "{}: {form:?}", puzzle.id);
                let these: Vec<_> = probes.iter().map(|grid| outputs(form, grid)).collect();
                for (other, those) in table.iter().filter(|it| it.0.algorithm != form.algorithm) {
                    if these.iter().zip(those).all(|(a, b)| a.iter().any(|x| b.contains(x))) {
                        alike.push((puzzle.id.as_str(), other.algorithm, form.algorithm));
                    }
                }
                table.push((form, these));
            }
        }
        alike.dedup();
        // Either way, the first state that is taken on a cell decides every turn from it.
        assert_eq!(alike, [("aoc-2024-16", Algorithm::FlatVisited, Algorithm::MarksOnQueueing)]);
    }
}
