//! Headers that need the lines around them: a lone number, and one that lacks a side.

use super::{
    header::{Number, SizeLine},
    pieces::{Kind, Piece},
    plain::Plain,
};
use crate::puzzle::{Cases, Field};

/// Completes the size lines, and takes out the count of cases if there is one.
pub fn resolve(plain: &Plain, pieces: &mut Vec<Piece>) -> Option<Number> {
    let (alphabet, fields) = (plain.alphabet, plain.alphabet.fields());
    let is_counted = alphabet.puzzle.input.cases == Cases::Counted;
    let count = is_counted.then(|| take_count(plain, pieces)).flatten();
    for index in 0..pieces.len() {
        if fields.len() == 1
            && !follows_row(pieces, index)
            && let Some(number) = before_rows(plain, pieces, index)
        {
            let kind = Kind::Size(SizeLine::new(alphabet, &[number], false));
            pieces[index] = Piece { kind, span: number.at..number.end, ..Piece::default() };
        }
        if let ([.., Piece { kind: Kind::Size(size), .. }], rest) = pieces.split_at_mut(index + 1)
            && size.complete
        {
            if !fields.contains(&Field::Columns) {
                size.columns = rest.first().map_or(1, |row| row.counts.length.max(1));
            }
            if !fields.contains(&Field::Rows) {
                let goes_on = |row: &&Piece| row.counts.looks_like_cells() && !row.after_blank;
                size.rows = 1 + rest.iter().skip(1).take_while(goes_on).count();
            }
        }
    }
    count
}

fn take_count(plain: &Plain, pieces: &mut Vec<Piece>) -> Option<Number> {
    let has_lone_header = plain.alphabet.fields().len() == 1;
    let is_count = |&index: &usize| {
        let opens_case = match pieces.get(index + 1).map(|next| next.kind) {
            Some(Kind::Size(_)) => true,
            _ => before_rows(plain, pieces, index + usize::from(has_lone_header)).is_some(),
        };
        opens_case && lone(plain, &pieces[index]).is_some() && !follows_row(pieces, index)
    };
    let index = (0..pieces.len()).find(is_count)?;
    lone(plain, &pieces.remove(index))
}

fn lone(plain: &Plain, piece: &Piece) -> Option<Number> {
    let number = Number::read(plain, piece.span.clone())?;
    (piece.is_text() && !piece.listed && number.end == piece.span.end).then_some(number)
}

/// Where digits are symbols, a number may be the next row of the maze before it.
fn follows_row(pieces: &[Piece], index: usize) -> bool {
    let (counts, before) = (&pieces[index].counts, pieces[..index].last());
    counts.is_all_cells()
        && before.is_some_and(|before| {
            matches!(before.kind, Kind::Size(_))
                || before.counts.is_all_cells() && before.counts.length == counts.length
        })
}

/// A lone number that rows follow, and that is not the first of them.
fn before_rows(plain: &Plain, pieces: &[Piece], index: usize) -> Option<Number> {
    let (next, counts) = (&pieces.get(index + 1)?.counts, &pieces[index].counts);
    let is_row = counts.is_all_cells() && counts.length == next.length;
    lone(plain, &pieces[index]).filter(|_| next.looks_like_cells() && !is_row)
}
