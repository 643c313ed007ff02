//! Seeded mazes of every size and texture.

use std::sync::Arc;

use rand::RngCore;
use rand_pcg::Pcg32;

use super::{answers::answer, test_set::TestSet};
use crate::{
    generate::{Recipe, generate},
    maze::{Grid, Size},
    puzzle::{End, Puzzle, Tile},
    work::{OutOfMemory, finish},
};

/// A puzzle may have few mazes with a route, or none.
const MOST_TRIES: usize = 1000;

pub struct RandomMazes<'a> {
    puzzle: &'a Arc<Puzzle>,
    set: &'a TestSet,
    random: Pcg32,
}

impl<'a> RandomMazes<'a> {
    pub fn new(puzzle: &'a Arc<Puzzle>, set: &'a TestSet, seed: u32) -> Self {
        Self { puzzle, set, random: Pcg32::new(seed.into(), 0) }
    }

    fn between(&mut self, least: u16, most: u16) -> u16 {
        least + (self.random.next_u32() % u32::from(most - least + 1)) as u16
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.next_u32() as usize % choices.len()]
    }

    /// Mostly small ones, where a slip in the logic shows as surely and is easier to read.
    pub fn next(&mut self) -> Result<Grid, OutOfMemory> {
        let side = *self.puzzle.input.limits[0].end().max(self.puzzle.input.limits[1].end());
        let (least, most) = match self.between(0, 9) {
            0..=1 => (1, 4),
            2..=5 => (3, 8),
            6..=7 => (6, 20),
            8 => (1, side),
            _ => (side.saturating_sub(2), side),
        };
        self.sized(least, most)
    }

    /// An answer of -1 hides most bugs, so few of these have it.
    pub fn sized(&mut self, least: u16, most: u16) -> Result<Grid, OutOfMemory> {
        let may_be_closed = self.between(0, 4) == 0;
        let mut tries = 0;
        loop {
            let rows = self.side(0, least, most);
            let columns = self.side(1, least.max(if rows == 1 { 2 } else { 1 }), most);
            let may_be_styled = rows.min(columns) > 8 && !self.set.styles.is_empty();
            let grid = if may_be_styled && self.between(0, 1) == 0 {
                self.styled(rows, columns)?
            } else {
                self.scattered(rows, columns)?
            };
            tries += 1;
            if may_be_closed || tries == MOST_TRIES || answer(&grid)? >= 0 {
                return Ok(grid);
            }
        }
    }

    /// A number of rows or of columns, as near to the range as the judge's limits allow.
    fn side(&mut self, axis: usize, least: u16, most: u16) -> u16 {
        let limits = &self.puzzle.input.limits[axis];
        let [least, most] =
            [least, most.max(least)].map(|side| side.clamp(*limits.start(), *limits.end()));
        self.between(least, most)
    }

    fn styled(&mut self, rows: u16, columns: u16) -> Result<Grid, OutOfMemory> {
        let recipe = Recipe {
            style: self.pick(self.set.styles),
            size: Size::new(rows.into(), columns.into()).expect("both sides are over 8"),
            density: self.between(20, 80) as u8,
            seed: self.random.next_u32(),
            solvable: true,
        };
        finish(async |progress| generate(recipe, progress).await)
    }

    fn scattered(&mut self, rows: u16, columns: u16) -> Result<Grid, OutOfMemory> {
        let puzzle = self.puzzle;
        let size = Size::new(rows.into(), columns.into())
            .filter(|size| size.area() > 1)
            .ok_or(OutOfMemory)?;
        let mix = if self.set.mixes.is_empty() {
            let ground =
                std::iter::repeat_n(Tile::GROUND, self.pick(&[0, 1, 3]) * puzzle.tiles().len());
            ground.chain(puzzle.tiles()).map(|tile| puzzle.tile(tile).symbol).collect()
        } else {
            self.pick(self.set.mixes).to_vec()
        };
        let start = self.random.next_u32() as usize % size.area();
        let target =
            (start + 1 + self.random.next_u32() as usize % (size.area() - 1)) % size.area();
        let mut symbols: Vec<u8> = (0..size.area()).map(|_| self.pick(&mix)).collect();
        (symbols[start], symbols[target]) =
            (puzzle.end_letter(End::Start) as u8, puzzle.end_letter(End::Target) as u8);
        Grid::from_symbols(puzzle, size, &symbols).ok_or(OutOfMemory)
    }
}
