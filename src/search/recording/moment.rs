//! A recording as it stood after some step.

use std::collections::BinaryHeap;

use super::{
    Entry, Recording,
    chunked::count_while,
    log::{REPEATED, SPAN},
};
use crate::{
    rules::Node,
    search::{Order, Ranking},
};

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
        let queued = count_while(self.entries.len(), |id| self.entries[id].queued_at() <= step);
        Moment { recording: self, step, queued }
    }

    fn repeats_before(&self, id: u32) -> u32 {
        // Where nearly all entries are repeats, this leaves little to search.
        let least = id.saturating_sub(self.entries.len() - self.repeats.len());
        let rest = self.repeats.len().min(id) - least;
        least + count_while(rest, |index| self.repeats[least + index].later < id)
    }

    /// The first entry that a state had. It must be on the grid.
    pub fn oldest(&self, node: Node) -> Option<Entry> {
        self.ids_of(node).last().map(|id| self.entries[id])
    }

    /// A state's entries, newest first. It must be on the grid.
    pub fn entries_of(&self, node: Node) -> impl Iterator<Item = Entry> {
        self.ids_of(node).map(|id| self.entries[id])
    }

    #[inline(always)]
    fn ids_of(&self, node: Node) -> impl Iterator<Item = u32> {
        let newest = self.newest.get(node);
        std::iter::successors((newest & !REPEATED).checked_sub(1), move |&id| {
            // Never past the end: the newest entry is itself a repeat.
            let repeat = (newest & REPEATED != 0).then(|| self.repeats[self.repeats_before(id)])?;
            (repeat.later == id).then_some(repeat.earlier)
        })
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
        let id = self.recording.ids_of(node).find(|&id| id < self.queued)?;
        Some(self.recording.entries[id])
            .filter(|it| it.dropped_at().is_none_or(|at| at > self.step))
    }

    #[inline]
    pub fn is_visited(self, node: Node) -> bool {
        let is_taken = |id| self.recording.entries[id].taken_at().is_some_and(|at| at <= self.step);
        self.recording.ids_of(node).any(|id| id < self.queued && is_taken(id))
    }

    pub fn queue_size(self) -> u32 {
        let last = self.recording.repeats_before(self.queued).checked_sub(1);
        let replaced = last.map_or(0, |last| self.recording.repeats[last].replaced);
        let drops = &self.recording.drops;
        let dropped = drops[..drops.partition_point(|it| it.0 <= self.step)].last();
        self.queued - self.step - replaced - dropped.map_or(0, |it| it.1)
    }

    /// Whether this step emptied the queue.
    pub(in crate::search) fn has_dropped(self) -> bool {
        self.recording.drops.binary_search_by_key(&self.step, |it| it.0).is_ok()
    }

    /// The spans that still had an entry in the queue, oldest first.
    fn open_spans(self) -> impl DoubleEndedIterator<Item = u32> {
        let Recording { spans, closed, .. } = self.recording;
        let first = count_while(*closed, |index| spans[index].closed_at <= self.step);
        (first..self.queued.div_ceil(SPAN)).filter(move |&index| {
            let span = spans[index];
            span.left < SPAN || span.last_left_at > self.step
        })
    }

    fn waiting_in(self, span: u32) -> impl DoubleEndedIterator<Item = (u32, Entry)> {
        (span * SPAN..self.queued.min((span + 1) * SPAN))
            .map(move |id| (id, self.recording.entries[id]))
            .filter(move |(_, entry)| !entry.left_by(self.step))
    }

    /// How many entries must be read to list the queue.
    pub fn queue_cost(self) -> usize {
        self.open_spans().count() * SPAN as usize
    }

    /// The queue, oldest first. If listing it would read more than `budget` entries, an even sample.
    pub fn queue_sample(self, budget: usize) -> impl Iterator<Item = Entry> {
        let spans: Vec<u32> = self.open_spans().collect();
        let stride = (spans.len() * SPAN as usize).div_ceil(budget).max(1);
        spans
            .into_iter()
            .step_by(stride)
            .flat_map(move |span| self.waiting_in(span))
            .map(|(_, entry)| entry)
    }

    /// The first `most` entries of the queue, in the order in which they would leave it.
    /// With no ranking it is the order in which they did leave, and then the rest, oldest first.
    pub fn queue_head(self, ranking: Option<Ranking>, most: usize) -> Vec<Entry> {
        let waiting = self.open_spans().flat_map(|span| self.waiting_in(span));
        let order = ranking.map(|ranking| ranking.order);
        if order == Some(Order::Newest) {
            return waiting.rev().take(most).map(|(_, entry)| entry).collect();
        }
        let mut head = BinaryHeap::new();
        for (id, entry) in waiting {
            let is_free =
                || self.recording.parent(entry).is_some_and(|it| it.time() == entry.time());
            let rank = match ranking {
                None => (entry.taken_at().map_or(u64::MAX, u64::from), id),
                // What went to the front leaves newest first, before all that went to the back.
                _ if order == Some(Order::Deque) => {
                    (if is_free() { (!id).into() } else { u64::MAX }, id)
                }
                Some(ranking) => (ranking.rank(entry.node(), entry.time()), id),
            };
            if head.len() < most {
                head.push(rank);
            } else if let Some(mut last) = head.peek_mut().filter(|last| rank < **last) {
                *last = rank;
            }
        }
        head.into_sorted_vec().into_iter().map(|(_, id)| self.recording.entries[id]).collect()
    }
}
