//! The `.map` files of the Moving AI Lab's pathfinding benchmarks.

use super::{
    Note, ParseError,
    draft::{Draft, checked_size},
    error::Cause,
    note::Remark,
    place::Place,
};
use crate::maze::Tile;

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

/// `None` if the text is not a map. The draft has no ends.
pub(super) fn read(text: &str) -> Result<Option<Draft>, ParseError> {
    let is_type =
        |line| value(line, "type").is_some_and(|name| name.eq_ignore_ascii_case("octile"));
    let opens = |(_, line)| is_type(line) || side(line, "height").or(side(line, "width")).is_some();
    let Some(skipped) = lines(text).take(MOST_LINES_BEFORE).position(opens) else {
        return Ok(None);
    };
    let mut lines = lines(text).skip(skipped).peekable();
    let header_at = lines.peek().map_or(0, |line| line.0);
    let typed = lines.next_if(|line| is_type(line.1)).is_some();
    let (mut height, mut width) = (None, None);
    let (declared, width) = loop {
        let (at, line) = lines.next().unwrap_or((text.len(), ""));
        match (height, width) {
            (Some(height), Some(width)) if line.eq_ignore_ascii_case("map") => {
                break (height, width);
            }
            (None, _) if side(line, "height").is_some() => height = side(line, "height"),
            (_, None) if side(line, "width").is_some() => width = side(line, "width"),
            _ if typed => return Err(Cause::BadMapHeader.at(text, at)),
            _ => return Ok(None),
        }
    };
    let size = checked_size(declared, width).map_err(|cause| cause.at(text, header_at))?;
    let rows = lines.clone().take_while(|line| !line.1.starts_with("```"));
    let end = check(text, header_at, rows.clone(), declared, width)?;
    let mut draft = Draft::new(size)?;
    for ((_, row), tiles) in rows.zip(draft.tiles.chunks_mut(width)) {
        for (slot, symbol) in tiles.iter_mut().zip(row.bytes()) {
            *slot = tile(symbol).unwrap_or(Tile::Wall);
        }
    }
    draft.notes.push(Note(Remark::Map));
    if skipped > 0 || lines.nth(declared).is_some() {
        let line = |at| Place::of(text, at).line;
        draft.notes.push(Note(Remark::Surroundings(line(header_at), line(end))));
    }
    Ok(Some(draft))
}

fn tile(symbol: u8) -> Option<Tile> {
    match symbol {
        b'.' | b'G' | b'S' => Some(Tile::Open),
        b'@' | b'O' | b'T' | b'W' => Some(Tile::Wall),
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
            .find(|(_, symbol)| !symbol.is_ascii() || tile(*symbol as u8).is_none())
        {
            return Err(Cause::UnknownMapSymbol(symbol).at(text, at + column));
        }
        if row.len() != width {
            return Err(
                Cause::MapRowLength { found: row.len(), width }.at(text, at + row.len().min(width))
            );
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
