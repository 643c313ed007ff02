//! The notes on a text that has been read. Spaces, separators and markup need none.

use std::ops::Range;

use super::{
    plain::{ELLIPSIS, Plain},
    rows::Rows,
};
use crate::{
    format::{
        note::{Note, Remark},
        place::Place,
    },
    maze::Size,
};

/// `copy` is where the same maze appears again.
pub fn notes(plain: &Plain, rows: &Rows, size: Size, copy: Option<usize>) -> Vec<Note> {
    let line = |at| Place::of(plain.text, plain.offset(at)).line;
    let (first, last) = (&rows.list[0], &rows.list[rows.list.len() - 1]);
    let first_row = first.line_number.map_or(first.span.start, |number| number.at);
    let start = rows.size.map_or(first_row, |line| line.rows.at);
    let has_words = |span: Range<usize>| plain.words(span).next().is_some();
    let is_surrounded = has_words(0..start) || has_words(last.span.end..plain.bytes.len());

    let cells = || rows.list.iter().flat_map(|row| row.span.clone());
    let is_cell = |at: usize| plain.alphabet.meaning(plain.bytes[at]).is_some();
    let case = cells().find(|&at| is_cell(at) && !plain.alphabet.has(plain.bytes[at]));
    let ellipsis = cells().find(|&at| plain.bytes[at] == ELLIPSIS);
    let characters = plain.characters().enumerate().take(last.span.end).skip(first.span.start);
    let look_alike =
        characters.filter(|(at, it)| it.is_look_alike && is_cell(*at)).map(|(at, _)| at).next();

    let sized = rows.size.is_some();
    let remarks = [
        is_surrounded.then(|| Remark::Surroundings {
            first: line(start),
            last: line(last.span.end - 1),
            sized,
        }),
        (rows.split && !sized).then_some(Remark::Split(size)),
        ellipsis.map(|at| Remark::Ellipses(line(at))),
        first.line_number.map(|number| Remark::LineNumbers(line(number.at))),
        case.map(|at| Remark::Case(line(at))),
        look_alike.map(|at| Remark::LookAlikes(line(at))),
        copy.map(|at| Remark::Copy(line(at))),
    ];
    remarks.into_iter().flatten().map(Note).collect()
}
