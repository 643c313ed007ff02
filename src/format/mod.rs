//! Maze text: what people have in, a grid or a coded error out.

mod clean;
mod write;

pub use write::judge_text;

use crate::{
    language::{Language, Say},
    maze::{Cell, Grid},
    say,
};

pub const MAX_TEXT_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    pub grid: Grid,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(());

impl Say for Note {
    fn say(&self, language: Language) -> String {
        say!(language, "Replaced bytes that are not UTF-8.", "已替换不是 UTF-8 的字节。")
    }
}

/// Why a text is not a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(&'static str);

impl ParseError {
    /// A stable name for the cause.
    pub fn code(&self) -> &'static str {
        self.0
    }
    /// The line, from 1.
    pub fn line(&self) -> Option<usize> {
        None
    }
    /// The column, from 1.
    pub fn column(&self) -> Option<usize> {
        None
    }
    #[doc(hidden)]
    pub fn too_long() -> Self {
        Self("too-long")
    }
}

impl Say for ParseError {
    fn say(&self, language: Language) -> String {
        say!(language, "The text is not a maze.", "这段文本不是迷宫。")
    }
}

impl std::fmt::Display for ParseError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.say(Language::English))
    }
}

impl std::error::Error for ParseError {}

pub fn parse(text: &str) -> Result<Parsed, ParseError> {
    parse_with_ends(text, None, None)
}

pub fn parse_with_ends(
    text: &str,
    from: Option<Cell>,
    to: Option<Cell>,
) -> Result<Parsed, ParseError> {
    let grid = clean::read(text).ok_or(ParseError("no-maze"))?;
    let (start, target) = (from.unwrap_or(grid.start()), to.unwrap_or(grid.target()));
    let grid = Grid::new(grid.size(), grid.tiles().to_vec(), start, target)
        .ok_or(ParseError("end-outside"))?;
    Ok(Parsed { grid, notes: Vec::new() })
}

#[cfg(feature = "cli")]
pub fn decode(bytes: &[u8]) -> (std::borrow::Cow<'_, str>, Option<Note>) {
    let (text, _, replaced) = encoding_rs::UTF_8.decode(bytes);
    (text, replaced.then_some(Note(())))
}
