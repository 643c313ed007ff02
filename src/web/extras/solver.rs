//! The solver for JavaScript. `npm/index.js` wraps it, and documents it.

use js_sys::{Error, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::{
    Algorithm, Maze, Search,
    internal::{Language, Say, applese, parse},
};

/// `None` becomes `null`, as the API promises.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

#[wasm_bindgen]
pub struct RawMaze {
    maze: Maze,
    notes: Vec<String>,
}

#[wasm_bindgen]
impl RawMaze {
    /// Throws an `Error` with `code`, `line` and `column`.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsValue> {
        match parse(applese::puzzle(), text) {
            Ok(parsed) => {
                let notes = parsed.notes.iter().map(|note| note.say(Language::English)).collect();
                Ok(Self { maze: parsed.grid.into(), notes })
            }
            Err(error) => {
                let thrown = Error::new(&error.to_string());
                let place = |number: Option<usize>| to_js(&number.map(|number| number as u32));
                for (key, value) in [
                    ("code", error.code().into()),
                    ("line", place(error.line())?),
                    ("column", place(error.column())?),
                ] {
                    Reflect::set(&thrown, &key.into(), &value)?;
                }
                Err(thrown.into())
            }
        }
    }

    pub fn rows(&self) -> usize {
        self.maze.rows()
    }

    pub fn columns(&self) -> usize {
        self.maze.columns()
    }

    pub fn notes(&self) -> Result<JsValue, JsError> {
        to_js(&self.notes)
    }

    pub fn text(&self) -> String {
        self.maze.to_string()
    }

    #[wasm_bindgen(js_name = leastTime)]
    pub fn least_time(&self) -> Result<Option<u32>, JsError> {
        Ok(self.maze.least_time()?)
    }

    pub fn search(&self, algorithm: &str) -> Result<RawSearch, JsError> {
        Ok(RawSearch(Search::new(&self.maze, algorithm.parse()?)?))
    }

    pub fn solve(&self, algorithm: &str) -> Result<JsValue, JsError> {
        let solution = self.maze.solve(algorithm.parse()?)?;
        to_js(&(solution.time, solution.visited, solution.route))
    }
}

#[wasm_bindgen]
pub struct RawSearch(Search);

#[wasm_bindgen]
impl RawSearch {
    pub fn step(&mut self) -> Result<JsValue, JsError> {
        to_js(&self.0.step()?)
    }

    pub fn done(&self) -> bool {
        self.0.is_done()
    }

    pub fn time(&self) -> Option<u32> {
        self.0.time()
    }

    pub fn frontier(&self) -> Result<JsValue, JsError> {
        to_js(&self.0.frontier())
    }

    pub fn visited(&self) -> Result<JsValue, JsError> {
        to_js(&self.0.visited())
    }

    pub fn route(&self) -> Result<JsValue, JsError> {
        to_js(&self.0.route())
    }
}

/// Each algorithm's id, whether it is shortest, and whether it is a mistake.
#[wasm_bindgen(unchecked_return_type = "[Algorithm, boolean, boolean][]")]
pub fn algorithms() -> Result<JsValue, JsError> {
    to_js(
        &Algorithm::ALL
            .iter()
            .map(|&id| (id, id.is_shortest(), id.is_mistake()))
            .collect::<Vec<_>>(),
    )
}
