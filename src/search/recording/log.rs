//! Writing a recording, and reading single entries from it.

use std::ops::Range;

use super::{Entry, chunked::Chunked, entry::MAX_STEPS, sizes::Sizes};
use crate::{
    flood::Table,
    maze::Size,
    puzzle::Layer,
    rules::{Hop, MoveKind, Node},
    work::OutOfMemory,
};

/// Entries in a [`Span`].
pub(super) const SPAN: u32 = 64;
/// Set in `Recording::newest` for a state that has had more than one entry.
pub(super) const REPEATED: u32 = 1 << 31;

/// A summary of consecutive entries. Listing the queue skips the spans that had emptied.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    /// How many of its entries have left the queue, and when the last of them did.
    pub left: u32,
    pub last_left_at: u32,
    /// The step by which this span and all before it had emptied. Set once it is closed.
    pub closed_at: u32,
}

/// A state was queued again.
#[derive(Clone, Copy, Debug)]
pub(super) struct Repeat {
    pub later: u32,
    pub earlier: u32,
    /// How many entries had been replaced in the whole search, up to and with this repeat.
    pub replaced: u32,
}

#[derive(Debug)]
pub struct Recording {
    pub(super) entries: Chunked<Entry>,
    pub(super) spans: Chunked<Span>,
    /// How many spans, from the first, have no entry left in the queue.
    pub(super) closed: u32,
    /// How many steps took entries in the order queued, as a plain queue does throughout.
    taken_in_order: u32,
    /// The entry that each later step took.
    taken: Chunked<u32>,
    /// One more than the number of each state's newest entry.
    pub(super) newest: Table,
    /// The same for its oldest, in a replay, where any state may have thousands.
    pub(super) oldest: Option<Table>,
    pub(super) repeats: Chunked<Repeat>,
    replaced: u32,
    /// Each step that dropped entries with none in their place, and how many all steps had by then.
    pub(super) drops: Vec<(u32, u32)>,
    sizes: Sizes,
}

impl Recording {
    pub(in crate::search) fn new(size: Size, layers: Layer) -> Result<Self, OutOfMemory> {
        Ok(Self {
            entries: Chunked::new(),
            spans: Chunked::new(),
            closed: 0,
            taken_in_order: 0,
            taken: Chunked::new(),
            newest: Table::new(size, layers)?,
            oldest: None,
            repeats: Chunked::new(),
            replaced: 0,
            drops: Vec::new(),
            sizes: Sizes::new(layers),
        })
    }

    /// Records a queued entry and returns its number. It may replace one that its state has waiting.
    #[inline(always)]
    pub(in crate::search) fn queue(
        &mut self,
        entry: Entry,
        replaces: bool,
    ) -> Result<u32, OutOfMemory> {
        let id = self.entries.len();
        if id.is_multiple_of(SPAN) {
            // Each step takes an entry, so this also bounds the steps.
            if id + SPAN - self.replaced > MAX_STEPS {
                return Err(OutOfMemory);
            }
            self.spans.push(Span::default())?;
        }
        self.entries.push(entry)?;
        self.sizes.add(entry.node().layer);
        let slot = self.newest.slot(entry.node())?;
        let earlier = std::mem::replace(slot, id + 1) & !REPEATED;
        if earlier != 0 {
            *slot |= REPEATED;
            self.repeat(id, earlier - 1, replaces)?;
        }
        Ok(id)
    }

    #[inline(never)]
    fn repeat(&mut self, later: u32, earlier: u32, replaces: bool) -> Result<(), OutOfMemory> {
        if replaces && self.entries[earlier].is_queued() {
            self.replaced += 1;
            self.leave(earlier, true);
        }
        self.repeats.push(Repeat { later, earlier, replaced: self.replaced })
    }

    /// Takes those of some entries that are waiting out of the queue.
    pub(in crate::search) fn discard(&mut self, ids: Range<u32>) {
        let mut dropped = self.drops.last().map_or(0, |last| last.1);
        for id in ids {
            if self.entries[id].is_queued() {
                self.leave(id, true);
                dropped += 1;
            }
        }
        self.drops.push((self.steps(), dropped));
    }

