//! Choosing the reader that suits a text.

use std::{borrow::Cow, sync::Arc};

use super::{
    alphabet::Alphabet,
    cause::{Cause, MAX_TEXT_BYTES},
    draft::{Draft, Parsed},
    error::ParseError,
    foreign, movingai, regions, strict, tidy,
};
use crate::{maze::Cell, puzzle::Puzzle};

/// Reads a maze, in any of the forms in `docs/maze-text.md`.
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
    read_draft(text, &Alphabet::of(puzzle), from, to)?.finish(puzzle)
}

/// Reads the tiles, and every end that the alphabet has a letter for or that is given.
pub fn read_draft(
    text: &str,
    alphabet: &Alphabet,
    from: Option<Cell>,
    to: Option<Cell>,
) -> Result<Draft, ParseError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TooLong.into());
    }
    // Editors give the byte order mark no column.
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if let Some(draft) = strict::read(text, alphabet)? {
        return draft.with_ends(alphabet, from, to);
    }
    // UTF-16 with no mark arrives with a NUL beside each character.
    let has_nuls = text.contains('\0');
    let text = if has_nuls { Cow::Owned(text.replace('\0', "")) } else { Cow::Borrowed(text) };
    foreign::refuse_other_files(&text)?;
    let draft = match movingai::read(&text, alphabet) {
        Ok(Some(map)) => regions::choose_ends(map, alphabet, from, to)
            .and_then(|map| map.with_ends(alphabet, from, to)),
        Ok(None) => tidy::read(&text, alphabet, from, to),
        Err(error) => Err(error),
    };
    draft.map_err(|error| if has_nuls { error.with_nuls() } else { error })
}
