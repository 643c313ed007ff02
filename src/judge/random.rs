//! Seeded mazes of every size and texture.

use rand::RngCore;
use rand_pcg::Pcg32;

use super::{answers::answer, sketch::Sketch};
use crate::{
    generate::{Recipe, Style, generate},
    maze::{Grid, JUDGE_SIDE, Size},
    work::{OutOfMemory, finish},
};

pub struct RandomMazes {
    random: Pcg32,
    /// A maze of scattered cells draws its symbols from one of these.
    mixes: &'static [&'static [u8]],
}

impl RandomMazes {
    pub fn new(seed: u32, mixes: &'static [&'static [u8]]) -> Self {
        Self { random: Pcg32::new(seed.into(), 0), mixes }
    }

    fn between(&mut self, least: u16, most: u16) -> u16 {
        least + (self.random.next_u32() % u32::from(most - least + 1)) as u16
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.next_u32() as usize % choices.len()]
    }

    /// Mostly small ones, where a slip in the logic shows as surely and is easier to read.
    pub fn next(&mut self) -> Result<Grid, OutOfMemory> {
        let (least, most) = match self.between(0, 9) {
            0..=1 => (1, 4),
            2..=5 => (3, 8),
            6..=7 => (6, 20),
            8 => (1, JUDGE_SIDE),
            _ => (JUDGE_SIDE - 2, JUDGE_SIDE),
        };
        self.sized(least, most)
    }

    /// An answer of -1 hides most bugs, so few of these have it.
    pub fn sized(&mut self, least: u16, most: u16) -> Result<Grid, OutOfMemory> {
        let may_be_closed = self.between(0, 4) == 0;
        loop {
            let rows = self.between(least, most);
            let columns = self.between(least.max(if rows == 1 { 2 } else { 1 }), most);
            let grid = if rows.min(columns) > 8 && self.between(0, 1) == 0 {
                self.styled(rows, columns)?
            } else {
                self.scattered(rows, columns)
            };
            if may_be_closed || answer(&grid)? >= 0 {
                return Ok(grid);
            }
        }
    }

    fn styled(&mut self, rows: u16, columns: u16) -> Result<Grid, OutOfMemory> {
        let recipe = Recipe {
            style: self.pick(&Style::ALL),
            size: Size::new(rows.into(), columns.into()).expect("both sides are over 8"),
            density: self.between(20, 80) as u8,
            seed: self.random.next_u32(),
            solvable: true,
        };
        finish(async |progress| generate(recipe, progress).await)
    }

    fn scattered(&mut self, rows: u16, columns: u16) -> Grid {
        let (mix, area) = (self.pick(self.mixes), rows * columns);
        let start = self.between(0, area - 1);
        let target = (start + self.between(1, area - 1)) % area;
        Sketch::new(rows, columns, |_, _| self.pick(mix))
            .with(start / columns, start % columns, b'S')
            .with(target / columns, target % columns, b'T')
            .grid()
    }
}
