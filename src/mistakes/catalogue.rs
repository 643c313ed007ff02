//! The list of algorithms and mistakes. Its names are part of the released API.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    algorithms, applese, loops,
    row::{Class, Row},
    rules,
};
use crate::{language::Language, puzzle::Puzzle, search::Plan};

/// Makes the enum, its ids and its rows from one list, so that none of them can lack an item.
macro_rules! catalogue {
    ($($(#[doc = $doc:literal])+ $variant:ident = $id:literal => $row:path,)+) => {
        /// A way to search, right or wrong. Each mistake is [`Dijkstra`](Self::Dijkstra) with one
        /// change.
        ///
        /// ```
        /// use applese_maze::Algorithm;
        ///
        /// let algorithm: Algorithm = "flat-visited".parse()?;
        /// assert!(algorithm.is_mistake());
        /// # Ok::<(), applese_maze::UnknownAlgorithm>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[doc = $doc])+ #[serde(rename = $id)] $variant,)+
        }

        impl Algorithm {
            /// The algorithms and the mistakes of all puzzles. Each puzzle has only some.
            pub const EVERY: &'static [Self] = &[$(Self::$variant),+];

            /// Its name in links, on the command line and in JavaScript.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)+
                }
            }

            pub(super) fn row(self) -> &'static Row {
                match self {
                    $(Self::$variant => &$row,)+
                }
            }
        }
    };
}

catalogue! {
    /// A priority queue by time. Entering an item also queues the other element, at +2.
    Dijkstra = "dijkstra" => algorithms::DIJKSTRA,
    /// A plain queue. The switch is a move of its own.
    Bfs = "bfs" => algorithms::BFS,
    /// A priority queue by time plus an estimate: in water and fire, the Manhattan distance to the target.
    Astar = "astar" => algorithms::ASTAR,
    /// A priority queue by that distance alone. Not always shortest.
    Greedy = "greedy" => algorithms::GREEDY,
    /// A stack. Not always shortest.
    Dfs = "dfs" => algorithms::DFS,
    /// Mistake: a plain queue where costs differ, as with the +2 move.
    Fifo = "fifo" => loops::FIFO,
    /// Mistake: visited is kept per cell, not per state.
    FlatVisited = "flat-visited" => loops::FLAT_VISITED,
    /// Mistake: entering an item always switches.
    ForcedSwitch = "forced-switch" => applese::FORCED_SWITCH,
    /// Mistake: the switch takes no time.
    FreeSwitch = "free-switch" => applese::FREE_SWITCH,
    /// Mistake: only reaching the target as water counts.
    WaterTarget = "water-target" => applese::WATER_TARGET,
    /// Mistake: the start cannot be entered again.
    ClosedStart = "closed-start" => rules::CLOSED_START,
    /// Mistake: pools and lava are mixed up.
    SwappedTerrain = "swapped-terrain" => applese::SWAPPED_TERRAIN,
    /// Mistake: rows and columns are swapped in the bounds check.
    SwappedSize = "swapped-size" => applese::SWAPPED_SIZE,
    /// 0-1 BFS: a double-ended queue, with free moves at the front.
    Deque = "deque" => algorithms::DEQUE,
    /// Mistake: a depth-first search keeps its first route.
    FirstRoute = "first-route" => loops::FIRST_ROUTE,
    /// Mistake: steps are counted where the judge counts cells.
    CountsSteps = "counts-steps" => rules::COUNTS_STEPS,
    /// Mistake: the search begins even if the start is a wall.
    WalledStart = "walled-start" => rules::WALLED_START,
    /// Mistake: diagonal steps are left out.
    FourNeighbours = "four-neighbours" => rules::FOUR_NEIGHBOURS,
    /// Mistake: the step up and left is left out.
    NoUpLeft = "no-up-left" => rules::NO_UP_LEFT,
    /// Mistake: only a state that a move queues can be the goal.
    GoalOnQueueing = "goal-on-queueing" => loops::GOAL_ON_QUEUEING,
    /// Mistake: the first state with enough breaks left goes straight to the end.
    DistanceShortcut = "distance-shortcut" => loops::DISTANCE_SHORTCUT,
    /// Mistake: a new key empties the queue and visited.
    KeyClearsQueue = "key-clears-queue" => loops::KEY_CLEARS_QUEUE,
    /// Mistake: a time equal to the limit is accepted.
    AcceptsLimit = "accepts-limit" => rules::ACCEPTS_LIMIT,
    /// Mistake: a door that is open at first stays open.
    NeverShuts = "never-shuts" => rules::NEVER_SHUTS,
    /// Mistake: only the last of several starts is used.
    LastStart = "last-start" => rules::LAST_START,
    /// Mistake: the number of columns is read as the number of rows.
    SwappedHeader = "swapped-header" => rules::SWAPPED_HEADER,
    /// Mistake: using a teleport marks both its ends.
    MarksBothEnds = "marks-both-ends" => loops::MARKS_BOTH_ENDS,
    /// Mistake: a teleport may be walked over.
    OptionalTeleport = "optional-teleport" => rules::OPTIONAL_TELEPORT,
    /// Mistake: a priority queue keeps the first time at which a state is queued.
    MarksOnQueueing = "marks-on-queueing" => loops::MARKS_ON_QUEUEING,
}

