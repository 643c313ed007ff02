//! A rectangle of a puzzle's tiles, with its starts and targets.

use std::sync::Arc;

use super::{Area, Cell, Patch, Size, Stamp};
use crate::{
    puzzle::{End, Mark, Puzzle, Tile, TileSet},
    work::{OutOfMemory, filled},
};

/// It has at least one start, and at least one target unless its puzzle ends on all the keys. The
/// ends that have symbols are different cells, and lie on the ground.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    puzzle: Arc<Puzzle>,
    size: Size,
    /// The starts and the targets, each in reading order.
    ends: [Vec<Cell>; 2],
    tiles: Vec<Tile>,
}

impl Grid {
    /// [`Self::with_ends`] for one start and one target.
    pub fn new(
        puzzle: &Arc<Puzzle>,
        size: Size,
        tiles: Vec<Tile>,
        start: Cell,
        target: Cell,
    ) -> Option<Self> {
        Self::with_ends(puzzle, size, tiles, [vec![start], vec![target]])
    }

    /// Takes the puzzle's tiles, and the starts and the targets in reading order. An end that has no
    /// symbol is put where the puzzle says, and the others get ground under them.
    /// `None` if the tiles, the ends or the puzzle don't suit the size.
    pub fn with_ends(
        puzzle: &Arc<Puzzle>,
        size: Size,
        mut tiles: Vec<Tile>,
        mut ends: [Vec<Cell>; 2],
    ) -> Option<Self> {
        if tiles.len() != size.area() || !puzzle.holds(size.area()) {
            return None;
        }
        for (end, cells) in End::BOTH.into_iter().zip(&mut ends) {
            match puzzle.end(end) {
                Mark::Corner if end == End::Start => *cells = vec![Cell::default()],
                Mark::Corner => *cells = vec![size.last_cell()],
                Mark::AllKeys => cells.clear(),
                Mark::Symbol(_) => {
                    cells.dedup();
                    let inside = cells.iter().all(|&cell| size.contains(cell));
                    (inside && !cells.is_empty() && cells.is_sorted()).then_some(())?;
                    for &cell in &*cells {
                        tiles[size.index(cell)] = Tile::GROUND;
                    }
                }
            }
        }
        let apart = || ends[0].iter().all(|start| ends[1].binary_search(start).is_err());
        (puzzle.least_cells() < 2 || apart()).then(|| Self {
            puzzle: Arc::clone(puzzle),
            size,
            ends,
            tiles,
        })
    }

    /// Reads a maze that a puzzle's file holds: exact symbols with `/` between rows, and then any
    /// parameters, as in `00/10 k=2`.
    pub fn from_rows(puzzle: &Arc<Puzzle>, text: &str) -> Option<Self> {
        let (mut words, mut values) = (text.split_ascii_whitespace(), puzzle.values());
        let rows: Vec<&[u8]> = words.next()?.split('/').map(str::as_bytes).collect();
        for word in words {
            let (name, value) = word.split_once('=')?;
            let index = puzzle.input.parameters.iter().position(|known| known.name == name)?;
            values[index] = value.parse().ok()?;
        }
        let size = Size::new(rows.len(), rows[0].len())?;
        let even = rows.iter().all(|row| row.len() == rows[0].len());
        Self::from_symbols(&puzzle.with_values(&values)?, size, &rows.concat()).filter(|_| even)
    }

    /// The maze that the puzzle's file calls `sample`.
    pub fn sample(puzzle: &Arc<Puzzle>) -> Option<Self> {
        Self::from_rows(puzzle, puzzle.maze("sample")?)
    }

    /// Takes the puzzle's symbols in reading order.
    pub fn from_symbols(puzzle: &Arc<Puzzle>, size: Size, symbols: &[u8]) -> Option<Self> {
        let tiles = symbols.iter().map(|&symbol| puzzle.tile_under(symbol));
        let ends = End::BOTH.map(|end| {
            let cells = size.cells().zip(symbols);
            cells.filter(|pair| Some(*pair.1) == puzzle.symbol(end)).map(|pair| pair.0).collect()
        });
        Self::with_ends(puzzle, size, tiles.collect::<Option<_>>()?, ends)
            .filter(Self::has_allowed_ends)
    }

    /// Whether it has several starts or targets only where the puzzle allows them.
    pub(super) fn has_allowed_ends(&self) -> bool {
        End::BOTH.iter().all(|&end| self.ends(end).len() <= 1 || self.puzzle.allows_several(end))
    }

    /// The same cells with other values of the parameters. `None` if that makes too many states.
    pub fn with_values(&self, values: &[u32]) -> Option<Self> {
        let puzzle = self.puzzle.with_values(values).filter(|it| it.holds(self.size.area()))?;
        Some(Self { puzzle, ..self.copy().ok()? })
    }

    /// [`Self::with_values`] for one parameter.
    pub fn with_value(&self, index: usize, value: u32) -> Option<Self> {
        let mut values = self.puzzle.values();
        *values.get_mut(index)? = value;
        self.with_values(&values)
    }

