//! For a large text, for one that the open puzzle reads badly or not at all, and for one with several cases.

use js_sys::{Array, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::{from_value, to_value};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::puzzles::puzzle;
use crate::internal::{
    Batch, DrawnGrid, Grid, Language, Note, Parsed, Role, Say, doubts, find_fragment, finish,
    fitting_with_fewer, judge_text, open_fragment, output, parse_cases, thumbnail, unpack,
};

/// A text that has been read, whose cases the page then takes in batches.
#[wasm_bindgen]
pub struct ReadText {
    outcome: TextOutcome,
    count: usize,
    grids: std::vec::IntoIter<Grid>,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct TextOutcome {
    /// To open in place of the text.
    link: Option<String>,
    problem: Option<String>,
    notes: Vec<String>,
    has_warning: bool,
}

/// With NULs between: in English and in Chinese counting from 0, and then from 1.
fn worded(message: &impl Say) -> String {
    let both = |first| {
        [Language::English, Language::Chinese].map(|it| message.say_counting_from(first, it))
    };
    [0, 1].map(both).as_flattened().join("\0")
}

#[wasm_bindgen]
impl ReadText {
    /// With no values, the parameters have the puzzle's own.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        id: &str,
        source: Option<String>,
        values: &[u32],
    ) -> Result<Self, JsError> {
        let puzzle = puzzle(id, source)?;
        let parsed = parse_cases(&puzzle.with_values(values).unwrap_or(puzzle), text);
        let link =
            find_fragment(text).filter(|link| parsed.is_err() || open_fragment(link).is_ok());
        let (mut outcome, mut grids) = (TextOutcome::default(), Vec::new());
        match (link, parsed) {
            // The second line stands for the rest of the text, of which the page then tells.
            (Some(link), _) => outcome.link = Some(format!("#{link}\n…")),
            (None, Err(error)) => outcome.problem = Some(worded(&error)),
            (None, Ok(parsed)) => {
                outcome.notes = parsed.notes.iter().map(worded).collect();
                outcome.has_warning = parsed.notes.iter().any(Note::is_warning);
                grids = parsed.grids;
            }
        }
        Ok(Self { outcome, count: grids.len(), grids: grids.into_iter() })
    }

    #[wasm_bindgen(unchecked_return_type = "TextOutcome")]
    pub fn outcome(&self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.outcome)?)
    }

    /// `done` is the part of the cases that have now been taken.
    #[wasm_bindgen(
        js_name = nextBatch,
        unchecked_return_type = "[numbers: Uint32Array, tiles: Uint8Array, done: number]"
    )]
    pub fn next_batch(&mut self) -> JsValue {
        let Batch { numbers, tiles } = Batch::take(&mut self.grids);
        let done = 1.0 - self.grids.len() as f64 / self.count as f64;
        let (numbers, tiles) = (Uint32Array::from(&numbers[..]), Uint8Array::from(&tiles[..]));
        Array::of3(&numbers, &tiles, &done.into()).into()
    }
}

fn unpacked(packed: &[u8]) -> Result<Grid, JsError> {
    unpack(packed).map_err(|error| JsError::new(&error.say(Language::English)))
}

/// The ids of the puzzles to suggest. `notes` counts those that the open puzzle read the text with, if it did.
#[wasm_bindgen(js_name = betterPuzzles)]
pub fn better_puzzles(text: &str, notes: Option<usize>, has_warning: bool) -> Vec<String> {
    let doubts = notes.map_or(usize::MAX, |notes| doubts(notes, has_warning));
    fitting_with_fewer(text, doubts).into_iter().map(|puzzle| puzzle.id.clone()).collect()
}

#[wasm_bindgen]
pub struct UnknownGrid(DrawnGrid);

#[wasm_bindgen]
impl UnknownGrid {
    /// `undefined` unless the text has a grid in symbols that the puzzle lacks.
    pub fn find(text: &str, id: &str, source: Option<String>) -> Option<Self> {
        let is_foreign =
            |it: &DrawnGrid| puzzle(id, source).is_ok_and(|open| it.is_foreign_to(&open));
        DrawnGrid::find(text).filter(is_foreign).map(Self)
    }

    #[wasm_bindgen(unchecked_return_type = "DrawnSymbol[]")]
    pub fn symbols(&self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.0.symbols)?)
    }

    /// The maze with these roles, or why there is none. `first` is the number of its first row.
    #[wasm_bindgen(
        unchecked_return_type = "[puzzle: string, text: string, notes: string, width: number, rgba: Uint8Array] | string"
    )]
    pub fn explained(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Role[]")] roles: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Language")] language: JsValue,
        first: u32,
    ) -> Result<JsValue, JsError> {
        let (roles, language): (Vec<Role>, Language) = (from_value(roles)?, from_value(language)?);
        let Parsed { grid, notes } = match self.0.explained(&roles) {
            Ok(parsed) => parsed,
            Err(error) => return Ok(error.say_counting_from(first, language).into()),
        };
        let notes: Vec<_> = notes.iter().map(|it| it.say_counting_from(first, language)).collect();
        let (width, rgba) = thumbnail(&grid);
        let [id, text, notes] =
            [&grid.puzzle().id, &judge_text(&grid), &notes.join(" ")].map(JsValue::from);
        Ok(Array::of5(&id, &text, &notes, &width.into(), &Uint8Array::from(&rgba[..])).into())
    }
}

/// The judge's output, a case at a time.
#[wasm_bindgen]
pub struct Outputs(std::vec::IntoIter<Grid>);

#[wasm_bindgen]
impl Outputs {
    /// The packed maze says which puzzle the input is of.
    #[wasm_bindgen(constructor)]
    pub fn new(input: &str, packed: &[u8]) -> Result<Self, JsError> {
        Ok(Self(parse_cases(unpacked(packed)?.puzzle(), input)?.grids.into_iter()))
    }

    /// `undefined` after the last.
    #[wasm_bindgen(js_name = nextCase)]
    pub fn next_case(&mut self) -> Result<Option<String>, JsError> {
        let solve = |grid: Grid| finish(async |progress| output(&grid, progress).await);
        Ok(self.0.next().map(solve).transpose()?)
    }
}
