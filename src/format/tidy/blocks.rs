//! Grouping pieces into blocks that could each be a maze.

use std::ops::Range;

use super::{
    counts::Counts,
    header::SizeLine,
    pieces::{Kind, Piece},
    plain::Plain,
    rows::row_count,
};
use crate::{format::alphabet::Alphabet, maze::End, puzzle::Field};

/// Pieces that follow one another, perhaps under a size line.
pub struct Block {
    pub size: Option<SizeLine>,
    /// Indices of pieces.
    pub range: Range<usize>,
    pub rank: Rank,
    /// How many characters its pieces have.
    pub length: usize,
    /// Its name and brackets, if it is a list.
    pub list: Option<Range<usize>>,
}

/// How sure it is that a block was meant as the maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    SizeAlone,
    Cells,
    /// One row or column with both ends, which a legend is too.
    Strip,
    SizeAndCells,
    /// Rows with one end, which code such as `T t;` can look like.
    Part,
    Maze,
}

/// The ends that some pieces show.
#[derive(Clone, Copy, Default)]
struct Shown {
    start: bool,
    target: bool,
}

impl Shown {
    /// Words such as `Start...` have both letters too, so only near misses count.
    fn with(self, piece: &Piece) -> Self {
        let Counts { starts, targets, .. } = piece.counts;
        let counts = piece.counts.is_nearly_cells();
        Self {
            start: self.start || counts && starts > 0,
            target: self.target || counts && targets > 0,
        }
    }

    fn by(pieces: &[Piece]) -> Self {
        pieces.iter().fold(Self::default(), Self::with)
    }

    fn is_all(self, alphabet: &Alphabet) -> bool {
        (self.start || !alphabet.marks(End::Start)) && (self.target || !alphabet.marks(End::Target))
    }

    fn is_any(self, alphabet: &Alphabet) -> bool {
        self.start || self.target || self.is_all(alphabet)
    }
}

/// Every block, in order. Blocks grow from a size line or from a row with an end. Only if there is
/// none of those do they grow from any cells.
pub fn find(plain: &Plain, pieces: &[Piece]) -> Vec<Block> {
    let finder = Finder { alphabet: plain.alphabet, pieces };
    let mut blocks = finder.blocks(|piece| {
        piece.counts.looks_like_cells() && Shown::default().with(piece).is_any(plain.alphabet)
    });
    if blocks.iter().all(|block| block.rank == Rank::SizeAlone) {
        blocks =
            finder.blocks(|piece| piece.counts.looks_like_cells() || piece.counts.mentions_maze());
    }
    drop_chance_blocks(plain, pieces, &mut blocks);
    blocks
}

/// Where digits or many letters are symbols, prose and code are full of what looks like a maze.
fn drop_chance_blocks(plain: &Plain, pieces: &[Piece], blocks: &mut Vec<Block>) {
    let lines = pieces.iter().filter(|piece| !matches!(piece.kind, Kind::Fence)).count();
    let is_digits = |piece: &Piece| plain.bytes[piece.span.clone()].iter().all(u8::is_ascii_digit);
    let is_wordy = plain.alphabet.has_digits || plain.alphabet.has_many_letters;
    blocks.retain(|block| match (block.size, &pieces[block.range.clone()]) {
        // One row or column of digits is a maze only if the text has nothing else.
        (None, rows) => {
            block.rank != Rank::Strip || rows.len() == lines || !rows.iter().all(is_digits)
        }
        // Such as `memory 128 256 44.1%`, where not even the first row is one.
        (Some(size), [row, ..]) if size.labelled && is_wordy => {
            let counts = &row.counts;
            let holds_row = (1..=counts.length + counts.ellipses).contains(&size.columns);
            size.rows > 0 && counts.is_nearly_cells() && holds_row
                || counts.is_all_cells() && !row.listed
        }
        _ => true,
    });
}

/// Whether a piece beside rows of this width could be one more, when no size line says how many
/// there are. `apart`: a blank line lies between, and the rows have none.
fn could_be_row(piece: &Piece, width: usize, apart: bool) -> bool {
    let counts = &piece.counts;
    match piece.kind {
        Kind::Size(_) => false,
        Kind::Fence => counts.holds_row(width),
        // A rule such as `###` or `...`.
        Kind::Text if apart && counts.repeated.is_some() && counts.words == 1 => {
            counts.length == width && counts.ellipses == 0 && counts.is_all_cells()
        }
        Kind::Text if apart => {
            counts.is_all_cells() || counts.looks_like_cells() && counts.is_about(width)
        }
        // In a single column, a typo leaves nothing of its row.
        Kind::Text => {
            counts.looks_like_cells()
                || counts.holds_row(width)
                || counts.mentions_maze()
                || piece.line_number.is_some()
                || (counts.length, width) == (1, 1)
        }
    }
}

