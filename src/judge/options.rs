//! What a check is told before it starts.

use std::ffi::OsStr;

use super::source::{Source, SourceLanguage};

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// How many inputs to try.
    pub tests: usize,
    pub seed: u32,
    /// How many runs may be under way at once.
    pub parallel: usize,
    /// How much of the program's time to spend on making a failing maze smaller.
    pub shrink_seconds: f64,
    /// The same for the experiments that hints rest on.
    pub hint_seconds: f64,
    /// Once this many runs have timed out, the failing maze is neither shrunk nor run again.
    pub most_timeouts: u32,
    /// Whether the driver heeds `Run::withholds_input`.
    pub can_withhold_input: bool,
}

impl Options {
    pub const TERMINAL: Self = Self {
        tests: 400,
        seed: 1,
        parallel: 1,
        shrink_seconds: 10.0,
        hint_seconds: 10.0,
        most_timeouts: u32::MAX,
        can_withhold_input: true,
    };

    /// Someone is watching, and runs take turns. A looping program times out on its test, again to
    /// confirm that, and on one smaller maze.
    pub const PAGE: Self = Self {
        shrink_seconds: 3.0,
        hint_seconds: 3.5,
        most_timeouts: 3,
        can_withhold_input: false,
        ..Self::TERMINAL
    };
}

/// What is known of the program that is checked.
#[derive(Clone, Debug, Default)]
pub struct Subject {
    pub source: Option<Source>,
    /// Hints are worded for it.
    pub language: Option<SourceLanguage>,
    /// Whether a traced run writes its pushes and pops.
    pub can_trace: bool,
}

impl Subject {
    pub fn built(source: Source, can_trace: bool) -> Self {
        Self { language: Some(source.language), source: Some(source), can_trace }
    }

    /// Guesses the language from a command and its arguments.
    pub fn command(words: &[impl AsRef<OsStr>]) -> Self {
        let language = |word: &str| {
            let file = word.rsplit(['/', '\\']).next().unwrap_or(word).to_ascii_lowercase();
            let name = file.trim_end_matches(".exe");
            match name.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.') {
                "python" | "pypy" | "py" => Some(SourceLanguage::Python),
                "java" => Some(SourceLanguage::Java),
                // What gcc and g++ call their output.
                _ if file == "a.out" || file == "a.exe" => Some(SourceLanguage::Cpp),
                _ => SourceLanguage::of_file(&file),
            }
        };
        Self {
            language: words.iter().find_map(|word| language(&word.as_ref().to_string_lossy())),
            ..Self::default()
        }
    }
}
