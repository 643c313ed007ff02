//! The first step of a learner's own program that does harm.

use serde::{Deserialize, Serialize};

use crate::search::Timed;

/// What went wrong. Links hold its place in [`Self::ALL`], so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slip {
    /// It began with `state`, where `other` is a start.
    WrongStart,
    /// It never queued the start `state`.
    StartLeftOut,
    /// It went from `other` to `state`, which no move does.
    IllegalMove,
    /// It went from `state` off the maze.
    LeftTheMaze,
    /// It gave `state` another layer than that of `other`, or if they are equal, one that doesn't exist.
    WrongLayer,
    /// It gave `state` another time than that of `other`.
    WrongTime,
    /// It took `state` while `other`, which is earlier, was waiting.
    OutOfOrder,
    /// It did not go from `other` to `state`.
    MoveLeftOut,
    /// It did not queue `state`, and had been on its cell as `other`.
    CellTakenForState,
    /// It did not queue `state`, which it had with the later time of `other`.
    BetterTimeRefused,
    /// It took `state` and tried no move from it, having taken its cell as `other`.
    StateSkipped,
    /// It stopped, or emptied its queue, while `state` was waiting.
    StoppedEarly,
    /// It took `state` again and again.
    Repeated,
    /// It reached a target as `state` by legal moves, but printed something else.
    WrongResult,
    /// It stopped on `state`, which is no target.
    StoppedElsewhere,
    /// It rightly found no route, with `state` as the last, but printed something else.
    NoRouteMisprinted,
}

impl Slip {
    pub const ALL: [Self; 16] = [
        Self::WrongStart,
        Self::StartLeftOut,
        Self::IllegalMove,
        Self::LeftTheMaze,
        Self::WrongLayer,
        Self::WrongTime,
        Self::OutOfOrder,
        Self::MoveLeftOut,
        Self::CellTakenForState,
        Self::BetterTimeRefused,
        Self::StateSkipped,
        Self::StoppedEarly,
        Self::Repeated,
        Self::WrongResult,
        Self::StoppedElsewhere,
        Self::NoRouteMisprinted,
    ];

    /// Its kind, as the command line's JSON names it.
    pub fn id(self) -> &'static str {
        match self {
            Self::WrongStart | Self::StartLeftOut => "wrong-start",
            Self::IllegalMove | Self::LeftTheMaze => "illegal-move",
            Self::WrongLayer => "wrong-layer",
            Self::WrongTime => "wrong-time",
            Self::OutOfOrder => "out-of-order",
            Self::MoveLeftOut
            | Self::CellTakenForState
            | Self::BetterTimeRefused
            | Self::StateSkipped => "never-queued",
            Self::StoppedEarly | Self::StoppedElsewhere => "stopped-early",
            Self::Repeated => "repeated",
            Self::WrongResult | Self::NoRouteMisprinted => "wrong-result",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongStep {
    /// Of the program's replay.
    pub step: u32,
    /// In the program's source, from 1. 0 if it is not known.
    pub line: u32,
    pub slip: Slip,
    /// The state to ring. Both are on the grid and in one of its layers.
    pub state: Timed,
    /// The same as `state` for a slip that speaks of only one.
    pub other: Timed,
}
