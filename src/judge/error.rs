//! Why a program cannot be checked.

use crate::{
    language::{Language, Say},
    say,
    work::OutOfMemory,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JudgeError {
    OutOfMemory(OutOfMemory),
    /// A user's own file asks for what no maze, or hardly any, can be.
    NoMazes,
}

impl From<OutOfMemory> for JudgeError {
    fn from(error: OutOfMemory) -> Self {
        Self::OutOfMemory(error)
    }
}

impl Say for JudgeError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::OutOfMemory(error) => error.say(language),
            Self::NoMazes => say!(
                language,
                "No test maze was found that keeps this puzzle's limits and promises. See whether they contradict each other or the rules.",
                "找不到同时满足这个谜题的 limits 和 promises 的测试迷宫。请检查它们是否互相矛盾，或者与规则矛盾。"
            ),
        }
    }
}

/// Why a part of the diagnosis ends early.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    OutOfTime,
    OutOfMemory(OutOfMemory),
}

impl From<OutOfMemory> for Stop {
    fn from(error: OutOfMemory) -> Self {
        Self::OutOfMemory(error)
    }
}
