//! The queues, which hold the numbers of recorded entries.

use std::collections::VecDeque;

use crate::{maze::Cell, work::OutOfMemory};

/// Which entry leaves the queue next. Ties leave first in, first out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Oldest,
    Newest,
    Time,
    TimePlusEstimate,
    Estimate,
}

impl Order {
    /// Lower goes first.
    #[inline(always)]
    pub(crate) fn priority(self, time: u32, cell: Cell, target: Cell) -> u32 {
        match self {
            Self::Oldest | Self::Newest => 0,
            Self::Time => time,
            Self::TimePlusEstimate => time + cell.distance(target),
            Self::Estimate => cell.distance(target),
        }
    }

    pub(crate) fn uses_estimate(self) -> bool {
        matches!(self, Self::TimePlusEstimate | Self::Estimate)
    }
}

/// A bucket for each priority from the lowest that is waiting. Priorities are small integers that
/// lie close together, so this beats a heap and keeps ties in order for free. A stack is the case
/// of one bucket. A plain queue needs none, since entries are numbered in the order they come.
#[derive(Debug)]
pub(super) struct Queue {
    order: Order,
    /// For a plain queue.
    oldest: u32,
    lowest: u32,
    buckets: VecDeque<VecDeque<u32>>,
}

impl Queue {
    pub fn new(order: Order, first_priority: u32) -> Self {
        Self { order, oldest: 0, lowest: first_priority, buckets: VecDeque::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, priority: u32, id: u32) -> Result<(), OutOfMemory> {
        if self.order == Order::Oldest {
            return Ok(());
        }
        if priority.wrapping_sub(self.lowest) as usize >= self.buckets.len() {
            self.widen(priority);
        }
        let bucket = &mut self.buckets[(priority - self.lowest) as usize];
        if bucket.len() == bucket.capacity() {
            bucket.try_reserve(1)?;
        }
        bucket.push_back(id);
        Ok(())
    }

    #[cold]
    fn widen(&mut self, priority: u32) {
        while priority < self.lowest {
            let spare = self.buckets.back().is_some_and(VecDeque::is_empty);
            let bucket = if spare { self.buckets.pop_back() } else { None };
            self.buckets.push_front(bucket.unwrap_or_default());
            self.lowest -= 1;
        }
        let needed = (priority - self.lowest) as usize + 1;
        self.buckets.resize_with(needed.max(self.buckets.len()), VecDeque::new);
    }

    /// Some entry must be waiting.
    #[inline(always)]
    pub fn pop(&mut self) -> u32 {
        if self.order == Order::Oldest {
            self.oldest += 1;
            return self.oldest - 1;
        }
        for _ in 0..self.buckets.len() {
            let bucket = &mut self.buckets[0];
            let newest = self.order == Order::Newest;
            if let Some(id) = if newest { bucket.pop_back() } else { bucket.pop_front() } {
                return id;
            }
            // The emptied bucket keeps its memory for a later priority.
            self.buckets.rotate_left(1);
            self.lowest += 1;
        }
        unreachable!("an unfinished search has a state waiting")
    }
}
