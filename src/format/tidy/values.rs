//! A maze's parameters: from its size line, or written beside it as `k = 1`.

use std::ops::Range;

use super::{
    header::{Number, SizeLine},
    plain::{Fault, Plain, is_blank, is_name, is_quote},
};
use crate::{format::cause::Cause, puzzle::Field};

/// How far before a maze its values may stand, in characters.
const REACH: usize = 80;

pub struct Values {
    /// By parameter. `None` if the text doesn't give it.
    pub numbers: Vec<Option<u32>>,
    /// The maze with its values.
    pub span: Range<usize>,
    /// Where a list is followed by a value that the puzzle has no use for.
    pub unused: Option<usize>,
}

/// `span` is the maze. After a list, a test console gives the values with no names.
/// Nothing before `floor` belongs to this maze.
pub fn find(
    plain: &Plain,
    size: Option<SizeLine>,
    span: Range<usize>,
    (is_list, floor): (bool, usize),
) -> Result<Values, Fault> {
    let (alphabet, length) = (plain.alphabet, plain.bytes.len());
    let numbers = vec![None; alphabet.puzzle.input.parameters.len()];
    let mut values = Values { numbers, span, unused: None };
    if let Some(size) = size.filter(|size| size.complete) {
        let mut at = size.at;
        for field in alphabet.fields() {
            at = plain.skip(at..length, |byte| !byte.is_ascii_digit());
            at = match *field {
                Field::Parameter(index) => values.set(plain, index, at)?,
                _ => plain.skip(at..length, |byte| byte.is_ascii_digit()),
            };
        }
        return Ok(values);
    }
    loop {
        let start = plain.skip(values.span.end..length, |byte| b" \t\n,;\"'`]})".contains(&byte));
        let next = values.numbers.iter().position(Option::is_none);
        let (index, at) = match assignment(plain, start) {
            Some((index, at)) => (index.filter(|&index| values.numbers[index].is_none()), at),
            None if is_list && is_lone_number(plain, start) => (next, start),
            None => break,
        };
        let Some(index) = index else {
            let is_number = plain.bytes.get(at).is_some_and(u8::is_ascii_digit);
            values.unused = (is_list && is_number).then_some(start);
            break;
        };
        values.span.end = values.set(plain, index, at)?;
    }
    for start in (values.span.start.saturating_sub(REACH).max(floor)..values.span.start).rev() {
        if let Some((Some(index), at)) = assignment(plain, start)
            && values.numbers[index].is_none()
            && plain.skip(at..values.span.start.max(at), |it| {
                it.is_ascii_digit() || b" \t\n,;".contains(&it)
            }) == values.span.start
        {
            values.set(plain, index, at)?;
            values.span.start = start;
        }
    }
    Ok(values)
}

impl Values {
    /// Reads the number at `at`, and returns its end.
    fn set(&mut self, plain: &Plain, index: usize, at: usize) -> Result<usize, Fault> {
        let is_whole = |number: &Number| {
            !matches!(plain.bytes[number.end..], [b'.' | b'e' | b'^', b'0'..=b'9', ..])
        };
        let number = Number::read(plain, at..plain.bytes.len()).filter(is_whole);
        let value = number.and_then(|it| u32::try_from(it.value).ok().filter(|&it| it < u32::MAX));
        self.numbers[index] = value;
        number.filter(|_| value.is_some()).map(|number| number.end).ok_or_else(|| {
            (Cause::BadValue(plain.alphabet.puzzle.input.parameters[index].name.clone()), at)
        })
    }
}

/// For `name =` at `start`: the parameter, if it is the puzzle's, and where the value starts.
pub fn assignment(plain: &Plain, start: usize) -> Option<(Option<usize>, usize)> {
    let (bytes, length) = (&plain.bytes, plain.bytes.len());
    if !bytes.get(start)?.is_ascii_alphabetic() || start > 0 && is_name(bytes[start - 1]) {
        return None;
    }
    let end = plain.skip(start..length, is_name);
    let index = plain.alphabet.parameter(&bytes[start..end]);
    let sign = plain.skip(end..length, |byte| is_blank(byte) || is_quote(byte));
    let is_assignment = match bytes[sign..] {
        [b'=', b'=', ..] => false,
        // Without a space, `a=1` could be cells.
        [b'=', ..] => sign > end || !plain.alphabet.has(b'='),
        [b':', ..] => index.is_some() && !plain.alphabet.has(b':'),
        _ => false,
    };
    is_assignment.then(|| (index, plain.skip(sign + 1..length, |it| it.is_ascii_whitespace())))
}

fn is_lone_number(plain: &Plain, start: usize) -> bool {
    let length = plain.bytes.len();
    let digits = start + usize::from(plain.bytes.get(start) == Some(&b'-'));
    Number::read(plain, digits..length).is_some_and(|number| {
        let end = plain.skip(number.end..length, |byte| b" \t,;)`".contains(&byte));
        plain.bytes.get(end).is_none_or(|&byte| byte == b'\n')
    })
}