    /// Begins a step.
    #[inline(always)]
    pub(in crate::search) fn take(&mut self, id: u32) -> Result<Entry, OutOfMemory> {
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
        let span = &mut self.spans[id / SPAN];
        span.left += 1;
        span.last_left_at = step;
        let entry = &mut self.entries[id];
        entry.leave(step, replaced);
        self.sizes.remove(entry.node().layer);
        *entry
    }

    #[inline(always)]
    pub(in crate::search) fn end_step(&mut self) {
        self.sizes.end_step(self.steps());
    }

    /// Notes which spans have emptied since the last call.
    pub(in crate::search) fn close_spans(&mut self) {
        while self.closed < self.spans.len() && self.spans[self.closed].left == SPAN {
            let earlier = self.closed.checked_sub(1).map_or(0, |last| self.spans[last].closed_at);
            let span = &mut self.spans[self.closed];
            span.closed_at = span.last_left_at.max(earlier);
            self.closed += 1;
        }
    }

    #[inline(always)]
    pub(in crate::search) fn waiting(&self) -> u32 {
        self.sizes.waiting
    }

    #[inline(always)]
    pub(in crate::search) fn entry_count(&self) -> u32 {
        self.entries.len()
    }

    #[inline(always)]
    pub(in crate::search) fn entry(&self, id: u32) -> Entry {
        self.entries[id]
    }

    #[inline(always)]
    pub(in crate::search) fn newest_id(&self, node: Node) -> Option<u32> {
        (self.newest.get(node) & !REPEATED).checked_sub(1)
    }

    /// For a state and some that follow it in its row. One with no entry has the largest number.
    /// Except in a replay, the newest entry is near enough to the first.
    #[inline]
    pub(in crate::search) fn first_ids_from(&self, node: Node) -> impl Iterator<Item = u32> {
        let ids = self.oldest.as_ref().unwrap_or(&self.newest).row_from(node);
        ids.iter().map(|id| (id & !REPEATED).wrapping_sub(1))
    }

    /// The state's last entry in all that is recorded. The state must be on the grid.
    #[inline]
    pub fn newest(&self, node: Node) -> Option<Entry> {
        self.newest_id(node).map(|id| self.entries[id])
    }

    #[inline(always)]
    pub fn steps(&self) -> u32 {
        self.taken_in_order + self.taken.len()
    }

    /// Every entry, in the order in which they were queued.
    pub fn queued(&self) -> impl Iterator<Item = Entry> {
        (0..self.entries.len()).map(|id| self.entries[id])
    }

    /// What a step took. Step 0 took nothing.
    #[inline(always)]
    pub fn taken_at(&self, step: u32) -> Option<Entry> {
        let index = step.checked_sub(1).filter(|&index| index < self.steps())?;
        let id = index.checked_sub(self.taken_in_order).map_or(index, |later| self.taken[later]);
        Some(self.entries[id])
    }

    #[inline(always)]
    pub fn parent(&self, entry: Entry) -> Option<Entry> {
        self.taken_at(entry.queued_at())
    }

    /// The entry, its parent, and so on back to a start.
    pub fn ancestry(&self, entry: Entry) -> impl Iterator<Item = Entry> {
        std::iter::successors(Some(entry), |&entry| self.parent(entry))
    }

    /// How the move to an entry is drawn, last part first.
    pub fn hops(&self, entry: Entry) -> impl Iterator<Item = Hop> + use<> {
        let from = self.parent(entry).unwrap_or(entry).node();
        entry.kind().unwrap_or(MoveKind::Step).hops(from, entry.node())
    }

    /// A start, and then the state after each of the puzzle's moves on the way to an entry.
    pub fn route(&self, entry: Entry) -> Vec<Node> {
        let mut route = Vec::new();
        for entry in self.ancestry(entry) {
            route.push(entry.node());
            if entry.kind().is_some_and(|kind| kind.has_step() && kind.has_stay()) {
                route.extend(self.hops(entry).next().map(|hop| hop.from));
            }
        }
        route.reverse();
        route
    }

    pub fn largest_queue(&self) -> u32 {
        self.sizes.largest
    }

    /// The queue's size in each layer. Exact in a search of up to 2048 steps, and otherwise from a
    /// sample shortly before the step.
    pub fn queue_sizes_near(&self, step: u32) -> Vec<u32> {
        self.sizes.near(step)
    }
}
