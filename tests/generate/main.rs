//! The seeded generators.

#![cfg(not(target_arch = "wasm32"))]

mod applese;
#[path = "../common/mod.rs"]
mod common;
mod family;
mod mistakes;
mod orders;
mod sheet;
