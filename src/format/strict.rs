//! The judge's own text, read in one quick pass.

use std::iter::from_fn;

use super::{
    alphabet::{Alphabet, Meaning},
    cause::Cause,
    draft::{Draft, ParsedCases, Wanted, checked_size},
    error::ParseError,
    variants::Variants,
};
use crate::{
    maze::MAX_SIDE,
    puzzle::{Cases, Field, Header, Tile},
};

/// An end, or no symbol at all. No tile has this bit.
const NO_TILE: Tile = Tile(0x80);

/// `None` if the text needs a repair, or has a fault that only the tidier can place.
pub(super) fn read(
    text: &str,
    alphabet: &Alphabet,
    wanted: Wanted,
) -> Result<Option<ParsedCases>, ParseError> {
    let tiles = std::array::from_fn(|byte| match alphabet.meaning(byte as u8) {
        Some(Meaning::Tile(tile)) if alphabet.has(byte as u8) => tile,
        _ => NO_TILE,
    });
    let (whole, variants) = (text.trim_ascii_end(), Variants::of(&alphabet.puzzle));
    let mut reader = Reader { alphabet, variants, tiles, rest: whole.trim_ascii_start() };
    let mut count = None;
    if alphabet.puzzle.input.cases == Cases::Counted {
        let Ok(number) = next_line(&mut reader.rest).parse() else { return Ok(None) };
        count = Some(number);
    }
    let mut cases = ParsedCases::default();
    loop {
        reader.rest = reader.rest.trim_ascii_start();
        let at = whole.len() - reader.rest.len();
        let Some(draft) = reader.case() else { return Ok(None) };
        let draft = draft.map_err(|cause| cause.at(text, at))?;
        let is_last = reader.rest.is_empty();
        if !is_last && !wanted.several {
            return Ok(None);
        }
        match cases.add(draft, alphabet, wanted) {
            Err(cause) if is_last && cases.grids.is_empty() => return Err(cause.into()),
            Err(cause) => return Err(cause.at(text, at)),
            Ok(()) if is_last => {
                return Ok(count.is_none_or(|it: usize| it == cases.grids.len()).then_some(cases));
            }
            Ok(()) => {}
        }
    }
}

/// Takes a line, which is empty at the end of the text.
fn next_line<'a>(rest: &mut &'a str) -> &'a str {
    let line;
    (line, *rest) = rest.split_once('\n').unwrap_or((rest, ""));
    line.trim_ascii()
}

struct Reader<'a> {
    alphabet: &'a Alphabet,
    variants: Variants,
    /// By byte.
    tiles: [Tile; 256],
    rest: &'a str,
}

impl Reader<'_> {
    /// An error refuses the case for its size alone.
    fn case(&mut self) -> Option<Result<Draft, Cause>> {
        match &self.alphabet.puzzle.input.header {
            Header::Fields(fields) => self.lines(fields),
            Header::Named => self.list(),
        }
    }

    fn lines(&mut self, fields: &[Field]) -> Option<Result<Draft, Cause>> {
        let (mut rows, mut columns, mut values) = (None, None, self.alphabet.puzzle.values());
        let header = if fields.is_empty() { "" } else { next_line(&mut self.rest) };
        let mut numbers = header.split_ascii_whitespace();
        for field in fields {
            let number: u32 = numbers.next()?.parse().ok()?;
            match *field {
                Field::Rows => rows = Some(number as usize),
                Field::Columns => columns = Some(number as usize),
                Field::Parameter(index) => values[index] = number,
            }
        }
        numbers.next().is_none().then_some(())?;
        let mut rest = self.rest;
        let lines = from_fn(|| Some(next_line(&mut rest)).filter(|line| !line.is_empty()));
        let lines: Vec<&str> =
            lines.take(rows.unwrap_or(usize::MAX).min(MAX_SIDE.into())).collect();
        // Past the limit, rows would go on to make a case of their own.
        (rows.is_some() || lines.len() < MAX_SIDE.into() || rest.is_empty()).then_some(())?;
        self.rest = rest;
        self.fill(&lines, (rows, columns), &values, b' ')
    }

    /// `grid = [[0,1],[1,0]], k = 1` or `grid = ["@.a","#.A"]`
    fn list(&mut self) -> Option<Result<Draft, Cause>> {
        let line = next_line(&mut self.rest).strip_prefix("grid = [")?;
        let (list, mut after) = line.rsplit_once(']')?;
        let is_numeric = list.starts_with('[');
        let [open, between, close] =
            if is_numeric { ["[", "],[", "]"] } else { ["\"", "\",\"", "\""] };
        let rows = list.strip_prefix(open)?.strip_suffix(close)?.split(between);
        let rows: Vec<&str> = rows.take(usize::from(MAX_SIDE) + 1).collect();
        let mut values = Vec::new();
        for parameter in &self.alphabet.puzzle.input.parameters {
            let value =
                after.strip_prefix(", ")?.strip_prefix(&parameter.name)?.strip_prefix(" = ")?;
            let digits = value.bytes().take_while(u8::is_ascii_digit).count();
            values.push(value[..digits].parse().ok()?);
            after = &value[digits..];
        }
        after.is_empty().then_some(())?;
        self.fill(&rows, (None, None), &values, if is_numeric { b',' } else { b' ' })
    }

    /// The rows themselves give any side that is not declared.
    fn fill(
        &self,
        lines: &[&str],
        (rows, columns): (Option<usize>, Option<usize>),
        values: &[u32],
        separator: u8,
    ) -> Option<Result<Draft, Cause>> {
        let first = lines.first().map_or(&[][..], |line| line.as_bytes());
        let stride = if first.get(1) == Some(&separator) { 2 } else { 1 };
        let is_declared = rows.is_some() && columns.is_some();
        let (rows, columns) =
            (rows.unwrap_or(lines.len()), columns.unwrap_or(first.len().div_ceil(stride)));
        let is_even =
            lines.len() == rows && lines.iter().all(|line| line.len().div_ceil(stride) == columns);
        (is_even || is_declared).then_some(())?;
        let draft = self.variants.with(values).and_then(|puzzle| {
            let size = checked_size(&puzzle, rows, columns)?;
            is_even.then(|| Draft::new(&puzzle, size)).transpose()
        });
        let mut draft = match draft {
            Ok(draft) => draft?,
            Err(Cause::TooLarge | Cause::TooSmall { .. }) => return None,
            Err(cause) => return Some(Err(cause)),
        };
        for (row, line) in lines.iter().enumerate() {
            let (line, start) = (line.as_bytes(), row * columns);
            let mut seen = 0;
            for (slot, &byte) in draft.tiles[start..].iter_mut().zip(line.iter().step_by(stride)) {
                *slot = self.tiles[usize::from(byte)];
                seen |= slot.0;
            }
            if stride == 2 && line.iter().skip(1).step_by(2).any(|&byte| byte != separator) {
                return None;
            }
            if seen & NO_TILE.0 != 0 {
                for (column, &byte) in line.iter().step_by(stride).enumerate() {
                    let meaning =
                        self.alphabet.meaning(byte).filter(|_| self.alphabet.has(byte))?;
                    draft.put(start + column, meaning, self.alphabet).ok()?;
                }
            }
        }
        Some(Ok(draft))
    }
}
