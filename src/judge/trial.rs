//! One run of the program on one input, judged.

use serde::Serialize;

use super::{
    answers::{answer, worded},
    printout::{Answer, read},
    replay::{RouteFault, replay},
};
use crate::{maze::Grid, work::OutOfMemory};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With this status.
    Exited(i32),
    /// By a signal or a trap, as the system describes it.
    Aborted(String),
    TimedOut,
    /// It wrote far more to stdout than an answer takes.
    Flooded,
}

/// What the program did in one run.
#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    /// How long the run took. The judge has no other clock.
    pub seconds: f64,
}

impl Output {
    /// Of a program that printed just this, and ended well.
    pub fn printing(stdout: String) -> Self {
        Self { ending: Ending::Exited(0), stdout, stderr: String::new(), seconds: 0.0 }
    }

    /// Whether `-fsanitize=undefined` complained, which by default leaves the exit status at 0.
    pub fn has_undefined_behaviour(&self) -> bool {
        // "FILE:LINE:COLUMN: runtime error: WHAT"
        let is_place = |place: &str| {
            place.rsplit_once(':').is_some_and(|(_, number)| number.parse::<u32>().is_ok())
        };
        let parts = self.stderr.lines().filter_map(|line| line.split_once(": runtime error: "));
        parts.map(|(place, _)| place).any(is_place)
    }

    fn has_crashed(&self) -> bool {
        match self.ending {
            Ending::Exited(status) => status != 0 || self.has_undefined_behaviour(),
            Ending::Aborted(_) => true,
            Ending::TimedOut | Ending::Flooded => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    Timeout,
    Crash,
    BadOutput,
}

#[derive(Debug)]
pub struct Trial {
    pub cases: Vec<Grid>,
    /// The first case with a wrong answer, or else the last, counted from 0.
    pub case: usize,
    /// That case's number, or the judge's words for no route.
    pub expected: String,
    /// What is wrong with the route that was printed for that case.
    pub route_fault: Option<RouteFault>,
    /// `None` if the output is not in the judge's format.
    pub answers: Option<Vec<Answer>>,
    pub output: Output,
    pub verdict: Verdict,
}

impl Trial {
    pub fn new(cases: Vec<Grid>, output: Output) -> Result<Self, OutOfMemory> {
        let answers = read(cases[0].puzzle(), &output.stdout);
        let printed = answers.as_deref().filter(|all| all.len() == cases.len());
        let verdict = match (&output.ending, printed) {
            (Ending::TimedOut, _) => Verdict::Timeout,
            _ if output.has_crashed() => Verdict::Crash,
            (Ending::Flooded, _) | (_, None) => Verdict::BadOutput,
            _ => Verdict::Passed,
        };
        let case = if verdict == Verdict::Passed { 0 } else { cases.len() - 1 };
        let (expected, route_fault) = (String::new(), None);
        let mut trial = Self { cases, case, expected, route_fault, answers, output, verdict };
        loop {
            trial.judge_case()?;
            if trial.verdict != Verdict::Passed || trial.case + 1 == trial.cases.len() {
                return Ok(trial);
            }
            trial.case += 1;
        }
    }

    fn judge_case(&mut self) -> Result<(), OutOfMemory> {
        self.expected = worded(self.grid().puzzle(), answer(self.grid())?);
        let Some(Answer { result, route }) = self.answer() else { return Ok(()) };
        let fault = route.as_ref().map_or(Ok(None), |route| replay(self.grid(), route, result))?;
        if *result != self.expected || fault.is_some() {
            (self.verdict, self.route_fault) = (Verdict::WrongAnswer, fault);
        }
        Ok(())
    }

    /// The maze of [`Self::case`].
    pub fn grid(&self) -> &Grid {
        &self.cases[self.case]
    }

    fn answer(&self) -> Option<&Answer> {
        let is_read = matches!(self.verdict, Verdict::Passed | Verdict::WrongAnswer);
        self.answers.as_ref()?.get(self.case).filter(|_| is_read)
    }

    /// The program's result for that case, if it ended well and printed one for each.
    pub fn got(&self) -> Option<&str> {
        self.answer().map(|answer| answer.result.as_str())
    }

    pub(super) fn fails_like(&self, other: &Self) -> bool {
        let slip = |trial: &Self| trial.route_fault.map(|fault| fault.is_backwards);
        self.verdict == other.verdict
            && self.output.ending == other.output.ending
            && slip(self) == slip(other)
    }
}
