//! How much a stretch of text looks like cells.

use std::ops::Range;

use super::plain::{ELLIPSIS, Plain};
use crate::{format::alphabet::Meaning, maze::End};

/// So many cells on end are no accident, whereas prose is full of pairs such as `T.`.
const TELLING_RUN: usize = 3;

/// Separators count for nothing.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub length: usize,
    pub words: usize,
    /// Characters that are no cell.
    pub foreign: usize,
    pub ellipses: usize,
    pub starts: usize,
    pub targets: usize,
    /// The most cells on end, and the most with no start or target among them.
    pub cell_run: usize,
    pub tile_run: usize,
    /// The one character that it repeats.
    pub repeated: Option<u8>,
    /// Cells that are not letters.
    marks: usize,
    /// Ends in the wrong case, such as the `s` and `t` that ordinary words are full of.
    doubtful: usize,
    /// It is a Markdown heading, such as `## In`.
    heading: bool,
}

impl Counts {
    pub fn of(plain: &Plain, span: Range<usize>) -> Self {
        let bytes = &plain.bytes[span];
        let mut counts = Self::default();
        let (mut cell_run, mut tile_run, mut in_word) = (0, 0, false);
        for &byte in bytes {
            let was_in_word = std::mem::replace(&mut in_word, !plain.is_separator(byte));
            if !in_word {
                continue;
            }
            counts.repeated = (counts.length == 0 || counts.repeated == Some(byte)).then_some(byte);
            counts.length += 1;
            counts.words += usize::from(!was_in_word);
            (cell_run, tile_run) = match plain.alphabet.meaning(byte) {
                Some(Meaning::Tile(_)) => {
                    counts.marks += usize::from(!byte.is_ascii_alphabetic());
                    (cell_run + 1, tile_run + 1)
                }
                Some(Meaning::End(end)) => {
                    *(if end == End::Start { &mut counts.starts } else { &mut counts.targets }) +=
                        1;
                    let is_exact = plain.alphabet.has(byte);
                    counts.doubtful += usize::from(!is_exact);
                    (if is_exact { cell_run + 1 } else { 0 }, 0)
                }
                None if byte == ELLIPSIS => {
                    counts.ellipses += 1;
                    counts.marks += 1;
                    (cell_run + 1, tile_run + 1)
                }
                None => {
                    counts.foreign += 1;
                    (0, 0)
                }
            };
            counts.cell_run = counts.cell_run.max(cell_run);
            counts.tile_run = counts.tile_run.max(tile_run);
        }
        let hashes = bytes.iter().take_while(|&&byte| byte == b'#').count();
        counts.heading = (1..=6).contains(&hashes) && counts.marks == hashes && counts.foreign > 1;
        counts
    }

    pub fn is_all_cells(&self) -> bool {
        self.length > 0 && self.foreign == 0
    }

    /// Whether at least half of it is cells.
    pub fn looks_like_cells(&self) -> bool {
        let is_word = self.foreign > 1 || self.foreign == 1 && self.marks == 0;
        let others = self.foreign + if is_word { self.doubtful } else { 0 };
        self.length > 0 && others * 2 <= self.length && !self.heading
    }

    /// Whether cells with an end among them stand in it, whatever else does.
    pub fn mentions_maze(&self) -> bool {
        self.cell_run >= TELLING_RUN && self.cell_run > self.tile_run && !self.heading
    }

    /// Whether it is cells with at most one typo.
    pub fn is_nearly_cells(&self) -> bool {
        self.foreign <= 1 && self.looks_like_cells()
    }

    /// Whether a whole row of this width could be in it, whatever else is.
    pub fn holds_row(&self, width: usize) -> bool {
        self.ellipses > 0
            || self.tile_run >= width
            || self.cell_run >= width && self.mentions_maze()
    }

    /// Whether it is this wide, give or take one typo.
    pub fn is_about(&self, width: usize) -> bool {
        self.length.abs_diff(width) <= 1 || self.ellipses > 0 && self.length < width
    }

    /// Whether each cell is a word of its own.
    pub fn is_spaced(&self) -> bool {
        self.words == self.length
    }

    /// Whether it could be a Markdown code fence.
    pub fn is_tildes(&self) -> bool {
        self.words == 1 && self.length >= "~~~".len() && self.repeated == Some(b'~')
    }
}
