//! A puzzle is data: a TOML file, whose keys `docs/puzzles.md` lists.

pub mod applese;
mod built_in;
mod model;
mod origin;

pub use built_in::{built_in, default_puzzle, find};
pub use model::{
    By, Cases, Colour, Effect, End, Estimate, Field, Glyph, Header, Layer, MAX_FILE_BYTES,
    MAX_STATES, Mark, MoveRule, Parameter, Promise, Puzzle, PuzzleError, Refusal, Tile, TileLook,
    TileRule, TileSet,
};
pub use origin::{Loader, Origin, load};
