//! The puzzles that come with the product.

use std::sync::{Arc, LazyLock};

use super::Puzzle;

/// Each puzzle's id and file. The page and the command line use the first.
const FILES: &[(&str, &str)] = &[("applese", include_str!("applese/puzzle.toml"))];

static PUZZLES: LazyLock<Vec<Arc<Puzzle>>> = LazyLock::new(|| {
    let read = |&(id, text)| Puzzle::read(id, text).unwrap_or_else(|error| panic!("{id}: {error}"));
    FILES.iter().map(read).map(Arc::new).collect()
});

pub fn built_in() -> &'static [Arc<Puzzle>] {
    &PUZZLES
}

pub fn default_puzzle() -> &'static Arc<Puzzle> {
    &PUZZLES[0]
}
