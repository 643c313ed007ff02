//! Everything that the page can ask for.

use serde::Deserialize;

use super::settings::{Settings, Tool};
use crate::{
    maze::{Cell, Direction},
    mistakes::Algorithm,
    rules::Node,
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
    /// Text that is pasted into the puzzle with this id.
    LoadAs(String, String),
    /// Goes to another case of the text that the maze came from, counted from 0.
    Case(usize),
    /// Takes up the cases that were stored with the open maze, which is the one at this place.
    RestoreCases(String, usize),
    /// The fragment of the page's own address.
    OpenLink(String),
    /// Waits for [`App::receive`](super::App::receive) to bring a generated maze.
    AwaitMaze,
    /// How far the work that is waited for has come, from 0 to 1.
    Progress(f32),
    /// The maze that was last open in the puzzle with this id, or else its sample.
    Puzzle(String),
    Counterexample(Algorithm),
    /// Another maze, blank, of these rows and columns.
    New(u32, u32),
    Resize(u32, u32),
    /// Adds a row or a column at an edge, or else removes it.
    Edge(Direction, bool),
    Clear,
    /// Gives a parameter, by its place, a value.
    Parameter(usize, u32),
    Undo,
    Redo,
    HideAnswer(bool),
    Rename(String),
    /// Names the maze after where it came from, unless it has a name.
    SuggestName(String),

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
    Draw(Draw),
    /// Lights a state up in the maze, with its route.
    Trace(Option<Node>),
    /// Of many layers, the one to look at. With none, the focus follows the search or the walker.
    Focus(Option<u16>),
    /// Looks at the layer that opened so many after the one in focus.
    FocusBy(i32),

    Play(bool),
    Step(i32),
    /// To the end of a wave, so many later or earlier.
    Wave(i32),
    Seek(u32),
    /// A seek among many in a row. It leaves the camera alone, and shows a route only once it rests.
    Scrub(u32),
    Last,
    Jump(Landmark),
    /// In Compare: to the first step at which the searches differ.
    FirstDifference,
    /// To the step at which the program goes wrong.
    WrongStep,
    /// Gives the program's side back to the algorithm.
    EndProgram,

    Ask(Question),
    /// Clears the cells that were offered to make the target reachable.
    Breach,
    /// Drops the question under way, its answer and any message.
    Dismiss,

    /// In Walk: a move, or a switch.
    Go(Option<Direction>),
    /// In Walk: anything else.
    Walk(Intent),
    /// Takes up a walk that was stored as a link holds it, in any mode.
    Retrace(String),
    TakeBack,
    Restart,
    Hint,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Intent {
    /// One of the ways that the status lists.
    Way(u32),
    /// A move to this cell, however far.
    Land(Cell),
    NextStart,
}

/// Shapes by keyboard, and what can be done with a region.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Draw {
    /// Begins the chosen shape at the cursor, finishes it, or lets go of the region.
    Enter,
    /// Moves the region, or else the cursor. With Shift, it begins a shape first.
    Arrow(Direction, bool),
    /// Takes back the shape under way, and lets go of the region.
    Escape,
    SelectAll,
    /// Swaps left and right, or else top and bottom.
    Flip(bool),
    Delete,
    /// A region's text.
    Paste(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Source {
    /// The text box after a keystroke: the same maze if next to nothing of it is lost.
    Typed,
    /// Another maze of the user's.
    Pasted,
    /// A stock maze, which is watched from its first step.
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
    /// What the judge wants printed.
    Output,
    Fault(Algorithm),
    Shrink(Algorithm),
    /// Waits for the maze with a few cells changed, so that it gives a wrong answer.
    Break(Algorithm),
}
