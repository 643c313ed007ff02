//! Where a puzzle comes from, and how it is got from there.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Puzzle, find};

/// Saves and links hold this, so the order of its variants is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin<'a> {
    Id(&'a str),
    /// The text of a user's own file.
    File(&'a str),
}

/// [`load`], except in the page, which downloads a puzzle only when it is wanted.
pub type Loader = fn(Origin) -> Option<Arc<Puzzle>>;

impl<'a> Origin<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        puzzle.source.as_deref().map_or(Self::Id(&puzzle.id), Self::File)
    }
}

/// `None` for an unknown id or a bad file.
pub fn load(origin: Origin) -> Option<Arc<Puzzle>> {
    match origin {
        Origin::Id(id) => find(id).cloned(),
        Origin::File(text) => Puzzle::read(text).ok().map(Arc::new),
    }
}
