//! Finding the first test on which the program fails.

use std::collections::BTreeMap;

use super::{
    runs::Runs,
    suite::Test,
    trial::{Trial, Verdict},
};
use crate::work::OutOfMemory;

/// The failure that is first in the list, with its index, whichever order the runs end in.
pub async fn first_failure(
    runs: &Runs,
    tests: &[Test],
    mut parallel: usize,
    on_passed: impl Fn(usize),
) -> Result<Option<(usize, Trial)>, OutOfMemory> {
    let mut from = 0;
    while let Some((index, mut trial)) =
        run_until_failure(runs, tests, from, parallel, &on_passed).await?
    {
        if trial.verdict == Verdict::Timeout {
            // The other runs or a cold start may be to blame. If so, the rest run alone too.
            runs.start(&tests[index], true)?;
            trial = runs.next_trial().await?.1;
            parallel = 1;
        }
        if trial.verdict != Verdict::Passed {
            return Ok(Some((index, trial)));
        }
        from = index + 1;
    }
    Ok(None)
}

/// Tests start in order and every run is waited for, so no earlier failure is missed.
async fn run_until_failure(
    runs: &Runs,
    tests: &[Test],
    from: usize,
    parallel: usize,
    on_passed: impl Fn(usize),
) -> Result<Option<(usize, Trial)>, OutOfMemory> {
    let (mut next, mut passed) = (from, from);
    let mut index_of_run = BTreeMap::new();
    let mut first: Option<(usize, Trial)> = None;
    loop {
        on_passed(passed);
        while first.is_none() && next < tests.len() && index_of_run.len() < parallel {
            index_of_run.insert(runs.start(&tests[next], false)?, next);
            next += 1;
        }
        if index_of_run.is_empty() {
            return Ok(first);
        }
        let (id, trial) = runs.next_trial().await?;
        let index = index_of_run.remove(&id).expect("only these runs are open");
        if trial.verdict == Verdict::Passed {
            passed += 1;
        } else if first.as_ref().is_none_or(|first| index < first.0) {
            first = Some((index, trial));
        }
    }
}
