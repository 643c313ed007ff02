//! One entry of the queue, in twelve bytes.

use crate::{
    maze::{Cell, Direction},
    rules::{Layer, Node},
};

const STAYED: u32 = 4;
const TIME_BITS: u32 = 27;
const REPLACED: u32 = 1 << 31;
const STILL_QUEUED: u32 = REPLACED - 1;

/// A state that was queued, with its time and where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Column (12 bits), row (12), layer (5), the direction that led here (3).
    place: u32,
    /// Time (27 bits), the parent's layer (5).
    timing: u32,
    /// The step at which it left the queue, with a flag if a better entry replaced it.
    left: u32,
}

impl Entry {
    #[inline]
    pub(in crate::search) fn new(
        node: Node,
        time: u32,
        way: Option<Direction>,
        from: Layer,
    ) -> Self {
        let way = way.map_or(STAYED, |direction| direction as u32);
        let cell = u32::from(node.cell.column) | u32::from(node.cell.row) << 12;
        Self {
            place: cell | u32::from(node.layer) << 24 | way << 29,
            timing: time | u32::from(from) << TIME_BITS,
            left: STILL_QUEUED,
        }
    }

    #[inline]
    pub fn node(self) -> Node {
        let cell = Cell::new((self.place >> 12 & 0xfff) as u16, (self.place & 0xfff) as u16);
        Node::new(cell, (self.place >> 24 & 0x1f) as Layer)
    }

    #[inline]
    pub fn time(self) -> u32 {
        self.timing & ((1 << TIME_BITS) - 1)
    }

    /// The state that queued it. The start has none.
    #[inline]
    pub fn parent(self) -> Option<Node> {
        let cell = self.node().cell;
        let way = Direction::ALL.get((self.place >> 29) as usize);
        let cell = way.map_or(cell, |direction| cell.towards(direction.opposite()));
        (self.time() > 0).then(|| Node::new(cell, (self.timing >> TIME_BITS) as Layer))
    }

    /// Whether the move that led here changed layer.
    #[inline]
    pub fn switched(self) -> bool {
        (self.timing >> TIME_BITS) as Layer != self.node().layer
    }

    /// The step that took it, as far as the search is recorded.
    #[inline]
    pub fn taken_at(self) -> Option<u32> {
        (self.left < STILL_QUEUED).then_some(self.left)
    }

    /// Whether it had left the queue, taken or replaced, once this step was done.
    #[inline]
    pub fn left_by(self, step: u32) -> bool {
        self.left & !REPLACED <= step
    }

    #[inline]
    pub(in crate::search) fn is_queued(self) -> bool {
        self.left == STILL_QUEUED
    }

    #[inline]
    pub(super) fn leave(&mut self, step: u32, replaced: bool) {
        self.left = if replaced { step | REPLACED } else { step };
    }
}
