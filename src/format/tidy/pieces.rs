//! Cutting lines into pieces: size lines, fences, and stretches that are a row, several, or prose.

use std::ops::Range;

use super::{
    counts::Counts,
    header::{self, Number, SizeLine},
    lead::{self, Expected, Lead},
    plain::{Plain, is_blank, is_quote},
    values::assignment,
};
use crate::{
    format::{
        cause::{Cause, MAX_LINES},
        error::ParseError,
    },
    work::OutOfMemory,
};

#[derive(Clone, Copy, Default)]
pub enum Kind {
    #[default]
    Text,
    Size(SizeLine),
    /// A line that starts with three backticks.
    Fence,
}

#[derive(Clone, Default)]
pub struct Piece {
    pub kind: Kind,
    /// From its first word's start to its last word's end.
    pub span: Range<usize>,
    pub counts: Counts,
    pub line_number: Option<Number>,
    /// A label such as `Input:` that comes just before it.
    pub label: Option<Range<usize>>,
    /// It is quoted, or on the size line, so it says nothing about where rows end.
    pub listed: bool,
    /// A blank line comes just before it.
    pub after_blank: bool,
}

impl Piece {
    pub fn new(plain: &Plain, span: Range<usize>) -> Self {
        Self { counts: Counts::of(plain, span.clone()), span, ..Self::default() }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Text)
    }
}

pub fn cut(plain: &Plain) -> Result<Vec<Piece>, ParseError> {
    let mut cutter = Cutter { plain, pieces: Vec::new(), after_blank: false, numbers: Vec::new() };
    let mut start = 0;
    while start < plain.bytes.len() {
        let end = line_end(plain, start);
        let before = cutter.pieces.len();
        let mut rest = lead::skip_margin(plain, start..end);
        while rest < end {
            rest = cutter.line(rest..end)?;
        }
        cutter.after_blank = cutter.pieces.len() == before;
        start = end + 1;
    }
    Ok(cutter.pieces)
}

/// Pretty-printed JSON gives each cell a line of its own, and these count as one line.
fn line_end(plain: &Plain, mut start: usize) -> usize {
    let length = plain.bytes.len();
    loop {
        let end = plain.skip(start..length, |byte| byte != b'\n');
        let is_cell = matches!(plain.bytes[start..end].trim_ascii_start(), &[quote, _, _, b','] if is_quote(quote));
        start = plain.skip((end + 1).min(length)..length, is_blank);
        if !is_cell || !plain.bytes.get(start).is_some_and(|&byte| is_quote(byte)) {
            return end;
        }
    }
}

struct Cutter<'a> {
    plain: &'a Plain<'a>,
    pieces: Vec<Piece>,
    after_blank: bool,
    /// The latest pieces that are each a lone number.
    numbers: Vec<Number>,
}

