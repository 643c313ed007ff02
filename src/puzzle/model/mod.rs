//! What a puzzle is, and how its file is read. The build script shares this folder.

mod definition;
mod effect;
mod error;
mod file;
mod judge;
mod looks;
mod names;
mod read;

pub use definition::{By, End, Kind, Mark, MoveRule, Puzzle, Refusal, Tile, TileRule, TileSet};
pub use effect::{Effect, Layer};
pub use error::PuzzleError;
pub use judge::{Cases, Field, Header, Input, Output, Parameter, Promise};
pub use looks::{Colour, Glyph, LayerLook, Themed, TileLook};
pub use read::MAX_FILE_BYTES;
