//! States as callers see them.

use serde::Serialize;

use crate::{puzzle::applese::WATER, rules::Node};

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
    pub(super) fn of(node: Node) -> Self {
        let Position { row, column, .. } = Position::of(node);
        Self {
            row,
            column,
            element: if node.layer == WATER { Element::Water } else { Element::Fire },
        }
    }
}

/// A state of any puzzle: a cell and a layer. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Position {
    /// From 1, downwards.
    pub row: usize,
    /// From 1, rightwards.
    pub column: usize,
    /// From 0, as the puzzle's file numbers them. [`Case::layer_name`](crate::Case::layer_name) says what it means.
    pub layer: usize,
}

impl Position {
    pub(super) fn of(node: Node) -> Self {
        // A refused move can lead off the top or the left, and all of that counts as 0.
        let from_1 = |line: u16| (line as i16 + 1).max(0) as usize;
        Self {
            row: from_1(node.cell.row),
            column: from_1(node.cell.column),
            layer: node.layer.into(),
        }
    }
}
