//! How a puzzle's judge writes its input, and what it wants printed.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    Rows,
    Columns,
    /// By its place in [`Input::parameters`].
    Parameter(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Header {
    /// Numbers on a line before the rows. With no fields there is no such line.
    Fields(Vec<Field>),
    /// `grid = […], k = 1`
    Named,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cases {
    #[default]
    One,
    UntilEnd,
    /// Their number comes first.
    Counted,
}

/// A number that comes with each maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    /// The judge's. A maze may go past them.
    pub limits: RangeInclusive<u32>,
    pub value: u32,
}

/// What a judge guarantees of its mazes. Any maze is solved, but a program is tested only on these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Promise {
    Square,
    /// Every cell on the border is a wall.
    Walled,
    /// The same, but the goal lies on the border.
    WalledButGoal,
    /// The corners that are ends are ground.
    OpenCorners,
    Solvable,
    /// A tile that warps appears twice or not at all.
    Pairs,
    /// The first few bits, at least one, each have one tile that sets them and one that needs them.
    KeysInOrder,
    /// No parameter is more than the number of cells.
    ParametersWithinCells,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub header: Header,
    pub cases: Cases,
    /// Whether cells are written with spaces between.
    pub spaced: bool,
    /// Whether cases are written with a blank line between.
    pub blank_between: bool,
    /// The judge's limits on rows and on columns.
    pub limits: [RangeInclusive<u16>; 2],
    pub parameters: Vec<Parameter>,
    pub promises: Vec<Promise>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Output {
    /// Added to the least time.
    pub add: u32,
    pub unreachable: String,
    /// The parameter that the result must be strictly below, or else it counts as no route.
    pub below: Option<usize>,
    /// If a route is printed, the line that comes before the result and the route's letters.
    pub route: Option<String>,
}
