//! A puzzle is data: a TOML file, read and checked here. `docs/architecture.md` lists its keys.

pub mod applese;
mod built_in;
mod definition;
mod effect;
mod file;
mod looks;
mod read;

pub use built_in::{built_in, default_puzzle};
pub use definition::{By, MAX_STATES, MoveRule, Puzzle, Refusal, Tile, TileRule, TileSet};
pub use effect::Layer;
pub use looks::{Colour, Glyph, LayerLook, Themed, TileLook};
pub use read::PuzzleError;
