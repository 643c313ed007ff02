//! The algorithms and mistakes that users can name.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A way to search, right or wrong. Each mistake is [`Dijkstra`](Self::Dijkstra) with one change.
///
/// ```
/// use applese_maze::Algorithm;
///
/// let algorithm: Algorithm = "flat-visited".parse()?;
/// assert!(algorithm.is_mistake());
/// # Ok::<(), applese_maze::UnknownAlgorithm>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Algorithm {
    /// A priority queue by time. Entering an item also queues the other element, at +2.
    #[default]
    Dijkstra,
    /// A plain queue. The switch is a move of its own.
    Bfs,
    /// A priority queue by time plus the Manhattan distance to the target.
    Astar,
    /// A priority queue by that distance alone. Not always shortest.
    Greedy,
    /// A stack. Not always shortest.
    Dfs,
    /// Mistake: a plain queue that keeps the +2 move.
    Fifo,
    /// Mistake: visited is kept per cell, not per cell and element.
    FlatVisited,
    /// Mistake: entering an item always switches.
    ForcedSwitch,
    /// Mistake: the switch takes no time.
    FreeSwitch,
    /// Mistake: only reaching the target as water counts.
    WaterTarget,
    /// Mistake: the start cannot be entered again.
    ClosedStart,
    /// Mistake: pools and lava are mixed up.
    SwappedTerrain,
    /// Mistake: rows and columns are swapped in the bounds check.
    SwappedSize,
}

impl Algorithm {
    /// Every algorithm, then every mistake.
    pub const ALL: &'static [Self] = &[
        Self::Dijkstra,
        Self::Bfs,
        Self::Astar,
        Self::Greedy,
        Self::Dfs,
        Self::Fifo,
        Self::FlatVisited,
        Self::ForcedSwitch,
        Self::FreeSwitch,
        Self::WaterTarget,
        Self::ClosedStart,
        Self::SwappedTerrain,
        Self::SwappedSize,
    ];

    /// Its name in links, on the command line and in JavaScript.
    pub fn id(self) -> &'static str {
        match self {
            Self::Dijkstra => "dijkstra",
            Self::Bfs => "bfs",
            Self::Astar => "astar",
            Self::Greedy => "greedy",
            Self::Dfs => "dfs",
            Self::Fifo => "fifo",
            Self::FlatVisited => "flat-visited",
            Self::ForcedSwitch => "forced-switch",
            Self::FreeSwitch => "free-switch",
            Self::WaterTarget => "water-target",
            Self::ClosedStart => "closed-start",
            Self::SwappedTerrain => "swapped-terrain",
            Self::SwappedSize => "swapped-size",
        }
    }

    /// Whether its result is the least time on every maze.
    pub fn is_shortest(self) -> bool {
        matches!(self, Self::Dijkstra | Self::Bfs | Self::Astar)
    }

    /// Whether it is one of the bugs that learners write.
    pub fn is_mistake(self) -> bool {
        !self.is_shortest() && !matches!(self, Self::Greedy | Self::Dfs)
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
