//! Water and fire, with states in its own terms.

use std::{fmt, str::FromStr};

use super::{Search, Solution, State};
use crate::{
    format::{ParseError, judge_text, parse},
    maze::Grid,
    mistakes::Algorithm,
    puzzle::applese,
    search::least_time,
    work::{OutOfMemory, finish},
};

/// A water-and-fire maze of up to 4096 cells a side, with one start and one target.
///
/// It parses from the judge's text, or from most things that people paste in its place, and
/// displays as the judge's text.
///
/// ```
/// let maze: applese_maze::Maze = "S@wT".parse()?;
/// assert_eq!((maze.rows(), maze.columns()), (1, 4));
/// assert_eq!(maze.to_string(), "1 4\nS@wT\n");
/// # Ok::<(), applese_maze::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze(pub(crate) Grid);

impl Maze {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.0.size().rows().into()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.0.size().columns().into()
    }

    /// The answer: the least time to the target, or `None` where the judge wants -1.
    /// Much faster than [`solve`](Self::solve), since it keeps no route.
    ///
    /// ```
    /// let maze: applese_maze::Maze = "S@wT".parse()?;
    /// assert_eq!(maze.least_time()?, Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When there is not enough memory.
    pub fn least_time(&self) -> Result<Option<u32>, OutOfMemory> {
        finish(async |progress| least_time(&self.0, progress).await)
    }

    /// Runs an algorithm to its end. Another puzzle's mistake changes nothing here.
    ///
    /// ```
    /// use applese_maze::{Algorithm, Element, Maze};
    ///
    /// let solution = "S@wT".parse::<Maze>()?.solve(Algorithm::Bfs)?;
    /// assert_eq!(solution.time, Some(4));
    /// assert_eq!(solution.route[2].element, Element::Fire);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When there is not enough memory.
    pub fn solve(&self, algorithm: Algorithm) -> Result<Solution, OutOfMemory> {
        Solution::find(&self.0, algorithm, State::of)
    }
}

#[doc(hidden)]
impl From<Grid> for Maze {
    fn from(grid: Grid) -> Self {
        Self(grid)
    }
}

#[doc(hidden)]
impl AsRef<Grid> for Maze {
    fn as_ref(&self) -> &Grid {
        &self.0
    }
}

impl FromStr for Maze {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(applese::puzzle(), text).map(|parsed| Self(parsed.grid))
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&judge_text(&self.0))
    }
}

impl Search {
    /// A search with the start waiting in its queue.
    ///
    /// # Errors
    /// When there is not enough memory.
    pub fn new(maze: &Maze, algorithm: Algorithm) -> Result<Self, OutOfMemory> {
        Self::begin(&maze.0, algorithm, State::of)
    }
}
