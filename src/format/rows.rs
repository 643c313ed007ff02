//! Which pieces of a block are the maze, and where each of its rows is.

use super::{
    ParseError,
    blocks::Block,
    draft::checked_size,
    error::Cause,
    glyphs::{Glyphs, is_separator},
    lead::Header,
    piece::Piece,
};
use crate::maze::MAX_SIDE;

pub(super) struct Layout {
    pub header: Option<Header>,
    /// Never empty. It stops one row past the limit.
    pub rows: Vec<Piece>,
    /// How many rows there are, counting those past the limit.
    pub found: usize,
}

pub(super) fn find(text: &str, block: &Block) -> Result<Layout, ParseError> {
    if let Some(header) = block.header {
        checked_size(header.rows.value, header.columns.value)
            .map_err(|cause| cause.at(text, header.rows.at))?;
    }
    if let Some(at) = block.overflow {
        return Err(Cause::TooLarge.at(text, at));
    }
    let pieces = trim(block, without_fences(text, block)?);
    check_line_numbers(text, block.header, pieces)?;
    let mut layout = Layout { header: block.header, rows: Vec::new(), found: 0 };
    for piece in pieces {
        match cut(piece, block.header, pieces.len() == 1) {
            Cut::Whole => layout.push(piece),
            cut => layout.split(text, piece, cut),
        }
    }
    if layout.found == 0 {
        let cause = block.header.map_or(Cause::NoMaze, |header| Cause::MissingRows {
            declared: header.rows.value,
            found: 0,
        });
        return Err(cause.at(text, block.at()));
    }
    Ok(layout)
}

/// The width that most rows have, leaning to the row with an end. Rows with `…` have no say.
pub(super) fn usual_width(pieces: &[Piece]) -> Option<usize> {
    let intact = || pieces.iter().map(|piece| &piece.tally).filter(|tally| tally.ellipses == 0);
    let with_end =
        intact().find(|tally| tally.unknown.is_none() && tally.starts + tally.targets > 0);
    let plain = with_end.or_else(|| intact().next())?.length;
    let (mut leader, mut lead) = (plain, 0);
    for tally in intact() {
        if lead == 0 {
            leader = tally.length;
        }
        lead += if tally.length == leader { 1 } else { -1 };
    }
    let votes = |width| intact().filter(|tally| tally.length == width).count();
    Some(if votes(leader) > votes(plain) + usize::from(is_rule_width(pieces, leader)) {
        leader
    } else {
        plain
    })
}

/// Rules above and below a single row must not outvote it.
fn is_rule_width(pieces: &[Piece], width: usize) -> bool {
    pieces.iter().all(|piece| piece.tally.length != width || piece.tally.repeated().is_some())
}

fn without_fences<'a>(text: &str, block: &'a Block) -> Result<&'a [Piece], ParseError> {
    let pieces = &block.pieces[..];
    let Some(close) = pieces.iter().rposition(Piece::is_tildes) else { return Ok(pieces) };
    let is_last = pieces[close + 1..]
        .iter()
        .all(|piece| piece.tally.repeated().is_some() || piece.tally.unknown.is_some())
        && pieces.get(close + 1).is_none_or(|piece| piece.after_gap);
    if block.fenced && is_last {
        return Ok(&pieces[..close]);
    }
    let (open, length) = (&pieces[0], pieces[close].tally.length);
    if block.header.is_some()
        || close < 2
        || !is_last
        || !open.is_tildes()
        || open.tally.length != length
    {
        return Ok(pieces);
    }
    let inside = &pieces[1..close];
    if usual_width(inside) == Some(length) {
        return Err(Cause::AmbiguousFence.at(text, open.at));
    }
    Ok(inside)
}

/// Drops what stands at the edges of a block and cannot be a row.
fn trim<'a>(block: &Block, pieces: &'a [Piece]) -> &'a [Piece] {
    let sized = block.header.is_some();
    let width = block.header.map(|header| header.columns.value).or_else(|| usual_width(pieces));
    let Some(width) = width else { return pieces };
    let is_row = |piece: &Piece, apart| could_be_row(piece, width, sized, apart);
    let (mut from, mut to) = if let Some(header) = block.header {
        let mut rows = 0;
        let wanted = |piece: &&Piece| {
            let more = rows < header.rows.value;
            rows += cut(piece, block.header, false).rows(piece);
            more
        };
        (0, pieces.iter().take_while(wanted).count())
    } else {
        let is_sure = |piece: &Piece| is_row(piece, true) && piece.tally.is_mostly_symbols();
        let Some(from) = pieces.iter().position(is_sure) else { return pieces };
        (from, pieces.iter().rposition(is_sure).unwrap_or(from) + 1)
    };
    // Where blank lines separate the rows, they set nothing apart.
    let tight = pieces[from..to].iter().skip(1).all(|piece| !piece.after_gap);
    let mut apart = false;
    for (index, piece) in pieces.iter().enumerate().skip(to) {
        apart |= tight && piece.after_gap;
        if is_row(piece, apart) {
            to = index + 1;
        }
    }
    apart = false;
    for index in (0..from).rev() {
        apart |= tight && pieces[index + 1].after_gap;
        if is_row(&pieces[index], apart) {
            from = index;
        }
    }
    &pieces[from..to]
}

