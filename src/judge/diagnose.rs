//! From a failure to a small maze and a likely cause.

use serde::Serialize;

use super::{
    runs::Runs,
    shrinking::Shrinking,
    suite::Suite,
    suspects::Suspects,
    trial::{Trial, Verdict},
};
use crate::{
    mistakes::{Algorithm, Form},
    puzzle::Promise,
    work::{OutOfMemory, Progress},
};

/// The shrunk maze is run again to see if it always fails: this often, if that is quick.
const MOST_REPEATS: u32 = 20;
const LEAST_REPEATS: u32 = 2;
const REPEAT_SECONDS: f64 = 2.0;

#[derive(Debug)]
pub struct Diagnosis {
    /// On the smallest input found. If that has several cases, the program passed each by itself.
    pub trial: Trial,
    /// Whether shrinking ended before its time did.
    pub fully_shrunk: bool,
    /// Set if the program also passed this maze. No mistake is then suspected.
    pub flaky: Option<Flaky>,
    pub suspects: Vec<Algorithm>,
    /// A form of the first suspect that prints what the program does on this maze.
    pub form: Option<Form>,
}

/// How often a program failed on one maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Flaky {
    pub failures: u32,
    pub runs: u32,
}

pub async fn diagnose(
    runs: &Runs,
    suite: &Suite,
    first: Trial,
    shrink_seconds: f64,
    progress: &Progress,
) -> Result<Diagnosis, OutOfMemory> {
    let mut shrinking = Shrinking::new(runs, first, shrink_seconds, progress);
    shrinking.drop_cases().await?;
    let mut suspects = suspects(runs, suite, &shrinking.best).await?;
    // The link is worth most if its form goes wrong there just as the program does.
    let shown = suspects.likeliest_form(&shrinking.best)?;
    shrinking.shrink_only_maze(suite.counterexamples(), shown).await?;
    let (fully_shrunk, trial) = (shrinking.is_in_time, shrinking.best);
    suspects.keep_matching(&trial)?;
    let flaky = repeat(runs, &trial).await?;
    let suspects = if flaky.is_some() { Suspects::default() } else { suspects };
    let form = suspects.likeliest_form(&trial)?;
    Ok(Diagnosis { trial, fully_shrunk, flaky, suspects: suspects.mistakes(), form })
}

/// The forms that print what the program does on every probe and on the failing maze.
async fn suspects(runs: &Runs, suite: &Suite, failure: &Trial) -> Result<Suspects, OutOfMemory> {
    let puzzle = failure.grid().puzzle();
    let is_result = failure.verdict == Verdict::WrongAnswer || puzzle.promises(Promise::Solvable);
    if !is_result || failure.cases.len() > 1 || failure.route_fault.is_some() {
        return Ok(Suspects::default());
    }
    let mut suspects = Suspects::all(puzzle);
    for probe in suite.probes()? {
        if suspects.is_empty() {
            break;
        }
        suspects.keep_matching(&runs.trial(&[probe]).await?)?;
    }
    suspects.keep_matching(failure)?;
    Ok(suspects)
}

/// Runs the failing maze again. `None` if it failed each time.
async fn repeat(runs: &Runs, failure: &Trial) -> Result<Option<Flaky>, OutOfMemory> {
    let (mut repeats, mut passes, mut seconds) = (0, 0, 0.0);
    while repeats < LEAST_REPEATS || (repeats < MOST_REPEATS && seconds < REPEAT_SECONDS) {
        let Trial { verdict, output, .. } = runs.trial(&failure.cases).await?;
        // Shrinking leads a slow program to a maze near the time limit, which it may just make.
        let is_near_limit =
            failure.verdict == Verdict::Timeout && output.seconds > failure.output.seconds / 4.0;
        repeats += 1;
        passes += u32::from(verdict == Verdict::Passed && !is_near_limit);
        seconds += output.seconds;
    }
    Ok((passes > 0).then_some(Flaky { failures: 1 + repeats - passes, runs: 1 + repeats }))
}
