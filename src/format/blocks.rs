//! Grouping pieces into blocks that could be a maze, and choosing among them.

use super::{
    Note, ParseError, cells,
    draft::Draft,
    error::Cause,
    items::{Item, Items},
    lead::{Header, Number},
    note::Remark,
    piece::Piece,
    place::Place,
    rows::{self, Layout},
    survey,
};
use crate::maze::MAX_SIDE;

/// The most rows, and some room for the rules and fences around them.
const MOST_PIECES: usize = MAX_SIDE as usize + 64;
/// A few ellipses can stand for millions of cells, so only so many copies are compared.
const MOST_COPIES: usize = 16;

/// Pieces that follow one another, perhaps under a size line.
#[derive(Default)]
pub(super) struct Block {
    pub header: Option<Header>,
    pub pieces: Vec<Piece>,
    /// Where the pieces that there was no room for begin.
    pub overflow: Option<usize>,
    /// A `~~~` fence comes just before it.
    pub fenced: bool,
    starts: usize,
    targets: usize,
    cells: usize,
    /// How many rows the pieces that are mostly symbols seem to hold.
    likely_rows: usize,
}

/// How sure it is that a block was meant as the maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    SizeAlone,
    Cells,
    /// One row or column with both ends, which a legend is too.
    Strip,
    SizeAndCells,
    /// Rows with one end, which code such as `T t;` can look like.
    Part,
    Maze,
}

impl Block {
    fn push(&mut self, piece: &Piece) {
        if self.pieces.len() < MOST_PIECES {
            self.pieces.push(*piece);
        } else {
            self.overflow.get_or_insert(piece.at);
        }
        if (piece.tally.is_mostly_symbols() || piece.is_annotated()) && piece.is_row_like() {
            // Words such as `Start...` have both letters too.
            if piece.tally.length - piece.tally.symbols() <= 1 + piece.tally.length / 16 {
                self.starts += piece.tally.starts;
                self.targets += piece.tally.targets;
            }
            self.cells += piece.tally.length;
            self.likely_rows += if piece.is_spaced() { 1 } else { piece.words };
        }
    }

    pub fn at(&self) -> usize {
        self.header
            .map(|header| header.rows.at)
            .or(self.pieces.first().map(|piece| piece.at))
            .unwrap_or(0)
    }

    fn rank(&self) -> Option<Rank> {
        let has_end = self.starts + self.targets > 0;
        let is_wide = self.likely_rows > 1 && self.cells >= self.likely_rows * 2;
        match self.header {
            Some(_) if has_end => Some(Rank::Maze),
            Some(_) if self.cells > 0 => Some(Rank::SizeAndCells),
            Some(header) => (!header.labelled).then_some(Rank::SizeAlone),
            None if self.starts > 0 && self.targets > 0 => {
                Some(if is_wide { Rank::Maze } else { Rank::Strip })
            }
            None if has_end && is_wide => Some(Rank::Part),
            None => (self.cells > 0).then_some(Rank::Cells),
        }
    }

    /// Whether the size line calls for more cells.
    fn is_short(&self, header: Header) -> bool {
        self.pieces.len() < header.rows.value
            && self.cells < header.rows.value.saturating_mul(header.columns.value)
    }

    fn takes(&self, piece: &Piece) -> bool {
        // A label starts something new, unless the rows have labels too.
        let is_new = piece.labelled
            && self.pieces.last().is_some_and(|last| !last.labelled || piece.after_gap);
        let fills_a_row = match (self.header, self.pieces.last()) {
            (Some(header), _) if self.is_short(header) => {
                piece.tally.length == header.columns.value
            }
            // In a single column, a typo leaves nothing of its row.
            (None, Some(last)) => {
                last.tally.length == 1 && piece.tally.length == 1 && !piece.after_gap
            }
            _ => false,
        };
        fills_a_row || piece.is_row_like() && !is_new
    }

    /// Whether rows go on after `odd`, so that it is a damaged row and not the end of the block.
    fn surrounds(&self, odd: &Piece, next: &Piece) -> bool {
        let continues = match (self.header, self.pieces.last()) {
            (Some(header), last) => self.is_short(header) && (last.is_some() || !header.labelled),
            (None, Some(last)) => {
                last.tally.length == next.tally.length
                    && odd.after_gap == (last.after_gap && self.pieces.len() > 1)
            }
            (None, None) => false,
        };
        continues && next.is_row_like() && !next.labelled
    }
}

struct Blocks<'a> {
    items: Items<'a>,
    /// The last lone numbers, and how many came in a row. Two are a size on two lines.
    numbers: ([Number; 2], usize),
    after_tildes: bool,
}

