//! From a failure to a small maze and a likely cause.

use serde::Serialize;

use super::{
    answers::mistaken,
    runs::Runs,
    suite::{counterexamples, probes},
    suspects::Suspects,
    trial::{Trial, Verdict},
};
use crate::{
    lessons::shrink,
    maze::Grid,
    search::Algorithm,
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
    /// Whether the suspect, as the page shows it, prints what the program does on this maze.
    pub page_agrees: bool,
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
    // The link is worth most if the page goes wrong there just as the program does.
    let shown = match suspects.mistakes().first() {
        Some(&mistake) if page_agrees(mistake, &first)? => Some(mistake),
        _ => None,
    };
    let (trial, fully_shrunk) = smallest(runs, first, shown, shrink_seconds, progress).await?;
    suspects.keep_matching(&trial)?;
    let flaky = repeat(runs, &trial).await?;
    let suspects = if flaky.is_some() { Vec::new() } else { suspects.mistakes() };
    let page_agrees = suspects.first().map_or(Ok(false), |&first| page_agrees(first, &trial))?;
    Ok(Diagnosis { trial, fully_shrunk, flaky, suspects, page_agrees })
}

fn page_agrees(mistake: Algorithm, trial: &Trial) -> Result<bool, OutOfMemory> {
    Ok(trial.got() == Some(mistaken(&trial.grid, mistake)?.into()))
}

/// The forms that print what the program does on every probe and on the failing maze.
async fn suspects(runs: &Runs, failure: &Trial) -> Result<Suspects, OutOfMemory> {
    if failure.verdict != Verdict::WrongAnswer {
        return Ok(Suspects::default());
    }
    let mut suspects = Suspects::all();
    for probe in probes()? {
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

/// The smallest maze that fails in the same way, and on which the page agrees about `shown`.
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
            && shown.map_or(Ok(true), |mistake| page_agrees(mistake, &trial))?;
        if fails {
            best = trial;
        }
        Ok(fails)
    };
    let shrinking = async {
        // Shrinking the sample seldom arrives at a maze as plain as these.
        for plain in counterexamples() {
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
