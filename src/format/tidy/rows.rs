//! Cutting a block's pieces into rows.

use std::ops::Range;

use super::{
    header::SizeLine,
    pieces::Piece,
    plain::{Fault, Plain},
};
use crate::{
    format::{cause::Cause, draft::checked_size},
    maze::MAX_SIDE,
};

pub struct Rows {
    pub size: Option<SizeLine>,
    /// Never empty. It stops one row past the limit.
    pub list: Vec<Piece>,
    /// How many rows there are, counting those past the limit.
    pub found: usize,
    /// Whether some piece held several rows.
    pub split: bool,
}

/// `range` is the block's part of `pieces`.
pub fn cut(
    plain: &Plain,
    pieces: &[Piece],
    range: Range<usize>,
    size: Option<SizeLine>,
) -> Result<Rows, Fault> {
    // The number of states depends on the values, which `cells` is given.
    if let Some(size) = size
        && let Err(cause @ (Cause::TooLarge | Cause::TooSmall { .. })) =
            checked_size(&plain.alphabet.puzzle, size.rows, size.columns)
    {
        return Err((cause, size.at));
    }
    let pieces = without_fences(plain, pieces, range, size.is_some())?;
    if let (Some(size), []) = (size, pieces) {
        return Err((Cause::MissingRows { declared: size.rows, found: 0 }, size.at));
    }
    check_line_numbers(plain, size, pieces)?;
    let mut rows = Rows { size, list: Vec::new(), found: 0, split: false };
    for piece in pieces {
        let cut = match size {
            Some(size) => cut_to_size(piece, size),
            None if pieces.len() == 1 && holds_rows(plain, piece) => Cut::AtWords,
            None => Cut::Whole,
        };
        rows.add(plain, piece, cut);
    }
    Ok(rows)
}

/// How many rows a piece holds.
pub fn row_count(piece: &Piece, size: SizeLine) -> usize {
    match cut_to_size(piece, size) {
        Cut::Whole => 1,
        Cut::AtWords => piece.counts.words,
        Cut::Every(cells) => piece.counts.length / cells,
    }
}

/// Markdown's other fence is made of `~`, which may be a symbol too.
fn without_fences<'a>(
    plain: &Plain,
    pieces: &'a [Piece],
    range: Range<usize>,
    sized: bool,
) -> Result<&'a [Piece], Fault> {
    const LANGUAGES: &str =
        "text txt plain plaintext in input none bash sh shell console cpp c++ python java json csv";
    let is_named_fence = |piece: &Piece| {
        plain.bytes[piece.span.clone()].strip_prefix(b"~~~").is_some_and(|rest| {
            let name = &rest[rest.iter().take_while(|byte| b"~ ".contains(byte)).count()..];
            LANGUAGES.split(' ').any(|language| language.as_bytes() == name)
        })
    };
    let block = &pieces[range.clone()];
    let is_close = |&index: &usize| {
        block[index].counts.is_tildes()
            && block.get(index + 1).is_none_or(|next| sized && next.after_blank)
    };
    let Some(close) = (0..block.len()).rfind(is_close) else { return Ok(block) };
    let (inside, close) = (&block[..close], &block[close]);
    let before = range.start.checked_sub(1 + usize::from(sized)).map(|index| &pieces[index]);
    if (sized || !inside.is_empty())
        && before.is_some_and(|piece| is_named_fence(piece) || sized && piece.counts.is_tildes())
    {
        return Ok(inside);
    }
    match inside {
        [open, rows @ ..] if !rows.is_empty() && is_named_fence(open) => Ok(rows),
        [open, rows @ ..]
            if !rows.is_empty()
                && !sized
                && open.counts.is_tildes()
                && open.counts.length == close.counts.length =>
        {
            let is_as_wide = |row: &Piece| {
                row.counts.length + row.counts.ellipses <= open.counts.length
                    && (row.counts.ellipses > 0 || row.counts.length == open.counts.length)
            };
            if rows.iter().all(is_as_wide) {
                Err((Cause::AmbiguousFence, open.span.start))
            } else {
                Ok(rows)
            }
        }
        _ => Ok(block),
    }
}

