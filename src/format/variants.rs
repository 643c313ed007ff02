//! The puzzle with the values that a case gives its parameters.

use std::{cell::OnceCell, sync::Arc};

use super::cause::Cause;
use crate::puzzle::Puzzle;

const SLOTS: usize = 1024;

/// Thousands of cases have few different values, and those with the same share one puzzle.
pub(super) struct Variants {
    puzzle: Arc<Puzzle>,
    known: Vec<OnceCell<Arc<Puzzle>>>,
}

impl Variants {
    pub fn of(puzzle: &Arc<Puzzle>) -> Self {
        let slots = if puzzle.input.parameters.is_empty() { 1 } else { SLOTS };
        Self { puzzle: Arc::clone(puzzle), known: vec![OnceCell::new(); slots] }
    }

    pub fn with(&self, values: &[u32]) -> Result<Arc<Puzzle>, Cause> {
        let sum = values.iter().fold(0, |sum: u32, &value| sum.rotate_left(5).wrapping_add(value));
        let slot = &self.known[sum as usize % self.known.len()];
        let puzzle = slot.get().unwrap_or(&self.puzzle).with_values(values).ok_or_else(|| {
            let index = self.puzzle.layers_follow.unwrap_or_default();
            Cause::TooManyLayers(self.puzzle.input.parameters[index].name.clone(), values[index])
        })?;
        slot.get_or_init(|| Arc::clone(&puzzle));
        Ok(puzzle)
    }
}
