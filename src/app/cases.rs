//! The cases of a text that has several. One at a time is the open maze.

use std::rc::Rc;

use serde::Serialize;

use crate::maze::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CaseStatus {
    /// From 0.
    pub open: usize,
    pub count: usize,
    /// In all of them, as they were read.
    pub cells: usize,
}

/// Cheap to clone, since each step of the history has its own.
#[derive(Clone, Debug)]
pub(super) struct Cases<Label> {
    read: Rc<Vec<Grid>>,
    /// The cases that have been open, as they were left.
    left: Vec<(usize, Rc<(Grid, Label)>)>,
    pub status: CaseStatus,
}

impl<Label: Clone> Cases<Label> {
    /// `None` for a single maze.
    pub fn new(grids: Vec<Grid>, open: usize) -> Option<Self> {
        let cells = grids.iter().map(|grid| grid.size().area()).sum();
        let status = CaseStatus { open, count: grids.len(), cells };
        (grids.len() > 1).then(|| Self { read: Rc::new(grids), left: Vec::new(), status })
    }

    /// Not for the open one, which the editor has.
    pub fn get(&self, index: usize) -> (&Grid, Option<&Label>) {
        let left = self.left.iter().find(|left| left.0 == index);
        left.map_or((&self.read[index], None), |(_, case)| (&case.0, Some(&case.1)))
    }

    /// Keeps the open case as it is now, and goes to another.
    pub fn turn_to(&mut self, index: usize, leaving: (Grid, Label)) -> (Grid, Option<Label>) {
        let (grid, label) = self.get(index);
        let case = (grid.clone(), label.cloned());
        self.left.retain(|left| left.0 != index);
        self.left.push((std::mem::replace(&mut self.status.open, index), Rc::new(leaving)));
        case
    }
}
