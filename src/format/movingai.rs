//! The `.map` files of the Moving AI Lab's pathfinding benchmarks.

use super::{
    alphabet::Alphabet,
    cause::Cause,
    draft::{Draft, checked_size},
    error::ParseError,
    note::{Note, Remark},
    place::Place,
};
use crate::puzzle::Tile;

/// A title or a fence may come before the header, but not a whole page.
const MOST_LINES_BEFORE: usize = 8;

/// The lines that are not blank, trimmed, each with its offset.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    text.split(['\n', '\r'])
        .map(str::trim_ascii)
        .filter(|line| !line.is_empty())
        .map(move |line| (offset(line), line))
}

/// What follows the key on a line such as `height 512`.
fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (word, rest) = line.split_at_checked(key.len())?;
    (word.eq_ignore_ascii_case(key) && rest.starts_with([' ', '\t'])).then(|| rest.trim_ascii())
}

fn side(line: &str, key: &str) -> Option<usize> {
    let digits =
        value(line, key).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))?;
    Some(digits.parse().unwrap_or(usize::MAX))
}

/// The name on a line such as `type octile`. Other names are variants of that one.
fn map_type(line: &str) -> Option<&str> {
    value(line, "type").filter(|name| {
        name.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("octile"))
            && name.bytes().all(|byte| byte.is_ascii_graphic())
    })
}

/// `None` if the text is not a map. The draft has no ends.
pub(super) fn read(text: &str, alphabet: &Alphabet) -> Result<Option<Draft>, ParseError> {
    // A puzzle without walls cannot hold a map.
    let puzzle = &alphabet.puzzle;
    let Some(wall) = puzzle.tiles().find(|&tile| puzzle.tile(tile).is_wall) else {
        return Ok(None);
    };
    let is_type = |line| map_type(line).is_some();
    let opens = |(_, line)| is_type(line) || side(line, "height").or(side(line, "width")).is_some();
    let Some(skipped) = lines(text).take(MOST_LINES_BEFORE).position(opens) else {
        return Ok(None);
    };
    let mut lines = lines(text).skip(skipped).peekable();
    let header_at = lines.peek().map_or(0, |line| line.0);
    let named = lines.next_if(|line| is_type(line.1)).and_then(|line| map_type(line.1));
    if let Some(name) = named.filter(|name| !name.eq_ignore_ascii_case("octile")) {
        return Err(Cause::MapType(name.into()).at(text, header_at));
    }
    let (mut height, mut width) = (None, None);
    let (declared, width) = loop {
        let (at, line) = lines.next().unwrap_or((text.len(), ""));
        match (height, width) {
            (Some(height), Some(width)) if line.eq_ignore_ascii_case("map") => {
                break (height, width);
            }
            (None, _) if side(line, "height").is_some() => height = side(line, "height"),
            (_, None) if side(line, "width").is_some() => width = side(line, "width"),
            _ if named.is_some() => return Err(Cause::BadMapHeader.at(text, at)),
            _ => return Ok(None),
        }
    };
    let size = checked_size(puzzle, declared, width).map_err(|cause| cause.at(text, header_at))?;
    let rows = lines.clone().take_while(|line| !line.1.starts_with("```"));
    let end = check(text, header_at, rows.clone(), declared, width)?;
    let mut draft = Draft::new(puzzle, size)?;
    for ((_, row), tiles) in rows.zip(draft.tiles.chunks_mut(width)) {
        for (slot, symbol) in tiles.iter_mut().zip(row.bytes()) {
            *slot = if is_open(symbol) == Some(true) { Tile::GROUND } else { wall };
        }
    }
    draft.notes.push(Note(Remark::Map));
    if skipped > 0 || lines.nth(declared).is_some() {
        let line = |at| Place::of(text, at).line;
        draft.notes.push(Note(Remark::Surroundings {
            first: line(header_at),
            last: line(end),
            sized: true,
        }));
    }
    Ok(Some(draft))
}

/// `None` if it is no symbol of a map.
fn is_open(symbol: u8) -> Option<bool> {
    match symbol {
        b'.' | b'G' | b'S' => Some(true),
        b'@' | b'O' | b'T' | b'W' => Some(false),
        _ => None,
    }
}

/// Returns the offset of the last row.
fn check<'a>(
    text: &str,
    header_at: usize,
    mut rows: impl Iterator<Item = (usize, &'a str)>,
    declared: usize,
    width: usize,
) -> Result<usize, ParseError> {
    let mut last = header_at;
    for found in 0..declared {
        let Some((at, row)) = rows.next() else {
            return Err(Cause::MissingRows { declared, found }.at(text, header_at));
        };
        if let Some((column, symbol)) = row
            .char_indices()
            .find(|(_, symbol)| !symbol.is_ascii() || is_open(*symbol as u8).is_none())
        {
            return Err(Cause::UnknownMapSymbol(symbol).at(text, at + column));
        }
        if row.len() != width {
            return Err(Cause::RowLength { found: row.len(), width, may_lack_tilde: false }
                .at(text, at + row.len().min(width)));
        }
        last = at;
    }
    match rows.next() {
        Some((at, _)) => {
            Err(Cause::ExtraRows { declared, found: declared + 1 + rows.count() }.at(text, at))
        }
        None => Ok(last),
    }
}
