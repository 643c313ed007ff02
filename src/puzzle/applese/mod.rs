//! Water and fire by name, for the code that is this puzzle's own.

use std::sync::Arc;

use super::{Layer, Puzzle, Tile, default_puzzle};

pub const ID: &str = "applese";

pub const WATER: Layer = 0;

// These follow from the order in `applese.toml`. Version 1 links and saves store them.
pub const WALL: Tile = Tile(1);
pub const POOL: Tile = Tile(2);
pub const LAVA: Tile = Tile(3);
pub const ITEM: Tile = Tile(4);

pub fn puzzle() -> &'static Arc<Puzzle> {
    default_puzzle()
}
