//! A selected rectangle. It floats over the maze, so moving on uncovers what it lay on.

use crate::{
    maze::{Area, Cell, End, Grid, Patch, Stamp},
    puzzle::Tile,
    work::OutOfMemory,
};

pub(super) struct Region {
    top: Patch,
    under: Patch,
    /// The ends that were selected with it. The others stay where they are, on top.
    carried: Vec<(End, Cell)>,
    fixed: [Vec<Cell>; 2],
}

impl Region {
    pub fn select(grid: &Grid, area: Area) -> Result<Self, OutOfMemory> {
        let mut fixed = grid.placed_ends().map(<[Cell]>::to_vec);
        for cells in &mut fixed {
            cells.retain(|&cell| !area.contains(cell));
        }
        Ok(Self {
            top: grid.patch(area)?,
            under: Patch::filled(area, Tile::GROUND)?,
            carried: grid.all_placed_ends().filter(|&(_, cell)| area.contains(cell)).collect(),
            fixed,
        })
    }

    /// Takes as much of what [`text`] wrote as the maze has room for, with ground in place of ends.
    /// `corner` says where an area of that size should begin.
    pub fn read(
        grid: &Grid,
        text: &str,
        corner: impl FnOnce(Area) -> Cell,
    ) -> Result<Option<Self>, OutOfMemory> {
        let size = grid.size();
        let rows = text.lines().take(size.rows().into());
        let Some(columns) = rows.clone().map(str::len).max().filter(|&most| most > 0) else {
            return Ok(None);
        };
        let columns = columns.min(size.columns().into());
        let last = Cell::new(rows.clone().count() as u16 - 1, columns as u16 - 1);
        let area = Area { first: Cell::default(), last };
        let area = area.moved_within(area.first.offset_to(corner(area)), size);
        let mut tile_of = [Tile::GROUND; 256];
        for tile in grid.puzzle().tiles() {
            tile_of[usize::from(grid.puzzle().tile(tile).symbol)] = tile;
        }
        let mut top = Patch::filled(area, Tile::GROUND)?;
        for (tiles, row) in top.tiles.chunks_mut(columns).zip(rows) {
            for (tile, symbol) in tiles.iter_mut().zip(row.bytes()) {
                *tile = tile_of[usize::from(symbol)];
            }
        }
        let under = grid.patch(area)?;
        Ok(Some(Self {
            top,
            under,
            carried: Vec::new(),
            fixed: grid.placed_ends().map(<[Cell]>::to_vec),
        }))
    }

    pub fn area(&self) -> Area {
        self.top.area
    }

    /// What it hides.
    pub fn under(&self) -> &Patch {
        &self.under
    }

    /// False if that would put one end on another.
    pub fn move_to(&mut self, grid: &Grid, area: Area) -> Result<bool, OutOfMemory> {
        let mut under = grid.patch(area)?;
        let by = self.area().first.offset_to(area.first);
        let moved = self.carry(&|cell| cell.moved(by));
        if moved {
            under.overlay(self.under.area, &self.under.tiles);
            (self.under, self.top.area) = (under, area);
        }
        Ok(moved)
    }

    /// False if that would put one end on another.
    pub fn flip(&mut self, sideways: bool) -> bool {
        let Area { first, last } = self.area();
        let flipped = self.carry(&|Cell { row, column }| {
            if sideways {
                Cell::new(row, first.column + last.column - column)
            } else {
                Cell::new(first.row + last.row - row, column)
            }
        });
        if flipped {
            self.top.flip(sideways);
        }
        flipped
    }

    fn carry(&mut self, to: &dyn Fn(Cell) -> Cell) -> bool {
        let is_free = |cell| self.fixed.iter().all(|cells| cells.binary_search(&cell).is_err());
        let free = self.carried.iter().all(|&(_, cell)| is_free(to(cell)));
        if free {
            self.carried.iter_mut().for_each(|(_, cell)| *cell = to(*cell));
        }
        free
    }

    /// Lays it down, after putting back what it hid elsewhere.
    pub fn stamp(&self, uncovered: Option<&Patch>) -> Stamp {
        let uncovered = uncovered.filter(|patch| patch.area != self.area());
        let mut patches: Vec<Patch> = uncovered.cloned().into_iter().collect();
        patches.push(self.top.clone());
        let mut ends = self.fixed.clone();
        for &(end, cell) in &self.carried {
            let cells = &mut ends[end as usize];
            cells.insert(cells.partition_point(|&other| other < cell), cell);
        }
        Stamp::new(patches, ends)
    }

    /// Takes it away, but for its ends.
    pub fn delete(self, grid: &Grid) -> Stamp {
        Stamp::around(grid.placed_ends(), self.under)
    }
}

/// An area's symbols, a line for each row.
pub(super) fn text(grid: &Grid, area: Area) -> String {
    let puzzle = grid.puzzle();
    let mut text = Vec::with_capacity(area.rows() * (area.columns() + 1));
    for Cell { row, column } in area.row_starts() {
        let tiles = &grid.row(row)[column.into()..][..area.columns()];
        text.extend(tiles.iter().map(|&tile| puzzle.tile(tile).symbol));
        text.push(b'\n');
    }
    for (end, cell) in grid.all_placed_ends().filter(|&(_, cell)| area.contains(cell)) {
        text[area.index(cell) + usize::from(cell.row - area.first.row)] =
            puzzle.end_letter(end) as u8;
    }
    String::from_utf8(text).expect("every symbol is ASCII")
}
