//! A recording as it stood after some step.

use std::collections::BinaryHeap;

use super::{BLOCK, Entry, REPLACES, Recording, count_while};
use crate::{maze::Cell, rules::Node, search::Order};

#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    recording: &'a Recording,
    step: u32,
    /// How many entries had been queued.
    queued: u32,
}

impl Recording {
    /// A step past the recording gives its last one.
    pub fn at(&self, step: u32) -> Moment<'_> {
        let step = step.min(self.steps());
        let queued = count_while(self.entries.len(), |id| self.queued_at(self.entries[id]) <= step);
        Moment { recording: self, step, queued }
    }

    fn replacements_before(&self, id: u32) -> u32 {
        count_while(self.replacements.len(), |index| self.replacements[index].0 < id)
    }
}

impl<'a> Moment<'a> {
    pub fn recording(self) -> &'a Recording {
        self.recording
    }

    pub fn step(self) -> u32 {
        self.step
    }

    pub(in crate::search) fn entry_count(self) -> u32 {
        self.queued
    }

    /// What this step took.
    pub fn current(self) -> Option<Entry> {
        self.recording.taken_at(self.step)
    }

    /// The entry that a state had then, queued or taken. The state must be on the grid.
    #[inline]
    pub fn entry(self, node: Node) -> Option<Entry> {
        let recording = self.recording;
        let newest = recording.newest.get(node);
        let mut id = (newest & !REPLACES).checked_sub(1)?;
        while id >= self.queued {
            if newest & REPLACES == 0 {
                return None;
            }
            // Never past the end: the newest entry is itself in the list.
            let (later, earlier) = recording.replacements[recording.replacements_before(id)];
            id = (later == id).then_some(earlier)?;
        }
        Some(recording.entries[id])
    }

    #[inline]
    pub fn is_visited(self, node: Node) -> bool {
        // An entry that was queued later cannot have been taken, and needn't be fetched.
        let id = self.recording.newest_id(node).filter(|&id| id < self.queued);
        id.is_some_and(|id| self.recording.entries[id].left_by(self.step))
    }

    pub fn queue_size(self) -> u32 {
        self.queued - self.step - self.recording.replacements_before(self.queued)
    }

    /// The blocks that still had an entry in the queue, oldest first.
    fn open_blocks(self) -> impl DoubleEndedIterator<Item = u32> {
        let Recording { blocks, closed, .. } = self.recording;
        let first = count_while(*closed, |index| blocks[index].closed_at <= self.step);
        (first..self.queued.div_ceil(BLOCK)).filter(move |&index| {
            let block = blocks[index];
            block.left < BLOCK || block.last_left_at > self.step
        })
    }

    fn waiting_in(self, block: u32) -> impl DoubleEndedIterator<Item = (u32, Entry)> {
        (block * BLOCK..self.queued.min((block + 1) * BLOCK))
            .map(move |id| (id, self.recording.entries[id]))
            .filter(move |(_, entry)| !entry.left_by(self.step))
    }

    /// How many entries must be read to list the queue.
    pub fn queue_cost(self) -> usize {
        self.open_blocks().count() * BLOCK as usize
    }

    /// The queue, oldest first. If listing it would read more than `budget` entries, an even sample.
    pub fn queue_sample(self, budget: usize) -> impl Iterator<Item = Entry> {
        let blocks: Vec<u32> = self.open_blocks().collect();
        let stride = (blocks.len() * BLOCK as usize).div_ceil(budget).max(1);
        blocks
            .into_iter()
            .step_by(stride)
            .flat_map(move |block| self.waiting_in(block))
            .map(|(_, entry)| entry)
    }

    /// The first `most` entries of the queue, in the order in which they would leave it.
    pub fn queue_head(self, order: Order, target: Cell, most: usize) -> Vec<Entry> {
        let waiting = self.open_blocks().flat_map(|block| self.waiting_in(block));
        if order == Order::Newest {
            return waiting.rev().take(most).map(|(_, entry)| entry).collect();
        }
        let mut head = BinaryHeap::new();
        for (id, entry) in waiting {
            let rank = (order.priority(entry.time(), entry.node().cell, target), id);
            if head.len() < most {
                head.push(rank);
            } else if let Some(mut last) = head.peek_mut().filter(|last| rank < **last) {
                *last = rank;
            }
        }
        head.into_sorted_vec().into_iter().map(|(_, id)| self.recording.entries[id]).collect()
    }
}
