//! A program's run on one maze, ready to be watched.

use super::{
    course::Course,
    events::Trace,
    follow::{Visit, follow, revisits_cells},
    guess::{Guess, ITEMS, guess},
    loss::Search,
    reading::Reading,
    verdict::{Outcome, verdict},
};
use crate::{
    explain::WrongStep,
    judge::{
        printout::integer,
        runs::Runs,
        suite::Suite,
        trial::{Trial, Verdict},
    },
    maze::Grid,
    search::{Push, Replay, Take},
    work::OutOfMemory,
};

/// A failing maze is often too small to tell a row from a column, so others are traced too.
const MOST_OTHER_MAZES: usize = 6;
const ENOUGH_ITEMS: usize = 2 * ITEMS;

#[derive(Clone, Debug)]
pub struct Watch {
    pub replay: Replay,
    /// None is given under a reading that is not clear.
    pub wrong_step: Option<WrongStep>,
    pub reading: Reading,
    pub is_clear: bool,
}

impl Watch {
    /// `trial` is the run's verdict, if its output is known. `chosen` is the user's reading.
    pub fn new(
        grid: &Grid,
        trace: &Trace,
        trial: Option<&Trial>,
        chosen: Option<&Reading>,
    ) -> Result<Self, OutOfMemory> {
        Self::read(grid, trace, trial, guess(&[(grid, trace)], chosen)?)
    }

    fn read(
        grid: &Grid,
        trace: &Trace,
        trial: Option<&Trial>,
        guess: Guess,
    ) -> Result<Self, OutOfMemory> {
        let Guess { reading, is_clear, .. } = guess;
        let course = Course::new(grid, reading.is_backwards)?;
        let visits = follow(&course, trace, &reading, usize::MAX);
        let first_time = reading.clock(&trace.items[0].values);
        let revisits_cells = guess.revisits_cells || revisits_cells(&visits);
        let search = Search { course: &course, trace, visits: &visits, revisits_cells };
        let found = verdict(&search, trial.map_or(Outcome::Unknown, outcome), first_time)?;
        let (mut replay, steps) = replay(trace, &visits, found.goal);
        replay.printed = trial.and_then(Trial::got).and_then(|got| got.parse().ok());
        let wrong_step = found.wrong_step.filter(|_| is_clear);
        let wrong_step = wrong_step.map(|it| WrongStep { step: steps[it.step as usize], ..it });
        Ok(Self { replay, wrong_step, reading, is_clear })
    }
}

fn outcome(trial: &Trial) -> Outcome {
    match (trial.verdict, trial.got()) {
        (_, Some(got)) if got == trial.expected => Outcome::Right,
        (_, Some(got)) => {
            Outcome::Wrong(integer(got).filter(|_| got != trial.grid().puzzle().output.unreachable))
        }
        (Verdict::Timeout, _) => Outcome::Timeout,
        (Verdict::Crash, _) => Outcome::Crash,
        _ => Outcome::Unknown,
    }
}

/// Leaves out what was queued off the maze and led nowhere. Also gives each step's new number.
fn replay(trace: &Trace, visits: &[Visit], goal: Option<usize>) -> (Replay, Vec<u32>) {
    let is_kept = |id: &usize| visits[*id].claim.is_on_grid || visits[*id].children > 0;
    let mut steps = vec![0];
    for (id, _) in &trace.takes {
        steps.push(steps[steps.len() - 1] + u32::from(is_kept(id)));
    }
    let mut order: Vec<usize> = (0..visits.len()).filter(is_kept).collect();
    order.sort_by_key(|&id| visits[id].pushed);
    let mut places = vec![0; visits.len()];
    let mut replay = Replay { is_cut: trace.is_cut, ..Replay::default() };
    for id in order {
        places[id] = replay.pushes.len() as u32;
        let (state, step) = (visits[id].shown(), steps[visits[id].pushed as usize]);
        replay.pushes.push(Push { state, step, line: trace.items[id].line });
    }
    let takes = trace.takes.iter().filter(|take| is_kept(&take.0));
    replay.takes = takes.map(|&(id, line)| Take { push: places[id], line }).collect();
    replay.goal = goal.map(|id| places[id]);
    (replay, steps)
}

/// Traces the program on a maze that it fails. Also gives that run's stderr.
pub async fn investigate(
    runs: &Runs,
    suite: &Suite,
    failure: &Trial,
    can_trace: bool,
) -> Result<Option<(Watch, String)>, OutOfMemory> {
    if failure.cases.len() > 1 || !(can_trace || Trace::read(&failure.output.stderr).is_some()) {
        return Ok(None);
    }
    let mut traced = runs.traced(&failure.cases).await?;
    // Tracing slows a program down, and running out of time for that reason is no fault of its own.
    if traced.verdict == Verdict::Timeout && failure.verdict != Verdict::Timeout {
        traced.output.stderr += "\n@cut\n";
    }
    let Some(trace) = Trace::read(&traced.output.stderr) else { return Ok(None) };
    let mut others = Vec::new();
    let mut mazes = suite.probes()?;
    mazes.retain(|maze| maze.size().rows() != maze.size().columns());
    mazes.sort_by_key(|maze| maze.size().area());
    let mut items = trace.items.len().min(ITEMS);
    for maze in mazes.into_iter().rev().take(MOST_OTHER_MAZES) {
        if items >= ENOUGH_ITEMS {
            break;
        }
        let trial = runs.traced(std::slice::from_ref(&maze)).await?;
        if let Some(trace) = Trace::read(&trial.output.stderr) {
            items += trace.items.len().min(ITEMS);
            others.push((maze, trace));
        }
        if trial.verdict == Verdict::Timeout {
            break;
        }
    }
    let mut all = vec![(failure.grid(), &trace)];
    all.extend(others.iter().map(|(maze, trace)| (maze, trace)));
    // A trace that is cut ends the program, so that run has no verdict of its own.
    let trial = if trace.is_cut { failure } else { &traced };
    let watch = Watch::read(failure.grid(), &trace, Some(trial), guess(&all, None)?)?;
    // A program's own lines of numbers need not be a trace at all.
    Ok((watch.is_clear || can_trace).then_some((watch, traced.output.stderr)))
}
