//! The WebAssembly bindings: the only code that knows of JavaScript.
//!
//! `www/module` compiles these files again, as a module for each feature, so they import only what the crate exports.

#[cfg(feature = "extras")]
mod extras;
#[cfg(feature = "page")]
mod installed;
#[cfg(feature = "links")]
mod links;
#[cfg(feature = "page")]
mod page;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
