//! What the numbers before a maze stand for.

use std::ops::Range;

use super::plain::Plain;
use crate::{format::alphabet::Alphabet, puzzle::Field};

/// A number in the text. One too large to hold is `usize::MAX`.
#[derive(Clone, Copy, Default)]
pub struct Number {
    pub value: usize,
    pub at: usize,
    pub end: usize,
}

impl Number {
    /// The digits that `span` starts with.
    pub fn read(plain: &Plain, span: Range<usize>) -> Option<Self> {
        let (at, end) = (span.start, plain.skip(span, |byte| byte.is_ascii_digit()));
        let add = |value: usize, digit: &u8| {
            value.saturating_mul(10).saturating_add(usize::from(digit - b'0'))
        };
        (at < end).then(|| Self { value: plain.bytes[at..end].iter().fold(0, add), at, end })
    }
}

#[derive(Clone, Copy)]
pub struct SizeLine {
    pub rows: usize,
    pub columns: usize,
    /// Where its first number starts.
    pub at: usize,
    pub last: Number,
    /// It has all of the judge's fields, and not just the two sides.
    pub complete: bool,
    /// It has a number too many, which only a line number can be.
    pub numbered: bool,
    /// Words came first, so these may be any numbers.
    pub labelled: bool,
}

impl SizeLine {
    /// From the last of some numbers on end. A side that the judge doesn't give is 0.
    pub fn new(alphabet: &Alphabet, run: &[Number], labelled: bool) -> Self {
        let fields = alphabet.fields();
        let complete = run.len() >= fields.len() && (fields.len() > 1 || run.len() == 1);
        let sides = if has_columns_first(alphabet) {
            [Field::Columns, Field::Rows]
        } else {
            [Field::Rows, Field::Columns]
        };
        let fields = if complete { fields } else { &sides };
        let numbers = &run[run.len() - fields.len()..];
        let [rows, columns] = [Field::Rows, Field::Columns].map(|side| {
            fields.iter().position(|&field| field == side).map_or(0, |place| numbers[place].value)
        });
        let numbered = run.len() > fields.len() && !labelled;
        let (at, last) = (numbers[0].at, run[run.len() - 1]);
        Self { rows, columns, at, last, complete, numbered, labelled }
    }
}

pub fn has_columns_first(alphabet: &Alphabet) -> bool {
    let place = |side| alphabet.fields().iter().position(|&field| field == side);
    place(Field::Columns).is_some_and(|columns| Some(columns) < place(Field::Rows))
}

/// How many numbers make a size line. Any puzzle takes one of rows and columns.
pub fn length(alphabet: &Alphabet) -> usize {
    alphabet.fields().len().max(2)
}
