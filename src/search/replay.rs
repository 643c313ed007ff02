//! A search that another program made, as plain lists.

use serde::{Deserialize, Serialize};

use crate::rules::Node;

/// A state with a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Timed {
    pub node: Node,
    pub time: u32,
}

/// A state joins the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Push {
    /// On the grid and in one of its layers, but perhaps on a wall or far from its parent.
    pub state: Timed,
    /// How many states had been taken. The last of them is its parent.
    pub step: u32,
    /// In the program's source, from 1. 0 if it is not known.
    pub line: u32,
}

/// A state leaves the queue, which begins a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Take {
    /// Its place among the pushes. None is taken twice, or before it is pushed.
    pub push: u32,
    pub line: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub pushes: Vec<Push>,
    pub takes: Vec<Take>,
    /// The push that the program's result comes from. It may never have been taken.
    pub goal: Option<u32>,
    /// What the program printed, if that is known and a number.
    pub printed: Option<i32>,
    /// Whether the program went on after the last step.
    pub is_cut: bool,
}

impl Replay {
    /// What a step took, and at which line. Step 0 took nothing.
    pub fn taken_at(&self, step: u32) -> Option<(Timed, u32)> {
        let take = self.takes.get(step.checked_sub(1)? as usize)?;
        Some((self.pushes[take.push as usize].state, take.line))
    }

    pub fn pushed_at(&self, step: u32) -> &[Push] {
        let later = &self.pushes[self.pushes.partition_point(|push| push.step < step)..];
        &later[..later.partition_point(|push| push.step == step)]
    }
}
