//! Finding the first maze on which the program fails.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use applese_maze::internal::Grid;
use indicatif::ProgressBar;

use super::{
    program::Program,
    trial::{Hitch, Trial, Verdict},
};

/// More would gain little, and each copy of a runaway program can take much memory.
const MOST_WORKERS: usize = 8;

/// The failure that is first in the list, with its index, whichever order the runs end in.
pub fn first_failure(
    program: &Program,
    mazes: &[Grid],
    bar: &ProgressBar,
) -> Result<Option<(usize, Trial)>, Hitch> {
    let mut workers = thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
    let mut from = 0;
    while let Some((index, trial)) = race(program, mazes, from, workers, bar) {
        let mut trial = trial?;
        if trial.verdict() == Verdict::Timeout {
            // Our own load or a cold start may be to blame. If so, the rest run alone too.
            drop(program.sweep());
            trial = Trial::run(program, &mazes[index])?;
            workers = 1;
        }
        if trial.verdict() != Verdict::Passed {
            return Ok(Some((index, trial)));
        }
        from = index + 1;
    }
    Ok(None)
}

/// Mazes are handed out in order and every run is seen out, so no earlier failure is missed.
fn race(
    program: &Program,
    mazes: &[Grid],
    from: usize,
    workers: usize,
    bar: &ProgressBar,
) -> Option<(usize, Result<Trial, Hitch>)> {
    bar.set_position(from as u64);
    let next = AtomicUsize::new(from);
    let work = || {
        loop {
            let index = next.fetch_add(1, Ordering::SeqCst);
            let trial = Trial::run(program, mazes.get(index)?);
            if !trial.as_ref().is_ok_and(|trial| trial.verdict() == Verdict::Passed) {
                next.store(mazes.len(), Ordering::SeqCst);
                return Some((index, trial));
            }
            bar.inc(1);
        }
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        let failures = workers.into_iter().filter_map(|worker| {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        failures.min_by_key(|failure| failure.0)
    })
}
