//! A step-able search over the water-and-fire maze.
//!
//! Applese starts as water on `S` and wants the least time to `T`. Only water may enter a pool
//! (`~`), only fire may enter lava (`w`), and no one a wall (`#`). A move takes 1, and so does
//! switching element, which is possible on an item (`@`).
//!
//! ```
//! use applese_maze::Maze;
//!
//! let maze: Maze = "5 5\n.w@..\n.S#..\n~w#..\n.w..~\n@w.~T\n".parse()?;
//! assert_eq!(maze.least_time()?, Some(18));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Maze::solve`] also gives the route, and [`Search`] goes one state at a time.

mod animation;
mod api;
mod app;
mod explain;
mod flood;
mod format;
mod generate;
mod judge;
mod language;
mod link;
mod maze;
mod mistakes;
mod puzzle;
mod rules;
mod search;
mod view;
#[cfg(target_arch = "wasm32")]
mod web;
mod work;

pub use api::{Element, Maze, Neighbour, Reached, Search, Solution, State, Step};
pub use format::ParseError;
pub use maze::Direction;
pub use mistakes::{Algorithm, UnknownAlgorithm};
pub use search::Outcome;
pub use work::OutOfMemory;

/// What the `applese` binary, the tests and the benchmarks share with the library.
/// It changes without notice.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        animation::*, app::*, explain::*, format::*, generate::*, language::*, link::*, maze::*,
        mistakes::*, puzzle::*, rules::*, search::*, view::*, work::*,
    };

    pub mod judge {
        pub use crate::judge::{
            Check, Diagnosis, Ending, Failure, Flaky, Next, Options, Output, Run, Stage, Trial,
            Verdict, answer, maze_name, mistaken, test_mazes,
        };
    }
}
