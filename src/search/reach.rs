//! When a search first reached each square block of cells, so that a far view reads one number for
//! each pixel, in order, and not scattered states. Level `k` has blocks of `2^k` cells a side.

use super::{Moment, Recording};
use crate::{
    maze::{Cell, Size},
    puzzle::Layer,
    rules::Node,
    work::{OutOfMemory, filled},
};

/// Smaller blocks would cost memory, and the recording itself is quick enough for them.
const FIRST_LEVEL: u32 = 2;

#[derive(Debug)]
pub struct Reach {
    size: Size,
    /// For each layer that was reached and each level, the number of every block's first entry.
    firsts: Vec<Vec<Vec<u32>>>,
    /// How many entries are taken into account.
    followed: u32,
}

impl Reach {
    pub const TOP_LEVEL: u32 = 7;

    pub fn new(size: Size, layers: Layer) -> Self {
        Self { size, firsts: vec![Vec::new(); layers.into()], followed: 0 }
    }

    /// Catches up with a recording that has grown.
    pub fn follow(&mut self, recording: &Recording) -> Result<(), OutOfMemory> {
        let size = self.size;
        for id in self.followed..recording.entry_count() {
            let Node { cell, layer } = recording.entry(id).node();
            // A mistake can walk off the maze.
            if !size.contains(cell) {
                continue;
            }
            let levels = &mut self.firsts[usize::from(layer)];
            if levels.is_empty() {
                let unreached = |level| filled(u32::MAX, index(size, level, size.last_cell()) + 1);
                *levels =
                    (FIRST_LEVEL..=Self::TOP_LEVEL).map(unreached).collect::<Result<_, _>>()?;
            }
            for (level, firsts) in (FIRST_LEVEL..).zip(levels) {
                let first = &mut firsts[index(size, level, cell)];
                if *first < id {
                    break;
                }
                *first = id;
            }
        }
        self.followed = recording.entry_count();
        Ok(())
    }

    /// Adds `mark` for each block that held a queued or visited state at a moment. There is one of
    /// `marks` for each block along a row, from the block whose top left state is `corner`.
    pub fn mark_row(&self, moment: Moment, level: u32, corner: Node, mark: u8, marks: &mut [u8]) {
        let Node { cell: Cell { row, column }, layer } = corner;
        let queued = moment.entry_count();
        if let Some(step) = level.checked_sub(FIRST_LEVEL) {
            let Some(firsts) = self.firsts[usize::from(layer)].get(step as usize) else { return };
            let firsts = &firsts[index(self.size, level, corner.cell)..];
            for (marks, &first) in marks.iter_mut().zip(firsts) {
                *marks |= mark * u8::from(first < queued);
            }
            return;
        }
        let cells = (marks.len() << level).min(usize::from(self.size.columns() - column));
        for row in row..self.size.rows().min(row + (1 << level)) {
            let mut done = 0;
            while done < cells {
                let node = Node::new(Cell::new(row, column + done as u16), layer);
                for id in moment.recording().newest_ids_from(node).take(cells - done) {
                    marks[done >> level] |= mark * u8::from(id < queued);
                    done += 1;
                }
            }
        }
    }
}

/// The position of a cell's block in reading order.
#[inline]
fn index(size: Size, level: u32, cell: Cell) -> usize {
    let across = usize::from((size.columns() - 1) >> level) + 1;
    usize::from(cell.row >> level) * across + usize::from(cell.column >> level)
}
