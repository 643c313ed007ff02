//! What is wrong with a puzzle file.

use std::{fmt, ops::Range};

use crate::language::{Language, Say, Words};

/// What is wrong with a puzzle file, and on which line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleError {
    line: usize,
    cause: Words<String>,
}

/// A cause, with the bytes of the file that it is about.
pub(super) type Checked<T> = Result<T, (Range<usize>, Words<String>)>;

/// `require!(condition, spanned value, "English {x}", "中文 {x}")` returns the cause unless it holds.
macro_rules! require {
    ($holds:expr, $about:expr, $english:literal, $chinese:literal $(,)?) => {
        if !$holds {
            let cause = $crate::language::Words { en: format!($english), zh: format!($chinese) };
            return Err(($about.span(), cause));
        }
    };
}
pub(super) use require;

impl PuzzleError {
    pub(super) fn new(text: &str, (span, cause): (Range<usize>, Words<String>)) -> Self {
        Self {
            line: text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1,
            cause,
        }
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl Say for PuzzleError {
    fn say(&self, language: Language) -> String {
        let (line, cause) = (self.line, self.cause.get(language));
        match language {
            Language::English => format!("line {line}: {cause}"),
            Language::Chinese => format!("第 {line} 行：{cause}"),
        }
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Language::English))
    }
}

impl std::error::Error for PuzzleError {}
