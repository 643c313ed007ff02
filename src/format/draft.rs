//! A maze that has been read but may still lack its ends.

use super::{Note, ParseError, Parsed, error::Cause, note::Remark};
use crate::{
    maze::{Cell, End, Grid, MAX_SIDE, Size, Tile},
    work::{OutOfMemory, filled},
};

pub(super) struct Draft {
    pub size: Size,
    pub tiles: Vec<Tile>,
    pub start: Option<Cell>,
    pub target: Option<Cell>,
    pub notes: Vec<Note>,
}

/// The size, or why no maze can have it.
pub(super) fn checked_size(rows: usize, columns: usize) -> Result<Size, Cause> {
    let too_large = rows.max(columns) > usize::from(MAX_SIDE);
    Size::new(rows, columns).ok_or(if too_large { Cause::TooLarge } else { Cause::TooSmall })
}

impl Draft {
    /// Open ground.
    pub fn new(size: Size) -> Result<Self, OutOfMemory> {
        let tiles = filled(Tile::Open, size.area())?;
        Ok(Self { size, tiles, start: None, target: None, notes: Vec::new() })
    }

    pub fn is_same_maze(&self, other: &Self) -> bool {
        (self.size, self.start, self.target) == (other.size, other.start, other.target)
            && self.tiles == other.tiles
    }

    /// The tile under an end, if the end may stand there.
    pub fn ground(&self, end: End, cell: Cell) -> Result<Tile, Cause> {
        if !self.size.contains(cell) {
            return Err(Cause::EndOutside(end, cell, self.size));
        }
        match self.tiles[self.size.index(cell)] {
            Tile::Wall => Err(Cause::EndOnWall(end, cell)),
            tile => Ok(tile),
        }
    }

    pub fn finish(mut self, from: Option<Cell>, to: Option<Cell>) -> Result<Parsed, ParseError> {
        let start = self.place(End::Start, from.or(self.start))?;
        let target = self.place(End::Target, to.or(self.target))?;
        let grid = Grid::new(self.size, self.tiles, start, target).ok_or(Cause::SameEnds(start))?;
        Ok(Parsed { grid, notes: self.notes })
    }

    fn place(&mut self, end: End, cell: Option<Cell>) -> Result<Cell, Cause> {
        let cell = cell.ok_or(Cause::NoEnd(end))?;
        let tile = self.ground(end, cell)?;
        if tile != Tile::Open {
            self.notes.push(Note(Remark::Covered(end, tile)));
        }
        Ok(cell)
    }
}
