//! The solver for JavaScript. `npm/index.js` wraps it, and documents it.

use std::collections::BTreeMap;

use js_sys::{Array, Error, Reflect, Uint16Array};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::{
    Algorithm, Case, Maze, ParseError, Position, Puzzle, Search, SearchError, Solution, State,
    internal::{Form, Grid, Language, Node, Note, Run, Say, applese, finish, parse, parse_cases},
};

/// `None` becomes `null`, as the API promises.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

/// An `Error` with `code`, `line` and `column`.
fn placed(message: &str, code: &str, place: [Option<usize>; 2]) -> JsValue {
    let error = Error::new(message);
    let [line, column] = place.map(|number| number.map_or(JsValue::NULL, Into::into));
    for (key, value) in [("code", code.into()), ("line", line), ("column", column)] {
        // Only a frozen object refuses.
        let _ = Reflect::set(&error, &key.into(), &value);
    }
    error.into()
}

fn thrown(error: &ParseError) -> JsValue {
    placed(&error.to_string(), error.code(), [error.line(), error.column()])
}

fn said(notes: &[Note]) -> Vec<String> {
    notes.iter().map(|note| note.say(Language::English)).collect()
}

fn solved<S: Serialize>(solution: Solution<S>) -> Result<JsValue, JsError> {
    to_js(&(solution.time, solution.visited, solution.route))
}

/// Like [`solved`], with the route as its rows, its columns and its layers.
fn solved_compactly(grid: &Grid, algorithm: &str) -> Result<JsValue, JsError> {
    let plan = Form::from(suited(grid, algorithm)?).plan(grid.puzzle());
    let run = finish(async |progress| Run::complete(grid, plan, progress).await)?;
    let (time, visited) = (run.result(grid), run.recording().steps());
    let route = run.goal().map_or_else(Vec::new, |goal| run.recording().route(goal));
    // The arrays are made in the memory that the recording had.
    drop(run);
    let parts: [fn(&Node) -> u16; 3] =
        [|node| node.cell.row + 1, |node| node.cell.column + 1, |node| node.layer];
    let [rows, columns, layers] =
        parts.map(|part| Uint16Array::from(&route.iter().map(part).collect::<Vec<_>>()[..]));
    Ok(Array::of5(&time.into(), &visited.into(), &rows, &columns, &layers).into())
}

fn suited(grid: &Grid, id: &str) -> Result<Algorithm, JsError> {
    let algorithm: Algorithm = id.parse()?;
    Ok(Some(algorithm)
        .filter(|it| it.suits(grid.puzzle()))
        .ok_or(SearchError::Unsuited(algorithm))?)
}

