//! Choosing the reader that suits a text.

use std::{borrow::Cow, sync::Arc};

use super::{
    alphabet::Alphabet,
    cause::{Cause, MAX_TEXT_BYTES},
    draft::{Parsed, ParsedCases, Wanted},
    error::ParseError,
    foreign, movingai, regions, strict, tidy,
};
use crate::{maze::Cell, puzzle::Puzzle};

/// Reads every case of an input, in any of the forms in `docs/maze-text.md`. A parameter that the
/// text leaves out keeps its value from `puzzle`, with a warning.
pub fn parse_cases(puzzle: &Arc<Puzzle>, text: &str) -> Result<ParsedCases, ParseError> {
    let alphabet = Alphabet::of(puzzle);
    read(text, &alphabet, Wanted { several: alphabet.has_cases(), ..Wanted::default() })
}

/// Like [`parse_cases`], but a second case is an error.
pub fn parse(puzzle: &Arc<Puzzle>, text: &str) -> Result<Parsed, ParseError> {
    parse_with_ends(puzzle, text, None, None)
}

/// Like [`parse`], but `from` and `to` move or supply the start and the target.
pub fn parse_with_ends(
    puzzle: &Arc<Puzzle>,
    text: &str,
    from: Option<Cell>,
    to: Option<Cell>,
) -> Result<Parsed, ParseError> {
    let ParsedCases { mut grids, notes } =
        read(text, &Alphabet::of(puzzle), Wanted { several: false, from, to })?;
    Ok(Parsed { grid: grids.swap_remove(0), notes })
}

/// Whether the text is one case just as its judge writes it, which is the quickest to read.
pub fn is_exact(puzzle: &Arc<Puzzle>, text: &str) -> bool {
    matches!(strict::read(text, &Alphabet::of(puzzle), Wanted::default()), Ok(Some(_)))
}

fn read(text: &str, alphabet: &Alphabet, wanted: Wanted) -> Result<ParsedCases, ParseError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TooLong.into());
    }
    // Editors give the byte order mark no column.
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if let Some(cases) = strict::read(text, alphabet, wanted)? {
        return Ok(cases);
    }
    // UTF-16 with no mark arrives with a NUL beside each character.
    let has_nuls = text.contains('\0');
    let text = if has_nuls { Cow::Owned(text.replace('\0', "")) } else { Cow::Borrowed(text) };
    foreign::refuse_other_files(&text)?;
    let cases = match movingai::read(&text, alphabet) {
        Ok(Some(map)) => regions::choose_ends(map, alphabet, wanted).and_then(|map| {
            let mut cases = ParsedCases::default();
            cases.add(map, alphabet, wanted)?;
            Ok(cases)
        }),
        Ok(None) => tidy::read(&text, alphabet, wanted),
        Err(error) => Err(error),
    };
    cases.map_err(|error| if has_nuls { error.with_nuls() } else { error })
}
