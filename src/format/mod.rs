//! Maze text: what people have in, a grid or a coded error out.
//!
//! The judge's own text takes one quick pass (`clean`). Anything else is read in layers:
//! `glyphs` undoes what software did to characters, `items` cuts lines into size lines, rows and
//! prose, `blocks` groups those and picks the maze, `rows` finds its edges, and `cells` fills it.

mod blocks;
mod cells;
mod clean;
#[cfg(feature = "cli")]
mod decode;
mod draft;
mod error;
mod glyphs;
mod items;
mod lead;
mod messages;
mod movingai;
mod note;
mod piece;
mod place;
mod regions;
mod rows;
mod survey;
mod write;

#[cfg(feature = "cli")]
pub use decode::decode;
pub use error::ParseError;
pub use note::Note;
pub use write::{judge_text, printed};

use crate::maze::{Cell, Grid};

pub const MAX_TEXT_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    pub grid: Grid,
    /// What was repaired, skipped or chosen: at most one note of each kind.
    pub notes: Vec<Note>,
}

/// Reads a maze, in any of the forms in `docs/maze-text.md`.
pub fn parse(text: &str) -> Result<Parsed, ParseError> {
    parse_with_ends(text, None, None)
}

/// Like [`parse`], but `from` and `to` move or supply the start and the target.
pub fn parse_with_ends(
    text: &str,
    from: Option<Cell>,
    to: Option<Cell>,
) -> Result<Parsed, ParseError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ParseError::too_long());
    }
    // Editors give the byte order mark no column.
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let draft = if let Some(draft) = clean::read(text)? {
        draft
    } else if let Some(map) = movingai::read(text)? {
        regions::choose_ends(map, from, to)?
    } else {
        blocks::read(text)?
    };
    draft.finish(from, to)
}
