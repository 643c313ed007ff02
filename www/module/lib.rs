#![cfg(target_arch = "wasm32")]

#[path = "../../src/web/mod.rs"]
mod web;

pub use applese_maze::*;

/// Smaller than the standard allocator, and the download is a budget.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
