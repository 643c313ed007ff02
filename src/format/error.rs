//! Why a text is not a maze.

use std::fmt;

use super::{cause::Cause, place::Place};
use crate::{
    language::{Language, Say},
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
    /// The text held NULs, so it may be UTF-16 of which only the ASCII survived.
    had_nuls: bool,
}

impl ParseError {
    /// A stable name for the cause, in kebab case, such as `"unknown-symbol"`.
    /// Later versions may add names.
    pub fn code(&self) -> &'static str {
        self.cause.code()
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

    /// The same error, without advice that suits only text copied from elsewhere.
    #[doc(hidden)]
    pub fn for_typed_text(mut self) -> Self {
        if let Cause::RowLength { may_lack_tilde, .. } = &mut self.cause {
            *may_lack_tilde = false;
        }
        self
    }

    pub(super) fn with_nuls(self) -> Self {
        Self { had_nuls: self.cause != Cause::NotText, ..self }
    }

    pub(super) fn is_out_of_memory(&self) -> bool {
        self.cause == Cause::OutOfMemory
    }
}

impl Cause {
    /// `offset` is in bytes of `text`.
    pub fn at(self, text: &str, offset: usize) -> ParseError {
        ParseError { place: Some(Place::of(text, offset)), ..self.into() }
    }
}

impl From<Cause> for ParseError {
    fn from(cause: Cause) -> Self {
        Self { cause, place: None, had_nuls: false }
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
        self.say_counting_from(1, language)
    }

    fn say_counting_from(&self, first: u32, language: Language) -> String {
        let mut cause = self.cause.sentence(first, language);
        if self.had_nuls {
            cause += &say!(
                language,
                " The file may be UTF-16 with no byte order mark: save it as UTF-8.",
                "文件可能是不带 BOM 的 UTF-16，请另存为 UTF-8。"
            );
        }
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