impl Cutter<'_> {
    fn push(&mut self, mut piece: Piece) -> Result<(), ParseError> {
        if self.pieces.len() >= MAX_LINES {
            return Err(Cause::TooManyLines.into());
        }
        piece.after_blank = std::mem::take(&mut self.after_blank);
        self.pieces.try_reserve(1).map_err(OutOfMemory::from)?;
        self.pieces.push(piece);
        Ok(())
    }

    fn push_size(&mut self, size: SizeLine, line_number: Option<Number>) -> Result<(), ParseError> {
        let span = size.at..size.last.end;
        self.push(Piece { kind: Kind::Size(size), span, line_number, ..Piece::default() })
    }

    /// Returns the offset of what is left of the line, which is then read like a line of its own.
    fn line(&mut self, line: Range<usize>) -> Result<usize, ParseError> {
        let (plain, end) = (self.plain, line.end);
        let bytes = &plain.bytes[line.clone()];
        if plain.is_mark(bytes[0], b"|") && bytes.iter().all(|&byte| plain.is_mark(byte, b"|-: ")) {
            // A Markdown table's rule.
            return Ok(end);
        }
        if let Some((Some(_), at)) = assignment(plain, line.start)
            && plain.bytes[at.min(end)..end].trim_ascii_end().iter().all(u8::is_ascii_digit)
        {
            // `values` reads it.
            return Ok(end);
        }
        if let Some(name) = bytes.strip_prefix(b"```")
            && name.iter().all(|byte| byte.is_ascii_alphabetic() || b"`+ ".contains(byte))
            && let fence = Piece::new(plain, line.clone())
            && !fence.counts.is_all_cells()
        {
            return self.push(Piece { kind: Kind::Fence, ..fence }).map(|()| end);
        }
        let expected = self.pieces.last().map_or_else(Expected::default, |last| Expected {
            row: matches!(last.kind, Kind::Size(_)) || last.counts.is_all_cells(),
            line_number: last.line_number.and_then(|number| number.value.checked_add(1)),
        });
        let lead = lead::read(plain, line.clone(), expected);
        if let Lead::LoneNumber(number) = lead {
            self.numbers.push(number);
        } else if plain.words(line.clone()).next().is_some() {
            self.size_on_lines()?;
        }
        let (start, first) = match lead {
            Lead::Size(size) => {
                // Where digits are symbols, only this tells the next line's number from a size.
                let is_needed = size.numbered && plain.alphabet.has_digits;
                self.push_size(size, Number::read(plain, line).filter(|_| is_needed))?;
                return self.rows_after_size(size.last.end..end);
            }
            Lead::LineNumber(number, start) => {
                (start, Piece { line_number: Some(number), ..Piece::default() })
            }
            Lead::Label(start) => {
                (start, Piece { label: Some(line.start..start), ..Piece::default() })
            }
            Lead::LoneNumber(_) | Lead::None => (line.start, Piece::default()),
        };
        self.stretches(start..end, first).map(|()| end)
    }

    /// Makes a size line of the last pieces, if they are its numbers, each alone on a line.
    fn size_on_lines(&mut self) -> Result<(), ParseError> {
        let (numbers, alphabet) = (std::mem::take(&mut self.numbers), self.plain.alphabet);
        // A gutter that was copied above its code starts with 1 and 2.
        if numbers.len() != header::length(alphabet)
            || alphabet.fields().len() == 1
            || (numbers[0].value, numbers[1].value) == (1, 2)
        {
            return Ok(());
        }
        self.pieces.truncate(self.pieces.partition_point(|it| it.span.start < numbers[0].at));
        self.push_size(SizeLine::new(alphabet, &numbers, true), None)
    }

    /// A page flattened to one line goes on after its rows. Returns where.
    fn rows_after_size(&mut self, rest: Range<usize>) -> Result<usize, ParseError> {
        let plain = self.plain;
        let mut is_spaced = true;
        let prose = plain.words(rest.clone()).enumerate().find(|(index, word)| {
            let is_typo = is_spaced && word.len() == 1 && !plain.bytes[word.start].is_ascii_digit();
            is_spaced &= word.len() == 1;
            *index > 0 && !is_typo && !Counts::of(plain, word.clone()).looks_like_cells()
        });
        let end = prose.map_or(rest.end, |(_, word)| word.start);
        self.stretches(rest.start..end, Piece { listed: true, ..Piece::default() }).map(|()| end)
    }

    /// `first` holds what the line's lead says of its first piece.
    fn stretches(&mut self, mut rest: Range<usize>, mut first: Piece) -> Result<(), ParseError> {
        let plain = self.plain;
        while let Some((span, quoted)) = next_stretch(plain, rest.clone()) {
            rest.start = span.end;
            let (lead, counts) = (std::mem::take(&mut first), Counts::of(plain, span.clone()));
            self.push(Piece { span, counts, listed: quoted || lead.listed, ..lead })?;
            if quoted && is_comment(plain, rest.clone()) {
                break;
            }
        }
        Ok(())
    }
}

/// The words up to the end of a string, of a list, or of a row of spaced cells; and whether they
/// are quoted.
fn next_stretch(plain: &Plain, rest: Range<usize>) -> Option<(Range<usize>, bool)> {
    let mut words = plain.words(rest.clone());
    let mut span = words.next()?;
    let opening = &plain.bytes[rest.start..span.start];
    let quoted = opening.iter().any(|&byte| is_quote(byte));
    let enclosed = quoted || opening.iter().any(|byte| b"[{(".contains(byte));
    let is_cell = |word: &Range<usize>| {
        word.len() == 1 && plain.alphabet.meaning(plain.bytes[word.start]).is_some()
    };
    let (mut is_spaced, mut string_length) = (is_cell(&span), span.len());
    let mut first_gap: Option<&[u8]> = None;
    for word in words {
        let gap = &plain.bytes[span.end..word.start];
        let has_quote = gap.iter().any(|&byte| is_quote(byte));
        // Among strings of one character, a longer one is a damaged cell and not a row.
        let is_character =
            word.len() == 1 && plain.bytes.get(word.end).is_some_and(|&it| is_quote(it));
        let ends_row =
            |mark: &u8| gap.contains(mark) && first_gap.is_some_and(|it| !it.contains(mark));
        if enclosed && gap.iter().any(|byte| b"]})".contains(byte))
            || quoted && has_quote && string_length > 1 && !is_character
            || is_spaced && b"/;|".iter().any(ends_row)
        {
            break;
        }
        first_gap.get_or_insert(gap);
        is_spaced &= is_cell(&word);
        string_length = word.len() + if has_quote { 0 } else { string_length };
        span.end = word.end;
    }
    Some((span, quoted))
}

/// Whether a string is followed by a comment, as in `"S..", // the first row`. One with a quote
/// mark in it may have swallowed the next string.
fn is_comment(plain: &Plain, rest: Range<usize>) -> bool {
    let at = plain.skip(rest.clone(), |byte| is_quote(byte) || b" \t,;+".contains(&byte));
    let comment = &plain.bytes[at..rest.end];
    let quote = plain.bytes.get(rest.start).copied().unwrap_or(b'"');
    let is_in_string = plain.bytes[rest.start..at].iter().skip(1).any(|&byte| byte == quote);
    matches!(comment, [b'#', b' ', ..] | [b'/', b'/' | b'*', ..])
        && !is_in_string
        && !comment.contains(&quote)
}
