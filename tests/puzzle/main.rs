//! A puzzle is data: one that the product has never seen goes through every part of it.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;
#[expect(dead_code, reason = "the app's own tests use the rest")]
#[path = "../app/driver.rs"]
mod driver;

mod family;
mod files;
mod invented;
mod judges;
mod oracle;
mod tower;
