//! Frozen step traces, draw lists and command output, so that a change to any of them is deliberate.
//! The traces must never change, since links store step numbers.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;
#[expect(dead_code, reason = "the app's own tests use the rest")]
#[path = "../app/driver.rs"]
mod driver;

mod commands;
mod pictures;
mod traces;
