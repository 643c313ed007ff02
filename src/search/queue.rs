//! The numbers of the entries that wait, in the structure that suits their order.

use std::collections::{BinaryHeap, VecDeque};

use super::{Entry, Order, Ranking};
use crate::{flood::Buckets, work::OutOfMemory};

#[derive(Debug)]
pub(super) enum Queue {
    /// Entries leave in the order of their numbers, so the next one is all there is to keep.
    Plain(u32),
    Stack(Buckets<u32>),
    Buckets(Buckets<u32>),
    Deque(VecDeque<u32>),
    /// Ranks and numbers, with their bits flipped so that the least is on top.
    Heap(BinaryHeap<(u64, u32)>),
}

impl Queue {
    pub fn new(order: Order) -> Self {
        match order {
            Order::Oldest => Self::Plain(0),
            Order::Newest => Self::Stack(Buckets::new()),
            Order::Deque => Self::Deque(VecDeque::new()),
            Order::TimeThenCell { .. } => Self::Heap(BinaryHeap::new()),
            _ => Self::Buckets(Buckets::new()),
        }
    }

    #[inline(always)]
    pub fn push(
        &mut self,
        ranking: &Ranking,
        id: u32,
        entry: Entry,
        is_free: bool,
    ) -> Result<(), OutOfMemory> {
        match self {
            Self::Plain(_) => Ok(()),
            Self::Stack(buckets) | Self::Buckets(buckets) => {
                buckets.push(ranking.priority(entry.node(), entry.time()), id)
            }
            Self::Deque(deque) => push_end(deque, id, is_free),
            Self::Heap(heap) => push_ranked(heap, ranking, id, entry),
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        let newest = matches!(self, Self::Stack(_));
        match self {
            Self::Plain(next) => Some(std::mem::replace(next, *next + 1)),
            Self::Stack(buckets) | Self::Buckets(buckets) => Some(buckets.pop(newest)?.1),
            Self::Deque(deque) => deque.pop_front(),
            Self::Heap(heap) => Some(!heap.pop()?.1),
        }
    }
}

#[inline(never)]
fn push_end(deque: &mut VecDeque<u32>, id: u32, front: bool) -> Result<(), OutOfMemory> {
    deque.try_reserve(1)?;
    if front {
        deque.push_front(id);
    } else {
        deque.push_back(id);
    }
    Ok(())
}

#[inline(never)]
fn push_ranked(
    heap: &mut BinaryHeap<(u64, u32)>,
    ranking: &Ranking,
    id: u32,
    entry: Entry,
) -> Result<(), OutOfMemory> {
    heap.try_reserve(1)?;
    heap.push((!ranking.rank(entry.node(), entry.time()), !id));
    Ok(())
}
