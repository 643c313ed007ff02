//! The WebAssembly bindings: the only code that knows of JavaScript.

mod page;
mod solver;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
