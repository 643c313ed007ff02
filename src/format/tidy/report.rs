//! The notes on a text that has been read. Spaces, separators and markup need none.

use std::ops::Range;

use super::{
    header::Number,
    plain::{ELLIPSIS, Plain},
    rows::Rows,
    values::Values,
};
use crate::{
    format::{
        note::{Note, Remark},
        place::Place,
    },
    maze::Size,
};

/// How one maze was written.
pub struct Case {
    pub rows: Rows,
    pub values: Values,
    pub size: Size,
    /// Whether a size line or brackets say where it ends.
    pub is_bounded: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Skipped {
    /// Where the same maze appears again.
    pub copy: Option<usize>,
    /// Whether something after the first case looked like cells.
    pub cells: bool,
}

/// `cases` are in order, and there is at least one.
pub fn notes(plain: &Plain, cases: &[Case], count: Option<Number>, skipped: Skipped) -> Vec<Note> {
    let line = |at| Place::of(plain.text, plain.offset(at)).line;
    let start = count.map_or(cases[0].values.span.start, |count| count.at);
    let end = cases[cases.len() - 1].values.span.end;
    let has_words = |span: Range<usize>| !span.is_empty() && plain.words(span).next().is_some();
    let is_parted =
        cases.windows(2).any(|it| has_words(it[0].values.span.end..it[1].values.span.start));
    let is_surrounded = has_words(0..start) || has_words(end..plain.bytes.len()) || is_parted;
    let sized = cases.iter().all(|case| case.is_bounded) && !is_parted && !skipped.cells;

    let rows = || cases.iter().flat_map(|case| &case.rows.list);
    let is_cell = |at: usize| plain.alphabet.meaning(plain.bytes[at]).is_some();
    let is_exact = |byte| plain.alphabet.has(byte) || plain.alphabet.meaning(byte).is_none();
    let case = rows().find_map(|row| {
        Some(plain.skip(row.span.clone(), is_exact)).filter(|&at| at < row.span.end)
    });
    let ellipsis = (rows().find(|row| row.counts.ellipses > 0))
        .map(|row| plain.skip(row.span.clone(), |byte| byte != ELLIPSIS));
    let first_row = cases[0].rows.list[0].span.start;
    let suspected = first_row..if plain.has_look_alikes { end } else { first_row };
    let look_alike = (suspected.zip(plain.characters(first_row)))
        .find_map(|(at, it)| (it.is_look_alike && is_cell(at)).then_some(at));
    let missing = cases.iter().find_map(|Case { values, .. }| {
        Some((values.numbers.iter().position(Option::is_none)?, values.span.start))
    });

    let remarks = [
        is_surrounded.then(|| match (line(start), line(end - 1), cases.len()) {
            (first, last, 1) => Remark::Surroundings { first, last, sized },
            (first, last, count) => Remark::Cases { count, first, last, sized },
        }),
        missing.map(|(index, at)| {
            let parameter = &plain.alphabet.puzzle.input.parameters[index];
            Remark::KeptValue(parameter.name.clone(), parameter.value, line(at))
        }),
        cases.iter().find_map(|case| case.values.unused).map(|at| Remark::UnusedValue(line(at))),
        cases.iter().find(|it| it.rows.split && !it.is_bounded).map(|it| Remark::Split(it.size)),
        ellipsis.map(|at| Remark::Ellipses(line(at))),
        rows().find_map(|row| row.line_number).map(|number| Remark::LineNumbers(line(number.at))),
        case.map(|at| Remark::Case(line(at))),
        look_alike.map(|at| Remark::LookAlikes(line(at))),
        skipped.copy.map(|at| Remark::Copy(line(at))),
    ];
    remarks.into_iter().flatten().map(Note).collect()
}
