//! From a failure to a small maze and a likely cause.

use serde::Serialize;

use super::{
    runs::Runs,
    suite::{counterexamples, probes},
    suspects::{Suspects, prints_the_same},
    trial::{Trial, Verdict},
};
use crate::{
    explain::shrink,
    maze::Grid,
    mistakes::{Algorithm, Form},
    work::{OutOfMemory, Progress},
};

/// The shrunk maze is run again to see if it always fails: this often, if that is quick.
const MOST_REPEATS: u32 = 20;
const LEAST_REPEATS: u32 = 2;
const REPEAT_SECONDS: f64 = 2.0;

#[derive(Debug)]
pub struct Diagnosis {
    /// On the smallest maze found.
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
    first: Trial,
    shrink_seconds: f64,
    progress: &Progress,
) -> Result<Diagnosis, OutOfMemory> {
    let mut suspects = suspects(runs, &first).await?;
    // The link is worth most if the usual form goes wrong there just as the program does.
    let shown = match suspects.mistakes().first() {
        Some(&mistake) if prints_the_same(mistake.into(), &first)? => Some(mistake),
        _ => None,
    };
    let (trial, fully_shrunk) = smallest(runs, first, shown, shrink_seconds, progress).await?;
    suspects.keep_matching(&trial)?;
    let flaky = repeat(runs, &trial).await?;
    let suspects = if flaky.is_some() { Suspects::default() } else { suspects };
    let form = suspects.likeliest_form(&trial)?;
    Ok(Diagnosis { trial, fully_shrunk, flaky, suspects: suspects.mistakes(), form })
}

/// The forms that print what the program does on every probe and on the failing maze.
async fn suspects(runs: &Runs, failure: &Trial) -> Result<Suspects, OutOfMemory> {
    if failure.verdict != Verdict::WrongAnswer {
        return Ok(Suspects::default());
    }
    let mut suspects = Suspects::all(failure.grid.puzzle());
    for probe in probes(failure.grid.puzzle())? {
        suspects.keep_matching(&runs.trial(&probe).await?)?;
        if suspects.is_empty() {
            break;
        }
    }
    suspects.keep_matching(failure)?;
    Ok(suspects)
}

enum Stop {
    OutOfTime,
    OutOfMemory(OutOfMemory),
}

impl From<OutOfMemory> for Stop {
    fn from(error: OutOfMemory) -> Self {
        Self::OutOfMemory(error)
    }
}

/// The smallest maze that fails in the same way, and on which the usual form of `shown` agrees.
/// Also says whether the search for it ended in time.
async fn smallest(
    runs: &Runs,
    mut best: Trial,
    shown: Option<Algorithm>,
    mut seconds_left: f64,
    progress: &Progress,
) -> Result<(Trial, bool), OutOfMemory> {
    let grid = best.grid.clone();
    let mut fails = async |grid: &Grid| {
        if seconds_left <= 0.0 {
            return Err(Stop::OutOfTime);
        }
        let trial = runs.trial(grid).await?;
        seconds_left -= trial.output.seconds;
        let fails = trial.fails_like(&best)
            && shown.map_or(Ok(true), |mistake| prints_the_same(mistake.into(), &trial))?;
        if fails {
            best = trial;
        }
        Ok(fails)
    };
    let shrinking = async {
        // Shrinking the sample seldom arrives at a maze as plain as these.
        for plain in counterexamples(grid.puzzle()) {
            if plain.size().area() < grid.size().area() && fails(&plain).await? {
                return shrink(plain, progress, fails).await.1;
            }
        }
        shrink(grid, progress, fails).await.1
    };
    match shrinking.await {
        Ok(()) => Ok((best, true)),
        Err(Stop::OutOfTime) => Ok((best, false)),
        Err(Stop::OutOfMemory(error)) => Err(error),
    }
}

/// Runs the failing maze again. `None` if it failed each time.
async fn repeat(runs: &Runs, failure: &Trial) -> Result<Option<Flaky>, OutOfMemory> {
    let (mut repeats, mut passes, mut seconds) = (0, 0, 0.0);
    while repeats < LEAST_REPEATS || (repeats < MOST_REPEATS && seconds < REPEAT_SECONDS) {
        let Trial { verdict, output, .. } = runs.trial(&failure.grid).await?;
        // Shrinking leads a slow program to a maze near the time limit, which it may just make.
        let is_near_limit =
            failure.verdict == Verdict::Timeout && output.seconds > failure.output.seconds / 4.0;
        repeats += 1;
        passes += u32::from(verdict == Verdict::Passed && !is_near_limit);
        seconds += output.seconds;
    }
    Ok((passes > 0).then_some(Flaky { failures: 1 + repeats - passes, runs: 1 + repeats }))
}
