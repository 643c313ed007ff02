//! Running a search, whole or a step at a time. `S` is [`State`] for a [`Maze`](crate::Maze), and
//! [`Position`](crate::Position) for a [`Case`](crate::Case).

use serde::Serialize;

use super::State;
use crate::{
    maze::{Direction, Grid},
    mistakes::{Algorithm, Form},
    rules::Node,
    search::{Entry, Outcome, Run},
    work::{OutOfMemory, finish},
};

/// A state with the time at which the search reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reached<S = State> {
    /// Where, and as what.
    pub state: S,
    /// When.
    pub time: u32,
}

/// The result of a whole run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<S = State> {
    /// The judge's number as this run has it, which is right only if the algorithm is shortest in
    /// this puzzle. `None` stands for no route.
    pub time: Option<u32>,
    /// How many states were taken from the queue.
    pub visited: u32,
    /// The start, then the state after each move and each switch. Empty if it reached no goal.
    pub route: Vec<S>,
}

impl<S> Solution<S> {
    pub(super) fn find(
        grid: &Grid,
        algorithm: Algorithm,
        state: fn(Node) -> S,
    ) -> Result<Self, OutOfMemory> {
        let plan = Form::from(algorithm).plan(grid.puzzle());
        let run = finish(async |progress| Run::complete(grid, plan, progress).await)?;
        let route = route_to(&run, run.goal(), state);
        Ok(Self { time: run.result(grid), visited: run.recording().steps(), route })
    }
}

/// What one step of a search did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step<S = State> {
    /// The state that it took from the queue.
    pub taken: Reached<S>,
    /// In the order tried. Empty when the state taken ends the search.
    pub neighbours: Vec<Neighbour<S>>,
}

/// A move that a step considered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Neighbour<S = State> {
    /// `None` unless it steps to a side.
    pub direction: Option<Direction>,
    /// Where it leads: just outside the maze for [`Outcome::OffGrid`].
    pub state: S,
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
pub struct Search<S = State> {
    grid: Grid,
    /// `None` once memory has run out in the middle of a step.
    run: Option<Run>,
    state: fn(Node) -> S,
}

impl<S> Search<S> {
    pub(super) fn begin(
        grid: &Grid,
        algorithm: Algorithm,
        state: fn(Node) -> S,
    ) -> Result<Self, OutOfMemory> {
        let run = Run::new(grid, Form::from(algorithm).plan(grid.puzzle()))?;
        Ok(Self { run: Some(run), grid: grid.copy()?, state })
    }

    fn reached(&self, entry: Entry) -> Reached<S> {
        Reached { state: (self.state)(entry.node()), time: entry.time() }
    }

    /// Takes one state from the queue. `None` when the search was over already.
    ///
    /// # Errors
    /// When there is not enough memory. The search is then empty, and stays in error.
    pub fn step(&mut self) -> Result<Option<Step<S>>, OutOfMemory> {
        let run = self.run.as_mut().ok_or(OutOfMemory)?;
        let step = run.recording().steps() + 1;
        if let Err(error) = run.advance(&self.grid, 1) {
            self.run = None;
            return Err(error);
        }
        Ok(run.report(&self.grid, step).map(|report| Step {
            taken: Reached { state: (self.state)(report.taken), time: report.time },
            neighbours: (report.neighbours.iter())
                .map(|next| Neighbour {
                    direction: next.way.direction,
                    state: (self.state)(next.to),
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

    /// [`Solution::time`], once the search is done.
    pub fn time(&self) -> Option<u32> {
        self.run.as_ref()?.result(&self.grid)
    }

    /// The states in the queue, next first.
    pub fn frontier(&self) -> Vec<Reached<S>> {
        let queue = self.run.iter().flat_map(|run| {
            run.recording().at(u32::MAX).queue_head(Some(run.ranking()), usize::MAX)
        });
        queue.map(|entry| self.reached(entry)).collect()
    }

    /// The states taken so far, in that order.
    pub fn visited(&self) -> Vec<Reached<S>> {
        let taken =
            self.run.iter().flat_map(|run| (1..).map_while(|step| run.recording().taken_at(step)));
        taken.map(|entry| self.reached(entry)).collect()
    }

    /// The route to the state taken last, in the form of [`Solution::route`]. Once the search is
    /// done, the route to the target, or nothing if there is none.
    pub fn route(&self) -> Vec<S> {
        self.run.as_ref().map_or_else(Vec::new, |run| {
            let last = run.recording().taken_at(run.recording().steps());
            route_to(run, if run.is_done() { run.goal() } else { last }, self.state)
        })
    }
}

fn route_to<S>(run: &Run, entry: Option<Entry>, state: fn(Node) -> S) -> Vec<S> {
    entry.into_iter().flat_map(|entry| run.recording().route(entry)).map(state).collect()
}
