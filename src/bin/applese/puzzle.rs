//! The `--puzzle` option: a built-in puzzle's id, or a file.

use std::{ffi::OsStr, path::Path, sync::Arc};

use applese_maze::{
    internal::{Language, MAX_FILE_BYTES, Puzzle, Say, built_in, decode, default_puzzle, find},
    say,
};
use clap::{Arg, value_parser};

use crate::{error::Error, escape::escaped, input, options};

/// UTF-16 takes two bytes for a character, and four for the end of a line.
const MOST_BYTES: usize = 4 * MAX_FILE_BYTES;

pub fn argument(language: Language) -> Arg {
    let help = say!(
        language,
        "An id from `applese puzzles`, or your own FILE.toml [default: applese]",
        "`applese puzzles` 列出的某个 id，或你自己的 FILE.toml [默认：applese]"
    );
    Arg::new("puzzle")
        .long("puzzle")
        .value_name("ID")
        .value_parser(value_parser!(std::ffi::OsString))
        .global(true)
        .display_order(98)
        .help(help)
}

/// Read ahead of the other arguments, because their values depend on it.
pub fn chosen(language: Language) -> Result<Arc<Puzzle>, Error> {
    let Some(given) = options::ahead("--puzzle") else { return Ok(Arc::clone(default_puzzle())) };
    let (name, path) = (given.to_string_lossy().to_lowercase(), Path::new(&given));
    if let Some(puzzle) = find(&name) {
        return Ok(Arc::clone(puzzle));
    }
    if path.extension().is_some() || path.file_name() != Some(&given) || path.is_file() {
        return read(path, language).map(Arc::new).map_err(|cause| {
            Error::Message(format!("{}: {}", shown(path.as_os_str()), escaped(&cause)))
        });
    }
    let ids = built_in().map(|puzzle| puzzle.id.as_str()).collect::<Vec<_>>().join(", ");
    let name = shown(&given);
    Err(Error::Message(say!(
        language,
        "There is no puzzle “{name}”. Give a FILE.toml, or one of: {ids}",
        "没有叫“{name}”的谜题。请给出 FILE.toml，或者下列之一：{ids}"
    )))
}

fn shown(name: &OsStr) -> String {
    escaped(&name.to_string_lossy())
}

fn read(path: &Path, language: Language) -> Result<Puzzle, String> {
    let most = MAX_FILE_BYTES >> 10;
    let bytes = input::bytes(Some(path), MOST_BYTES, language)?.ok_or_else(|| {
        say!(language, "A puzzle file is at most {most} KiB.", "谜题文件不能超过 {most} KiB。")
    })?;
    let (text, _) = decode(&bytes, language).map_err(|error| error.say(language))?;
    // A link carries the text, and is the same whichever system saved the file.
    Puzzle::read(&text.replace("\r\n", "\n")).map_err(|error| error.say(language))
}
