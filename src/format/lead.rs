//! What comes before the cells on a line: a size, a line number or a label.

use super::{
    glyphs::{Glyphs, is_blank, is_quote, is_separator},
    piece::Tally,
};

/// A number in the text. One too large to hold is `usize::MAX`.
#[derive(Clone, Copy, Default)]
pub(super) struct Number {
    pub value: usize,
    pub at: usize,
    pub end: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub rows: Number,
    pub columns: Number,
    /// A third number came first, which only a line number can be.
    pub numbered: bool,
    /// Words came first, so these may be any two numbers.
    pub labelled: bool,
}

/// Each holds the offset where the rest of the line starts.
pub(super) enum Lead {
    Header(Header, usize),
    LineNumber(Number, usize),
    /// Words that end in `:` or `=`.
    Label(usize),
    LoneNumber(Number),
    None,
}

pub(super) fn read(mut glyphs: Glyphs) -> Lead {
    let mut numbers = [Number::default(); 2];
    // How many numbers in a row have just been read, and how many on the whole line.
    let (mut run, mut count) = (0, 0);
    let (mut prose, mut label, mut named) = (false, None, false);
    let mut rest = glyphs.at;
    loop {
        let mut joined = true;
        while let Some(glyph) = glyphs.take_if(ends_word) {
            let mark = glyph.meant;
            if matches!(mark, ':' | '=') {
                label = Some(glyphs.at);
            }
            joined &= named || is_blank(mark) || is_quote(mark) || matches!(mark, ',' | ';' | '|');
        }
        if let Some(number) = number(&mut glyphs) {
            numbers = [numbers[1], number];
            (run, count, named) = (if joined { run + 1 } else { 1 }, count + 1, false);
            label = None;
            if count == 1 && skip_list_mark(&mut glyphs) {
                run = 0;
            }
            rest = glyphs.at;
            continue;
        }
        if skip_connector(&mut glyphs, run) {
            (named, label) = (true, None);
            continue;
        }
        let mut word = Tally::default();
        while let Some(glyph) = glyphs.take_if(|meant| !ends_word(meant)) {
            word.add(glyph);
        }
        let (over, cells) = (word.length == 0, word.is_mostly_symbols());
        let has_size = run >= 2 && (run <= 3 || prose) && !named;
        if has_size && (over || cells && (!prose || word.length > 1)) {
            let [rows, columns] = numbers;
            let header = Header { rows, columns, numbered: run == 3 && !prose, labelled: prose };
            return Lead::Header(header, rest);
        }
        match label {
            _ if !prose && count == 1 && over => return Lead::LoneNumber(numbers[1]),
            _ if !prose && count == 1 && cells => return Lead::LineNumber(numbers[1], rest),
            _ if over || cells && !prose => return Lead::None,
            Some(after) if cells => return Lead::Label(after),
            _ => (prose, label, run, named) = (true, None, 0, false),
        }
    }
}

fn ends_word(meant: char) -> bool {
    is_separator(meant) || matches!(meant, ':' | '=')
}

fn number(glyphs: &mut Glyphs) -> Option<Number> {
    let mut found: Option<Number> = None;
    while let Some(glyph) = glyphs.take_if(|meant| meant.is_ascii_digit()) {
        let number = found.get_or_insert(Number { at: glyph.at, ..Number::default() });
        number.value = number.value.saturating_mul(10).saturating_add(glyph.meant as usize - 48);
        number.end = glyphs.at;
    }
    found
}

/// The mark in `1. ` or `1: `, when more follows.
fn skip_list_mark(glyphs: &mut Glyphs) -> bool {
    let mut ahead = *glyphs;
    let found = match ahead.take_if(|meant| matches!(meant, '.' | ':')) {
        Some(glyph) => glyph.meant == ':' || is_blank(ahead.peek()),
        None => false,
    };
    if found {
        *glyphs = ahead;
    }
    found
}

/// The `×` of `5×5`, or a name in `n=5, m=5`.
fn skip_connector(glyphs: &mut Glyphs, numbers_before: usize) -> bool {
    let mut ahead = *glyphs;
    let connects = |meant| match meant {
        'x' | 'X' | '×' | '*' | 'm' | 'M' => numbers_before > 0,
        _ => false,
    };
    let found = ahead.take_if(connects).is_some()
        && (ends_word(ahead.peek()) || ahead.peek().is_ascii_digit());
    if found {
        *glyphs = ahead;
    }
    found
}
