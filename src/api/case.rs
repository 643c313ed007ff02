//! A maze of any puzzle.

use std::fmt;

use super::{Position, Search, Solution};
use crate::{
    format::judge_text,
    language::Language,
    maze::Grid,
    mistakes::Algorithm,
    search::{answer, output},
    work::{OutOfMemory, finish},
};

/// One maze of a [`Puzzle`](crate::Puzzle), with its parameters. It displays as a whole input for
/// its judge.
///
/// ```
/// use applese_maze::{Algorithm, Puzzle};
///
/// let puzzle = Puzzle::built_in("lc-1293").expect("it is built in");
/// let case = &puzzle.parse("grid = [[0,1,0]], k = 2")?[0];
/// assert_eq!((case.parameters(), case.answer()?), (vec![("k", 2)], Some(2)));
///
/// let route = case.solve(Algorithm::Bfs)?.route;
/// assert_eq!(case.layer_name(route[1].layer).as_deref(), Some("1 break left"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case(Grid);

impl Case {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.0.size().rows().into()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.0.size().columns().into()
    }

    /// Each parameter's name and value.
    pub fn parameters(&self) -> Vec<(&str, u32)> {
        self.0.puzzle().input.parameters.iter().map(|it| (it.name.as_str(), it.value)).collect()
    }

    /// What a layer means, in English, such as "keys a, c". `None` if there is no such layer.
    pub fn layer_name(&self, layer: usize) -> Option<String> {
        let layer = layer.try_into().ok().filter(|&layer| layer < self.0.puzzle().layers)?;
        Some(self.0.puzzle().layer_name(layer, Language::English))
    }

    /// The judge's number, or `None` where it wants its words for no route.
    ///
    /// # Errors
    /// When there is not enough memory.
    pub fn answer(&self) -> Result<Option<u32>, OutOfMemory> {
        finish(async |progress| answer(&self.0, progress).await)
    }

    /// The lines that the judge wants for this case, each ending in a newline.
    ///
    /// # Errors
    /// When there is not enough memory.
    pub fn output(&self) -> Result<String, OutOfMemory> {
        finish(async |progress| output(&self.0, progress).await)
    }

    /// Runs an algorithm to its end.
    ///
    /// # Errors
    /// When the puzzle has no such mistake, or there is not enough memory.
    pub fn solve(&self, algorithm: Algorithm) -> Result<Solution<Position>, SearchError> {
        Ok(Solution::find(&self.0, self.suited(algorithm)?, Position::of)?)
    }

    /// A search with the starts waiting in its queue.
    ///
    /// # Errors
    /// When the puzzle has no such mistake, or there is not enough memory.
    pub fn search(&self, algorithm: Algorithm) -> Result<Search<Position>, SearchError> {
        Ok(Search::begin(&self.0, self.suited(algorithm)?, Position::of)?)
    }

    fn suited(&self, algorithm: Algorithm) -> Result<Algorithm, SearchError> {
        if algorithm.suits(self.0.puzzle()) {
            Ok(algorithm)
        } else {
            Err(SearchError::Unsuited(algorithm))
        }
    }
}

#[doc(hidden)]
impl From<Grid> for Case {
    fn from(grid: Grid) -> Self {
        Self(grid)
    }
}

#[doc(hidden)]
impl AsRef<Grid> for Case {
    fn as_ref(&self) -> &Grid {
        &self.0
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&judge_text(&self.0))
    }
}

/// Why a search of a [`Case`] did not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SearchError {
    /// It is not among the puzzle's [`algorithms`](crate::Puzzle::algorithms).
    Unsuited(Algorithm),
    /// There is not enough memory.
    OutOfMemory,
}

impl From<OutOfMemory> for SearchError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsuited(algorithm) => write!(f, "This puzzle has no mistake \"{algorithm}\"."),
            Self::OutOfMemory => OutOfMemory.fmt(f),
        }
    }
}

impl std::error::Error for SearchError {}
