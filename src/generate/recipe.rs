//! What is asked of a generator, and why it may not be had.

use serde::{Deserialize, Serialize};

use crate::{
    language::{Language, Say},
    maze::Size,
    mistakes::Algorithm,
    puzzle::{Puzzle, applese},
    say,
};

/// Larger mazes would take minutes.
pub const MOST_ORDERED_CELLS: usize = 300 * 300;

/// A kind of terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Scattered tiles. Density is the share of cells that are not open ground.
    Mixed,
    /// A labyrinth with a few loops. Density floods its corridors, or else closes loops.
    Corridors,
    /// Tunnels, chambers and lakes. Density thickens the rock and widens the lakes.
    Caves,
    /// Strips across the maze, each forcing a switch. Density adds bands.
    Bands,
    /// A floor plan. Density makes the rooms smaller.
    Rooms,
}

impl Style {
    pub const APPLESE: [Self; 4] = [Self::Mixed, Self::Corridors, Self::Caves, Self::Bands];

    /// The styles of a puzzle, the default first.
    pub fn of(puzzle: &Puzzle) -> [Self; 4] {
        if puzzle.id == applese::ID {
            Self::APPLESE
        } else {
            [Self::Rooms, Self::Corridors, Self::Caves, Self::Mixed]
        }
    }

    pub const fn id(self) -> &'static str {
        match self {
            Self::Mixed => "mixed",
            Self::Corridors => "corridors",
            Self::Caves => "caves",
            Self::Bands => "bands",
            Self::Rooms => "rooms",
        }
    }

    pub const fn default_density(self) -> u8 {
        match self {
            Self::Mixed => 38,
            Self::Corridors | Self::Caves | Self::Bands | Self::Rooms => 50,
        }
    }
}

/// All that decides a puzzle's generated maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub style: Style,
    pub size: Size,
    /// From 0 to 100; more counts as 100.
    pub density: u8,
    pub seed: u32,
    /// If there is no route, change the fewest cells that make one. Only the default puzzle can do without.
    pub solvable: bool,
}

/// The default asks for nothing, and gives the recipe's own maze.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Demands {
    /// In the default puzzle, every shortest route has at least this many.
    pub switches: u32,
    /// Every form of it gives a wrong answer.
    pub breaks: Option<Algorithm>,
    /// For each parameter. One that is left out is chosen so that it matters.
    pub values: Vec<Option<u32>>,
}

impl Demands {
    pub(super) fn value(&self, parameter: usize) -> Option<u32> {
        self.values.get(parameter).copied().flatten()
    }
}

/// Why there is no maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmet {
    NoRoom,
    NotSquare,
    TooManyStates,
    TooLarge,
    /// Not found, but one of this size is known.
    OnlyIn(Size),
    NotFound {
        switches: u32,
        breaks: Option<Algorithm>,
    },
}

impl Say for Unmet {
    fn say(&self, language: Language) -> String {
        match self {
            Self::NoRoom => say!(
                language,
                "A maze needs at least two cells, for the start and the target.",
                "迷宫至少要有两格，才放得下起点和终点。"
            ),
            Self::NotSquare => say!(
                language,
                "This puzzle's mazes are square: give as many rows as columns.",
                "这道题的迷宫是正方形的，行数和列数必须相同。"
            ),
            Self::TooManyStates => say!(
                language,
                "That makes too many states: cells times layers may be at most 33,554,432, with at most 16,384 layers.",
                "状态太多了：格数乘以层数最多为 33,554,432，层数最多为 16,384。"
            ),
            Self::OnlyIn(size) => {
                let (rows, columns) = (size.rows(), size.columns());
                say!(
                    language,
                    "No such maze was found. Try another size: one of {rows} × {columns} can catch this mistake.",
                    "没有找到符合要求的迷宫。请换个大小再试：{rows} × {columns} 的迷宫可以卡掉这个错误。"
                )
            }
            Self::TooLarge => say!(
                language,
                "A maze made to order has at most {MOST_ORDERED_CELLS} cells, such as 300 × 300.",
                "按要求生成的迷宫最多 {MOST_ORDERED_CELLS} 格，例如 300 × 300。"
            ),
            Self::NotFound { breaks: Some(Algorithm::SwappedSize), .. } => say!(
                language,
                "No such maze was found. Swapping n and m does harm only where rows and columns differ.",
                "没有找到符合要求的迷宫。只有行数和列数不同时，n 和 m 写反才会出错。"
            ),
            Self::NotFound { switches: 0, .. } => say!(
                language,
                "No such maze was found. Try more rows and columns.",
                "没有找到符合要求的迷宫。请增加行数和列数再试。"
            ),
            Self::NotFound { .. } => say!(
                language,
                "No such maze was found. Try a larger size, fewer switches, or corridors, whose routes are longer.",
                "没有找到符合要求的迷宫。请试试加大迷宫、减少切换次数，或改用路线更长的走廊样式。"
            ),
        }
    }
}

/// The number of rows (axis 0) or columns nearest to `wanted` that the judge allows.
pub fn usual_side(puzzle: &Puzzle, axis: usize, wanted: u16) -> u16 {
    let limits = &puzzle.input.limits[axis];
    wanted.clamp(*limits.start(), *limits.end())
}
