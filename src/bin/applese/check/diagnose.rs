//! From a failure to a small maze and a likely cause.

use std::time::{Duration, Instant};

use applese_maze::{
    Algorithm, OutOfMemory,
    internal::{Grid, finish, mistakes, shrink},
};

use super::{
    program::Program,
    trial::{Hitch, Trial, Verdict},
};
use crate::suite::{Form, killers, mistaken, probes};

pub struct Diagnosis {
    /// On the smallest maze found.
    pub trial: Trial,
    /// Whether shrinking ended before its time did.
    pub fully_shrunk: bool,
    pub suspects: Vec<Algorithm>,
    /// Whether the suspect, as the page shows it, prints what the program does on this maze.
    pub page_agrees: bool,
}

pub fn diagnose(program: &Program, first: Trial, budget: Duration) -> Result<Diagnosis, Hitch> {
    let mut forms = matching_forms(program, &first)?;
    let page_agrees = |mistake, trial: &Trial| -> Result<bool, OutOfMemory> {
        Ok(trial.got() == Some(mistaken(&trial.grid, mistake)?.into()))
    };
    // The link is worth most if the page goes wrong there just as the program does.
    let shown = match forms.first().map(Form::mistake) {
        Some(mistake) if page_agrees(mistake, &first)? => Some(mistake),
        _ => None,
    };
    let (trial, fully_shrunk) = smallest(program, first, budget, |trial| {
        shown.map_or(Ok(true), |mistake| page_agrees(mistake, trial))
    })?;
    keep_matching(&mut forms, &trial)?;
    let suspects: Vec<_> =
        mistakes().filter(|&mistake| forms.iter().any(|form| form.mistake() == mistake)).collect();
    let page_agrees = suspects.first().map_or(Ok(false), |&first| page_agrees(first, &trial))?;
    Ok(Diagnosis { trial, fully_shrunk, suspects, page_agrees })
}

/// The forms that print what the program does on every probe and on the failing maze.
fn matching_forms(program: &Program, failure: &Trial) -> Result<Vec<Form>, Hitch> {
    if failure.verdict() != Verdict::WrongAnswer {
        return Ok(Vec::new());
    }
    let mut forms = Form::all();
    for probe in probes()? {
        keep_matching(&mut forms, &Trial::run(program, &probe)?)?;
        if forms.is_empty() {
            break;
        }
    }
    keep_matching(&mut forms, failure)?;
    Ok(forms)
}

fn keep_matching(forms: &mut Vec<Form>, trial: &Trial) -> Result<(), OutOfMemory> {
    for form in std::mem::take(forms) {
        if form.outputs(&trial.grid)?.iter().any(|&output| trial.got() == Some(output.into())) {
            forms.push(form);
        }
    }
    Ok(())
}

enum Stop {
    OutOfTime,
    Hitch(Hitch),
}

impl From<OutOfMemory> for Stop {
    fn from(error: OutOfMemory) -> Self {
        Self::Hitch(error.into())
    }
}

/// Also says whether it ended within the budget.
fn smallest(
    program: &Program,
    mut best: Trial,
    budget: Duration,
    suits: impl Fn(&Trial) -> Result<bool, OutOfMemory>,
) -> Result<(Trial, bool), Hitch> {
    let (started, grid) = (Instant::now(), best.grid.clone());
    let mut fails = async |grid: &Grid| {
        if started.elapsed() >= budget {
            return Err(Stop::OutOfTime);
        }
        let trial = Trial::run(program, grid).map_err(Stop::Hitch)?;
        let fails = trial.fails_like(&best) && suits(&trial)?;
        if fails {
            best = trial;
        }
        Ok(fails)
    };
    let outcome = finish(async |progress| {
        // Shrinking the sample seldom arrives at a maze as plain as these.
        for killer in killers() {
            if killer.size().area() < grid.size().area() && fails(&killer).await? {
                return shrink(killer, progress, fails).await.1;
            }
        }
        shrink(grid, progress, fails).await.1
    });
    match outcome {
        Ok(()) => Ok((best, true)),
        Err(Stop::OutOfTime) => Ok((best, false)),
        Err(Stop::Hitch(hitch)) => Err(hitch),
    }
}
