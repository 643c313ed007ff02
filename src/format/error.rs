//! Why a text is not a maze.

use std::fmt;

use super::{glyphs::Glyphs, place::Place};
use crate::{
    language::{Language, Say},
    maze::{Cell, End, Size},
    say,
    work::OutOfMemory,
};

/// Why a text could not be read as a maze.
///
/// It displays as an English message that gives the place, the cause and a way to fix it. The
/// wording may change; [`code`](Self::code) does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    cause: Cause,
    place: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    TooLong,
    TooLarge,
    TooSmall,
    OutOfMemory,
    NoMaze,
    SecondMaze,
    BadHeader,
    SwappedHeader { rows: usize, columns: usize },
    MissingRows { declared: usize, found: usize },
    ExtraRows { declared: usize, found: usize },
    RowLength { found: usize, width: usize, at_least: bool },
    UnknownSymbol(char),
    EmptyCell,
    BadLineNumber,
    AmbiguousEllipses,
    UnknownWidth,
    AmbiguousFence,
    NoEnd(End),
    SecondEnd(End),
    EndOutside(End, Cell, Size),
    EndOnWall(End, Cell),
    EndWalledIn(End, Cell),
    SameEnds(Cell),
    BadMapHeader,
    UnknownMapSymbol(char),
    MapRowLength { found: usize, width: usize },
    NoRoom,
}

impl ParseError {
    /// A stable name for the cause, in kebab case, such as `"unknown-symbol"`.
    /// Later versions may add names.
    pub fn code(&self) -> &'static str {
        match self.cause {
            Cause::TooLong => "too-long",
            Cause::TooLarge => "too-large",
            Cause::TooSmall => "too-small",
            Cause::OutOfMemory => "out-of-memory",
            Cause::NoMaze => "no-maze",
            Cause::SecondMaze => "second-maze",
            Cause::BadHeader | Cause::BadMapHeader => "bad-header",
            Cause::SwappedHeader { .. } => "swapped-header",
            Cause::MissingRows { .. } => "missing-rows",
            Cause::ExtraRows { .. } => "extra-rows",
            Cause::RowLength { .. } | Cause::MapRowLength { .. } => "row-length",
            Cause::UnknownSymbol(_) | Cause::UnknownMapSymbol(_) => "unknown-symbol",
            Cause::EmptyCell => "empty-cell",
            Cause::BadLineNumber => "bad-line-number",
            Cause::AmbiguousEllipses | Cause::UnknownWidth => "ambiguous-ellipsis",
            Cause::AmbiguousFence => "ambiguous-fence",
            Cause::NoEnd(End::Start) => "no-start",
            Cause::NoEnd(End::Target) => "no-target",
            Cause::SecondEnd(End::Start) => "second-start",
            Cause::SecondEnd(End::Target) => "second-target",
            Cause::EndOutside(..) => "end-outside",
            Cause::EndOnWall(..) => "end-on-wall",
            Cause::SameEnds(_) => "same-ends",
            Cause::EndWalledIn(..) | Cause::NoRoom => "no-room",
        }
    }

    /// The line of the fault, from 1. `None` if it has no one place, as when `S` is missing.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|place| place.line)
    }

    /// The column of the fault, from 1, in characters (Unicode scalar values) of the text as it
    /// was given. `None` exactly when [`line`](Self::line) is.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|place| place.column)
    }

    /// For refusing a file by its size, before reading it.
    #[doc(hidden)]
    pub fn too_long() -> Self {
        Cause::TooLong.into()
    }

    pub(super) fn is_out_of_memory(&self) -> bool {
        self.cause == Cause::OutOfMemory
    }
}

impl Cause {
    pub fn at(self, text: &str, offset: usize) -> ParseError {
        ParseError { cause: self, place: Some(Place::of(text, offset)) }
    }

    pub fn unknown_symbol(text: &str, offset: usize) -> ParseError {
        let written = text[offset..].chars().next().filter(|first| !matches!(first, '&' | '\\'));
        Self::UnknownSymbol(written.unwrap_or_else(|| Glyphs::new(text, offset).peek()))
            .at(text, offset)
    }
}

impl From<Cause> for ParseError {
    fn from(cause: Cause) -> Self {
        Self { cause, place: None }
    }
}

#[doc(hidden)]
impl From<OutOfMemory> for ParseError {
    fn from(_: OutOfMemory) -> Self {
        Cause::OutOfMemory.into()
    }
}

impl Say for ParseError {
    fn say(&self, language: Language) -> String {
        let cause = self.cause.say(language);
        match self.place {
            Some(Place { line, column }) => say!(
                language,
                "Line {line}, column {column}: {cause}",
                "文本第 {line} 行第 {column} 列：{cause}"
            ),
            None => cause,
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Language::English))
    }
}

impl std::error::Error for ParseError {}
