//! Generating mazes, and changing or shrinking one for a mistake. The page's module only waits for them.

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{from_value, to_value};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::puzzles::puzzle;
use crate::{
    Algorithm,
    internal::{
        Demands, Form, Grid, Job, LinkError, MOST_ORDERED_CELLS, Progress, Promise, Recipe, Say,
        Size, Style, Words, applese, expose, generate_to_order, pack, shrink, unpack, usual_side,
    },
};

/// Small enough to follow by eye.
const SIDE: u16 = 15;

/// What the Generate dialog offers for a puzzle.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Offer<'a> {
    /// Each with its usual density.
    styles: Vec<(Style, u8)>,
    sides: [u16; 2],
    is_square: bool,
    parameters: Vec<&'a str>,
    /// Whether switches can be ordered, and a maze may have no route.
    is_applese: bool,
    most_ordered_cells: usize,
}

#[derive(Deserialize, Tsify)]
struct Wish {
    style: Style,
    rows: usize,
    columns: usize,
    density: u8,
    seed: u32,
    solvable: bool,
    switches: u32,
    breaks: Option<Algorithm>,
    values: Vec<Option<u32>>,
}

#[wasm_bindgen(js_name = generatorOffer, unchecked_return_type = "Offer")]
pub fn generator_offer(id: &str, source: Option<String>) -> Result<JsValue, JsError> {
    let puzzle = puzzle(id, source)?;
    Ok(to_value(&Offer {
        styles: Style::of(&puzzle).map(|style| (style, style.default_density())).to_vec(),
        sides: [0, 1].map(|axis| usual_side(&puzzle, axis, SIDE)),
        is_square: puzzle.promises(Promise::Square),
        parameters: puzzle.input.parameters.iter().map(|it| it.name.as_str()).collect(),
        is_applese: puzzle.id == applese::ID,
        most_ordered_cells: MOST_ORDERED_CELLS,
    })?)
}

/// Long work that ends in a maze, in none, or in a problem.
#[wasm_bindgen]
pub struct Order(Job<Result<Option<Grid>, Words<String>>>);

#[expect(clippy::needless_pass_by_value, reason = "it is handed to `map_err`")]
fn said(problem: impl Say) -> Words<String> {
    Words::of(|language| problem.say(language))
}

#[wasm_bindgen]
impl Order {
    pub fn generate(
        #[wasm_bindgen(unchecked_param_type = "Wish")] wish: JsValue,
        id: &str,
        source: Option<String>,
    ) -> Result<Self, JsError> {
        let Wish { style, rows, columns, density, seed, solvable, switches, breaks, values } =
            from_value(wish)?;
        let size = Size::new(rows, columns).ok_or_else(|| JsError::new("no such size"))?;
        let recipe = Recipe { style, size, density, seed, solvable };
        let (puzzle, demands) = (puzzle(id, source)?, Demands { switches, breaks, values });
        Ok(Self(Job::new(async move |progress| {
            let made = generate_to_order(&puzzle, recipe, &demands, progress).await;
            made.map_err(said)?.map(Some).map_err(said)
        })))
    }

    pub fn expose(
        packed: &[u8],
        #[wasm_bindgen(unchecked_param_type = "Form")] form: JsValue,
    ) -> Result<Self, JsError> {
        let (maze, form) = (unpack(packed), from_value(form)?);
        Ok(Self(Job::new(async move |progress| {
            expose(&maze.map_err(said)?, form, progress).await.map_err(said)
        })))
    }

    /// Ends in no maze if this one doesn't break the search.
    pub fn shrink(
        packed: &[u8],
        #[wasm_bindgen(unchecked_param_type = "Form")] form: JsValue,
    ) -> Result<Self, JsError> {
        let (maze, form): (_, Form) = (unpack(packed), from_value(form)?);
        Ok(Self(Job::new(async move |progress| {
            let (maze, quiet) = (maze.map_err(said)?, Progress::default());
            let fails = async |maze: &Grid| form.fails_on(maze, &quiet).await;
            if !fails(&maze).await.map_err(said)? {
                return Ok(None);
            }
            let (smallest, outcome) = shrink(maze, progress, fails).await;
            outcome.map(|()| Some(smallest)).map_err(said)
        })))
    }

    /// Works for about a millisecond. Returns the progress, from 0 to 1, until there is an outcome.
    #[wasm_bindgen(
        unchecked_return_type = "number | [packed: Uint8Array | undefined, problem: Record<Language, string> | undefined]"
    )]
    pub fn slice(&mut self) -> Result<JsValue, JsError> {
        let Some(outcome) = self.0.slice() else { return Ok(self.0.progress().into()) };
        let packed = |grid: Grid| pack(&grid).ok_or_else(|| said(LinkError::OutOfMemory));
        let outcome = outcome.and_then(|grid| grid.map(packed).transpose());
        let problem = to_value(&outcome.as_ref().err())?;
        let bytes = outcome.ok().flatten().map(|bytes| Uint8Array::from(bytes.as_slice()));
        Ok(Array::of2(&bytes.into(), &problem).into())
    }
}
