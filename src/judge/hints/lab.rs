//! The further runs that a hint's evidence comes from, within a budget of time.

use std::{cmp::Reverse, sync::Arc};

use crate::{
    judge::{
        answers::answer,
        error::Stop,
        options::{Options, Subject},
        runs::{Run, Runs},
        source::{Source, SourceLanguage},
        suite::Suite,
        trial::{Ending, Output, Trial, Verdict},
    },
    language::Words,
    maze::Grid,
    puzzle::Puzzle,
    work::OutOfMemory,
};

/// A hint's words, if there is evidence for it.
pub(super) type Found = Result<Option<Words<String>>, Stop>;

/// The driver cuts a flood off wherever it happens to be.
const COMPARED_CHARS: usize = 200;

pub struct Lab<'a> {
    runs: &'a Runs,
    subject: &'a Subject,
    can_withhold_input: bool,
    /// Small mazes with their answers, the smallest first.
    mazes: Vec<(&'a Grid, i32)>,
    /// What [`Self::is_always_the_same`] and [`Self::never_reads`] found.
    is_always_the_same: Option<bool>,
    never_reads: Option<bool>,
    pub(super) failure: &'a Trial,
    pub(super) puzzle: &'a Arc<Puzzle>,
    pub(super) seconds_left: f64,
}

impl<'a> Lab<'a> {
    pub fn new(
        runs: &'a Runs,
        suite: &'a Suite,
        failure: &'a Trial,
        options: Options,
        subject: &'a Subject,
    ) -> Result<Self, OutOfMemory> {
        let answered = |grid| Ok::<_, OutOfMemory>((grid, answer(grid)?));
        let mut mazes: Vec<_> = suite.first().iter().map(answered).collect::<Result<_, _>>()?;
        mazes.sort_by_key(|(grid, _)| grid.size().area());
        Ok(Self {
            runs,
            subject,
            can_withhold_input: options.can_withhold_input,
            mazes,
            is_always_the_same: None,
            never_reads: None,
            failure,
            puzzle: suite.puzzle(),
            seconds_left: options.hint_seconds,
        })
    }

    pub(super) fn language(&self) -> Option<SourceLanguage> {
        self.subject.language
    }

    pub(super) fn source(&self) -> Option<&'a Source> {
        self.subject.source.as_ref()
    }

    pub(super) fn quickest_pass(&self) -> Option<f64> {
        self.runs.quickest_pass()
    }

    /// Small mazes other than the failing one, the smallest first. `wanted` is also given the answer.
    pub(super) fn mazes(&self, wanted: impl Fn(&Grid, i32) -> bool) -> Vec<&'a Grid> {
        let others = self.mazes.iter().filter(|(grid, _)| *grid != self.failure.grid());
        others.filter(|(grid, answer)| wanted(grid, *answer)).map(|pair| pair.0).collect()
    }

    /// Small mazes with long routes, whose answers differ from each other and from the failing one's.
    pub(super) fn varied(&self, count: usize) -> Vec<&'a Grid> {
        let mut mazes = self.mazes.clone();
        mazes.retain(|(_, answer)| *answer >= 0 && answer.to_string() != self.failure.expected);
        mazes.sort_by_key(|&(_, answer)| Reverse(answer));
        mazes.dedup_by_key(|&mut (_, answer)| answer);
        mazes.into_iter().take(count).map(|pair| pair.0).collect()
    }

    /// The output is judged as that of these cases, whatever `change` does to the run.
    pub(super) async fn run(
        &mut self,
        cases: &[Grid],
        change: impl FnOnce(&mut Run),
    ) -> Result<Trial, Stop> {
        if self.seconds_left <= 0.0 {
            return Err(Stop::OutOfTime);
        }
        let mut run = Run::on(cases)?;
        change(&mut run);
        let trial = self.runs.judged(run, cases).await?;
        self.seconds_left -= trial.output.seconds;
        Ok(trial)
    }

    pub(super) async fn trial(&mut self, grid: &Grid) -> Result<Trial, Stop> {
        self.run(std::slice::from_ref(grid), |_| {}).await
    }

    pub(super) async fn passes(&mut self, grid: &Grid) -> Result<bool, Stop> {
        Ok(self.trial(grid).await?.verdict == Verdict::Passed)
    }

    /// Whether it prints and ends on other mazes just as on the failing one.
    pub(super) async fn is_always_the_same(&mut self) -> Result<bool, Stop> {
        if let Some(known) = self.is_always_the_same {
            return Ok(known);
        }
        let others = self.varied(if self.failure.verdict == Verdict::Timeout { 1 } else { 3 });
        let mut is_same = !others.is_empty();
        for grid in others {
            is_same = is_same && is_alike(&self.trial(grid).await?.output, &self.failure.output);
        }
        Ok(*self.is_always_the_same.insert(is_same))
    }

    /// Whether it does the same while it is kept waiting for its input. `None` if that cannot be tried.
    pub(super) async fn never_reads(&mut self) -> Result<Option<bool>, Stop> {
        let Trial { cases, output, .. } = self.failure;
        if self.never_reads.is_none()
            && self.can_withhold_input
            && output.ending != Ending::TimedOut
        {
            let withhold = |run: &mut Run| {
                (run.withholds_input, run.own_seconds) = (true, Some(0.5 + 2.0 * output.seconds));
            };
            self.never_reads = Some(is_alike(&self.run(cases, withhold).await?.output, output));
        }
        Ok(self.never_reads)
    }
}

fn is_alike(one: &Output, other: &Output) -> bool {
    let [one_head, other_head] =
        [one, other].map(|output| output.stdout.chars().take(COMPARED_CHARS));
    one.ending == other.ending && one_head.eq(other_head)
}

/// Whether a program that printed just this, and ended well, would pass.
pub(super) fn would_pass(cases: &[Grid], stdout: String) -> Result<bool, OutOfMemory> {
    Ok(Trial::new(cases.to_vec(), Output::printing(stdout))?.verdict == Verdict::Passed)
}

pub(super) fn mentions(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

/// A symptom and then its remedy.
pub(super) fn followed_by(symptom: &Words<String>, remedy: &Words<String>) -> Words<String> {
    Words {
        en: format!("{} {}", symptom.en, remedy.en),
        zh: format!("{}{}", symptom.zh, remedy.zh),
    }
}
