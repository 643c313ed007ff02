//! From a failure to a small maze and a likely cause.

use serde::Serialize;

use super::{
    answers::admits,
    hints::{Hint, Lab, hints},
    options::{Options, Subject},
    probing::Probing,
    runs::Runs,
    shrinking::Shrinking,
    suite::Suite,
    suspects::Suspects,
    trace::{Watch, investigate},
    trial::{Trial, Verdict},
};
use crate::{
    mistakes::{Algorithm, Form},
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
    /// Whether the judge could give this input. Only a user's own maze may be otherwise.
    pub is_admitted: bool,
    /// Set if the program also passed this maze. It then has no suspect and no hint.
    pub flaky: Option<Flaky>,
    pub suspects: Vec<Algorithm>,
    /// A form of the first suspect that prints what the program does on this maze.
    pub form: Option<Form>,
    pub hints: Vec<Hint>,
    /// The program's own search on this maze.
    pub watch: Option<Watch>,
    /// The stderr that it was read from.
    pub trace: String,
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
    options: Options,
    subject: &Subject,
    progress: &Progress,
) -> Result<Diagnosis, OutOfMemory> {
    let mut shrinking = Shrinking::new(runs, first, options, progress);
    shrinking.drop_cases().await?;
    let mut probing = Probing::new(runs, suite, options)?;
    let mut suspects = probing.suspects(&shrinking.best).await?;
    // The link is worth most if its form goes wrong there just as the program does.
    let shown = suspects.likeliest_form(&shrinking.best)?;
    shrinking.shrink_only_maze(suite.counterexamples(), shown).await?;
    let mut found = Diagnosis { fully_shrunk: shrinking.is_in_time, ..bare(shrinking.best) };
    suspects.keep_matching(&found.trial)?;
    found.flaky = repeat(runs, &found.trial, options).await?;
    if found.flaky.is_none() {
        let lab = Lab::new(runs, suite, &found.trial, options, subject)?;
        found.hints = hints(lab, &mut probing, !suspects.is_empty()).await?;
        found.blame(&suspects)?;
        found.follow(runs, suite, subject).await?;
    }
    Ok(found)
}

/// The same for a maze that stays as it is, and that the program may have passed.
pub async fn diagnose_as_it_is(
    runs: &Runs,
    suite: &Suite,
    trial: Trial,
    options: Options,
    subject: &Subject,
) -> Result<Diagnosis, OutOfMemory> {
    let mut found = Diagnosis { is_admitted: admits(trial.grid())?, ..bare(trial) };
    if found.is_admitted && found.trial.verdict != Verdict::Passed {
        let mut probing = Probing::new(runs, suite, options)?;
        let suspects = probing.suspects(&found.trial).await?;
        let lab = Lab::new(runs, suite, &found.trial, options, subject)?;
        found.hints = hints(lab, &mut probing, !suspects.is_empty()).await?;
        found.blame(&suspects)?;
    }
    found.follow(runs, suite, subject).await?;
    Ok(found)
}

fn bare(trial: Trial) -> Diagnosis {
    Diagnosis {
        trial,
        fully_shrunk: false,
        is_admitted: true,
        flaky: None,
        suspects: Vec::new(),
        form: None,
        hints: Vec::new(),
        watch: None,
        trace: String::new(),
    }
}

impl Diagnosis {
    fn blame(&mut self, suspects: &Suspects) -> Result<(), OutOfMemory> {
        (self.suspects, self.form) = (suspects.mistakes(), suspects.likeliest_form(&self.trial)?);
        Ok(())
    }

    async fn follow(
        &mut self,
        runs: &Runs,
        suite: &Suite,
        subject: &Subject,
    ) -> Result<(), OutOfMemory> {
        if !self.hints.iter().any(Hint::is_outside_the_search)
            && let Some((watch, trace)) =
                investigate(runs, suite, &self.trial, subject.can_trace).await?
        {
            (self.watch, self.trace) = (Some(watch), trace);
        }
        Ok(())
    }
}

/// Runs the failing maze again. `None` if it failed each time.
async fn repeat(
    runs: &Runs,
    failure: &Trial,
    options: Options,
) -> Result<Option<Flaky>, OutOfMemory> {
    let (mut repeats, mut passes, mut seconds) = (0, 0, 0.0);
    let has_timed_out = failure.verdict == Verdict::Timeout;
    while repeats < LEAST_REPEATS || (repeats < MOST_REPEATS && seconds < REPEAT_SECONDS) {
        if has_timed_out && runs.timeouts() >= options.most_timeouts {
            break;
        }
        let Trial { verdict, output, .. } = runs.trial(&failure.cases).await?;
        // Shrinking leads a slow program to a maze near the time limit, which it may just make.
        let is_near_limit = has_timed_out && output.seconds > failure.output.seconds / 4.0;
        repeats += 1;
        passes += u32::from(verdict == Verdict::Passed && !is_near_limit);
        seconds += output.seconds;
    }
    Ok((passes > 0).then_some(Flaky { failures: 1 + repeats - passes, runs: 1 + repeats }))
}
