//! Everything that a search did, kept so that any step can be read without replaying it.
//!
//! Step 0 is the start waiting in the queue, and step `k` takes the `k`-th state. Entries are
//! numbered in the order they were queued. A state is taken at most once, from its newest entry.

mod chunked;
mod entry;
mod moment;
mod sizes;
mod table;

pub(super) use chunked::count_while;
pub use entry::Entry;
pub use moment::Moment;

use self::{chunked::Chunked, sizes::Sizes, table::Table};
use crate::{
    maze::Size,
    rules::{Layer, Node},
    work::OutOfMemory,
};

/// Entries in a [`Block`].
const BLOCK: u32 = 64;
/// Marks a value of `Recording::newest` whose entry replaced an earlier one.
const REPLACES: u32 = 1 << 31;

/// Sums up neighbouring entries, so that listing the queue can pass over those that had all left.
#[derive(Clone, Copy, Debug, Default)]
struct Block {
    left: u32,
    last_left_at: u32,
    /// The step by which all earlier blocks had emptied too, once this one is among the `closed`.
    closed_at: u32,
}

#[derive(Debug)]
pub struct Recording {
    entries: Chunked<Entry>,
    blocks: Chunked<Block>,
    /// How many blocks, from the first, are known to have no entry in the queue.
    closed: u32,
    /// How many steps took entries in the order queued, as a plain queue does throughout.
    taken_in_order: u32,
    /// The entry that each later step took.
    taken: Chunked<u32>,
    /// One more than the number of each state's newest entry.
    newest: Table,
    /// An entry, and the earlier one that it replaced.
    replacements: Chunked<(u32, u32)>,
    sizes: Sizes,
}

impl Recording {
    pub(super) fn new(size: Size, layers: Layer) -> Result<Self, OutOfMemory> {
        Ok(Self {
            entries: Chunked::new(),
            blocks: Chunked::new(),
            closed: 0,
            taken_in_order: 0,
            taken: Chunked::new(),
            newest: Table::new(size, layers)?,
            replacements: Chunked::new(),
            sizes: Sizes::new(layers),
        })
    }

    /// Records a queued entry, replacing any that its state had, and returns its number.
    #[inline(always)]
    pub(super) fn queue(&mut self, entry: Entry) -> Result<u32, OutOfMemory> {
        let id = self.entries.len();
        if id.is_multiple_of(BLOCK) {
            self.blocks.push(Block::default())?;
        }
        self.entries.push(entry)?;
        self.sizes.add(entry.node().layer);
        let slot = self.newest.slot(entry.node())?;
        let earlier = std::mem::replace(slot, id + 1) & !REPLACES;
        if earlier != 0 {
            *slot |= REPLACES;
            self.replacements.push((id, earlier - 1))?;
            self.leave(earlier - 1, true);
        }
        Ok(id)
    }

    /// Begins a step.
    #[inline(always)]
    pub(super) fn take(&mut self, id: u32) -> Result<Entry, OutOfMemory> {
        if id == self.taken_in_order && self.taken.len() == 0 {
            self.taken_in_order += 1;
        } else {
            self.taken.push(id)?;
        }
        Ok(self.leave(id, false))
    }

    #[inline(always)]
    fn leave(&mut self, id: u32, replaced: bool) -> Entry {
        let step = self.steps();
        let block = &mut self.blocks[id / BLOCK];
        block.left += 1;
        block.last_left_at = step;
        let entry = &mut self.entries[id];
        entry.leave(step, replaced);
        self.sizes.remove(entry.node().layer);
        *entry
    }

    #[inline(always)]
    pub(super) fn end_step(&mut self) {
        self.sizes.end_step(self.steps());
    }

    /// Spares later listings of the queue the blocks that have emptied by now.
    pub(super) fn close_blocks(&mut self) {
        while self.closed < self.blocks.len() && self.blocks[self.closed].left == BLOCK {
            let earlier = self.closed.checked_sub(1).map_or(0, |last| self.blocks[last].closed_at);
            let block = &mut self.blocks[self.closed];
            block.closed_at = block.last_left_at.max(earlier);
            self.closed += 1;
        }
    }

    #[inline]
    pub(super) fn waiting(&self) -> u32 {
        self.sizes.waiting
    }

    #[inline]
    pub(super) fn entry_count(&self) -> u32 {
        self.entries.len()
    }

    #[inline(always)]
    pub(super) fn entry(&self, id: u32) -> Entry {
        self.entries[id]
    }

    #[inline(always)]
    pub(super) fn newest_id(&self, node: Node) -> Option<u32> {
        (self.newest.get(node) & !REPLACES).checked_sub(1)
    }

    /// For a state and some that follow it in its row. One with no entry has the largest number.
    #[inline]
    pub(super) fn newest_ids_from(&self, node: Node) -> impl Iterator<Item = u32> {
        self.newest.row_from(node).iter().map(|newest| (newest & !REPLACES).wrapping_sub(1))
    }

    /// The state's last entry in all that is recorded. The state must be on the grid.
    #[inline]
    pub fn newest(&self, node: Node) -> Option<Entry> {
        self.newest_id(node).map(|id| self.entries[id])
    }

    #[inline]
    pub fn steps(&self) -> u32 {
        self.taken_in_order + self.taken.len()
    }

    /// What a step took. Step 0 took nothing.
    pub fn taken_at(&self, step: u32) -> Option<Entry> {
        let index = step.checked_sub(1).filter(|&index| index < self.steps())?;
        let id = index.checked_sub(self.taken_in_order).map_or(index, |later| self.taken[later]);
        Some(self.entries[id])
    }

    #[inline]
    pub fn parent(&self, entry: Entry) -> Option<Entry> {
        self.newest(entry.parent()?)
    }

    /// The entry, its parent, and so on back to the start.
    pub fn ancestry(&self, entry: Entry) -> impl Iterator<Item = Entry> {
        std::iter::successors(Some(entry), |&entry| self.parent(entry))
    }

    pub fn queued_at(&self, entry: Entry) -> u32 {
        self.parent(entry).and_then(Entry::taken_at).unwrap_or(0)
    }

    pub fn largest_queue(&self) -> u32 {
        self.sizes.largest
    }

    /// The queue's size in each layer. Exact for the first 2048 steps' worth of search, and from
    /// a sample shortly before the step after that.
    pub fn queue_sizes_near(&self, step: u32) -> &[u32] {
        self.sizes.near(step)
    }
}
