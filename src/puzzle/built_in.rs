//! The puzzles that come with the product. `build.rs` lists them.

use std::sync::{Arc, LazyLock, OnceLock};

use super::Puzzle;

/// A puzzle is unpacked when it is first wanted, so that the command line starts at once.
struct Packed {
    id: &'static str,
    bytes: &'static [u8],
    puzzle: OnceLock<Arc<Puzzle>>,
}

static PACKED: LazyLock<Vec<Packed>> = LazyLock::new(|| {
    let all: Vec<(&str, &[u8])> = unpack(include_bytes!(concat!(env!("OUT_DIR"), "/puzzles")));
    all.into_iter().map(|(id, bytes)| Packed { id, bytes, puzzle: OnceLock::new() }).collect()
});

fn unpack<T: serde::Deserialize<'static>>(bytes: &'static [u8]) -> T {
    postcard::from_bytes(bytes).expect("the build script packed it")
}

impl Packed {
    fn puzzle(&self) -> &Arc<Puzzle> {
        self.puzzle.get_or_init(|| Arc::new(unpack(self.bytes)))
    }
}

pub fn built_in() -> impl ExactSizeIterator<Item = &'static Arc<Puzzle>> + Clone {
    PACKED.iter().map(Packed::puzzle)
}

pub fn find(id: &str) -> Option<&'static Arc<Puzzle>> {
    PACKED.iter().find(|packed| packed.id == id).map(Packed::puzzle)
}

pub fn default_puzzle() -> &'static Arc<Puzzle> {
    PACKED[0].puzzle()
}
