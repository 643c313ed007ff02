//! What a pane that merges many layers shows of a cell beside the first state to arrive.
//! It is read from the route and the queue, since a cell may have a thousand states.

use std::ops::Range;

use super::Layout;
use crate::{
    maze::Cell,
    puzzle::Layer,
    search::{Entry, Moment, Trail},
};

const MOST_ROUTE_READS: usize = 5000;
const MOST_QUEUE_READS: usize = 100_000;

/// For the cells in view.
#[derive(Default)]
pub struct Overlay {
    rows: Range<u16>,
    columns: Range<u16>,
    cells: Vec<Overlaid>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Overlaid {
    /// The route's last state here.
    pub on_route: Option<Entry>,
    /// The layer of the oldest state here in the queue.
    pub waiting: Option<Layer>,
}

impl Overlay {
    pub fn of(layout: &Layout, moment: Moment, trail: Option<&Trail>) -> Self {
        if layout.is_far() {
            return Self::default();
        }
        let (rows, columns) = layout.visible(&layout.panes[0]);
        let cells = vec![Overlaid::default(); rows.len() * columns.len()];
        let mut overlay = Self { rows, columns, cells };
        let route = trail.and_then(Trail::tip).into_iter();
        for entry in route.flat_map(|tip| moment.recording().ancestry(tip)).take(MOST_ROUTE_READS) {
            if let Some(index) = overlay.index(entry.node().cell) {
                overlay.cells[index].on_route.get_or_insert(entry);
            }
        }
        for node in moment.queue_sample(MOST_QUEUE_READS).map(Entry::node) {
            if let Some(index) = overlay.index(node.cell) {
                overlay.cells[index].waiting.get_or_insert(node.layer);
            }
        }
        overlay
    }

    fn index(&self, Cell { row, column }: Cell) -> Option<usize> {
        (self.rows.contains(&row) && self.columns.contains(&column)).then(|| {
            usize::from(row - self.rows.start) * self.columns.len()
                + usize::from(column - self.columns.start)
        })
    }

    pub(super) fn at(&self, cell: Cell) -> Overlaid {
        self.index(cell).map(|index| self.cells[index]).unwrap_or_default()
    }
}
