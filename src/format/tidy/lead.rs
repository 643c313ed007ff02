//! What comes before the cells on a line: a size, a line number or a label.

use std::ops::Range;

use super::{
    counts::Counts,
    header::{self, Number, SizeLine},
    plain::{BULLET, Plain, TIMES, is_blank, is_quote},
};

/// More than any header has, with a line number.
const MOST_NUMBERS: usize = 12;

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
    let (mut numbers, fields) = ([Number::default(); MOST_NUMBERS], header::length(plain.alphabet));
    // How many numbers have come on end, and how many on the whole line.
    let (mut run, mut count) = (0, 0);
    let (mut prose, mut connected, mut row_start) = (false, false, line.start);
    let mut at = line.start;
    loop {
        let start = plain.skip(at..line.end, ends_word);
        let gap = &plain.bytes[at..start];
        let word = start..plain.skip(start..line.end, |byte| !ends_word(byte));
        let counts = Counts::of(plain, word.clone());
        let follows_size = run >= fields && plain.alphabet.has_digits && counts.is_all_cells();
        let is_quoted_row = gap.last().is_some_and(|&it| is_quote(it)) && counts.looks_like_cells();
        if let Some(number) =
            number(plain, word.clone()).filter(|_| !follows_size && !is_quoted_row)
        {
            let is_joined = connected || gap.iter().all(|byte| b" \t\"',;|".contains(byte));
            numbers.copy_within(1.., 0);
            (numbers[MOST_NUMBERS - 1], at, connected) = (number, number.end, false);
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
        if let Some(end) = connector(plain, word.clone()).filter(|_| run > 0) {
            (at, connected) = (end, true);
            continue;
        }
        let (is_over, is_cells) = (word.is_empty(), counts.looks_like_cells());
        let may_be_size = run >= 2 && (run <= fields + 1 || prose) && !connected;
        let opens_row = is_cells && (!prose || counts.length > 1);
        if may_be_size && (is_over || opens_row || !prose && plain.bytes[start] == b'<') {
            let run = &numbers[MOST_NUMBERS.saturating_sub(run)..];
            return Lead::Size(SizeLine::new(plain.alphabet, run, prose));
        }
        let is_numbered = !prose && count == 1 && !plain.alphabet.has_digits;
        let label_end = gap.iter().rposition(|&byte| plain.is_mark(byte, b":="));
        match label_end.map(|index| at + index + 1) {
            _ if !prose && count == 1 && is_over => {
                return Lead::LoneNumber(numbers[MOST_NUMBERS - 1]);
            }
            _ if is_numbered && is_cells => {
                return Lead::LineNumber(numbers[MOST_NUMBERS - 1], row_start);
            }
            _ if is_over || is_cells && !prose => return Lead::None,
            Some(end) if is_cells => return label(plain, line, end),
            _ => (prose, run, connected) = (true, 0, false),
        }
        // After prose, only a number or a label can matter. Go on from the gap before the next.
        let next = plain.skip(word.end..line.end, |byte| !matches!(byte, b'0'..=b':' | b'='));
        if next == line.end {
            return Lead::None;
        }
        let passed = plain.bytes[word.end..=next].iter().rev();
        let last_end = passed.skip_while(|&&it| !ends_word(it)).skip_while(|&&it| ends_word(it));
        at = word.end + last_end.count();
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
/// `2 3` is a size unless a row is expected, and `1 1` also needs a single cell below it.
fn is_digit_cells(plain: &Plain, line: Range<usize>, expected: Expected) -> bool {
    let (bytes, fields) = (&plain.bytes[line.clone()], header::length(plain.alphabet));
    let is_foreign =
        |&&byte: &&u8| plain.alphabet.meaning(byte).is_none() && !plain.is_separator(byte);
    // Stopping early keeps a page that is all on one line linear.
    if !plain.alphabet.has_digits || bytes.iter().filter(is_foreign).nth(1).is_some() {
        return false;
    }
    let counts = Counts::of(plain, line.clone());
    if !counts.is_all_cells() {
        // A typo among spaced cells, unless it may be a size line, with its line number or without.
        let is_numbers = bytes.iter().all(|byte| byte.is_ascii_digit() || is_blank(*byte));
        let is_in_rows = expected.row && !plain.alphabet.has_cases();
        let may_be_size = is_numbers && counts.words <= fields + 1 && !is_in_rows;
        return counts.is_spaced() && counts.looks_like_cells() && !may_be_size;
    }
    let is_size = !expected.row
        && counts.words == fields
        && match bytes {
            [b'1', b' ', b'1', ..] => next_line(plain, line.end).length == 1,
            [b'1'..=b'9', b' ', b'1'..=b'9', ..] => !plain.alphabet.fields().is_empty(),
            _ => false,
        };
    !is_size && (counts.words == 1 || counts.is_spaced() || plain.is_separator(bytes[0]))
}

fn next_line(plain: &Plain, after: usize) -> Counts {
    let length = plain.bytes.len();
    let start = plain.skip(after..length, |byte| plain.is_separator(byte));
    Counts::of(plain, start..plain.skip(start..length, |byte| byte != b'\n'))
}

/// The number that a word starts with. In a list, digits that are symbols are cells.
fn number(plain: &Plain, word: Range<usize>) -> Option<Number> {
    let is_listed = word.start > 0 && plain.is_mark(plain.bytes[word.start - 1], b"[{");
    Number::read(plain, word).filter(|it| !(is_listed && plain.alphabet.has(plain.bytes[it.at])))
}

/// The end of the `×` of `5×5`, or of the `m` or the `k` of `n=5, m=5, k=1`.
fn connector(plain: &Plain, word: Range<usize>) -> Option<usize> {
    const CONNECTORS: &[u8] = &[b'x', b'X', b'*', b'm', b'M', TIMES];
    let bytes = &plain.bytes[word.clone()];
    if plain.alphabet.parameter(bytes).is_some() && !bytes.iter().any(u8::is_ascii_digit) {
        return Some(word.end);
    }
    let is_connector = match *bytes {
        [first, b'0'..=b'9', ..] if !plain.alphabet.has_digits => CONNECTORS.contains(&first),
        [first, b'0'..=b'9', ..] | [first] => plain.is_mark(first, CONNECTORS),
        _ => false,
    };
    is_connector.then_some(word.start + 1)
}

/// The offset after indentation, quote marks and a bullet.
pub fn skip_margin(plain: &Plain, line: Range<usize>) -> usize {
    let at = plain.skip(line.clone(), |byte| is_blank(byte) || plain.is_mark(byte, b">"));
    match plain.bytes[at..line.end] {
        [mark, b' ', ..] if plain.is_mark(mark, &[b'-', b'*', BULLET]) => at + 2,
        _ => at,
    }
}
