//! The page's state, driven by the commands that the page sends.

#![cfg(not(target_arch = "wasm32"))]

mod cases;
#[path = "../common/mod.rs"]
mod common;
mod drawing;
mod driver;
mod editing;
mod family;
mod findings;
mod hiding;
mod keeping;
mod layers;
mod looks;
mod marks;
mod mistakes;
mod monkey;
mod naming;
mod programs;
mod puzzles;
mod queues;
mod variety;
mod walking;
mod watching;
mod wave;
