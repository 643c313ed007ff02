//! A rectangle of tiles with exactly one start and one target.

use serde::{Deserialize, Serialize};

use super::Cell;
use crate::work::{OutOfMemory, filled};

pub const MAX_SIDE: u16 = 4096;
/// The longest side in the judge's tests.
pub const JUDGE_SIDE: u16 = 100;

/// The numbers are stored in links and saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[repr(u8)]
pub enum Tile {
    Open = 0,
    Wall = 1,
    Pool = 2,
    Lava = 3,
    Item = 4,
}

impl Tile {
    pub const ALL: [Self; 5] = [Self::Open, Self::Wall, Self::Pool, Self::Lava, Self::Item];

    /// Its letter in the judge's text.
    pub const fn symbol(self) -> u8 {
        b".#~w@"[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum End {
    Start,
    Target,
}

/// A size that a maze can have: at most [`MAX_SIDE`] a side, with room for both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u16,
    columns: u16,
}

impl Size {
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let sides = 1..=usize::from(MAX_SIDE);
        (sides.contains(&rows) && sides.contains(&columns) && rows * columns >= 2)
            .then_some(Self { rows: rows as u16, columns: columns as u16 })
    }

    pub fn rows(self) -> u16 {
        self.rows
    }

    pub fn columns(self) -> u16 {
        self.columns
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// The cell's position in reading order.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column)
    }

    /// The cell at this position in reading order.
    pub fn cell(self, index: usize) -> Cell {
        let columns = usize::from(self.columns);
        Cell::new((index / columns) as u16, (index % columns) as u16)
    }

    pub fn last_cell(self) -> Cell {
        Cell::new(self.rows - 1, self.columns - 1)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Cell::new(row, column)))
    }
}

/// The start and the target are different cells of the grid, and both are open ground.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    start: Cell,
    target: Cell,
    tiles: Vec<Tile>,
}

impl Grid {
    /// Takes tiles in reading order and opens the ground under both ends.
    /// `None` if the tiles or the ends don't suit the size, or the ends are the same cell.
    pub fn new(size: Size, mut tiles: Vec<Tile>, start: Cell, target: Cell) -> Option<Self> {
        let ends_fit = size.contains(start) && size.contains(target) && start != target;
        (ends_fit && tiles.len() == size.area()).then(|| {
            tiles[size.index(start)] = Tile::Open;
            tiles[size.index(target)] = Tile::Open;
            Self { size, start, target, tiles }
        })
    }

    /// Open ground, with the start top left and the target bottom right.
    pub fn open(size: Size) -> Result<Self, OutOfMemory> {
        Ok(Self {
            size,
            start: Cell::new(0, 0),
            target: size.last_cell(),
            tiles: filled(Tile::Open, size.area())?,
        })
    }

    /// Open ground, with the ends where they are.
    pub fn cleared(&self) -> Result<Self, OutOfMemory> {
        Ok(Self { tiles: filled(Tile::Open, self.size.area())?, ..*self })
    }

    /// A clone that reports running out of memory.
    pub fn copy(&self) -> Result<Self, OutOfMemory> {
        let mut tiles = Vec::new();
        tiles.try_reserve_exact(self.tiles.len())?;
        tiles.extend_from_slice(&self.tiles);
        Ok(Self { tiles, ..*self })
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn start(&self) -> Cell {
        self.start
    }

    #[inline]
    pub fn target(&self) -> Cell {
        self.target
    }

    pub fn end(&self, end: End) -> Cell {
        match end {
            End::Start => self.start,
            End::Target => self.target,
        }
    }

    pub fn end_at(&self, cell: Cell) -> Option<End> {
        if cell == self.start {
            Some(End::Start)
        } else {
            (cell == self.target).then_some(End::Target)
        }
    }

    /// `None` off the grid.
    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.size.contains(cell).then(|| self.tiles[self.size.index(cell)])
    }

    /// All tiles, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn row(&self, row: u16) -> &[Tile] {
        let first = self.size.index(Cell::new(row, 0));
        &self.tiles[first..first + usize::from(self.size.columns)]
    }

    /// Paints a cell and returns the tile that it had. `None` if nothing changed: the tile was
    /// already there, or the cell is an end or off the grid.
    pub fn paint(&mut self, cell: Cell, tile: Tile) -> Option<Tile> {
        let old = self.tile(cell)?;
        (old != tile && self.end_at(cell).is_none()).then(|| {
            self.tiles[self.size.index(cell)] = tile;
            old
        })
    }

    /// Moves an end and returns the tile that it now covers. `None` if nothing changed: the cell
    /// holds an end already, or is off the grid.
    pub fn move_end(&mut self, end: End, cell: Cell) -> Option<Tile> {
        let covered = self.tile(cell).filter(|_| self.end_at(cell).is_none())?;
        self.tiles[self.size.index(cell)] = Tile::Open;
        match end {
            End::Start => self.start = cell,
            End::Target => self.target = cell,
        }
        Some(covered)
    }

    /// Keeps what fits, from the top left. An end that falls outside moves to the nearest free cell.
    pub fn resized(&self, size: Size) -> Result<Self, OutOfMemory> {
        let mut tiles = filled(Tile::Open, size.area())?;
        let kept = usize::from(size.columns.min(self.size.columns));
        for (row, new) in (0..self.size.rows).zip(tiles.chunks_mut(size.columns.into())) {
            new[..kept].copy_from_slice(&self.row(row)[..kept]);
        }
        let last = size.last_cell();
        let clamp = |cell: Cell| Cell::new(cell.row.min(last.row), cell.column.min(last.column));
        let (mut start, mut target) = (clamp(self.start), clamp(self.target));
        if start == target {
            let beside = super::Direction::ALL
                .into_iter()
                .map(|direction| start.towards(direction))
                .find(|&cell| size.contains(cell))
                .expect("a grid has at least two cells");
            *(if target == self.target { &mut start } else { &mut target }) = beside;
        }
        Ok(Self::new(size, tiles, start, target).expect("the ends are inside and apart"))
    }
}
