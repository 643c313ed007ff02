//! What was written or stored with an earlier build keeps working.
//!
//! Release c1658d6 wrote what is in `tests/fixtures/release`. No fixture that is used here may change.

#![cfg(not(target_arch = "wasm32"))]

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod rust_api;
mod stored;