/// Whether a piece could be one more row than a size line declared.
fn could_be_extra(piece: &Piece, width: usize, apart: bool) -> bool {
    let counts = &piece.counts;
    // Such as `#####`, but not the `#` or `##` of a row that is being typed.
    let is_rule = counts.repeated.is_some() && (apart || counts.length > 2 || counts.ellipses > 0);
    piece.is_text()
        && counts.is_nearly_cells()
        && match (is_rule, apart) {
            (true, true) => counts.length == width && counts.ellipses == 0,
            (false, false) => counts.is_all_cells() || counts.is_about(width),
            _ => counts.is_about(width),
        }
}

struct Finder<'a> {
    alphabet: &'a Alphabet,
    pieces: &'a [Piece],
}

impl Finder<'_> {
    fn blocks(&self, is_seed: impl Fn(&Piece) -> bool) -> Vec<Block> {
        let (mut blocks, mut taken, mut index) = (Vec::new(), 0, 0);
        // Where the last block starts, if it is no whole maze and so may have taken the next one's rows.
        let mut fragment = None;
        while let Some(piece) = self.pieces.get(index) {
            let (size, mut range) = match piece.kind {
                Kind::Size(size) => (Some(size), self.under(size, index + 1)),
                Kind::Text if is_seed(piece) => (None, self.around(index, taken)),
                _ => {
                    index += 1;
                    continue;
                }
            };
            let is_fragment =
                size.is_none() && !Shown::by(&self.pieces[range.clone()]).is_all(self.alphabet);
            if let Some(start) =
                std::mem::replace(&mut fragment, is_fragment.then_some(range.start))
                && size.is_none()
                && range.start == taken
                && !self.starts_case(taken)
                && self.pieces[start..taken]
                    .iter()
                    .any(|it| could_be_row(it, self.width_at(index), true))
            {
                range.start = start;
            }
            (taken, index) = (range.end, range.end);
            let pieces = &self.pieces[range.clone()];
            if let Some(rank) = self.rank(size, pieces) {
                let length = pieces.iter().map(|piece| piece.counts.length).sum();
                blocks.push(Block { size, range, rank, length, list: None });
            }
        }
        blocks
    }

    fn rank(&self, size: Option<SizeLine>, pieces: &[Piece]) -> Option<Rank> {
        let cells = || pieces.iter().map(|piece| &piece.counts).filter(|it| it.looks_like_cells());
        let rows: usize = cells().map(|it| if it.is_spaced() { 1 } else { it.words }).sum();
        let is_wide = rows > 1 && cells().map(|it| it.length).sum::<usize>() >= rows * 2;
        let shown = Shown::by(pieces);
        let (any, all) = (rows > 0 && shown.is_any(self.alphabet), shown.is_all(self.alphabet));
        Some(match size {
            Some(_) if any => Rank::Maze,
            Some(_) if rows > 0 => Rank::SizeAndCells,
            Some(size) if size.labelled => return None,
            Some(_) => Rank::SizeAlone,
            None if all && is_wide => Rank::Maze,
            None if all => Rank::Strip,
            None if any && is_wide => Rank::Part,
            None => Rank::Cells,
        })
    }

    fn text(&self, index: usize) -> Option<&Piece> {
        self.pieces.get(index).filter(|piece| piece.is_text())
    }

    /// The rows that a size line calls for, and any extra ones.
    fn under(&self, size: SizeLine, mut start: usize) -> Range<usize> {
        let (declared, width) = (size.rows, size.columns);
        while self.pieces.get(start).is_some_and(|piece| matches!(piece.kind, Kind::Fence)) {
            start += 1;
        }
        let (mut end, mut rows) = (start, 0);
        while let Some(piece) = self.text(end).filter(|_| rows < declared) {
            let counts = &piece.counts;
            let is_certain = end > start || !size.labelled;
            let rows_go_on = self.text(end + 1).is_some_and(|next| next.counts.looks_like_cells());
            let is_damaged = counts.length == width || counts.holds_row(width) || rows_go_on;
            if !(counts.looks_like_cells() || is_certain && is_damaged) {
                break;
            }
            (rows, end) = (rows + row_count(piece, size), end + 1);
        }
        if rows < declared || !self.pieces[start..end].iter().any(|it| it.counts.looks_like_cells())
        {
            return start..end;
        }
        // Rows that lack an end may go on, whatever the size line says.
        let is_whole = Shown::by(&self.pieces[start..end]).is_all(self.alphabet);
        let is_tight = self.pieces[start + 1..end].iter().all(|piece| !piece.after_blank);
        let mut apart = false;
        while let Some(piece) = self.text(end).filter(|_| !(is_whole && self.starts_anew(end))) {
            apart |= is_tight && piece.after_blank;
            if !(could_be_extra(piece, width, apart)
                || !is_whole && could_be_row(piece, width, false))
            {
                break;
            }
            end += 1;
        }
        start..end
    }

    /// Where the judge gives no number of rows, a blank line is what parts its cases.
    fn starts_case(&self, index: usize) -> bool {
        self.pieces[index].after_blank
            && self.alphabet.has_cases()
            && !self.alphabet.fields().contains(&Field::Rows)
    }

    /// A label starts something new, unless the rows have labels too.
    fn starts_anew(&self, index: usize) -> bool {
        self.pieces[index].label.is_some() && self.pieces[index - 1].label.is_none()
    }

    /// Everything around a piece that could be a row, back to `first` at most.
    fn around(&self, seed: usize, first: usize) -> Range<usize> {
        let width = self.width_at(seed);
        let is_row = |index| self.joins(index, None, width, false);
        let is_tight = is_row(seed + 1) && !self.pieces[seed + 1].after_blank
            || seed > first && is_row(seed - 1) && !self.pieces[seed].after_blank;
        let (mut start, mut apart) = (seed, false);
        while start > first && !self.starts_case(start) {
            apart |= is_tight && self.pieces[start].after_blank;
            if !self.joins(start - 1, (start > first + 1).then(|| start - 2), width, apart) {
                break;
            }
            start -= 1;
        }
        start..self.end_of_rows(start..seed + 1, width, is_tight)
    }

    /// Whether a piece belongs with the rows beside it. Prose does if the piece `beyond` it is a
    /// row again, for then it is a damaged row.
    fn joins(&self, index: usize, beyond: Option<usize>, width: usize, apart: bool) -> bool {
        let is_row = |Piece { counts, .. }: &Piece| {
            let fits = counts.length == width || counts.tile_run >= width && counts.is_about(width);
            fits && counts.looks_like_cells()
        };
        self.pieces.get(index).is_some_and(|piece| {
            could_be_row(piece, width, apart)
                || !apart
                    && piece.is_text()
                    && beyond.and_then(|it| self.text(it)).is_some_and(is_row)
        })
    }

    /// Where the rows stop, or another whole maze begins. `is_tight`: they have no blank lines.
    fn end_of_rows(&self, rows: Range<usize>, width: usize, is_tight: bool) -> usize {
        let (mut end, mut apart) = (rows.end, false);
        let mut shown = Shown::by(&self.pieces[rows]);
        // The last break after a whole maze, and the ends that have come since.
        let mut seam: Option<(usize, Shown)> = None;
        let marks_ends = !Shown::default().is_all(self.alphabet);
        while let Some(piece) = self.pieces.get(end) {
            apart |= is_tight && piece.after_blank;
            if self.starts_case(end) || !self.joins(end, Some(end + 1), width, apart) {
                break;
            }
            let is_break = piece.after_blank && (is_tight || marks_ends)
                || marks_ends && !piece.counts.looks_like_cells()
                || self.starts_anew(end);
            let has_begun = seam.is_some_and(|(_, since)| since.start || since.target);
            if is_break && shown.is_all(self.alphabet) && !has_begun {
                seam = Some((end, Shown::default()));
            }
            shown = shown.with(piece);
            seam = seam.map(|(at, since)| (at, since.with(piece)));
            if let Some((at, _)) = seam.filter(|(_, since)| since.is_all(self.alphabet)) {
                return at;
            }
            end += 1;
        }
        end
    }

    /// A row with `…` doesn't show its width, but the next one may.
    fn width_at(&self, seed: usize) -> usize {
        let intact = |index: usize| {
            self.text(index)
                .map(|piece| piece.counts)
                .filter(|it| it.ellipses == 0 && it.is_all_cells())
        };
        let counts = self.pieces[seed].counts;
        if counts.ellipses == 0 {
            return counts.length;
        }
        let neighbour = intact(seed + 1).or_else(|| intact(seed.checked_sub(1)?));
        neighbour.map_or(counts.length + counts.ellipses, |it| it.length)
    }
}
