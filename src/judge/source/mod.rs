//! A learner's file, and what is put around it so that it runs as at a judge and can be traced.

mod c;
mod java;
mod language;
mod leetcode;
mod lexer;
mod program;
mod python;
mod structs;

pub use language::SourceLanguage;
pub use program::Source;
