//! The build script. It checks the built-in puzzles' files and packs them, so that a bad file is a
//! compile error and the page downloads no TOML parser.

#![allow(dead_code, unused_imports, reason = "it uses a part of the modules that it shares")]

#[path = "../language.rs"]
mod language;
// The model's files name it by its path in the crate.
#[path = "."]
mod puzzle {
    pub mod model;
}

use std::{env, error::Error, fs, path::Path};

use puzzle::model::Puzzle;

/// Each kind is a folder here, with a file for each of its judges. The first is the default.
const BUILT_IN: &[(&str, &[&str])] = &[
    ("applese", &["applese"]),
    ("plain", &["boj-2178", "cses-1193", "lc-1091"]),
    ("breaking", &["boj-2206", "lc-1293", "noi-6044"]),
    ("keys", &["boj-1194", "hdu-1429", "lc-864"]),
    ("switches", &["abc420-d"]),
    ("costs", &["hdu-1242", "boj-1261"]),
    ("teleports", &["luogu-p1825"]),
    ("turning", &["aoc-2024-16"]),
];

fn read(kind: &str, name: &str) -> Result<String, String> {
    let path = format!("src/puzzle/{kind}/{name}.toml");
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut puzzles = Vec::new();
    for &(kind, ids) in BUILT_IN {
        for &id in ids {
            let text = read(kind, id)? + &read(kind, "kind")? + &read(kind, "search")?;
            match Puzzle::read_built_in(id, &text) {
                Ok(puzzle) => puzzles.push((id, pack(&puzzle)?)),
                Err(error) => {
                    println!("cargo::error={kind}/{{{id},kind,search}}.toml, joined, {error}");
                }
            }
        }
    }
    let folder = env::var("OUT_DIR")?;
    let (default, others) = puzzles.split_first().ok_or("no puzzle could be read")?;
    fs::write(Path::new(&folder).join("default"), &default.1)?;
    Ok(fs::write(Path::new(&folder).join("others"), pack(&others)?)?)
}

fn pack(value: &impl serde::Serialize) -> Result<Vec<u8>, String> {
    postcard::to_allocvec(value).map_err(|error| error.to_string())
}
