//! The puzzles that come with the product. `build.rs` lists them.

use std::sync::{Arc, LazyLock, OnceLock};

use super::Puzzle;

/// A puzzle is unpacked when it is first wanted, so that the command line starts at once.
struct Packed {
    id: &'static str,
    bytes: &'static [u8],
    puzzle: OnceLock<Arc<Puzzle>>,
}

/// Apart from the others, so that the page's module holds this one alone.
static DEFAULT: LazyLock<Arc<Puzzle>> =
    LazyLock::new(|| unpack(include_bytes!(concat!(env!("OUT_DIR"), "/default"))));

static OTHERS: LazyLock<Vec<Packed>> = LazyLock::new(|| {
    let all = include_bytes!(concat!(env!("OUT_DIR"), "/others"));
    let all: Vec<(&str, &[u8])> = postcard::from_bytes(all).expect("the build script packed it");
    all.into_iter().map(|(id, bytes)| Packed { id, bytes, puzzle: OnceLock::new() }).collect()
});

fn unpack(bytes: &[u8]) -> Arc<Puzzle> {
    Arc::new(Puzzle::from_bytes(bytes).expect("the build script packed it"))
}

/// These bytes pass between the parts of one build, and are never stored.
impl Puzzle {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a puzzle is plain data")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

impl Packed {
    fn puzzle(&self) -> &Arc<Puzzle> {
        self.puzzle.get_or_init(|| unpack(self.bytes))
    }
}

#[expect(clippy::range_plus_one, reason = "an inclusive range has no exact size")]
pub fn built_in() -> impl ExactSizeIterator<Item = &'static Arc<Puzzle>> + Clone {
    (0..OTHERS.len() + 1)
        .map(|place| place.checked_sub(1).map_or(default_puzzle(), |other| OTHERS[other].puzzle()))
}

pub fn find(id: &str) -> Option<&'static Arc<Puzzle>> {
    let other = OTHERS.iter().find(|packed| packed.id == id).map(Packed::puzzle);
    other.or_else(|| Some(default_puzzle()).filter(|puzzle| puzzle.id == id))
}

pub fn default_puzzle() -> &'static Arc<Puzzle> {
    &DEFAULT
}
