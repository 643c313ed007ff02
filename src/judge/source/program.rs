//! A program as the learner wrote it.

use super::{
    c, java,
    language::SourceLanguage,
    leetcode::{self, Call},
    lexer::tokens,
    python,
};
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub language: SourceLanguage,
    pub text: String,
}

impl Source {
    /// The name and text of each file to build. The first is the learner's, with its lines unmoved.
    ///
    /// C and C++ are compiled with `-include applese.h`, and Python starts at `run.py`. If the traced
    /// files don't compile, the plain ones may.
    pub fn files(&self, puzzle: &Puzzle, traced: bool) -> Vec<(String, String)> {
        let text =
            self.text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let call = Call::find(&tokens(&text, self.language), self.language, puzzle);
        match self.language {
            SourceLanguage::C => c::c_files(&text),
            SourceLanguage::Cpp => c::cpp_files(&text, call.as_ref(), traced),
            SourceLanguage::Python => python::files(&text, call.as_ref(), traced),
            SourceLanguage::Java => java::files(&text, call.as_ref(), traced),
        }
    }

    /// The class that `java` is to run.
    pub fn main_class(&self, puzzle: &Puzzle) -> &str {
        let tokens = tokens(&self.text, self.language);
        java::main_class(&tokens, Call::find(&tokens, self.language, puzzle).is_some())
    }

    /// Whether it is a bare `class Solution` with no method for this puzzle, so that nothing can run it.
    pub fn is_for_another_puzzle(&self, puzzle: &Puzzle) -> bool {
        let tokens = tokens(&self.text, self.language);
        leetcode::is_bare(&tokens, self.language)
            && Call::find(&tokens, self.language, puzzle).is_none()
    }
}
