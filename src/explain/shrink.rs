//! Reducing a maze that shows some failure to a small one that still does.

use std::{collections::BinaryHeap, ops::Range};

use crate::{
    maze::{Cell, End, Grid, Size},
    puzzle::Tile,
    work::{OutOfMemory, Progress, filled},
};

/// Up to this many cells, it pays to try each end on every cell.
const SMALL: usize = 150;

#[derive(Clone, Copy)]
enum Axis {
    Rows,
    Columns,
}

/// Shrinks a maze for which `fails` holds: first its size, then its contents, until nothing that
/// is tried still fails. An error from `fails` ends the search with the best maze so far.
pub async fn shrink<E: From<OutOfMemory>>(
    grid: Grid,
    progress: &Progress,
    fails: impl AsyncFnMut(&Grid) -> Result<bool, E>,
) -> (Grid, Result<(), E>) {
    let first_area = grid.size().area();
    let mut shrinker = Shrinker { best: grid, fails, progress, first_area, accepted: 0 };
    let outcome = shrinker.run().await;
    (shrinker.best, outcome)
}

struct Shrinker<'a, F> {
    best: Grid,
    fails: F,
    progress: &'a Progress,
    first_area: usize,
    accepted: u32,
}

impl<E: From<OutOfMemory>, F: AsyncFnMut(&Grid) -> Result<bool, E>> Shrinker<'_, F> {
    /// Every accepted change lowers the area, the number of ends and other tiles, or the
    /// distance between the ends, and raises none before it in that list. So this ends.
    async fn run(&mut self) -> Result<(), E> {
        loop {
            let before = self.accepted;
            self.remove_lines().await?;
            self.open_tiles().await?;
            self.remove_ends().await?;
            if self.accepted == before && self.best.size().area() <= SMALL {
                self.move_ends().await?;
            }
            if self.accepted == before {
                return Ok(());
            }
        }
    }

    async fn attempt(&mut self, candidate: Option<Grid>) -> Result<bool, E> {
        let bits = |area: usize| (area.ilog2() as usize).pow(2);
        let whole = bits(self.first_area);
        self.progress.report(whole - bits(self.best.size().area()), whole).await;
        let Some(candidate) = candidate else { return Ok(false) };
        let fails = (self.fails)(&candidate).await?;
        if fails {
            self.best = candidate;
            self.accepted += 1;
        }
        Ok(fails)
    }

    /// Halves first, then quarters, down to single rows and columns.
    async fn remove_lines(&mut self) -> Result<(), E> {
        let longest = self.best.size().rows().max(self.best.size().columns());
        for count in halvings(usize::from(longest.div_ceil(2))) {
            for axis in [Axis::Rows, Axis::Columns] {
                let mut first = 0;
                while first < length(self.best.size(), axis) {
                    let lines = first..(first + count as u16).min(length(self.best.size(), axis));
                    if !self.attempt(without(&self.best, axis, &lines)?).await? {
                        first = lines.end;
                    }
                }
            }
        }
        Ok(())
    }

    async fn open_tiles(&mut self) -> Result<(), E> {
        let size = self.best.size();
        // On a maze that is still large, removing lines again gains more than single tiles would.
        for count in halvings(size.area()).take_while(|count| count * 1024 >= size.area()) {
            for first in (0..size.area()).step_by(count) {
                let span = first..(first + count).min(size.area());
                if self.best.tiles()[span.clone()].iter().any(|&tile| tile != Tile::GROUND) {
                    let mut tiles = filled(Tile::GROUND, size.area())?;
                    tiles[..span.start].copy_from_slice(&self.best.tiles()[..span.start]);
                    tiles[span.end..].copy_from_slice(&self.best.tiles()[span.end..]);
                    self.attempt(self.best.with_tiles(tiles)).await?;
                }
            }
        }
        Ok(())
    }

    /// Where there are several starts or targets: halves first, down to single ones.
    async fn remove_ends(&mut self) -> Result<(), E> {
        for end in End::BOTH {
            for count in halvings(self.best.ends(end).len().div_ceil(2)) {
                let mut first = 0;
                while count < self.best.ends(end).len() && first < self.best.ends(end).len() {
                    let mut ends = End::BOTH.map(|end| self.best.ends(end).to_vec());
                    let own = &mut ends[end as usize];
                    own.drain(first..own.len().min(first + count));
                    let (grid, tiles) = (&self.best, self.best.tiles().to_vec());
                    if !self
                        .attempt(Grid::with_ends(grid.puzzle(), grid.size(), tiles, ends))
                        .await?
                    {
                        first += count;
                    }
                }
            }
        }
        Ok(())
    }

    /// Looks for one place for an end that brings the ends closer or frees a row or column.
    async fn move_ends(&mut self) -> Result<(), E> {
        let size = self.best.size();
        let apart = |grid: &Grid| grid.start().distance(grid.target());
        for (end, cell) in size.cells().flat_map(|cell| [(End::Start, cell), (End::Target, cell)]) {
            let mut moved = self.best.clone();
            let left = moved.end(end);
            if moved.move_end(left, cell).is_none() {
                continue;
            }
            let without_line = |axis, line: u16| without(&moved, axis, &(line..line + 1));
            let smaller =
                [without_line(Axis::Rows, left.row)?, without_line(Axis::Columns, left.column)?];
            let closer = (apart(&moved) < apart(&self.best)).then_some(moved);
            for candidate in smaller.into_iter().chain([closer]) {
                if self.attempt(candidate).await? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}

fn halvings(count: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(count), |&count| (count > 1).then(|| count.div_ceil(2)))
}

fn length(size: Size, axis: Axis) -> u16 {
    match axis {
        Axis::Rows => size.rows(),
        Axis::Columns => size.columns(),
    }
}

/// The maze without some rows or columns. An end that stood on them moves to the next line.
/// `None` if no maze is left.
fn without(grid: &Grid, axis: Axis, lines: &Range<u16>) -> Result<Option<Grid>, OutOfMemory> {
    let (rows, columns) = match axis {
        Axis::Rows => (lines.clone(), 0..0),
        Axis::Columns => (0..0, lines.clone()),
    };
    let old = grid.size();
    let Some(size) =
        Size::new(usize::from(old.rows()) - rows.len(), usize::from(old.columns()) - columns.len())
    else {
        return Ok(None);
    };
    let mut tiles = Vec::new();
    tiles.try_reserve_exact(size.area())?;
    for row in (0..old.rows()).filter(|row| !rows.contains(row)).map(|row| grid.row(row)) {
        tiles.extend_from_slice(&row[..columns.start.into()]);
        tiles.extend_from_slice(&row[columns.end.into()..]);
    }
    let shift = |at: u16, gone: &Range<u16>, last: u16| {
        (at - (at.clamp(gone.start, gone.end) - gone.start)).min(last)
    };
    let last = size.last_cell();
    let place = |cell: Cell| {
        Cell::new(shift(cell.row, &rows, last.row), shift(cell.column, &columns, last.column))
    };
    let in_order = |end| {
        grid.ends(end).iter().copied().map(place).collect::<BinaryHeap<_>>().into_sorted_vec()
    };
    let ends = End::BOTH.map(in_order);
    Ok(Grid::with_ends(grid.puzzle(), size, tiles, ends))
}