fn described(puzzle: &Puzzle, ids: &[Algorithm]) -> Result<JsValue, JsError> {
    to_js(&ids.iter().map(|&id| (id, puzzle.is_shortest(id), id.is_mistake())).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub struct RawPuzzle(Puzzle);

#[wasm_bindgen]
impl RawPuzzle {
    pub fn all() -> Vec<RawPuzzle> {
        Puzzle::all().into_iter().map(Self).collect()
    }

    #[wasm_bindgen(constructor)]
    pub fn new(toml: &str) -> Result<Self, JsValue> {
        Puzzle::from_toml(toml)
            .map(Self)
            .map_err(|error| placed(&error.to_string(), "bad-puzzle", [Some(error.line()), None]))
    }

    #[wasm_bindgen(unchecked_return_type = "[id: string, name: string, kind: string | null]")]
    pub fn names(&self) -> Result<JsValue, JsError> {
        to_js(&(self.0.id(), self.0.name(), self.0.kind()))
    }

    /// Each one's id, whether it is shortest, and whether it is a mistake.
    #[wasm_bindgen(unchecked_return_type = "[Algorithm, boolean, boolean][]")]
    pub fn algorithms(&self) -> Result<JsValue, JsError> {
        described(&self.0, &self.0.algorithms())
    }

    /// The same for the list that is [`Algorithm::ALL`].
    #[wasm_bindgen(js_name = firstAlgorithms, unchecked_return_type = "[Algorithm, boolean, boolean][]")]
    pub fn first_algorithms(&self) -> Result<JsValue, JsError> {
        described(&self.0, Algorithm::ALL)
    }

    pub fn parse(&self, text: &str) -> Result<Vec<RawCase>, JsValue> {
        let parsed = parse_cases(self.0.as_ref(), text).map_err(|error| thrown(&error))?;
        let notes = said(&parsed.notes);
        Ok(parsed
            .grids
            .into_iter()
            .map(|grid| RawCase { case: grid.into(), notes: notes.clone() })
            .collect())
    }
}

#[wasm_bindgen]
pub struct RawCase {
    case: Case,
    notes: Vec<String>,
}

#[wasm_bindgen]
impl RawCase {
    #[wasm_bindgen(unchecked_return_type = "[rows: number, columns: number, notes: string[]]")]
    pub fn facts(&self) -> Result<JsValue, JsError> {
        to_js(&(self.case.rows(), self.case.columns(), &self.notes))
    }

    pub fn parameters(&self) -> Result<JsValue, JsError> {
        to_js(&self.case.parameters().into_iter().collect::<BTreeMap<_, _>>())
    }

    #[wasm_bindgen(js_name = layerName)]
    pub fn layer_name(&self, layer: usize) -> Option<String> {
        self.case.layer_name(layer)
    }

    pub fn text(&self) -> String {
        self.case.to_string()
    }

    pub fn answer(&self) -> Result<Option<u32>, JsError> {
        Ok(self.case.answer()?)
    }

    pub fn output(&self) -> Result<String, JsError> {
        Ok(self.case.output()?)
    }

    pub fn search(&self, algorithm: &str) -> Result<RawSearch, JsError> {
        Ok(RawSearch(Stepped::Case(self.case.search(algorithm.parse()?)?)))
    }

    pub fn solve(&self, algorithm: &str) -> Result<JsValue, JsError> {
        solved(self.case.solve(algorithm.parse()?)?)
    }

    #[wasm_bindgen(js_name = solveCompact)]
    pub fn solve_compact(&self, algorithm: &str) -> Result<JsValue, JsError> {
        solved_compactly(self.case.as_ref(), algorithm)
    }
}

#[wasm_bindgen]
pub struct RawMaze {
    maze: Maze,
    notes: Vec<String>,
}

#[wasm_bindgen]
impl RawMaze {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsValue> {
        let parsed = parse(applese::puzzle(), text).map_err(|error| thrown(&error))?;
        Ok(Self { maze: parsed.grid.into(), notes: said(&parsed.notes) })
    }

    #[wasm_bindgen(unchecked_return_type = "[rows: number, columns: number, notes: string[]]")]
    pub fn facts(&self) -> Result<JsValue, JsError> {
        to_js(&(self.maze.rows(), self.maze.columns(), &self.notes))
    }

    pub fn text(&self) -> String {
        self.maze.to_string()
    }

    pub fn answer(&self) -> Result<Option<u32>, JsError> {
        Ok(self.maze.least_time()?)
    }

    pub fn search(&self, algorithm: &str) -> Result<RawSearch, JsError> {
        Ok(RawSearch(Stepped::Maze(Search::new(
            &self.maze,
            suited(self.maze.as_ref(), algorithm)?,
        )?)))
    }

    pub fn solve(&self, algorithm: &str) -> Result<JsValue, JsError> {
        solved(self.maze.solve(suited(self.maze.as_ref(), algorithm)?)?)
    }

    #[wasm_bindgen(js_name = solveCompact)]
    pub fn solve_compact(&self, algorithm: &str) -> Result<JsValue, JsError> {
        solved_compactly(self.maze.as_ref(), algorithm)
    }
}

enum Stepped {
    Maze(Search<State>),
    Case(Search<Position>),
}

/// A class that JavaScript sees cannot be generic.
macro_rules! either {
    ($stepped:expr, $search:ident => $body:expr) => {
        match $stepped {
            Stepped::Maze($search) => $body,
            Stepped::Case($search) => $body,
        }
    };
}

#[wasm_bindgen]
pub struct RawSearch(Stepped);

#[wasm_bindgen]
impl RawSearch {
    pub fn step(&mut self) -> Result<JsValue, JsError> {
        either!(&mut self.0, search => to_js(&search.step()?))
    }

    pub fn done(&self) -> bool {
        either!(&self.0, search => search.is_done())
    }

    pub fn time(&self) -> Option<u32> {
        either!(&self.0, search => search.time())
    }

    pub fn frontier(&self) -> Result<JsValue, JsError> {
        either!(&self.0, search => to_js(&search.frontier()))
    }

    pub fn visited(&self) -> Result<JsValue, JsError> {
        either!(&self.0, search => to_js(&search.visited()))
    }

    pub fn route(&self) -> Result<JsValue, JsError> {
        either!(&self.0, search => to_js(&search.route()))
    }
}
