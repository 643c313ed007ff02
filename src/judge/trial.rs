//! One run of the program on one maze, judged.

use serde::Serialize;

use super::answers::answer;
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
    pub grid: Grid,
    pub expected: i32,
    pub output: Output,
    pub verdict: Verdict,
}

impl Trial {
    pub fn new(grid: &Grid, output: Output) -> Result<Self, OutOfMemory> {
        let expected = answer(grid)?;
        let verdict = match (&output.ending, integer(&output.stdout)) {
            (Ending::TimedOut, _) => Verdict::Timeout,
            _ if output.has_crashed() => Verdict::Crash,
            (Ending::Flooded, _) | (_, None) => Verdict::BadOutput,
            (_, Some(got)) if got == i64::from(expected) => Verdict::Passed,
            (_, Some(_)) => Verdict::WrongAnswer,
        };
        Ok(Self { grid: grid.clone(), expected, output, verdict })
    }

    /// The program's answer, if it ended well and printed one.
    pub fn got(&self) -> Option<i64> {
        integer(&self.output.stdout)
            .filter(|_| matches!(self.verdict, Verdict::Passed | Verdict::WrongAnswer))
    }

    pub(super) fn fails_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.output.ending == other.output.ending
    }
}

/// One integer as a judge would accept it: `+18` and `018` are not.
fn integer(stdout: &str) -> Option<i64> {
    let text = stdout.trim_ascii();
    text.parse().ok().filter(|number: &i64| number.to_string() == text)
}
