//! A priority queue with a bucket for each priority, from the lowest that is waiting.
//!
//! Priorities are small integers that lie close together, so this beats a heap and keeps ties in
//! order for free.

use std::collections::VecDeque;

use crate::work::OutOfMemory;

#[derive(Debug)]
pub struct Buckets<T> {
    lowest: u32,
    buckets: VecDeque<VecDeque<T>>,
}

impl<T> Buckets<T> {
    pub fn new() -> Self {
        Self { lowest: 0, buckets: VecDeque::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, priority: u32, value: T) -> Result<(), OutOfMemory> {
        if priority.wrapping_sub(self.lowest) as usize >= self.buckets.len() {
            self.widen(priority);
        }
        let bucket = &mut self.buckets[(priority - self.lowest) as usize];
        if bucket.len() == bucket.capacity() {
            bucket.try_reserve(1)?;
        }
        bucket.push_back(value);
        Ok(())
    }

    #[cold]
    fn widen(&mut self, priority: u32) {
        if self.buckets.is_empty() {
            self.lowest = priority;
        }
        while priority < self.lowest {
            let spare = self.buckets.back().is_some_and(VecDeque::is_empty);
            let bucket = if spare { self.buckets.pop_back() } else { None };
            self.buckets.push_front(bucket.unwrap_or_default());
            self.lowest -= 1;
        }
        let needed = (priority - self.lowest) as usize + 1;
        self.buckets.resize_with(needed.max(self.buckets.len()), VecDeque::new);
    }

    /// The lowest priority and its oldest value, or its newest.
    #[inline(always)]
    pub fn pop(&mut self, newest: bool) -> Option<(u32, T)> {
        for _ in 0..self.buckets.len() {
            let bucket = &mut self.buckets[0];
            if let Some(value) = if newest { bucket.pop_back() } else { bucket.pop_front() } {
                return Some((self.lowest, value));
            }
            // The emptied bucket keeps its memory for a later priority.
            self.buckets.rotate_left(1);
            self.lowest += 1;
        }
        None
    }
}
