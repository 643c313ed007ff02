//! The Rust API: the part of this crate that stays as it is from release to release.

#![warn(missing_docs, clippy::missing_errors_doc)]

use std::{fmt, str::FromStr};

use serde::Serialize;

use crate::{
    format::{ParseError, judge_text, parse},
    maze::{Direction, Grid},
    mistakes::{Algorithm, Form},
    puzzle::applese::{self, WATER},
    rules::Node,
    search::{Entry, Outcome, Run, least_time},
    work::{OutOfMemory, finish},
};

/// A maze of up to 4096 cells a side, with one start and one target.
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

    /// Runs an algorithm to its end.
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
        let run = finish(async |progress| {
            Run::complete(&self.0, Form::from(algorithm).plan(self.0.puzzle()), progress).await
        })?;
        let visited = run.recording().steps();
        Ok(Solution {
            time: run.goal().map(Entry::time),
            visited,
            route: route_to(&run, run.goal()),
        })
    }
}

#[doc(hidden)]
impl From<Grid> for Maze {
    fn from(grid: Grid) -> Self {
        Self(grid)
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

/// What Applese is at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Element {
    /// May enter pools. Applese starts as water.
    Water,
    /// May enter lava.
    Fire,
}

/// A cell and an element. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct State {
    /// From 1, downwards.
    pub row: usize,
    /// From 1, rightwards.
    pub column: usize,
    /// The element there.
    pub element: Element,
}

impl State {
    fn of(node: Node) -> Self {
        Self {
            // Wrapping makes the cell before the first 0.
            row: node.cell.row.wrapping_add(1).into(),
            column: node.cell.column.wrapping_add(1).into(),
            element: if node.layer == WATER { Element::Water } else { Element::Fire },
        }
    }
}

/// A state with the time at which the search reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reached {
    /// Where, and as what.
    pub state: State,
    /// When.
    pub time: u32,
}

impl Reached {
    fn of(entry: Entry) -> Self {
        Self { state: State::of(entry.node()), time: entry.time() }
    }
}

/// The result of a whole run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// This run's time, which is the least only if [`Algorithm::is_shortest`]. `None` stands for -1.
    pub time: Option<u32>,
    /// How many states were taken from the queue.
    pub visited: u32,
    /// The start, then the state after each move and each switch. Empty without a time.
    pub route: Vec<State>,
}

/// What one step of a search did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The state that it took from the queue.
    pub taken: Reached,
    /// In the order tried. Empty when the state taken ends the search.
    pub neighbours: Vec<Neighbour>,
}

/// A move that a step considered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Neighbour {
    /// `None` for a switch on the spot.
    pub direction: Option<Direction>,
    /// Where it leads: just outside the maze for [`Outcome::OffGrid`].
    pub state: State,
    /// When it would arrive. `None` if the rules refuse it.
    pub time: Option<u32>,
    /// What became of it.
    pub outcome: Outcome,
}

/// A search that goes one state at a time.
///
/// ```
/// use applese_maze::{Algorithm, Maze, Outcome, Search};
///
/// let mut search = Search::new(&"S@wT".parse::<Maze>()?, Algorithm::Dijkstra)?;
/// let first = search.step()?.expect("the start is waiting");
/// assert_eq!(first.neighbours[0].outcome, Outcome::OffGrid);
/// assert_eq!(search.frontier().len(), 2); // The item as water at 1, and as fire at 2.
///
/// while search.step()?.is_some() {}
/// assert_eq!(search.time(), Some(4));
/// assert_eq!(search.route().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Search {
    grid: Grid,
    /// `None` once memory has run out in the middle of a step.
    run: Option<Run>,
}

impl Search {
    /// A search with the start waiting in its queue.
    ///
    /// # Errors
    /// When there is not enough memory.
    pub fn new(maze: &Maze, algorithm: Algorithm) -> Result<Self, OutOfMemory> {
        Ok(Self {
            run: Some(Run::new(&maze.0, Form::from(algorithm).plan(maze.0.puzzle()))?),
            grid: maze.0.copy()?,
        })
    }

    /// Takes one state from the queue. `None` when the search was over already.
    ///
    /// # Errors
    /// When there is not enough memory. The search is then empty, and stays in error.
    pub fn step(&mut self) -> Result<Option<Step>, OutOfMemory> {
        let run = self.run.as_mut().ok_or(OutOfMemory)?;
        let step = run.recording().steps() + 1;
        if let Err(error) = run.advance(&self.grid, 1) {
            self.run = None;
            return Err(error);
        }
        Ok(run.report(&self.grid, step).map(|report| Step {
            taken: Reached { state: State::of(report.taken), time: report.time },
            neighbours: (report.neighbours.iter())
                .map(|next| Neighbour {
                    direction: next.direction,
                    state: State::of(next.to),
                    time: next.time,
                    outcome: next.outcome,
                })
                .collect(),
        }))
    }

    /// Whether the target has been taken or the queue is empty.
    pub fn is_done(&self) -> bool {
        self.run.as_ref().is_none_or(Run::is_done)
    }

    /// This run's time, once it has taken the target. If it is done without one, that is the -1.
    pub fn time(&self) -> Option<u32> {
        self.run.as_ref()?.goal().map(Entry::time)
    }

    /// The states in the queue, next first.
    pub fn frontier(&self) -> Vec<Reached> {
        let queue = self
            .run
            .iter()
            .flat_map(|run| run.recording().at(u32::MAX).queue_head(run.ranking(), usize::MAX));
        queue.map(Reached::of).collect()
    }

    /// The states taken so far, in that order.
    pub fn visited(&self) -> Vec<Reached> {
        let taken =
            self.run.iter().flat_map(|run| (1..).map_while(|step| run.recording().taken_at(step)));
        taken.map(Reached::of).collect()
    }

    /// The route to the state taken last, in the form of [`Solution::route`]. Once the search is
    /// done, the route to the target, or nothing if there is none.
    pub fn route(&self) -> Vec<State> {
        self.run.as_ref().map_or_else(Vec::new, |run| {
            let last = run.recording().taken_at(run.recording().steps());
            route_to(run, if run.is_done() { run.goal() } else { last })
        })
    }
}

fn route_to(run: &Run, entry: Option<Entry>) -> Vec<State> {
    entry.into_iter().flat_map(|entry| run.recording().route(entry)).map(State::of).collect()
}