/// `sized`: a size line says that the rows are complete. `apart`: a blank line lies between.
fn could_be_row(piece: &Piece, width: usize, sized: bool, apart: bool) -> bool {
    let tally = &piece.tally;
    let length = tally.length + usize::from(piece.line_number.is_some() && tally.length < width);
    let near = length.abs_diff(width) <= 1
        || tally.ellipses > 0 && length < width && tally.is_mostly_symbols();
    if tally.unknown.is_some() {
        return near
            || piece.is_annotated() && piece.leading_cells == width
            || !apart && tally.symbols() * 4 >= tally.length * 3;
    }
    let is_rule = matches!(tally.repeated(), Some('#' | '.' | '~' | '…'))
        && (apart || length >= 3 || tally.ellipses > 0);
    match (is_rule, apart) {
        (true, true) => length == width && tally.ellipses == 0,
        (true, false) | (false, true) => near || !sized,
        (false, false) => true,
    }
}

/// Numbers are a gutter only if they count up. A digit on its own is a typo.
fn check_line_numbers(
    text: &str,
    header: Option<Header>,
    pieces: &[Piece],
) -> Result<(), ParseError> {
    let numbers = || pieces.iter().filter_map(|piece| piece.line_number);
    let Some(first) = numbers().next() else {
        return match header.filter(|header| header.numbered && pieces.len() > 1) {
            Some(header) => Err(Cause::BadHeader.at(text, header.columns.at)),
            None => Ok(()),
        };
    };
    let alone = pieces.len() == 1 && header.is_none() && first.end == pieces[0].at;
    if numbers().count() < pieces.len() || alone {
        return Err(Cause::unknown_symbol(text, first.at));
    }
    match numbers()
        .zip(numbers().skip(1))
        .find(|(one, next)| one.value.checked_add(1) != Some(next.value))
    {
        Some((_, number)) => Err(Cause::BadLineNumber.at(text, number.at)),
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

impl Cut {
    fn rows(self, piece: &Piece) -> usize {
        match self {
            Self::Whole => 1,
            Self::AtWords => piece.words,
            Self::Every(cells) => piece.tally.length / cells,
        }
    }
}

fn cut(piece: &Piece, header: Option<Header>, alone: bool) -> Cut {
    let tally = &piece.tally;
    let has_words = piece.words > 1 && !piece.is_spaced();
    let Some(header) = header else {
        let slashed = piece.separator.is_some_and(|glyph| glyph.meant == '/');
        return if alone && (has_words || slashed) { Cut::AtWords } else { Cut::Whole };
    };
    let (rows, columns) = (header.rows.value, header.columns.value);
    let too_many = tally.length + tally.ellipses > columns + 1
        || piece.words == rows && tally.length != columns;
    if has_words && too_many {
        Cut::AtWords
    } else if !has_words
        && rows > 1
        && (columns > 1 || piece.listed)
        && tally.ellipses == 0
        && tally.length == rows * columns
        && tally.starts + tally.targets > 0
    {
        Cut::Every(columns)
    } else {
        Cut::Whole
    }
}

impl Layout {
    fn push(&mut self, row: &Piece) {
        self.found += 1;
        if self.rows.len() <= usize::from(MAX_SIDE) {
            self.rows.push(*row);
        }
    }

    fn split(&mut self, text: &str, piece: &Piece, cut: Cut) {
        let mut glyphs = Glyphs::new(&text[..piece.end], piece.at);
        let mut row = Piece { line_number: piece.line_number, ..Piece::default() };
        while let Some(glyph) = glyphs.read() {
            let is_cell = glyph.meant != '\n' && !is_separator(glyph.meant);
            if is_cell {
                if row.words == 0 {
                    (row.at, row.words) = (glyph.at, 1);
                }
                row.tally.add(glyph);
                row.end = glyphs.at;
            }
            let is_full = cut == Cut::Every(row.tally.length) || cut == Cut::AtWords && !is_cell;
            if row.words > 0 && (is_full || glyphs.at == piece.end) {
                self.push(&std::mem::take(&mut row));
            }
        }
    }
}
