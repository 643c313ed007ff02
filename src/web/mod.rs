//! The WebAssembly bindings: the only code that knows of JavaScript.

mod page;
mod reader;
mod solver;

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// `None` becomes `undefined`, as the generated types say.
fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_throw()
}
