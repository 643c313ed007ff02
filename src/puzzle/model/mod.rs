//! What a puzzle is, and how its file is read. The build script shares this folder.

mod definition;
mod effect;
mod file;
mod looks;
mod read;

pub use definition::{By, MoveRule, Puzzle, Refusal, Tile, TileRule, TileSet};
pub use effect::Layer;
pub use looks::{Colour, Glyph, LayerLook, Themed, TileLook};
