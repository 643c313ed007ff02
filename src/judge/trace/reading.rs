//! Which of a state's numbers means what.

use serde::{Deserialize, Serialize};

use crate::{
    maze::{Cell, Grid},
    puzzle::Layer,
};

/// Each number is named by its position in the trace's lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub row: usize,
    /// The same as `row` where one number counts the cells in reading order.
    pub column: usize,
    /// The number of the first row and column.
    pub first: u8,
    pub layer: Vec<usize>,
    pub time: Option<usize>,
    /// For one number that counts the cells: how much wider than the maze its rows are.
    pub padding: u8,
    pub code: Code,
    /// As it is where a max-heap serves for a min-heap.
    pub is_time_negated: bool,
    /// Whether it searches from the target to a start.
    pub is_backwards: bool,
}

/// How the program writes a layer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    /// In no known way. A state's layer then follows from its route.
    Unknown,
    Plain,
    /// Down from what it starts with, as with breaks that are left.
    Countdown,
    /// The values that stand for each layer, in decimal, since JavaScript would round a hash.
    Table(Vec<String>),
}

/// What the program holds of a state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    /// The nearest one, if it is off the grid.
    pub cell: Cell,
    pub is_on_grid: bool,
    /// It may be one that the puzzle lacks.
    pub layer: Option<i64>,
    /// Since the start.
    pub time: Option<i64>,
}

impl Claim {
    pub fn layer_in(self, grid: &Grid) -> Option<Layer> {
        Layer::try_from(self.layer?).ok().filter(|&layer| layer < grid.puzzle().layers)
    }
}

impl Reading {
    /// Whether each position is one that the trace has.
    pub fn fits(&self, width: usize) -> bool {
        let positions = [self.row, self.column].into_iter().chain(self.time);
        positions.chain(self.layer.iter().copied()).all(|position| position < width)
    }

    pub(super) fn place(&self, grid: &Grid, values: &[i64]) -> (Cell, bool) {
        let (rows, columns) = (i64::from(grid.size().rows()), i64::from(grid.size().columns()));
        let (mut row, mut column) = (values[self.row], values[self.column]);
        if self.row == self.column {
            let width = columns + i64::from(self.padding);
            (row, column) = (row.div_euclid(width), row.rem_euclid(width));
        }
        let [row, column] = [row, column].map(|number| number.saturating_sub(self.first.into()));
        let cell = Cell::new(row.clamp(0, rows - 1) as u16, column.clamp(0, columns - 1) as u16);
        (cell, (0..rows).contains(&row) && (0..columns).contains(&column))
    }

    pub(super) fn layer_text(&self, values: &[i64]) -> String {
        let numbers: Vec<_> = self.layer.iter().map(|&field| values[field].to_string()).collect();
        numbers.join(" ")
    }

    /// The time as the program counts it.
    pub(super) fn clock(&self, values: &[i64]) -> Option<i64> {
        let time = values[self.time?].clamp(-1 << 40, 1 << 40);
        Some(if self.is_time_negated { -time } else { time })
    }

    /// `start` is the first state of the trace.
    pub(super) fn claim(&self, grid: &Grid, start: &[i64], values: &[i64]) -> Claim {
        let (cell, is_on_grid) = self.place(grid, values);
        let layer = self.layer.first().and_then(|&field| match &self.code {
            Code::Unknown => None,
            Code::Plain => Some(values[field]),
            Code::Countdown => Some(start[field].saturating_sub(values[field])),
            Code::Table(table) => {
                let text = self.layer_text(values);
                Some(table.iter().position(|it| *it == text).map_or(-1, |layer| layer as i64))
            }
        });
        let time = self.clock(values).zip(self.clock(start)).map(|(now, first)| now - first);
        Claim { cell, is_on_grid, layer, time }
    }
}