impl Blocks<'_> {
    fn read(&mut self) -> Option<Block> {
        let mut block = Block::default();
        // The last place where a whole maze without a size line could have ended.
        let mut seam = None;
        loop {
            let before = self.items;
            let is_empty = block.header.is_none() && block.pieces.is_empty();
            let Some(item) = self.items.read() else { return (!is_empty).then_some(block) };
            let piece = match item {
                Item::Header(header) if is_empty => {
                    (block.header, block.fenced) = (Some(header), self.after_tildes);
                    (self.numbers.1, self.after_tildes) = (0, false);
                    continue;
                }
                Item::Fence { tildes } if block.pieces.is_empty() => {
                    (self.after_tildes, block.fenced) = (tildes, tildes);
                    continue;
                }
                Item::LoneNumber(number, piece) if is_empty && !piece.is_row_like() => {
                    self.numbers = ([self.numbers.0[1], number], self.numbers.1 + 1);
                    continue;
                }
                Item::Piece(piece) | Item::LoneNumber(_, piece) => piece,
                Item::Header(_) | Item::Fence { .. } => {
                    self.items = before;
                    return Some(block);
                }
            };
            let ([rows, columns], count) = std::mem::take(&mut self.numbers);
            let is_taken = block.takes(&piece) || self.is_stray(&block, &piece);
            if !is_taken && is_empty {
                (self.after_tildes, block.fenced) = (false, false);
                continue;
            } else if !is_taken {
                self.items = before;
                return Some(block);
            }
            // A gutter that was copied above its code starts with 1 and 2.
            if is_empty && count == 2 && (rows.value, columns.value) != (1, 2) {
                block.header = Some(Header { rows, columns, numbered: false, labelled: false });
            }
            let ends = (block.starts, block.targets);
            if block.header.is_none() && ends == (1, 1) && (piece.after_gap || !piece.is_row_like())
            {
                seam = Some((before, block.pieces.len()));
            }
            block.push(&piece);
            self.after_tildes =
                piece.is_tildes() && block.pieces.len() == 1 && block.header.is_none();
            if let Some((items, length)) = seam.filter(|_| block.starts > 1 && block.targets > 1) {
                self.items = items;
                block.pieces.truncate(length);
                return Some(block);
            }
        }
    }

    /// Whether a piece that looks like prose stands among rows.
    fn is_stray(&self, block: &Block, piece: &Piece) -> bool {
        let is_empty = block.header.is_none() && block.pieces.is_empty();
        if is_empty && piece.tally.length > 1 {
            return false;
        }
        let Some(Item::Piece(next)) = { self.items }.read() else { return false };
        if is_empty {
            next.tally.length == 1 && next.is_row_like() && !next.after_gap
        } else {
            block.surrounds(piece, &next)
        }
    }
}

/// The blocks of the highest rank: those with a size line, then those without. Of blocks that
/// cannot be whole mazes, only the largest.
fn candidates(text: &str) -> [Vec<Block>; 2] {
    let mut blocks =
        Blocks { items: Items::new(text), numbers: Default::default(), after_tildes: false };
    let (mut best, mut kept) = (Rank::SizeAlone, [Vec::new(), Vec::new()]);
    while let Some(block) = blocks.read() {
        let Some(rank) = block.rank().filter(|&rank| rank >= best) else { continue };
        if rank > best {
            (best, kept) = (rank, [Vec::new(), Vec::new()]);
        }
        let peers: &mut Vec<Block> = &mut kept[usize::from(block.header.is_none())];
        if matches!(rank, Rank::Maze | Rank::Strip) {
            if peers.len() <= MOST_COPIES {
                peers.push(block);
            }
        } else if peers.first().is_none_or(|largest| block.cells > largest.cells) {
            *peers = vec![block];
        }
    }
    kept
}

fn build(text: &str, block: &Block) -> Result<(Layout, Draft), ParseError> {
    let layout = rows::find(text, block)?;
    let draft = cells::fill(text, &layout)?;
    Ok((layout, draft))
}

pub(super) fn read(text: &str) -> Result<Draft, ParseError> {
    let [sized, unsized_] = candidates(text);
    let (mazes, drawings) = if sized.is_empty() { (unsized_, sized) } else { (sized, unsized_) };
    let first = mazes.first().ok_or(Cause::NoMaze)?;
    let (layout, mut draft) = build(text, first)?;
    let mut copy = None;
    for (index, other) in mazes.iter().chain(&drawings).enumerate().skip(1) {
        let is_maze = index < mazes.len();
        match build(text, other) {
            Ok((_, again)) if again.is_same_maze(&draft) && !(is_maze && index == MOST_COPIES) => {
                copy.get_or_insert(other.at());
            }
            Err(error) if error.is_out_of_memory() => return Err(error),
            // Write-ups draw routes on the maze, and parts of it.
            Err(_) if !is_maze => {}
            Ok((_, part)) if !is_maze && part.start.and(part.target).is_none() => {}
            _ => return Err(Cause::SecondMaze.at(text, other.at().max(first.at()))),
        }
    }
    draft.notes = survey::notes(text, &layout, draft.size);
    draft.notes.extend(copy.map(|at| Note(Remark::Copy(Place::of(text, at).line))));
    Ok(draft)
}
