//! A maze that has been read but may still lack its ends.

use std::sync::Arc;

use super::{
    alphabet::{Alphabet, Meaning},
    cause::{Cause, Misplaced},
    error::ParseError,
    note::{Note, Remark},
};
use crate::{
    maze::{Cell, End, Grid, MAX_SIDE, Size},
    puzzle::{Puzzle, Tile},
    work::{OutOfMemory, filled},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    pub grid: Grid,
    /// What was repaired, skipped or chosen: at most one note of each kind.
    pub notes: Vec<Note>,
}

#[derive(Debug)]
pub struct Draft {
    pub size: Size,
    /// In reading order, with ground under the ends that the text shows.
    pub tiles: Vec<Tile>,
    pub ends: Ends,
    pub notes: Vec<Note>,
}

/// Each list is in reading order.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Ends {
    pub starts: Vec<Cell>,
    pub targets: Vec<Cell>,
}

impl Ends {
    fn of(&mut self, end: End) -> &mut Vec<Cell> {
        match end {
            End::Start => &mut self.starts,
            End::Target => &mut self.targets,
        }
    }

    pub(super) fn add(&mut self, end: End, cell: Cell, alphabet: &Alphabet) -> Result<(), Cause> {
        let cells = self.of(end);
        if !cells.is_empty() && !alphabet.allows_several(end) {
            return Err(Cause::SecondEnd(end, alphabet.name(Meaning::End(end))));
        }
        cells.try_reserve(1).map_err(|_| Cause::OutOfMemory)?;
        cells.push(cell);
        Ok(())
    }
}

/// The size, or why no maze can have it.
pub(super) fn checked_size(rows: usize, columns: usize) -> Result<Size, Cause> {
    let too_large = rows.max(columns) > usize::from(MAX_SIDE);
    Size::new(rows, columns).filter(|size| size.area() > 1).ok_or(if too_large {
        Cause::TooLarge
    } else {
        Cause::TooSmall
    })
}

fn missing(end: End, alphabet: &Alphabet) -> Cause {
    Cause::NoEnd(end, alphabet.name(Meaning::End(end)))
}

impl Draft {
    /// All ground.
    pub(super) fn new(size: Size) -> Result<Self, OutOfMemory> {
        let tiles = filled(Tile::GROUND, size.area())?;
        Ok(Self { size, tiles, ends: Ends::default(), notes: Vec::new() })
    }

    pub(super) fn is_same_maze(&self, other: &Self) -> bool {
        (self.size, &self.ends, &self.tiles) == (other.size, &other.ends, &other.tiles)
    }

    /// The tile under an end, if the end may stand there.
    pub(super) fn ground(&self, end: End, cell: Cell, alphabet: &Alphabet) -> Result<Tile, Cause> {
        let misplaced = |how| Cause::Misplaced(how, alphabet.name(Meaning::End(end)), cell);
        if !self.size.contains(cell) {
            return Err(misplaced(Misplaced::Outside(self.size)));
        }
        let tile = self.tiles[self.size.index(cell)];
        if alphabet.walls.contains(&tile) { Err(misplaced(Misplaced::OnWall)) } else { Ok(tile) }
    }

    /// Puts the given ends in place of the text's, and checks that none is missing.
    pub(super) fn with_ends(
        mut self,
        alphabet: &Alphabet,
        from: Option<Cell>,
        to: Option<Cell>,
    ) -> Result<Self, ParseError> {
        for (end, given) in [(End::Start, from), (End::Target, to)] {
            if let Some(cell) = given {
                let tile = self.ground(end, cell, alphabet)?;
                if tile != Tile::GROUND {
                    let names = [Meaning::End(end), Meaning::Tile(tile)];
                    self.notes.push(Note(Remark::Covered(names.map(|it| alphabet.short_name(it)))));
                }
                *self.ends.of(end) = vec![cell];
            } else if alphabet.marks(end) && self.ends.of(end).is_empty() {
                return Err(missing(end, alphabet).into());
            }
        }
        Ok(self)
    }

    pub(super) fn finish(self, puzzle: &Arc<Puzzle>) -> Result<Parsed, ParseError> {
        let Ends { starts, targets } = self.ends;
        if let Some(&both) = starts.iter().find(|start| targets.binary_search(start).is_ok()) {
            return Err(Cause::SameEnds(both).into());
        }
        let grid = Grid::with_ends(puzzle, self.size, self.tiles, [starts, targets])
            .ok_or(Cause::OutOfMemory)?;
        Ok(Parsed { grid, notes: self.notes })
    }
}
