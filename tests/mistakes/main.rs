//! The catalogue of algorithms and mistakes.

#![cfg(not(target_arch = "wasm32"))]

mod applese;
#[path = "../common/mod.rs"]
mod common;
mod family;
mod mazes;
mod shortest;
mod words;
