//! One entry of the queue, in sixteen bytes.

use crate::{
    maze::Cell,
    puzzle::Layer,
    rules::{MoveKind, Node},
};

/// Twice the most states, which leaves room for a search that takes some again.
pub(super) const MAX_STEPS: u32 = STILL_QUEUED - 1;
const STEP_BITS: u32 = 26;
const STILL_QUEUED: u32 = (1 << STEP_BITS) - 1;
const REPLACED: u32 = 1 << STEP_BITS;
const CHANGES_LAYER: u32 = REPLACED << 1;
const KIND_SHIFT: u32 = STEP_BITS + 2;

/// A state that was queued, with its time and where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Column (12 bits), row (12), layer (14), and the step that queued it and took its parent (26).
    origin: u64,
    time: u32,
    /// The step at which it left the queue, two flags, and the kind of move that led here.
    left: u32,
}

impl Entry {
    #[inline(always)]
    pub(in crate::search) fn new(
        node: Node,
        time: u32,
        step: u32,
        kind: MoveKind,
        changes_layer: bool,
    ) -> Self {
        let cell = u64::from(node.cell.column) | u64::from(node.cell.row) << 12;
        Self {
            origin: cell | u64::from(node.layer) << 24 | u64::from(step) << 38,
            time,
            left: STILL_QUEUED
                | (CHANGES_LAYER * u32::from(changes_layer))
                | (kind as u32) << KIND_SHIFT,
        }
    }

    #[inline(always)]
    pub fn node(self) -> Node {
        let cell = Cell::new((self.origin >> 12 & 0xfff) as u16, (self.origin & 0xfff) as u16);
        Node::new(cell, (self.origin >> 24 & 0x3fff) as Layer)
    }

    #[inline(always)]
    pub fn time(self) -> u32 {
        self.time
    }

    /// 0 for a start.
    #[inline(always)]
    pub fn queued_at(self) -> u32 {
        (self.origin >> 38) as u32
    }

    /// The move that led here. A start has none.
    #[inline(always)]
    pub fn kind(self) -> Option<MoveKind> {
        (self.queued_at() > 0).then(|| MoveKind::ALL[(self.left >> KIND_SHIFT) as usize])
    }

    /// Whether its parent is in another layer.
    #[inline(always)]
    pub fn changes_layer(self) -> bool {
        self.left & CHANGES_LAYER != 0
    }

    /// The step that took it, as far as the search is recorded.
    #[inline(always)]
    pub fn taken_at(self) -> Option<u32> {
        let left = self.left & (REPLACED | STILL_QUEUED);
        (left < STILL_QUEUED).then_some(left)
    }

    /// The step at which it left the queue without being taken.
    #[inline(always)]
    pub fn dropped_at(self) -> Option<u32> {
        (self.left & REPLACED != 0).then_some(self.left & STILL_QUEUED)
    }

    /// Whether it had left the queue, taken or replaced, once this step was done.
    #[inline(always)]
    pub fn left_by(self, step: u32) -> bool {
        self.left & STILL_QUEUED <= step.min(MAX_STEPS)
    }

    /// Whether the two are one entry, read before or after it left the queue.
    #[inline(always)]
    pub fn is(self, other: Self) -> bool {
        self.origin == other.origin && self.time == other.time
    }

    #[inline(always)]
    pub(in crate::search) fn is_queued(self) -> bool {
        self.left & STILL_QUEUED == STILL_QUEUED
    }

    #[inline(always)]
    pub(super) fn leave(&mut self, step: u32, replaced: bool) {
        self.left = self.left & !STILL_QUEUED | step | (REPLACED * u32::from(replaced));
    }
}
