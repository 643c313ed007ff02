//! A stretch of a line, and how much it looks like cells. A piece is a row, several rows, or prose.

use super::{
    glyphs::{ELLIPSIS, Glyph, symbol},
    lead::Number,
};

/// What some glyphs, other than separators, add up to.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub length: usize,
    pub ellipses: usize,
    pub starts: usize,
    pub targets: usize,
    /// The first glyph that is no symbol.
    pub unknown: Option<Glyph>,
    /// Symbols that are not letters.
    marks: usize,
    letters: usize,
    /// `s` and `t`, which ordinary words are full of.
    small_ends: usize,
    han: usize,
    first: char,
    mixed: bool,
}

impl Tally {
    #[inline]
    pub fn add(&mut self, glyph: Glyph) {
        let meant = glyph.meant;
        if self.length == 0 {
            self.first = meant;
        }
        self.length += 1;
        self.mixed |= meant != self.first;
        self.ellipses += usize::from(meant == ELLIPSIS);
        self.starts += usize::from(symbol(meant) == Some(b'S'));
        self.targets += usize::from(symbol(meant) == Some(b'T'));
        match meant {
            '.' | '#' | '~' | '@' | ELLIPSIS => self.marks += 1,
            'w' | 'W' | 'S' | 'T' => self.letters += 1,
            's' | 't' => self.small_ends += 1,
            _ => {
                self.unknown.get_or_insert(glyph);
                self.han += usize::from(matches!(meant, '\u{4e00}'..='\u{9fff}'));
            }
        }
    }

    pub fn symbols(&self) -> usize {
        let small_ends_count = self.marks > 0 || self.unknown.is_none();
        self.marks + self.letters + if small_ends_count { self.small_ends } else { 0 }
    }

    pub fn is_mostly_symbols(&self) -> bool {
        self.length > 0 && self.symbols() * 2 >= self.length && self.han < 2
    }

    /// The one character that it repeats.
    pub fn repeated(&self) -> Option<char> {
        (!self.mixed).then_some(self.first)
    }
}

#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "the facts are independent")]
pub(super) struct Piece {
    /// The offsets of its first word's start and its last word's end.
    pub at: usize,
    pub end: usize,
    pub tally: Tally,
    pub words: usize,
    /// How many cells come before the first word that is not all cells.
    pub leading_cells: usize,
    /// The first separator between its words, or the first of those that is not a space.
    pub separator: Option<Glyph>,
    /// The second of two commas or tabs with no cell between them.
    pub empty_cell: Option<usize>,
    pub line_number: Option<Number>,
    pub labelled: bool,
    /// It is quoted, or on the size line, so it says nothing about where rows end.
    pub listed: bool,
    /// A blank line comes just before it.
    pub after_gap: bool,
    /// It is a Markdown heading.
    pub heading: bool,
}

impl Piece {
    /// Each cell is a word of its own.
    pub fn is_spaced(&self) -> bool {
        self.words == self.tally.length
    }

    /// Whether it is cells, perhaps with typos, and not prose.
    pub fn is_row_like(&self) -> bool {
        let thirds = if self.words == 1 || self.is_spaced() { 1 } else { 2 };
        let is_cells = self.tally.symbols() * 3 >= self.tally.length * thirds && self.tally.han < 2;
        (is_cells || self.is_annotated()) && !self.heading
    }

    /// Whether it starts like a row, whatever follows.
    pub fn is_annotated(&self) -> bool {
        self.leading_cells >= 3 && self.tally.marks > 0
    }

    /// Whether it could be a Markdown code fence.
    pub fn is_tildes(&self) -> bool {
        self.words == 1 && self.tally.length >= 3 && self.tally.repeated() == Some('~')
    }
}
