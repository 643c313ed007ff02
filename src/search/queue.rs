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
    #[inline]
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
/// lie close together, so this beats a heap and keeps ties in order for free. A plain queue and a
/// stack are the case of one bucket.
#[derive(Debug)]
pub(super) struct Queue {
    newest_first: bool,
    lowest: u32,
    buckets: VecDeque<VecDeque<u32>>,
}

impl Queue {
    pub fn new(order: Order, first_priority: u32) -> Self {
        Self {
            newest_first: order == Order::Newest,
            lowest: first_priority,
            buckets: VecDeque::new(),
        }
    }

    #[inline]
    pub fn push(&mut self, priority: u32, id: u32) -> Result<(), OutOfMemory> {
        if priority.wrapping_sub(self.lowest) as usize >= self.buckets.len() {
            self.widen(priority);
        }
        let bucket = &mut self.buckets[(priority - self.lowest) as usize];
        bucket.try_reserve(1)?;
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

    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        for _ in 0..self.buckets.len() {
            let bucket = &mut self.buckets[0];
            let id = if self.newest_first { bucket.pop_back() } else { bucket.pop_front() };
            if id.is_some() {
                return id;
            }
            // The emptied bucket keeps its memory for a later priority.
            self.buckets.rotate_left(1);
            self.lowest += 1;
        }
        None
    }
}