/// Numbers are a gutter only if they count up. A digit on its own is a typo.
fn check_line_numbers(
    plain: &Plain,
    size: Option<SizeLine>,
    pieces: &[Piece],
) -> Result<(), Fault> {
    let numbers = || pieces.iter().filter_map(|piece| piece.line_number);
    let Some(first) = numbers().next() else {
        return match size.filter(|size| size.numbered && pieces.len() > 1) {
            Some(size) => Err((Cause::BadHeader(plain.alphabet.header()), size.last.at)),
            None => Ok(()),
        };
    };
    // With one row, nothing shows whether the dot of `1. S . T` is a cell.
    let touches_cell = plain.alphabet.meaning(plain.bytes[first.end]).is_some();
    let is_stuck = pieces.len() == 1
        && size.is_none()
        && (first.end == pieces[0].span.start || touches_cell && pieces[0].counts.words > 1);
    if numbers().count() < pieces.len() || is_stuck {
        let (symbol, legend) = (char::from(plain.bytes[first.at]), plain.alphabet.legend());
        return Err((Cause::UnknownSymbol { symbol, legend }, first.at));
    }
    match numbers()
        .zip(numbers().skip(1))
        .find(|(one, next)| one.value.checked_add(1) != Some(next.value))
    {
        Some((_, number)) => Err((Cause::BadLineNumber, number.at)),
        None => Ok(()),
    }
}

/// How a piece divides into rows.
#[derive(Clone, Copy, PartialEq)]
enum Cut {
    Whole,
    AtWords,
    Every(usize),
}

/// Such as `S.# ..T` or `S/./T`, but not `S . T`.
fn holds_rows(plain: &Plain, piece: &Piece) -> bool {
    piece.counts.words > 1
        && (!piece.counts.is_spaced()
            || plain.bytes[piece.span.clone()].iter().any(|&byte| plain.is_mark(byte, b"/")))
}

fn cut_to_size(piece: &Piece, size: SizeLine) -> Cut {
    let (counts, rows, columns) = (&piece.counts, size.rows, size.columns);
    if !counts.looks_like_cells() {
        return Cut::Whole;
    }
    if counts.words > 1 && !counts.is_spaced() {
        // One cell too many is a typo in a single row.
        let is_long = counts.length + counts.ellipses > columns.saturating_add(1);
        let is_all_rows = counts.words == rows && counts.length != columns;
        return if is_long || is_all_rows { Cut::AtWords } else { Cut::Whole };
    }
    // `4 1` above `S..T` is more likely a swapped size than a column.
    let is_whole_maze = rows > 1
        && (columns > 1 || piece.listed)
        && counts.ellipses == 0
        && Some(counts.length) == rows.checked_mul(columns);
    if is_whole_maze { Cut::Every(columns) } else { Cut::Whole }
}

impl Rows {
    /// From the size line, or else the first line number, to the last cell.
    pub fn span(&self) -> Range<usize> {
        let (first, last) = (&self.list[0], &self.list[self.list.len() - 1]);
        let first_row = first.line_number.map_or(first.span.start, |number| number.at);
        self.size.map_or(first_row, |line| line.at)..last.span.end
    }

    fn add(&mut self, plain: &Plain, piece: &Piece, cut: Cut) {
        self.split |= cut != Cut::Whole;
        let mut push = |row: &dyn Fn() -> Piece| {
            self.found += 1;
            if self.list.len() <= usize::from(MAX_SIDE) {
                self.list.push(row());
            }
        };
        let part = |span: Range<usize>| {
            let label = piece.label.clone().filter(|_| span.start == piece.span.start);
            Piece { line_number: piece.line_number, label, ..Piece::new(plain, span) }
        };
        let words = plain.words(piece.span.clone());
        match cut {
            Cut::Whole => push(&|| piece.clone()),
            Cut::AtWords => words.for_each(|word| push(&|| part(word.clone()))),
            Cut::Every(width) => {
                let mut cells = words.flatten();
                while let Some(first) = cells.next() {
                    let last = cells.by_ref().take(width - 1).last().unwrap_or(first);
                    push(&|| part(first..last + 1));
                }
            }
        }
    }
}
