//! The WebAssembly bindings: the only code that knows of JavaScript.
//!
//! `www/module` compiles these files again, as two modules, so they import only what the crate exports.

#[cfg(feature = "extras")]
mod extras;
#[cfg(feature = "page")]
mod installed;
#[cfg(feature = "page")]
mod page;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
