//! When a search first reached each square block of cells, so that a far view reads one number for
//! each pixel, in order, and not scattered states. Level `k` has blocks of `2^k` cells a side.
//! Also when it first reached each layer.

use super::{Entry, Moment, Recording};
use crate::{
    maze::{Cell, Size},
    puzzle::Layer,
    rules::{FEW_LAYERS, Node},
    work::{OutOfMemory, filled},
};

/// Smaller blocks would cost memory, and the recording itself is quick enough for them.
const FIRST_LEVEL: u32 = 2;

/// A step, and the time of the state that it took.
#[derive(Clone, Copy, Debug)]
pub struct Instant {
    pub step: u32,
    pub time: u32,
}

/// A layer that was reached.
#[derive(Clone, Copy, Debug)]
pub struct Opened {
    pub first: Entry,
    /// When its first state was queued.
    pub at: Instant,
    /// When its last one was, with that state's own time.
    pub last: Instant,
}

impl Opened {
    pub fn layer(&self) -> Layer {
        self.first.node().layer
    }
}

#[derive(Debug)]
pub struct Reach {
    size: Size,
    /// For each layer that was reached and each level, the number and time of every block's first entry.
    firsts: Vec<Vec<Vec<(u32, u32)>>>,
    /// With many layers: for each level from 0, the number of every block's first entry in any of them.
    merged: Vec<Vec<u32>>,
    opened: Vec<Opened>,
    /// Each reached layer's place in `opened`.
    places: Vec<u16>,
    /// How many entries are taken into account.
    followed: u32,
}

impl Reach {
    pub const TOP_LEVEL: u32 = 7;

    pub fn new(size: Size, layers: Layer) -> Self {
        let (firsts, places) = (vec![Vec::new(); layers.into()], vec![0; layers.into()]);
        Self { size, firsts, merged: Vec::new(), opened: Vec::new(), places, followed: 0 }
    }

    /// Catches up with a recording that has grown.
    pub fn follow(&mut self, recording: &Recording) -> Result<(), OutOfMemory> {
        let size = self.size;
        let blocks = |level| index(size, level, size.last_cell()) + 1;
        if self.firsts.len() > FEW_LAYERS {
            for level in self.merged.len() as u32..=Self::TOP_LEVEL {
                self.merged.push(filled(u32::MAX, blocks(level))?);
            }
        }
        for id in self.followed..recording.entry_count() {
            let entry = recording.entry(id);
            let Node { cell, layer } = entry.node();
            // A mistake can walk off the maze.
            if !size.contains(cell) {
                continue;
            }
            let last = Instant { step: entry.queued_at(), time: entry.time() };
            let levels = &mut self.firsts[usize::from(layer)];
            if levels.is_empty() {
                let unreached = |level| filled((u32::MAX, 0), blocks(level));
                *levels =
                    (FIRST_LEVEL..=Self::TOP_LEVEL).map(unreached).collect::<Result<_, _>>()?;
                let at = Instant { time: recording.parent(entry).map_or(0, Entry::time), ..last };
                self.places[usize::from(layer)] = self.opened.len() as u16;
                self.opened.push(Opened { first: entry, at, last });
            }
            self.opened[usize::from(self.places[usize::from(layer)])].last = last;
            for (level, firsts) in (0..).zip(&mut self.merged) {
                let first = &mut firsts[index(size, level, cell)];
                if *first < id {
                    break;
                }
                *first = id;
            }
            for (level, firsts) in (FIRST_LEVEL..).zip(levels) {
                let first = &mut firsts[index(size, level, cell)];
                if first.0 < id {
                    break;
                }
                *first = (id, entry.time());
            }
        }
        self.followed = recording.entry_count();
        Ok(())
    }

    /// In the order in which they opened.
    pub fn opened_by(&self, step: u32) -> &[Opened] {
        &self.opened[..self.opened.partition_point(|opened| opened.at.step <= step)]
    }

    /// The first entry that a cell's block had in any layer. Only a puzzle of many layers keeps it.
    #[inline]
    pub fn first_of_all(&self, moment: Moment, level: u32, cell: Cell) -> Option<Entry> {
        let id = self.merged.get(level as usize)?[index(self.size, level, cell)];
        (id < moment.entry_count()).then(|| moment.recording().entry(id))
    }

    pub fn has_reached(&self, layer: Layer) -> bool {
        !self.firsts[usize::from(layer)].is_empty()
    }

    /// The time of each block's first entry, or `u32::MAX` if it had none at a moment. The blocks
    /// lie along a row, from the one whose top left state is `corner`, in a layer that was reached.
    pub fn first_times(&self, moment: Moment, level: u32, corner: Node, times: &mut [u32]) {
        let Node { cell: Cell { row, column }, layer } = corner;
        let (recording, queued) = (moment.recording(), moment.entry_count());
        if let Some(step) = level.checked_sub(FIRST_LEVEL) {
            let firsts = &self.firsts[usize::from(layer)][step as usize];
            let firsts = &firsts[index(self.size, level, corner.cell)..];
            for (time, first) in times.iter_mut().zip(firsts) {
                *time = if first.0 < queued { first.1 } else { u32::MAX };
            }
            return;
        }
        // The slice holds each block's least entry number, until that is looked up.
        times.fill(u32::MAX);
        let cells = (times.len() << level).min(usize::from(self.size.columns() - column));
        for row in row..self.size.rows().min(row + (1 << level)) {
            let mut done = 0;
            while done < cells {
                let node = Node::new(Cell::new(row, column + done as u16), layer);
                for id in recording.first_ids_from(node).take(cells - done) {
                    times[done >> level] = times[done >> level].min(id);
                    done += 1;
                }
            }
        }
        for id in times {
            *id = if *id < queued { recording.entry(*id).time() } else { u32::MAX };
        }
    }
}

/// The position of a cell's block in reading order.
#[inline]
fn index(size: Size, level: u32, cell: Cell) -> usize {
    let across = usize::from((size.columns() - 1) >> level) + 1;
    usize::from(cell.row >> level) * across + usize::from(cell.column >> level)
}