impl Algorithm {
    /// The five algorithms of water and fire, then its eight mistakes.
    pub const ALL: &'static [Self] = Self::EVERY.split_at(Self::Deque as usize).0;

    /// Whether its result is the least time on every maze of water and fire.
    pub fn is_shortest(self) -> bool {
        !self.is_mistake() && !matches!(self.row().class, Class::Loose)
    }

    /// Whether it is one of the bugs that learners write.
    pub fn is_mistake(self) -> bool {
        matches!(
            self.row().class,
            Class::Mistake | Class::MistakeInRules(_) | Class::MistakeInLoop(_)
        )
    }
}

#[doc(hidden)]
impl Algorithm {
    /// Whether the puzzle has it.
    pub fn suits(self, puzzle: &Puzzle) -> bool {
        !self.is_mistake() || puzzle.searching.mistakes.iter().any(|id| id == self.id())
    }

    pub fn is_shortest_in(self, puzzle: &Puzzle) -> bool {
        match self.row().class {
            Class::ShortestAtEqualCosts => puzzle.searching.equal_costs,
            Class::ShortestAtOnePrice => puzzle.searching.one_price,
            _ => self.is_shortest(),
        }
    }

    /// Another plan with this mistake as well, if it is only a change of rules. Where both change
    /// the same rule, this one's stands.
    pub fn added_to(self, plan: Plan) -> Option<Plan> {
        let Class::MistakeInRules(change) = self.row().class else { return None };
        Some(Plan { change: change(plan.change), ..plan })
    }

    pub fn name(self, puzzle: &Puzzle, language: Language) -> &str {
        self.word("name", puzzle, language)
    }

    /// A sentence or two for the page.
    pub fn about(self, puzzle: &Puzzle, language: Language) -> &str {
        self.word("about", puzzle, language)
    }

    /// What the checker tells a learner who has made this mistake.
    pub fn advice(self, puzzle: &Puzzle, language: Language) -> &str {
        self.word("advice", puzzle, language)
    }

    /// Its id, if the puzzle doesn't have it.
    fn word<'a>(self, key: &str, puzzle: &'a Puzzle, language: Language) -> &'a str {
        puzzle.own_wording(&format!("{key}.{self}"), language).unwrap_or(self.id())
    }
}

#[expect(clippy::derivable_impls, reason = "the list has no place for the attribute")]
impl Default for Algorithm {
    fn default() -> Self {
        Self::Dijkstra
    }
}

impl Plan {
    /// An algorithm, or a mistake in its usual form, in a puzzle that it suits.
    pub fn of(algorithm: Algorithm) -> Self {
        algorithm.row().plan
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Algorithm {
    type Err = UnknownAlgorithm;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let known = Self::EVERY.iter().find(|algorithm| algorithm.id() == id);
        known.copied().ok_or_else(|| UnknownAlgorithm(id.to_owned()))
    }
}

/// A name that is no [`Algorithm::id`]. Its message lists the names that are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownAlgorithm(String);

impl fmt::Display for UnknownAlgorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "There is no algorithm \"{}\". Use one of:", self.0)?;
        Algorithm::EVERY.iter().try_for_each(|algorithm| write!(f, " {algorithm}"))
    }
}

impl std::error::Error for UnknownAlgorithm {}
