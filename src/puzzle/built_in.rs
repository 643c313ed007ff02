//! The puzzles that come with the product. `build.rs` lists them.

use std::sync::{Arc, LazyLock};

use super::Puzzle;

static PUZZLES: LazyLock<Vec<Arc<Puzzle>>> = LazyLock::new(|| {
    let packed = include_bytes!(concat!(env!("OUT_DIR"), "/puzzles"));
    let puzzles: Vec<Puzzle> = postcard::from_bytes(packed).expect("the build script packed them");
    puzzles.into_iter().map(Arc::new).collect()
});

pub fn built_in() -> &'static [Arc<Puzzle>] {
    &PUZZLES
}

pub fn default_puzzle() -> &'static Arc<Puzzle> {
    &PUZZLES[0]
}
