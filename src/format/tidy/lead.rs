//! What comes before the cells on a line: a size, a line number or a label.

use std::ops::Range;

use super::{
    counts::Counts,
    plain::{BULLET, Plain, TIMES, is_blank, is_quote},
};

/// A number in the text. One too large to hold is `usize::MAX`.
#[derive(Clone, Copy, Default)]
pub struct Number {
    pub value: usize,
    pub at: usize,
    pub end: usize,
}

#[derive(Clone, Copy)]
pub struct SizeLine {
    pub rows: Number,
    pub columns: Number,
    /// A third number came first, which only a line number can be.
    pub numbered: bool,
    /// Words came first, so these may be any two numbers.
    pub labelled: bool,
}

pub enum Lead {
    Size(SizeLine),
    /// With the offset of what follows it.
    LineNumber(Number, usize),
    /// The number is all that the line holds.
    LoneNumber(Number),
    /// Words that end in `:` or `=`, just before this offset.
    Label(usize),
    None,
}

/// What the lines before say of this one.
#[derive(Clone, Copy, Default)]
pub struct Expected {
    /// It follows a size line or a row.
    pub row: bool,
    pub line_number: Option<usize>,
}

pub fn read(plain: &Plain, line: Range<usize>, expected: Expected) -> Lead {
    if is_digit_cells(plain, line.clone(), expected) {
        return Lead::None;
    }
    let ends_word = |byte| plain.is_separator(byte) || plain.is_mark(byte, b":=");
    let mut numbers = [Number::default(); 2];
    // How many numbers have come on end, and how many on the whole line.
    let (mut run, mut count) = (0, 0);
    let (mut prose, mut connected, mut row_start) = (false, false, line.start);
    let mut at = line.start;
    loop {
        let start = plain.skip(at..line.end, ends_word);
        let gap = &plain.bytes[at..start];
        let word = start..plain.skip(start..line.end, |byte| !ends_word(byte));
        let counts = Counts::of(plain, word.clone());
        let follows_size = run >= 2 && plain.alphabet.has_digits() && counts.is_all_cells();
        let is_quoted_row = gap.last().is_some_and(|&it| is_quote(it)) && counts.looks_like_cells();
        if let Some(number) =
            number(plain, word.clone()).filter(|_| !follows_size && !is_quoted_row)
        {
            let is_joined = connected || gap.iter().all(|byte| b" \t\"',;|".contains(byte));
            (numbers, at, connected) = ([numbers[1], number], number.end, false);
            (run, count) = (if is_joined { run + 1 } else { 1 }, count + 1);
            if count == 1 {
                if matches!(plain.bytes[at..line.end], [b':', ..] | [b'.', b' ' | b'\t', ..]) {
                    (run, at) = (0, at + 1);
                }
                row_start = at;
                if !prose && expected.line_number == Some(number.value) && at < line.end {
                    return Lead::LineNumber(number, at);
                }
            }
            continue;
        }
        if run > 0 && is_connector(plain, word.clone()) {
            (at, connected) = (word.start + 1, true);
            continue;
        }
        let (is_over, is_cells) = (word.is_empty(), counts.looks_like_cells());
        let may_be_size = run >= 2 && (run <= 3 || prose) && !connected;
        let opens_row = is_cells && (!prose || counts.length > 1);
        if may_be_size && (is_over || opens_row || !prose && plain.bytes[start] == b'<') {
            let [rows, columns] = numbers;
            let numbered = run == 3 && !prose;
            return Lead::Size(SizeLine { rows, columns, numbered, labelled: prose });
        }
        let is_numbered = !prose && count == 1 && !plain.alphabet.has_digits();
        let label_end = gap.iter().rposition(|&byte| plain.is_mark(byte, b":="));
        match label_end.map(|index| at + index + 1) {
            _ if !prose && count == 1 && is_over => return Lead::LoneNumber(numbers[1]),
            _ if is_numbered && is_cells => return Lead::LineNumber(numbers[1], row_start),
            _ if is_over || is_cells && !prose => return Lead::None,
            Some(end) if is_cells => return label(plain, line, end),
            _ => (prose, run, connected, at) = (true, 0, false, word.end),
        }
    }
}

fn label(plain: &Plain, line: Range<usize>, end: usize) -> Lead {
    // Such as `const char START = 'S';`, but not `g[1] = "S";`.
    let is_constant = plain.bytes[end - 1] == b'='
        && !plain.bytes[line.start..end].iter().any(u8::is_ascii_digit)
        && Counts::of(plain, end..line.end).length == 1
        && plain.is_separator(plain.bytes[line.end - 1]);
    if is_constant { Lead::None } else { Lead::Label(end) }
}

/// Where digits are symbols, `10 11` is a size, but `1011`, `1 0 1 1` and `"10", "11"` are cells.
/// `2 3` is a size unless a row is expected.
fn is_digit_cells(plain: &Plain, line: Range<usize>, expected: Expected) -> bool {
    plain.alphabet.has_digits() && {
        let counts = Counts::of(plain, line.clone());
        let is_listed = plain.is_separator(plain.bytes[line.start]);
        let is_size = !expected.row
            && matches!(plain.bytes[line].trim_ascii_end(), [b'1'..=b'9', b' ', b'1'..=b'9']);
        counts.is_all_cells() && !is_size && (counts.words == 1 || counts.is_spaced() || is_listed)
    }
}

/// The number that a word starts with. In a list, digits that are symbols are cells.
fn number(plain: &Plain, word: Range<usize>) -> Option<Number> {
    let (at, end) = (word.start, plain.skip(word, |byte| byte.is_ascii_digit()));
    let add = |value: usize, digit: &u8| {
        value.saturating_mul(10).saturating_add(usize::from(digit - b'0'))
    };
    let is_listed = at > 0 && plain.is_mark(plain.bytes[at - 1], b"[{");
    (at < end && !(is_listed && plain.alphabet.has(plain.bytes[at]))).then(|| Number {
        value: plain.bytes[at..end].iter().fold(0, add),
        at,
        end,
    })
}

/// The `×` of `5×5`, or the `m` of `n=5, m=5`.
fn is_connector(plain: &Plain, word: Range<usize>) -> bool {
    const CONNECTORS: &[u8] = &[b'x', b'X', b'*', b'm', b'M', TIMES];
    match plain.bytes[word] {
        [first, b'0'..=b'9', ..] if !plain.alphabet.has_digits() => CONNECTORS.contains(&first),
        [first, b'0'..=b'9', ..] | [first] => plain.is_mark(first, CONNECTORS),
        _ => false,
    }
}

/// The offset after indentation, quote marks and a bullet.
pub fn skip_margin(plain: &Plain, line: Range<usize>) -> usize {
    let at = plain.skip(line.clone(), |byte| is_blank(byte) || plain.is_mark(byte, b">"));
    match plain.bytes[at..line.end] {
        [mark, b' ', ..] if plain.is_mark(mark, &[b'-', b'*', BULLET]) => at + 2,
        _ => at,
    }
}
