//! A learner's file, and what is put around it so that it runs as at a judge and can be traced.

mod language;

pub use language::SourceLanguage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub language: SourceLanguage,
    pub text: String,
}
