//! `applese [FILE]`: the judge's output alone.

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::Arc,
};

use applese_maze::internal::{Language, Puzzle, judge::right_output};

use crate::{error::Error, input::Source};

pub fn run(source: &Source, puzzle: &Arc<Puzzle>, language: Language) -> Result<ExitCode, Error> {
    io::stdout().write_all(right_output(&source.read(puzzle, language)?)?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
