//! Saying what a text holds, when that is not a maze in this alphabet.

use super::{
    blocks::Block,
    pieces::{Kind, Piece},
    plain::{BOX_DRAWING, Fault, Plain},
};
use crate::format::{cause::Cause, error::ParseError, foreign};

/// How many of another puzzle's symbols a message names.
const MOST_NAMED: usize = 4;
/// The top of one cell, as in `+-+`.
const SHORTEST_WALL: usize = 3;

/// Gives a fault its place, and names an unknown symbol as it was typed.
pub fn error(plain: &Plain, (mut cause, at): Fault) -> ParseError {
    match &mut cause {
        Cause::OutOfMemory => return cause.into(),
        Cause::UnknownSymbol { symbol, .. } => *symbol = typed(plain, at),
        _ => {}
    }
    plain.error(cause, at)
}

fn typed(plain: &Plain, at: usize) -> char {
    plain.characters(at).next().map_or(' ', |character| {
        let written = plain.text[character.offset..].chars().next();
        written.filter(|first| !matches!(first, '&' | '\\')).unwrap_or(character.meant)
    })
}

/// Whether a piece is the walls of a maze drawn with lines, such as `+---+   +`, or a frame.
fn is_drawn(plain: &Plain, piece: &Piece) -> bool {
    let bytes = &plain.bytes[piece.span.clone()];
    let is_line = |&byte: &u8| plain.is_mark(byte, &[b'+', b'-', b'_', b'|', b' ', BOX_DRAWING]);
    bytes.len() >= SHORTEST_WALL && bytes.iter().all(is_line) && piece.counts.repeated != Some(b'-')
}

fn line_drawn(plain: &Plain, piece: &Piece) -> ParseError {
    plain.error(Cause::LineDrawn { legend: plain.alphabet.legend() }, piece.span.start)
}

/// Lines beside the rows are a frame only if they have no openings and hold more than the ends.
pub fn check_frame(plain: &Plain, pieces: &[Piece], block: &Block) -> Result<(), ParseError> {
    let rows = &pieces[block.range.clone()];
    let has_tiles = rows.iter().any(|row| row.counts.tile_run > 0);
    let is_spread = rows.iter().any(|row| row.counts.words > 1);
    let is_walls = |piece: &&Piece| {
        let bytes = &plain.bytes[piece.span.clone()];
        if has_tiles {
            return is_drawn(plain, piece) && bytes.contains(&b' ');
        }
        // Such as `XXXXX` above `S T`.
        let is_solid =
            piece.counts.repeated.is_some_and(|byte| byte.is_ascii() && !byte.is_ascii_digit());
        is_drawn(plain, piece) || is_spread && is_solid && bytes.len() >= SHORTEST_WALL
    };
    let beside = [block.range.start.checked_sub(1), Some(block.range.end)];
    let walls = beside.into_iter().filter_map(|index| pieces.get(index?)).find(is_walls);
    walls.filter(|_| block.size.is_none()).map_or(Ok(()), |piece| Err(line_drawn(plain, piece)))
}

/// For a text with no likely maze. `None` if there is nothing to add.
pub fn explain(plain: &Plain, pieces: &[Piece]) -> Option<ParseError> {
    if let Some(cause) = foreign::recognise(plain.text) {
        return Some(cause.into());
    }
    let legend = plain.alphabet.legend();
    if let [Piece { kind: Kind::Size(size), .. }, next, ..] = pieces
        && !size.numbered
        && !size.labelled
        && size.rows.min(size.columns) > 0
    {
        let is_row = next.is_text()
            && (next.counts.looks_like_cells() || next.counts.length == size.columns);
        return (!is_row).then(|| plain.error(Cause::NotARow { legend }, next.span.start));
    }
    let mut drawn = pieces.iter().filter(|piece| is_drawn(plain, piece));
    if let (Some(first), Some(_)) = (drawn.next(), drawn.next()) {
        return Some(line_drawn(plain, first));
    }
    let (at, symbols) = other_grid(plain)?;
    Some(plain.error(Cause::OtherSymbols { symbols, legend }, at))
}

/// If the text opens with two lines of equal length that are mostly a few foreign symbols: where the
/// first of those is, and which they are.
fn other_grid(plain: &Plain) -> Option<(usize, Box<[char]>)> {
    let start = plain.skip(0..plain.bytes.len(), |byte| byte == b'\n');
    let mut lines = plain.bytes[start..].split(|&byte| byte == b'\n');
    let (first, second) = (lines.next()?, lines.next()?);
    if first.len() != second.len() {
        return None;
    }
    let mut places: Vec<usize> = Vec::new();
    let (mut cells, mut foreign) = (0, 0);
    for at in plain.words(start..start + first.len() * 2 + 1).flatten() {
        let byte = plain.bytes[at];
        cells += 1;
        if plain.alphabet.meaning(byte).is_none() {
            foreign += 1;
            if places.iter().all(|&known| plain.bytes[known] != byte) {
                places.push(at);
            }
        }
    }
    let is_grid = places.len() <= MOST_NAMED
        && foreign * 2 > cells
        && places.iter().all(|&at| plain.bytes[at].is_ascii());
    let symbols = places.iter().map(|&at| char::from(plain.bytes[at])).collect();
    is_grid.then(|| (places[0], symbols))
}
