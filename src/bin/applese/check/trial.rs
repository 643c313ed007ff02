//! One run of the program on one maze, judged.

use std::io;

use applese_maze::{
    OutOfMemory,
    internal::{Grid, judge_text},
};
use serde::Serialize;

use super::program::{Ending, Program, Ran};
use crate::suite::answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    Timeout,
    Crash,
    BadOutput,
}

/// Why there is no verdict.
pub enum Hitch {
    CannotRun(io::Error),
    OutOfMemory(OutOfMemory),
}

impl From<OutOfMemory> for Hitch {
    fn from(error: OutOfMemory) -> Self {
        Self::OutOfMemory(error)
    }
}

pub struct Trial {
    pub grid: Grid,
    pub expected: i32,
    pub ran: Ran,
}

impl Trial {
    pub fn run(program: &Program, grid: &Grid) -> Result<Self, Hitch> {
        let ran = program.run(judge_text(grid)).map_err(Hitch::CannotRun)?;
        Ok(Self { grid: grid.clone(), expected: answer(grid)?, ran })
    }

    /// The answer, if the program ended well and printed one integer as a judge would accept it.
    pub fn got(&self) -> Option<i64> {
        let text = self.ran.stdout.trim_ascii();
        let ended_well = matches!(self.ran.ending, Ending::Exited(status) if status.success());
        text.parse().ok().filter(|number: &i64| ended_well && number.to_string() == text)
    }

    pub fn verdict(&self) -> Verdict {
        match (&self.ran.ending, self.got()) {
            (Ending::TimedOut, _) => Verdict::Timeout,
            (Ending::Exited(status), _) if !status.success() => Verdict::Crash,
            (_, None) => Verdict::BadOutput,
            (_, Some(got)) if got == i64::from(self.expected) => Verdict::Passed,
            (_, Some(_)) => Verdict::WrongAnswer,
        }
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        let status = |trial: &Self| match trial.ran.ending {
            Ending::Exited(status) => Some(status),
            Ending::TimedOut | Ending::Flooded => None,
        };
        self.verdict() == other.verdict() && status(self) == status(other)
    }
}
