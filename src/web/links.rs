//! The third module. It is apart from the second, so that Share waits for little.

use wasm_bindgen::prelude::*;

use crate::internal::compress_packed;

/// For `Page.fragment`. `undefined` if the maze is too large for a link.
#[wasm_bindgen]
pub fn compress(packed: &[u8]) -> Option<String> {
    compress_packed(packed)
}