    /// The largest value of a parameter that doesn't make too many states.
    pub fn most_value(&self, index: usize) -> u32 {
        let mut values = self.puzzle.values();
        (0..u32::BITS).rev().fold(0, |most, bit| {
            values[index] = most | 1 << bit;
            let fits =
                self.puzzle.with_values(&values).is_some_and(|it| it.holds(self.size.area()));
            if fits { values[index] } else { most }
        })
    }

    /// Ground alone, from a start at the top left to a target at the bottom right.
    pub fn blank(puzzle: &Arc<Puzzle>, size: Size) -> Result<Self, OutOfMemory> {
        let tiles = filled(Tile::GROUND, size.area())?;
        Self::new(puzzle, size, tiles, Cell::default(), size.last_cell()).ok_or(OutOfMemory)
    }

    /// The same puzzle and ends, on other tiles.
    pub fn with_tiles(&self, tiles: Vec<Tile>) -> Option<Self> {
        Self::with_ends(&self.puzzle, self.size, tiles, self.ends.clone())
    }

    /// Ground alone, with the ends where they are.
    pub fn cleared(&self) -> Result<Self, OutOfMemory> {
        self.with_tiles(filled(Tile::GROUND, self.size.area())?).ok_or(OutOfMemory)
    }

    /// A clone that reports running out of memory.
    pub fn copy(&self) -> Result<Self, OutOfMemory> {
        let mut tiles = Vec::new();
        tiles.try_reserve_exact(self.tiles.len())?;
        tiles.extend_from_slice(&self.tiles);
        self.with_tiles(tiles).ok_or(OutOfMemory)
    }

    #[inline]
    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_within_limits(&self) -> bool {
        let ([rows, columns], parameters) =
            (&self.puzzle.input.limits, &self.puzzle.input.parameters);
        self.size.rows() <= *rows.end()
            && self.size.columns() <= *columns.end()
            && parameters.iter().all(|parameter| parameter.value <= *parameter.limits.end())
    }

    #[inline(always)]
    pub fn ends(&self, end: End) -> &[Cell] {
        &self.ends[end as usize]
    }

    /// The starts and the targets that have symbols.
    pub(crate) fn placed_ends(&self) -> [&[Cell]; 2] {
        End::BOTH.map(|end| if self.puzzle.symbol(end).is_some() { self.ends(end) } else { &[] })
    }

    pub(crate) fn all_placed_ends(&self) -> impl Iterator<Item = (End, Cell)> {
        self.all_ends().filter(|&(end, _)| self.puzzle.symbol(end).is_some())
    }

    /// The first in reading order. Not for the target of a puzzle that ends on all the keys.
    pub fn end(&self, end: End) -> Cell {
        self.ends(end)[0]
    }

    pub fn start(&self) -> Cell {
        self.end(End::Start)
    }

    pub fn target(&self) -> Cell {
        self.end(End::Target)
    }

    pub fn all_ends(&self) -> impl Iterator<Item = (End, Cell)> {
        End::BOTH.into_iter().flat_map(|end| self.ends(end).iter().map(move |&cell| (end, cell)))
    }

    #[inline(always)]
    pub fn is_end(&self, end: End, cell: Cell) -> bool {
        match self.ends(end) {
            [only] => *only == cell,
            several => several.binary_search(&cell).is_ok(),
        }
    }

    pub fn end_at(&self, cell: Cell) -> Option<End> {
        End::BOTH.into_iter().find(|&end| self.is_end(end, cell))
    }

    /// The end whose symbol stands on a cell. Only such an end can move, or keeps paint off its cell.
    pub fn symbol_at(&self, cell: Cell) -> Option<End> {
        End::BOTH
            .into_iter()
            .find(|&end| self.puzzle.symbol(end).is_some() && self.is_end(end, cell))
    }

    /// The tiles that the maze has. The ground always counts.
    pub fn tiles_present(&self) -> TileSet {
        let mut present = [false; 256];
        self.tiles.iter().for_each(|tile| present[tile.index()] = true);
        self.puzzle.tiles().filter(|&tile| present[tile.index()] || tile == Tile::GROUND).collect()
    }

