//! What a puzzle is, and how its file is read. The build script shares this folder.

mod colour;
mod definition;
mod effect;
mod error;
mod file;
mod judge;
mod looks;
mod names;
mod read;
mod searching;

pub use colour::{Colour, Themed};
pub use definition::{
    By, End, Kind, MAX_STATES, Mark, MoveRule, Puzzle, Refusal, Tile, TileRule, TileSet,
};
pub use effect::{Effect, Layer};
pub use error::PuzzleError;
pub use judge::{Cases, Field, Header, Input, Output, Parameter, Promise};
pub use looks::{Glyph, LayerLook, TileLook};
pub use read::MAX_FILE_BYTES;
pub use searching::{Estimate, Searching};
