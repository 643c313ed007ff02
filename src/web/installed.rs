//! The puzzles that the page has. It starts with the default, and is handed others ready to use.

use std::{cell::RefCell, sync::Arc};

use wasm_bindgen::prelude::*;

use crate::internal::{Origin, Puzzle, default_puzzle, inflate_maze, origin_of};

thread_local! {
    static INSTALLED: RefCell<Vec<Arc<Puzzle>>> = RefCell::new(vec![Arc::clone(default_puzzle())]);
}

/// A user's own puzzle has an id here too.
pub(super) fn installed(origin: Origin) -> Option<Arc<Puzzle>> {
    let is_meant =
        |puzzle: &&Arc<Puzzle>| origin == Origin::of(puzzle) || origin == Origin::Id(&puzzle.id);
    INSTALLED.with_borrow(|puzzles| puzzles.iter().find(is_meant).cloned())
}

/// Takes what the second module has packed.
#[wasm_bindgen(js_name = installPuzzle)]
pub fn install_puzzle(bytes: &[u8]) -> Result<(), JsError> {
    let puzzle = Puzzle::from_bytes(bytes).ok_or_else(|| JsError::new("not a puzzle"))?;
    if installed(Origin::of(&puzzle)).is_none() {
        INSTALLED.with_borrow_mut(|puzzles| puzzles.push(Arc::new(puzzle)));
    }
    Ok(())
}

/// What must be installed before a save can be opened, if anything: an id, or the text of a file.
#[wasm_bindgen(
    js_name = missingPuzzle,
    unchecked_return_type = "[isFile: boolean, text: string] | undefined"
)]
pub fn missing_puzzle(packed: &[u8]) -> JsValue {
    let pair = |is_file: bool, text: &str| js_sys::Array::of2(&is_file.into(), &text.into()).into();
    match origin_of(packed).filter(|&origin| installed(origin).is_none()) {
        Some(Origin::Id(id)) => pair(false, id),
        Some(Origin::File(text)) => pair(true, text),
        None => JsValue::UNDEFINED,
    }
}

/// The save in a link's value of `maze=`. Empty if that is damaged.
#[wasm_bindgen(js_name = linkedSave)]
pub fn linked_save(maze: &str) -> Vec<u8> {
    inflate_maze(maze).unwrap_or_default()
}
