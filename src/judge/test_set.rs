//! Where a puzzle's test mazes come from. All of them keep the judge's limits and promises.

use std::sync::Arc;

use super::dice::Dice;
use crate::{maze::Grid, puzzle::Puzzle, work::OutOfMemory};

/// Takes the least and the most cells a side, as far as the limits allow them. `None` if it found no
/// such maze.
pub type Random = fn(&Arc<Puzzle>, &mut Dice, (u16, u16)) -> Result<Option<Grid>, OutOfMemory>;
pub type Extremes = fn(&Arc<Puzzle>) -> Result<Vec<Grid>, OutOfMemory>;

pub struct TestSet {
    /// Small mazes that between them break every mistake, smallest first.
    pub counterexamples: Vec<Grid>,
    /// The sample, the counterexamples and other small mazes, in the order that they run.
    pub first: Vec<Grid>,
    /// Small mazes that tell the mistakes apart.
    pub probes: Vec<Grid>,
    /// Mazes that take some quantity to the judge's limits, the most telling first.
    pub extremes: Extremes,
    pub random: Random,
}
