//! `applese [FILE]`: the answer alone.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use applese_maze::{
    Maze,
    internal::{Language, printed},
};
use clap::ArgMatches;

use crate::{error::Error, input};

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode, Error> {
    let time = Maze::from(input::read(matches, language)?).least_time()?;
    writeln!(io::stdout(), "{}", printed(time))?;
    Ok(ExitCode::SUCCESS)
}
