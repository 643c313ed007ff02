//! What the judge can know of a puzzle beyond its file.

use crate::{generate::Style, maze::Grid};

/// Mazes are written with `/` between rows.
pub struct TestSet {
    /// Between them they break every mistake. Smallest first.
    pub counterexamples: &'static [&'static str],
    /// They break the forms that survive those.
    pub rare_counterexamples: &'static [&'static str],
    /// They tell apart the forms that agree on all of the above.
    pub distinguishing: &'static [&'static str],
    /// Mazes that take some quantity to the judge's limits, the most telling first.
    pub extremes: fn() -> Vec<Grid>,
    /// A random maze draws its symbols from one of these, or else from all the tiles.
    pub mixes: &'static [&'static [u8]],
    /// The generators that make this puzzle's mazes.
    pub styles: &'static [Style],
}

impl TestSet {
    pub const EMPTY: Self = Self {
        counterexamples: &[],
        rare_counterexamples: &[],
        distinguishing: &[],
        extremes: Vec::new,
        mixes: &[],
        styles: &[],
    };
}
