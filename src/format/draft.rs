//! A maze that has been read but may still lack its ends.

use std::sync::Arc;

use super::{
    alphabet::{Alphabet, Meaning},
    cause::{Cause, MAX_LINES, Misplaced},
    note::{Note, Remark},
};
use crate::{
    maze::{Cell, End, Grid, MAX_SIDE, Size},
    puzzle::{Puzzle, Tile},
    work::filled,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    pub grid: Grid,
    /// What was repaired, skipped or chosen: at most one note of each kind.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ParsedCases {
    /// At least one. Each has its own values of the parameters.
    pub grids: Vec<Grid>,
    pub notes: Vec<Note>,
}

/// What the caller asks of a text.
#[derive(Clone, Copy, Default)]
pub(super) struct Wanted {
    /// Whether it may have several cases.
    pub several: bool,
    pub from: Option<Cell>,
    pub to: Option<Cell>,
}

pub(super) struct Draft {
    pub puzzle: Arc<Puzzle>,
    pub size: Size,
    /// In reading order, with ground under the ends that the text shows.
    pub tiles: Vec<Tile>,
    /// The starts and the targets, each in reading order.
    pub ends: [Vec<Cell>; 2],
    pub notes: Vec<Note>,
}

/// The size, or why no maze of the puzzle can have it.
pub(super) fn checked_size(puzzle: &Puzzle, rows: usize, columns: usize) -> Result<Size, Cause> {
    match Size::new(rows, columns).filter(|size| size.area() >= puzzle.least_cells()) {
        Some(size) if puzzle.holds(size.area()) => Ok(size),
        Some(size) => Err(Cause::TooManyStates { cells: size.area(), layers: puzzle.layers }),
        None if rows.max(columns) > usize::from(MAX_SIDE) => Err(Cause::TooLarge),
        None => Err(Cause::TooSmall { least: puzzle.least_cells() }),
    }
}

impl Draft {
    /// All ground.
    pub fn new(puzzle: &Arc<Puzzle>, size: Size) -> Result<Self, Cause> {
        let tiles = filled(Tile::GROUND, size.area()).map_err(|_| Cause::OutOfMemory)?;
        let (puzzle, ends) = (Arc::clone(puzzle), Default::default());
        Ok(Self { puzzle, size, tiles, ends, notes: Vec::new() })
    }

    /// Fills the cell at this place in reading order.
    #[inline]
    pub fn put(
        &mut self,
        index: usize,
        meaning: Meaning,
        alphabet: &Alphabet,
    ) -> Result<(), Cause> {
        self.tiles[index] = match meaning {
            Meaning::Tile(tile) => tile,
            Meaning::End(end) => {
                let cells = &mut self.ends[end as usize];
                if !cells.is_empty() && !self.puzzle.allows_several(end) {
                    return Err(Cause::SecondEnd(end, alphabet.name(meaning)));
                }
                cells.try_reserve(1).map_err(|_| Cause::OutOfMemory)?;
                cells.push(self.size.cell(index));
                Tile::GROUND
            }
        };
        Ok(())
    }

    /// Supplies the ends that the text lacks, with a note.
    pub fn place_ends(&mut self, cells: [Cell; 2], alphabet: &Alphabet) {
        self.ends = cells.map(|cell| vec![cell]);
        let names = End::BOTH.map(|end| alphabet.short_name(Meaning::End(end)));
        self.notes.push(Note(Remark::ChosenEnds(names, cells)));
    }

    pub fn is_same_maze(&self, other: &Self) -> bool {
        (&self.puzzle, self.size, &self.ends, &self.tiles)
            == (&other.puzzle, other.size, &other.ends, &other.tiles)
    }

    /// The tile under an end, if the end may stand there.
    pub fn ground(&self, end: End, cell: Cell, alphabet: &Alphabet) -> Result<Tile, Cause> {
        let misplaced = |how| Err(Cause::Misplaced(how, alphabet.name(Meaning::End(end)), cell));
        if !alphabet.marks(end) {
            return misplaced(Misplaced::Fixed);
        }
        if !self.size.contains(cell) {
            return misplaced(Misplaced::Outside(self.size));
        }
        let tile = self.tiles[self.size.index(cell)];
        if self.puzzle.tile(tile).is_wall { misplaced(Misplaced::OnWall) } else { Ok(tile) }
    }
}

impl ParsedCases {
    /// Puts the wanted ends in place of the text's, and checks that none is missing.
    pub(super) fn add(
        &mut self,
        mut draft: Draft,
        alphabet: &Alphabet,
        wanted: Wanted,
    ) -> Result<(), Cause> {
        self.notes.append(&mut draft.notes);
        for (end, given) in [(End::Start, wanted.from), (End::Target, wanted.to)] {
            if let Some(cell) = given {
                let tile = draft.ground(end, cell, alphabet)?;
                if tile != Tile::GROUND {
                    let names = [Meaning::End(end), Meaning::Tile(tile)];
                    self.notes.push(Note(Remark::Covered(names.map(|it| alphabet.short_name(it)))));
                }
                draft.ends[end as usize] = vec![cell];
            } else if alphabet.marks(end) && draft.ends[end as usize].is_empty() {
                return Err(Cause::NoEnd(end, alphabet.name(Meaning::End(end))));
            }
        }
        let [starts, targets] = &draft.ends;
        if let Some(&both) = starts.iter().find(|start| targets.binary_search(start).is_ok()) {
            return Err(Cause::SameEnds(both));
        }
        if self.grids.len() == MAX_LINES {
            return Err(Cause::TooManyLines);
        }
        let grid = Grid::with_ends(&draft.puzzle, draft.size, draft.tiles, draft.ends);
        self.grids.push(grid.ok_or(Cause::OutOfMemory)?);
        Ok(())
    }
}
