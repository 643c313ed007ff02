//! For a text that the open puzzle reads badly or not at all, and for one with several cases.

use js_sys::{Array, Uint8Array};
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

use crate::internal::{
    DrawnGrid, Grid, Language, Parsed, Role, Say, doubts, finish, fitting_with_fewer, judge_text,
    output, parse_cases, thumbnail, unpack,
};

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
    /// `undefined` unless the text has a grid in symbols that the puzzle of the packed maze lacks.
    pub fn find(text: &str, packed: &[u8]) -> Option<Self> {
        let is_foreign =
            |it: &DrawnGrid| unpack(packed).is_ok_and(|open| it.is_foreign_to(open.puzzle()));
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
