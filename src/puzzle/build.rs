//! The build script. It checks the built-in puzzles' files and packs them, so that a bad file is a
//! compile error and the page downloads no TOML parser.

#![allow(dead_code, unused_imports, reason = "it uses a part of the modules that it shares")]

#[path = "../language.rs"]
mod language;
mod model;

use std::{env, error::Error, fs, path::Path};

use model::Puzzle;

/// Each is a folder here, with a `puzzle.toml`. The page and the command line use the first.
const BUILT_IN: &[&str] = &["applese"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut puzzles = Vec::new();
    for id in BUILT_IN {
        let path = format!("src/puzzle/{id}/puzzle.toml");
        println!("cargo::rerun-if-changed={path}");
        let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        match Puzzle::read(id, &text) {
            Ok(puzzle) => puzzles.push(puzzle),
            Err(error) => println!("cargo::error={path}, {error}"),
        }
    }
    let packed = postcard::to_allocvec(&puzzles).map_err(|error| error.to_string())?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("puzzles"), packed)?)
}
