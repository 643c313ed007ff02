//! The problems that can be solved.

use std::sync::Arc;

use super::Case;
use crate::{
    format::{ParseError, parse_cases},
    mistakes::{Algorithm, algorithms},
    puzzle::{self, PuzzleError},
};

/// A problem of the family: its rules, and its judge's input and output.
///
/// ```
/// use applese_maze::Puzzle;
///
/// let puzzle = Puzzle::built_in("hdu-1429").expect("it is built in");
/// let cases = puzzle.parse("2 3 9\n@A^\na**\n\n2 3 4\n@A^\na**\n")?;
/// assert_eq!(cases[0].output()?, "4\n");
/// assert_eq!(cases[1].output()?, "-1\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(Arc<puzzle::Puzzle>);

#[doc(hidden)]
impl AsRef<Arc<puzzle::Puzzle>> for Puzzle {
    fn as_ref(&self) -> &Arc<puzzle::Puzzle> {
        &self.0
    }
}

impl Puzzle {
    /// Every built-in puzzle, the default first.
    pub fn all() -> Vec<Self> {
        puzzle::built_in().cloned().map(Self).collect()
    }

    /// The built-in puzzle with this id.
    pub fn built_in(id: &str) -> Option<Self> {
        puzzle::find(id).cloned().map(Self)
    }

    /// Reads a puzzle file.
    ///
    /// ```
    /// let knight = applese_maze::Puzzle::from_toml(r#"
    ///     version = 1
    ///     name = "Knight"
    ///     rules = { start = "K", goal = "G" }
    ///     tiles = { "." = {} }
    ///     moves = [{ by = [[1, 2], [2, 1], [1, -2], [2, -1]] }]
    /// "#)?;
    /// assert_eq!(knight.parse("3 3\nK..\n...\nG..\n")?[0].answer()?, Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The line and the cause of the file's first fault.
    pub fn from_toml(text: &str) -> Result<Self, PuzzleError> {
        puzzle::Puzzle::read(text).map(|puzzle| Self(Arc::new(puzzle)))
    }

    /// As `--puzzle` takes it, or `own` for one that was read from a file.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// In English.
    pub fn name(&self) -> &str {
        &self.0.name.en
    }

    /// The id of its kind, such as `keys`. One that was read from a file has none.
    pub fn kind(&self) -> Option<&str> {
        self.0.kind.as_ref().map(|kind| kind.id.as_str())
    }

    /// Its algorithms, then its mistakes.
    pub fn algorithms(&self) -> Vec<Algorithm> {
        algorithms(&self.0).collect()
    }

    /// Whether an algorithm gets every maze of this puzzle right.
    pub fn is_shortest(&self, algorithm: Algorithm) -> bool {
        algorithm.is_shortest_in(&self.0)
    }

    /// Reads the judge's input, or most things that people paste in its place. There is one case,
    /// or more if the judge has several.
    ///
    /// # Errors
    /// The place and the cause, if the text is not this puzzle's.
    pub fn parse(&self, text: &str) -> Result<Vec<Case>, ParseError> {
        Ok(parse_cases(&self.0, text)?.grids.into_iter().map(Case::from).collect())
    }
}
