//! Running the program on the mazes that tell the known mistakes apart.

use super::{
    answers::planned,
    options::Options,
    runs::Runs,
    suite::Suite,
    suspects::{Suspects, has_result},
    trial::{Trial, Verdict},
};
use crate::{
    maze::Grid,
    mistakes::{Algorithm, Form, mistakes},
    puzzle::{Promise, Puzzle},
    search::Plan,
    work::OutOfMemory,
};

/// Each probe is run at most once, and only while some explanation is left.
pub struct Probing<'a> {
    runs: &'a Runs,
    most_timeouts: u32,
    probes: Vec<Grid>,
    trials: Vec<Trial>,
}

/// A form of one mistake with another's change of rules, in each way of breaking ties.
struct Pair {
    mistakes: [Algorithm; 2],
    plans: Vec<Plan>,
}

impl<'a> Probing<'a> {
    pub fn new(runs: &'a Runs, suite: &Suite, options: Options) -> Result<Self, OutOfMemory> {
        let (most_timeouts, probes) = (options.most_timeouts, suite.probes()?);
        Ok(Self { runs, most_timeouts, probes, trials: Vec::new() })
    }

    /// The forms that print what the program does on every probe and on the failing maze.
    pub async fn suspects(&mut self, failure: &Trial) -> Result<Suspects, OutOfMemory> {
        if !is_result(failure) {
            return Ok(Suspects::default());
        }
        let mut suspects = Suspects::all(failure.grid().puzzle());
        for index in 0..self.probes.len() {
            match self.trial(index).await? {
                Some(trial) => suspects.keep_matching(trial)?,
                None => return Ok(Suspects::default()),
            }
            if suspects.is_empty() {
                break;
            }
        }
        suspects.keep_matching(failure)?;
        Ok(suspects)
    }

    /// The two mistakes that together do so, if just one pair does.
    pub async fn pair(&mut self, failure: &Trial) -> Result<Option<[Algorithm; 2]>, OutOfMemory> {
        let mut pairs =
            if is_result(failure) { pairs(failure.grid().puzzle()) } else { Vec::new() };
        for index in 0..self.probes.len() {
            if pairs.is_empty() {
                break;
            }
            let Some(trial) = self.trial(index).await? else { return Ok(None) };
            keep_matching(&mut pairs, trial)?;
        }
        keep_matching(&mut pairs, failure)?;
        let first = pairs.first().map(|pair| pair.mistakes);
        Ok(first.filter(|&first| pairs.iter().all(|pair| pair.mistakes == first)))
    }

    /// `None` if too many runs have timed out to try another.
    async fn trial(&mut self, index: usize) -> Result<Option<&Trial>, OutOfMemory> {
        if index == self.trials.len() && self.runs.timeouts() < self.most_timeouts {
            self.trials.push(self.runs.trial(&self.probes[index..=index]).await?);
        }
        Ok(self.trials.get(index))
    }
}

/// Whether the failure may be only the wrong result of a search.
fn is_result(failure: &Trial) -> bool {
    let may_have_no_line = failure.grid().puzzle().promises(Promise::Solvable);
    (failure.verdict == Verdict::WrongAnswer || may_have_no_line)
        && failure.cases.len() == 1
        && failure.route_fault.is_none()
}

fn pairs(puzzle: &Puzzle) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for form in mistakes(puzzle).flat_map(|mistake| Form::all(puzzle, mistake)) {
        let ties = || [Some(form), form.with_other_ties(puzzle)].into_iter().flatten();
        for added in mistakes(puzzle).filter(|&it| it != form.algorithm) {
            let plans: Vec<_> = ties().filter_map(|it| added.added_to(it.plan(puzzle))).collect();
            let mut mistakes = [form.algorithm, added];
            mistakes.sort_by_key(|&mistake| mistake as usize);
            if !plans.is_empty() {
                pairs.push(Pair { mistakes, plans });
            }
        }
    }
    pairs
}

fn keep_matching(pairs: &mut Vec<Pair>, trial: &Trial) -> Result<(), OutOfMemory> {
    for pair in std::mem::take(pairs) {
        let mut matches = false;
        for &plan in &pair.plans {
            matches = matches || has_result(trial, planned(trial.grid(), plan)?);
        }
        if matches {
            pairs.push(pair);
        }
    }
    Ok(())
}
