//! The third module. It is apart from the second, so that Share waits for little.

use wasm_bindgen::prelude::*;

use crate::internal::{add_run, compress_packed};

/// For `Page.fragment`. `undefined` if the maze is too large for a link.
#[wasm_bindgen]
pub fn compress(packed: &[u8]) -> Option<String> {
    compress_packed(packed)
}

/// A fragment with a program's run in it. `undefined` if the link would be too long.
#[wasm_bindgen(js_name = withRun)]
pub fn with_run(fragment: &str, packed: &[u8], run: &[u8]) -> Option<String> {
    add_run(fragment, packed, run)
}