    /// The cells that another maze writes with another symbol.
    pub fn differences(&self, other: &Self) -> Vec<Cell> {
        let look = |grid: &Self, cell| (grid.tile(cell), grid.symbol_at(cell));
        self.size.cells().filter(|&cell| look(self, cell) != look(other, cell)).collect()
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| self.puzzle.tile(tile).is_wall)
    }

    /// `None` off the grid.
    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.size.contains(cell).then(|| self.tiles[self.size.index(cell)])
    }

    /// All tiles, in reading order.
    #[inline(always)]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn row(&self, row: u16) -> &[Tile] {
        let first = self.size.index(Cell::new(row, 0));
        &self.tiles[first..first + usize::from(self.size.columns())]
    }

    /// Paints a cell and returns the tile that it had. `None` if nothing changed: the tile was
    /// already there or is not the puzzle's, or the cell has an end's symbol or is off the grid.
    pub fn paint(&mut self, cell: Cell, tile: Tile) -> Option<Tile> {
        let old = self.tile(cell).filter(|_| tile.index() < self.puzzle.tiles().len())?;
        (old != tile && self.symbol_at(cell).is_none()).then(|| {
            self.tiles[self.size.index(cell)] = tile;
            old
        })
    }

    /// Moves the end that is on `from`, and returns the tile that it now covers. `None` if nothing
    /// changed: `to` holds an end already, or is off the grid.
    pub fn move_end(&mut self, from: Cell, to: Cell) -> Option<Tile> {
        let covered = self.add_end(self.symbol_at(from)?, to)?;
        self.remove_end(from);
        Some(covered)
    }

    /// Like [`Self::move_end`], but puts down one more of an end that has a symbol.
    pub(super) fn add_end(&mut self, end: End, to: Cell) -> Option<Tile> {
        let covered = self.tile(to).filter(|_| self.symbol_at(to).is_none())?;
        let cells = &mut self.ends[end as usize];
        cells.insert(cells.partition_point(|&cell| cell < to), to);
        self.tiles[self.size.index(to)] = Tile::GROUND;
        Some(covered)
    }

    /// The end on a cell, if the maze has another like it.
    pub(crate) fn spare_end_at(&self, cell: Cell) -> Option<End> {
        self.symbol_at(cell).filter(|&end| self.ends(end).len() > 1)
    }

    /// Takes a spare end away, and says which it was.
    pub(super) fn remove_end(&mut self, from: Cell) -> Option<End> {
        let end = self.spare_end_at(from)?;
        self.ends[end as usize].retain(|&cell| cell != from);
        Some(end)
    }

    pub(crate) fn patch(&self, area: Area) -> Result<Patch, OutOfMemory> {
        Patch::cut(area, Area::whole(self.size), &self.tiles)
    }

    /// Whether all of a stamp is in place already.
    pub(crate) fn has_stamp(&self, stamp: &Stamp) -> bool {
        let is_laid = |Patch { area, tiles }: &Patch| {
            let mut rows = area.row_starts().zip(tiles.chunks(area.columns()));
            rows.all(|(cell, row)| self.tiles[self.size.index(cell)..].starts_with(row))
        };
        stamp.ends == self.placed_ends() && stamp.patches.iter().all(is_laid)
    }

    /// Makes a change, and leaves its inverse in the stamp.
    pub(super) fn stamp(&mut self, stamp: &mut Stamp) {
        for (own, new) in
            self.ends.iter_mut().zip(&mut stamp.ends).filter(|pair| !pair.1.is_empty())
        {
            std::mem::swap(own, new);
        }
        for Patch { area, tiles } in &mut stamp.patches {
            for (cell, row) in area.row_starts().zip(tiles.chunks_mut(area.columns())) {
                self.tiles[self.size.index(cell)..][..row.len()].swap_with_slice(row);
            }
        }
        stamp.patches.reverse();
    }

    /// Keeps what fits once it is moved some rows down and columns across, by less than a side.
    /// If no start or no target does, one moves to the nearest free cell.
    pub fn resized(&self, size: Size, (down, across): (i16, i16)) -> Result<Self, OutOfMemory> {
        let mut tiles = filled(Tile::GROUND, size.area())?;
        let [added, cut] = [1, -1].map(|sign| move |by: i16| (by * sign).max(0) as u16);
        let new_rows = tiles.chunks_mut(size.columns().into()).skip(added(down).into());
        for (row, new) in (cut(down)..self.size.rows()).zip(new_rows) {
            let (old, new) =
                (&self.row(row)[cut(across).into()..], &mut new[added(across).into()..]);
            let kept = old.len().min(new.len());
            new[..kept].copy_from_slice(&old[..kept]);
        }
        let (mut ends, last) = (self.ends.clone(), size.last_cell());
        for cells in &mut ends {
            cells.retain_mut(|cell| {
                *cell = cell.moved((down, across));
                size.contains(*cell)
            });
        }
        for (own, other) in [(0, 1), (1, 0)] {
            if ends[own].is_empty() && self.puzzle.symbol(End::BOTH[own]).is_some() {
                let Cell { row, column } = self.ends[own][0];
                let mut cell = Cell::new(
                    row.saturating_add_signed(down).min(last.row),
                    column.saturating_add_signed(across).min(last.column),
                );
                if ends[other] == [cell] && self.puzzle.least_cells() == 2 {
                    let mut beside = cell.neighbours().into_iter();
                    cell = beside.find(|&cell| size.contains(cell)).ok_or(OutOfMemory)?;
                }
                ends[other].retain(|&taken| taken != cell);
                ends[own].push(cell);
            }
        }
        Self::with_ends(&self.puzzle, size, tiles, ends).ok_or(OutOfMemory)
    }
}
