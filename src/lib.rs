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
//! [`Puzzle`] does the same for the other problems of the family, and for your own.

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
#[cfg(all(target_arch = "wasm32", any(feature = "page", feature = "extras", feature = "links")))]
mod web;
mod work;

pub use api::{
    Case, Element, Maze, Neighbour, Position, Puzzle, Reached, Search, SearchError, Solution,
    State, Step,
};
pub use format::ParseError;
pub use maze::Direction;
pub use mistakes::{Algorithm, UnknownAlgorithm};
pub use puzzle::PuzzleError;
pub use search::Outcome;
pub use work::OutOfMemory;

/// What the `applese` binary, the bindings, the tests and the benchmarks share with the library.
/// It changes without notice.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub use crate::format::decode;
    pub use crate::{
        animation::GifEncoder,
        app::{
            App, Command, Draw, Finding, Hint, Intent, Landmark, LayerView, Phase, Properties,
            Question, Settings, Shape, Source, Status, Tool,
        },
        explain::{
            Blocked, Causes, Choice, Distances, FaultKind, Slip, Walk, WrongStep, cells_to_clear,
            find_fault, shrink,
        },
        format::{
            Batch, Batches, DrawnGrid, DrawnSymbol, MAX_TEXT_BYTES, Note, Parsed, ParsedCases,
            Role, better_fitting, doubts, fitting, fitting_with_fewer, is_exact, judge_input,
            judge_text, parse, parse_cases, parse_with_ends, printed, symbols,
        },
        generate::{
            Demands, MOST_ORDERED_CELLS, Recipe, Style, Unmet, expose, generate, generate_to_order,
            usual_side,
        },
        language::{Language, Say, Words},
        link::{
            CRC, IgnoredParameter, LinkError, MAX_LINK_CHARS, Mode, Name, View, add_run,
            compress_maze, compress_packed, decode_run, encode_route, encode_run, find_fragment,
            fragment, full_fragment, inflate_maze, inflate_run, open_fragment, origin_of, pack,
            run_fragment, unpack, unpack_with,
        },
        maze::{Cell, End, Grid, MAX_SIDE, Size, is_well_formed},
        mistakes::{Form, Line, Listing, algorithms, counterexample, mistakes},
        puzzle::{
            By, Cases, Glyph, Header, MAX_FILE_BYTES, Origin, Promise, Puzzle, Tile, applese,
            built_in, default_puzzle, find,
        },
        rules::{Node, Rules},
        search::{Entry, Plan, Push, Replay, Run, Take, Timed, Trail, answer, least_time, output},
        view::{Op, Picture, Point, Stage, thumbnail},
        work::{Job, Progress, finish},
    };

    pub mod judge {
        pub use crate::judge::{
            Check, Conclusion, Diagnosis, Ending, Failure, Flaky, Got, Guided, Hint, JudgeError,
            MOST_TRACE_BYTES, Next, Occasion, Options, Output, Place, Problem, ProgramFault,
            Reading, Reply, ReplyError, Report, RouteFault, Run, Source, SourceLanguage, Stage,
            Step, Subject, Suite, Suspect, Trace, Trial, Upshot, Verdict, Watch, answer, head,
            heavy_maze, maze_name, mistaken, no_proof, passed, right_output, tests, usual_seconds,
        };
    }
}
