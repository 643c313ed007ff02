//! Everything that the page can ask for.

use serde::{Deserialize, Serialize};

use crate::{
    generate::Style,
    language::Language,
    link::Mode,
    maze::{Cell, Direction},
    rules::Node,
    search::Algorithm,
    view::{Point, Stage},
};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Settings(Settings),
    Stage(Stage),

    /// Maze text, or text with a link in it.
    Load(Source, String),
    /// The fragment of the page's own address.
    OpenLink(String),
    Generate {
        style: Style,
        rows: u32,
        columns: u32,
        density: u8,
        seed: u32,
        solvable: bool,
    },
    Counterexample(Algorithm),
    Resize(u32, u32),
    Clear,
    Undo,
    Redo,

    Pointer(i32, Phase, Point),
    /// By a factor, about a point or the middle.
    Zoom(f64, Option<Point>),
    Pan(Point),
    Fit,
    Select(Option<Cell>),
    /// Moves the selection, which is also the keyboard's cursor. With no direction, only shows it.
    Cursor(Option<Direction>),
    /// Uses a tool on the selection.
    Apply(Tool),
    /// Lights a state up in the maze, with its route.
    Trace(Option<Node>),

    Play(bool),
    Step(i32),
    Seek(u32),
    Last,
    Jump(Landmark),

    Ask(Question),
    /// Clears the cells that were offered to make the target reachable.
    Breach,
    /// Drops the question under way, its answer and any message.
    Dismiss,

    /// In Walk: a move, or a switch.
    Go(Option<Direction>),
    TakeBack,
    Restart,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Source {
    /// The same maze, edited as text.
    Typed,
    /// Another maze of the user's.
    Pasted,
    /// One of ours, which is watched from its first step.
    Example,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Press,
    PressToErase,
    PressToPan,
    Move,
    Release,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Landmark {
    Time,
    Switch,
    Route,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Question {
    WhyUnreachable,
    Fault(Algorithm),
    Shrink(Algorithm),
    Printed(i32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    Inspect,
    #[default]
    Wall,
    Pool,
    Lava,
    Item,
    Start,
    Target,
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "independent switches")]
pub struct Settings {
    pub mode: Mode,
    pub algorithm: Algorithm,
    /// The second algorithm in Compare.
    pub rival: Algorithm,
    pub merged: bool,
    pub hide_answer: bool,
    pub count_from_zero: bool,
    pub tool: Tool,
    /// Steps a second. 0 is whatever suits the maze, and -1 the whole search in a second.
    pub speed: i32,
    pub language: Language,
    pub dark: bool,
    pub reduced_motion: bool,
    /// Whether the pointer only looks, and never edits.
    pub read_only: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Watch,
            algorithm: Algorithm::Dijkstra,
            rival: Algorithm::Astar,
            merged: false,
            hide_answer: false,
            count_from_zero: false,
            tool: Tool::Wall,
            speed: 0,
            language: Language::English,
            dark: false,
            reduced_motion: false,
            read_only: false,
        }
    }
}

impl Settings {
    /// Those whose searches are shown.
    pub(super) fn algorithms(&self) -> Vec<Algorithm> {
        match self.mode {
            Mode::Watch => vec![self.algorithm],
            Mode::Compare => vec![self.algorithm, self.rival],
            Mode::Walk => Vec::new(),
        }
    }
}
