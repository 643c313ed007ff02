//! Puzzles, packed for the page's module to install.

use std::sync::Arc;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::internal::{CRC, MAX_FILE_BYTES, Puzzle, Say, Words, built_in, find};

/// A file may come in a stranger's link, so it cannot reword what keeps, sends or deletes mazes.
const FIXED_WORDS: [&str; 10] =
    ["library", "open", "share", "copy", "saving", "crash", "size", "new", "undo", "redo"];

#[derive(Serialize, Tsify)]
struct PackedPuzzle<'a> {
    id: &'a str,
    #[tsify(type = "Record<Language, string>")]
    name: &'a Words<String>,
    #[tsify(type = "[id: string, name: Record<Language, string>] | undefined")]
    kind: Option<(&'a str, &'a Words<String>)>,
    bytes: Vec<u8>,
}

impl<'a> PackedPuzzle<'a> {
    fn of(puzzle: &'a Puzzle) -> Self {
        let kind = puzzle.kind.as_ref().map(|kind| (kind.id.as_str(), &kind.name));
        Self { id: &puzzle.id, name: &puzzle.name, kind, bytes: puzzle.to_bytes() }
    }
}

/// A user's own puzzle if there is a source, or else the built-in one with this id.
pub(super) fn puzzle(id: &str, source: Option<String>) -> Result<Arc<Puzzle>, JsError> {
    let puzzle =
        source.map_or_else(|| find(id).cloned(), |text| Puzzle::read(&text).ok().map(Arc::new));
    puzzle.ok_or_else(|| JsError::new("no such puzzle"))
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::new())?)
}

/// The build writes each to a file of its own.
#[wasm_bindgen(js_name = packedPuzzles, unchecked_return_type = "PackedPuzzle[]")]
pub fn packed_puzzles() -> Result<JsValue, JsError> {
    to_js(&built_in().map(|puzzle| PackedPuzzle::of(puzzle)).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = mostPuzzleBytes)]
pub fn most_puzzle_bytes() -> usize {
    MAX_FILE_BYTES
}

/// A user's own file, or else its error in each language. Its id follows from its text.
#[wasm_bindgen(js_name = readPuzzle, unchecked_return_type = "PackedPuzzle | Record<Language, string>")]
pub fn read_puzzle(text: &str) -> Result<JsValue, JsError> {
    match Puzzle::read(text) {
        Ok(mut puzzle) => {
            puzzle.id = format!("{}-{:08x}", Puzzle::OWN, CRC.checksum(text.as_bytes()));
            Arc::make_mut(&mut puzzle.words)
                .retain(|(key, _)| !FIXED_WORDS.iter().any(|it| key.starts_with(it)));
            to_js(&PackedPuzzle::of(&puzzle))
        }
        Err(error) => to_js(&Words::of(|language| error.say(language))),
    }
}
