//! Reducing a maze that shows some failure to a small one that still does.

use std::ops::Range;

use crate::{
    maze::{Cell, End, Grid, Size},
    puzzle::{Effect, Promise, Puzzle, Tile},
    search::least_time,
    work::{OutOfMemory, Progress},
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
///
/// Some of what it tries keeps a judge's promises, so `fails` may refuse all that doesn't.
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
    /// Every accepted change lowers the area, the number of ends and other tiles, the distance
    /// between the ends, or a parameter, and raises none before it in that list. So this ends.
    async fn run(&mut self) -> Result<(), E> {
        loop {
            let before = self.accepted;
            self.lower_parameters().await?;
            self.remove_lines().await?;
            self.remove_crosses().await?;
            self.open_symbols().await?;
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
        let retimed = retimed(&self.best, &candidate).await?;
        for candidate in [Some(candidate), retimed].into_iter().flatten() {
            if (self.fails)(&candidate).await? {
                self.best = candidate;
                self.accepted += 1;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// By half of what there is to lose first, down to 1.
    async fn lower_parameters(&mut self) -> Result<(), E> {
        for index in 0..self.best.puzzle().input.parameters.len() {
            let parameter = self.best.puzzle().input.parameters[index].clone();
            let least = *parameter.limits.start();
            for by in halvings(parameter.value.saturating_sub(least).max(1) as usize) {
                let value = self.best.puzzle().values()[index];
                if value >= least + by as u32 {
                    self.attempt(self.best.with_value(index, value - by as u32)).await?;
                }
            }
        }
        Ok(())
    }

    /// Rows and as many columns at once, where a maze must be square.
    async fn remove_crosses(&mut self) -> Result<(), E> {
        if !self.best.puzzle().promises(Promise::Square) {
            return Ok(());
        }
        for count in halvings(self.best.size().rows().div_ceil(2).into()).map(|it| it as u16) {
            let mut place = 0;
            loop {
                let size = self.best.size();
                let [down, across] = [size.rows(), size.columns()].map(|side| side / count);
                if u32::from(place) >= u32::from(down) * u32::from(across) || place > SMALL as u16 {
                    break;
                }
                let lines = |first: u16| first * count..(first + 1) * count;
                let lower = without(&self.best, Axis::Rows, &lines(place % down))?;
                let columns = lines((place + place / down) % across);
                let both = lower.map_or(Ok(None), |it| without(&it, Axis::Columns, &columns))?;
                place += u16::from(!self.attempt(both).await?);
            }
        }
        Ok(())
    }

    /// Both ends of a warp at once, and a key with its doors.
    async fn open_symbols(&mut self) -> Result<(), E> {
        let puzzle = self.best.puzzle().clone();
        for gone in puzzle.tiles() {
            let rule = puzzle.tile(gone);
            let is_key = matches!(rule.effects[..], [Effect::Set(_)]);
            if (rule.warps || is_key) && self.best.tiles().contains(&gone) {
                let new: Vec<Tile> = puzzle.tiles().map(|it| left_of(&puzzle, it, gone)).collect();
                let tiles = self.best.tiles().iter().map(|tile| new[tile.index()]).collect();
                self.attempt(self.best.with_tiles(tiles)).await?;
            }
        }
        Ok(())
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
                let best = &self.best;
                let cells = span.filter(|&index| best.tiles()[index] != Tile::GROUND);
                let mut cells = cells.map(|it| size.cell(it)).filter(|&it| !is_fence(best, it));
                if let Some(cell) = cells.next() {
                    let mut opened = best.copy()?;
                    for cell in cells.chain([cell]) {
                        opened.paint(cell, Tile::GROUND);
                    }
                    self.attempt(Some(opened)).await?;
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
        let apart = |grid: &Grid| {
            grid.ends(End::Target).first().map_or(0, |&target| grid.start().distance(target))
        };
        for (end, cell) in size.cells().flat_map(|cell| [(End::Start, cell), (End::Target, cell)]) {
            if self.best.puzzle().symbol(end).is_none() {
                continue;
            }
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

/// The candidate with its time limit as far from its least time as the old maze's was, if that
/// changes it. What fails only at the limit could not shrink otherwise.
async fn retimed(old: &Grid, candidate: &Grid) -> Result<Option<Grid>, OutOfMemory> {
    let (Some(index), quiet) = (old.puzzle().output.below, Progress::default()) else {
        return Ok(None);
    };
    let times = least_time(old, &quiet).await?.zip(least_time(candidate, &quiet).await?);
    let limit = candidate.puzzle().values()[index];
    Ok(times.filter(|(old, new)| old != new).and_then(|(old, new)| {
        let limit = limit.checked_add(new)?.checked_sub(old).filter(|&limit| limit > 0)?;
        candidate.with_value(index, limit)
    }))
}

/// What a tile becomes when a warp or a key goes. Keys that must be the first few move down.
fn left_of(puzzle: &Puzzle, tile: Tile, gone: Tile) -> Tile {
    let (effects, in_order) =
        (&puzzle.tile(tile).effects[..], puzzle.promises(Promise::KeysInOrder));
    let lower = match (&puzzle.tile(gone).effects[..], effects) {
        _ if tile == gone => return Tile::GROUND,
        ([Effect::Set(key)], [Effect::Has(bit)]) if bit == key => return Tile::GROUND,
        ([Effect::Set(key)], [Effect::Set(bit)]) if bit > key && in_order => Effect::Set(bit - 1),
        ([Effect::Set(key)], [Effect::Has(bit)]) if bit > key && in_order => Effect::Has(bit - 1),
        _ => return tile,
    };
    puzzle.tiles().find(|&other| puzzle.tile(other).effects[..] == [lower]).unwrap_or(tile)
}

/// Whether a cell is part of the wall that the judge promises around its mazes.
fn is_fence(grid: &Grid, cell: Cell) -> bool {
    let last = grid.size().last_cell();
    [Promise::Walled, Promise::WalledButGoal].iter().any(|&it| grid.puzzle().promises(it))
        && ([0, last.row].contains(&cell.row) || [0, last.column].contains(&cell.column))
        && grid.is_wall(cell)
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
    let mut ends =
        End::BOTH.map(|end| grid.ends(end).iter().copied().map(place).collect::<Vec<_>>());
    for cells in &mut ends {
        cells.sort_unstable();
    }
    Ok(Grid::with_ends(grid.puzzle(), size, tiles, ends))
}
