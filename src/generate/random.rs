//! Random numbers that no new version of a library can change.

use rand::RngCore;
use rand_pcg::Pcg32;

use crate::{
    maze::{Cell, Size},
    puzzle::{Puzzle, Tile},
};

/// PCG32 is a fixed algorithm. How `rand` expands seeds and reduces ranges is not, so neither is used.
pub(super) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u32) -> Self {
        const STREAM: u64 = u64::from_be_bytes(*b"\0applese");
        Self(Pcg32::new(seed.into(), STREAM))
    }

    /// A number from 0 up to but not including `limit`. Always takes exactly one draw.
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(limit)) >> 32) as u32
    }

    /// True `times` in every `out_of`.
    pub fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    /// `None` if there is nothing to pick from.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len() as u32) as usize).copied()
    }

    pub fn cell(&mut self, size: Size) -> Cell {
        size.cell(self.below(size.area() as u32) as usize)
    }

    pub fn tile(&mut self, puzzle: &Puzzle) -> Tile {
        Tile(self.below(puzzle.tiles().len() as u32) as u8)
    }

    pub fn shuffled<T>(&mut self, mut values: Vec<T>) -> Vec<T> {
        for last in 1..values.len() {
            values.swap(last, self.below(last as u32 + 1) as usize);
        }
        values
    }
}
