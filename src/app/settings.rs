//! The user's choices, which hold whichever maze is open.

use serde::{Deserialize, Serialize};

use crate::{
    language::Language,
    link::Mode,
    maze::End,
    mistakes::{Algorithm, Form, algorithms},
    puzzle::{Puzzle, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    Inspect,
    Paint(Tile),
    Start,
    Target,
    Erase,
}

/// How a brush or the eraser is laid on. A region takes no tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    Brush,
    Line,
    Rectangle,
    Fill,
    Region,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "independent switches")]
pub struct Settings {
    pub mode: Mode,
    pub algorithm: Algorithm,
    /// The number of that algorithm's form.
    pub form: u16,
    /// The second algorithm in Compare.
    pub rival: Algorithm,
    pub merged: bool,
    pub count_from_zero: bool,
    pub tool: Tool,
    pub shape: Shape,
    /// Steps a second. 0 is whatever suits the maze, and -1 the whole search in a second.
    pub speed: i32,
    /// Whether a positive speed counts waves, and not steps.
    pub waves: bool,
    /// Whether each state points to its parent.
    pub arrows: bool,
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
            form: 0,
            rival: Algorithm::Astar,
            merged: false,
            count_from_zero: false,
            tool: Tool::Paint(Tile(1)),
            shape: Shape::Brush,
            speed: 0,
            waves: false,
            arrows: false,
            language: Language::English,
            dark: false,
            reduced_motion: false,
            read_only: false,
        }
    }
}

impl Settings {
    /// The algorithms whose searches are shown.
    pub(super) fn algorithms(&self) -> Vec<Form> {
        let first = Form { algorithm: self.algorithm, number: self.form };
        match self.mode {
            Mode::Watch => vec![first],
            Mode::Compare => vec![first, self.rival.into()],
            Mode::Walk => Vec::new(),
        }
    }

    /// The algorithms that have panes. Walk shows the right rules, whichever mistake is chosen for Watch.
    pub(super) fn drawn_algorithms(&self) -> Vec<Form> {
        if self.mode == Mode::Walk { vec![Algorithm::Bfs.into()] } else { self.algorithms() }
    }

    pub(super) fn can_edit(&self) -> bool {
        self.mode != Mode::Walk && !self.read_only
    }

    /// What a press on the maze does. `None` if it only looks.
    pub(super) fn effect(&self) -> Option<Effect> {
        self.tool.effect(self.shape).filter(|_| self.can_edit())
    }

    /// Replaces the choices that a puzzle doesn't have.
    pub(super) fn fit(&mut self, puzzle: &Puzzle) {
        let lacks = |algorithm| !algorithms(puzzle).any(|known| known == algorithm);
        if lacks(self.algorithm) {
            (self.algorithm, self.form) = (Algorithm::Dijkstra, 0);
        }
        self.form = Form::numbered(puzzle, self.algorithm, self.form).number;
        if lacks(self.rival) {
            self.rival = usual_rival(self.algorithm);
        }
        let has_tool = match self.tool {
            Tool::Paint(tile) => tile.index() < puzzle.tiles().len(),
            Tool::Start => puzzle.symbol(End::Start).is_some(),
            Tool::Target => puzzle.symbol(End::Target).is_some(),
            Tool::Inspect | Tool::Erase => true,
        };
        if !has_tool {
            self.tool = puzzle.tiles().nth(1).map_or(Tool::Inspect, Tool::Paint);
        }
    }

    /// The same, but Compare doesn't open on A* beside Dijkstra where they are one search.
    pub(super) fn with_distinct_rival(self, old: &Self, puzzle: &Puzzle) -> Self {
        let searching = &puzzle.searching;
        let opens = self.mode == Mode::Compare && old.mode != Mode::Compare;
        let are_alike = (self.algorithm, self.rival, searching.estimate.cost)
            == (Algorithm::Dijkstra, Algorithm::Astar, 0);
        let has_free_moves = searching.one_price && !searching.equal_costs;
        let rival = if has_free_moves { Algorithm::Deque } else { Algorithm::Greedy };
        if opens && are_alike && self.rival == old.rival { Self { rival, ..self } } else { self }
    }

    /// Once a program has gone, Compare would have the same search on both sides.
    pub(super) fn separate_rivals(&mut self) {
        if self.rival == self.algorithm {
            self.rival = usual_rival(self.algorithm);
        }
    }

    /// Takes new settings. Outside Compare, a rival that nobody chose follows the algorithm.
    pub(super) fn change(&mut self, new: Self) {
        let old = std::mem::replace(self, new);
        let unchosen = old.rival == usual_rival(old.algorithm) || old.rival == new.algorithm;
        let only_algorithm = new.algorithm != old.algorithm && new.rival == old.rival;
        if new.mode != Mode::Compare && only_algorithm && unchosen {
            self.rival = usual_rival(new.algorithm);
        }
    }
}

/// Every other algorithm is best seen beside Dijkstra.
fn usual_rival(algorithm: Algorithm) -> Algorithm {
    if algorithm == Algorithm::Dijkstra { Algorithm::Astar } else { Algorithm::Dijkstra }
}

/// What a tool does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Paint(Tile),
    Line(Tile),
    Rectangle(Tile),
    Fill(Tile),
    Place(End),
    /// Drags the item that was pressed. If it is let go where it was, a brush paints it.
    Carry(Option<Tile>),
    /// Marks a region out, or drags the one that was pressed.
    Select,
}

impl Tool {
    pub(super) fn effect(self, shape: Shape) -> Option<Effect> {
        let tile = if let Self::Paint(tile) = self { tile } else { Tile::GROUND };
        Some(match (self, shape) {
            (_, Shape::Region) => Effect::Select,
            (Self::Inspect, _) => return None,
            (Self::Start, _) => Effect::Place(End::Start),
            (Self::Target, _) => Effect::Place(End::Target),
            (_, Shape::Brush) => Effect::Paint(tile),
            (_, Shape::Line) => Effect::Line(tile),
            (_, Shape::Rectangle) => Effect::Rectangle(tile),
            (_, Shape::Fill) => Effect::Fill(tile),
        })
    }
}
