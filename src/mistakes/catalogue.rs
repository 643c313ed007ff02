//! The list of algorithms and mistakes. Its names are part of the released API.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Class, Row, algorithms, applese};
use crate::search::Plan;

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
            /// Every algorithm, then every mistake.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// Its name in links, on the command line and in JavaScript.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)+
                }
            }

            #[doc(hidden)]
            pub fn row(self) -> &'static Row {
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
    /// A priority queue by time plus the Manhattan distance to the target.
    Astar = "astar" => algorithms::ASTAR,
    /// A priority queue by that distance alone. Not always shortest.
    Greedy = "greedy" => algorithms::GREEDY,
    /// A stack. Not always shortest.
    Dfs = "dfs" => algorithms::DFS,
    /// Mistake: a plain queue that keeps the +2 move.
    Fifo = "fifo" => applese::FIFO,
    /// Mistake: visited is kept per cell, not per cell and element.
    FlatVisited = "flat-visited" => applese::FLAT_VISITED,
    /// Mistake: entering an item always switches.
    ForcedSwitch = "forced-switch" => applese::FORCED_SWITCH,
    /// Mistake: the switch takes no time.
    FreeSwitch = "free-switch" => applese::FREE_SWITCH,
    /// Mistake: only reaching the target as water counts.
    WaterTarget = "water-target" => applese::WATER_TARGET,
    /// Mistake: the start cannot be entered again.
    ClosedStart = "closed-start" => applese::CLOSED_START,
    /// Mistake: pools and lava are mixed up.
    SwappedTerrain = "swapped-terrain" => applese::SWAPPED_TERRAIN,
    /// Mistake: rows and columns are swapped in the bounds check.
    SwappedSize = "swapped-size" => applese::SWAPPED_SIZE,
}

impl Algorithm {
    /// Whether its result is the least time on every maze of water and fire.
    pub fn is_shortest(self) -> bool {
        matches!(self.row().class, Class::Shortest | Class::ShortestAtEqualCosts)
    }

    /// Whether it is one of the bugs that learners write.
    pub fn is_mistake(self) -> bool {
        matches!(self.row().class, Class::Mistake(_))
    }
}

#[expect(clippy::derivable_impls, reason = "the list has no place for the attribute")]
impl Default for Algorithm {
    fn default() -> Self {
        Self::Dijkstra
    }
}

impl Plan {
    /// An algorithm, or a mistake in its usual form.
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
        let known = Self::ALL.iter().find(|algorithm| algorithm.id() == id);
        known.copied().ok_or_else(|| UnknownAlgorithm(id.to_owned()))
    }
}

/// A name that is no [`Algorithm::id`]. Its message lists the names that are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownAlgorithm(String);

impl fmt::Display for UnknownAlgorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "There is no algorithm \"{}\". Use one of:", self.0)?;
        Algorithm::ALL.iter().try_for_each(|algorithm| write!(f, " {algorithm}"))
    }
}

impl std::error::Error for UnknownAlgorithm {}
