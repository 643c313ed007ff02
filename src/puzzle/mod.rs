//! A puzzle is data: a TOML file, whose keys `docs/architecture.md` lists.

pub mod applese;
mod built_in;
mod model;

pub use built_in::{built_in, default_puzzle};
pub use model::{By, Colour, Glyph, Layer, MoveRule, Puzzle, Refusal, Tile, TileSet};
