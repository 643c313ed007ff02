//! Mazes written as `grid = [[0,1],[1,0]]` or `["@.a","#.A"]`, whose brackets say where rows end.

use std::ops::Range;

use super::{
    blocks::{Block, Rank},
    pieces::Piece,
    plain::{Fault, Plain, is_blank, is_name, is_quote},
};
use crate::format::cause::{Cause, MAX_LINES};

/// The rows of every list, and a block for each.
pub fn find(plain: &Plain) -> Result<(Vec<Piece>, Vec<Block>), Fault> {
    let openings = || (0..plain.bytes.len()).filter_map(|at| Some((at, opening(plain, at)?)));
    // A solution's code has lists of its own.
    let has_input = openings().any(|(_, input)| input.is_some());
    let (mut pieces, mut blocks, mut end) = (Vec::new(), Vec::new(), 0);
    for (at, input) in openings() {
        if at >= end && (input.is_some() || !has_input) {
            let first = pieces.len();
            end = rows(plain, at, &mut pieces)?;
            let (range, list) = (first..pieces.len(), Some(input.unwrap_or(at)..end));
            blocks.push(Block { size: None, range, rank: Rank::Maze, length: 0, list });
        }
    }
    Ok((pieces, blocks))
}

/// If a list of rows opens here: where its input starts, if it is called `grid` or starts a line.
#[expect(clippy::option_option, reason = "not every list is an input")]
fn opening(plain: &Plain, at: usize) -> Option<Option<usize>> {
    let bytes = &plain.bytes;
    let open = Some(bytes[at]).filter(|byte| b"[{".contains(byte))?;
    let next = *bytes[at + 1..].trim_ascii_start().first()?;
    let before = bytes[..at].trim_ascii_end();
    // Such as `g["a"]` and `{"grid": …}`.
    let is_other = match open {
        b'[' => at > 0 && (is_name(bytes[at - 1]) || bytes[at - 1] == b']'),
        _ => !before.ends_with(b"="),
    };
    (next == open || is_quote(next) && !is_other).then_some(())?;
    let signs = before.iter().rev().take_while(|byte| b" =:\"'".contains(byte)).count();
    let name = before[..before.len() - signs].strip_suffix(b"grid").map(<[u8]>::len);
    let starts_line = before.is_empty() || bytes[before.len()..at].contains(&b'\n');
    Some(name.or(starts_line.then_some(at)))
}

/// Reads the list that opens at `open`, and returns its end.
fn rows(plain: &Plain, open: usize, pieces: &mut Vec<Piece>) -> Result<usize, Fault> {
    let (bytes, length) = (&plain.bytes, plain.bytes.len());
    let mut at = open + 1;
    loop {
        at = plain.skip(at..length, |byte| b" \t\n,>".contains(&byte));
        let until = |stops: &[u8]| plain.skip(at + 1..length, |byte| !stops.contains(&byte));
        let (end, closes): (usize, &[u8]) = match bytes.get(at) {
            Some(b'[' | b'{') => (until(b"[]{}"), b"]}"),
            Some(&quote) if is_quote(quote) => (until(&[quote, b'\n']), &bytes[at..=at]),
            Some(b'#' | b'/')
                if bytes[at..].starts_with(b"# ") || bytes[at..].starts_with(b"//") =>
            {
                at = until(b"\n");
                continue;
            }
            Some(b']' | b'}') => {
                // With a bracket too many, more rows follow.
                let next = plain.skip(at + 1..length, |byte| is_blank(byte) || byte == b',');
                let goes_on = bytes.get(next).is_some_and(|&it| it == b']' || it == b'[');
                return if goes_on { Err((Cause::BadList, at)) } else { Ok(at + 1) };
            }
            _ => return Err((Cause::BadList, at)),
        };
        if !bytes.get(end).is_some_and(|byte| closes.contains(byte)) {
            return Err((Cause::BadList, end));
        }
        if pieces.len() == MAX_LINES {
            return Err((Cause::TooManyLines, at));
        }
        pieces.push(Piece::new(plain, trimmed(plain, at + 1..end)));
        at = end + 1;
    }
}

fn trimmed(plain: &Plain, span: Range<usize>) -> Range<usize> {
    let start = plain.skip(span.clone(), |byte| plain.is_separator(byte));
    let after = plain.bytes[start..span.end].iter().rev().take_while(|&&it| plain.is_separator(it));
    start..span.end - after.count()
}
