//! Dijkstra's search over whatever moves the caller offers. Ties go first in, first out.

use super::{Buckets, Table};
use crate::{
    maze::{Cell, Size},
    puzzle::Layer,
    rules::{MAX_TIME, Node},
    work::{OutOfMemory, finish},
};

/// About a millisecond of work.
pub const STATES_PER_REPORT: usize = 1 << 14;

/// What is kept for each state. Each number takes four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Times,
    /// With no time to improve on, the first offer stands. That is the cheapest if a move's cost
    /// depends only on where it ends.
    Parents,
    Both,
}

#[derive(Debug)]
pub struct Flood {
    size: Size,
    /// Each is one more than its value, since 0 is a state that was not reached.
    times: Option<Table>,
    parents: Option<Table>,
}

/// How far one call of [`Flood::spread`] came.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spread {
    pub taken: usize,
    /// The last state taken, and its time.
    pub last: Option<(Node, u32)>,
    /// Whether that state was a goal.
    pub arrived: bool,
}

impl Flood {
    pub fn new(size: Size, layers: Layer, keep: Keep) -> Result<Self, OutOfMemory> {
        let unless = |other| (keep != other).then(|| Table::new(size, layers)).transpose();
        Ok(Self { size, times: unless(Keep::Parents)?, parents: unless(Keep::Times)? })
    }

    /// Spreads until it takes a goal or runs dry. `moves` adds a state's neighbours, each with its
    /// cost, and `report` is told now and then how many states were taken.
    pub async fn spread(
        &mut self,
        seeds: impl IntoIterator<Item = Node>,
        is_goal: impl Fn(Node) -> bool,
        mut moves: impl FnMut(Node, &mut Vec<(Node, u32)>),
        mut report: impl AsyncFnMut(usize),
    ) -> Result<Spread, OutOfMemory> {
        let (mut queue, mut offers, mut spread) = (Buckets::new(), Vec::new(), Spread::default());
        for seed in seeds {
            self.offer(seed, seed, 0, &mut queue)?;
        }
        while let Some((time, from)) = queue.pop(false) {
            if self.time(from).is_some_and(|better| better < time) {
                continue;
            }
            spread = Spread {
                taken: spread.taken + 1,
                last: Some((from, time)),
                arrived: is_goal(from),
            };
            if spread.arrived {
                break;
            }
            if time > MAX_TIME {
                return Err(OutOfMemory);
            }
            moves(from, &mut offers);
            for (to, cost) in offers.drain(..) {
                self.offer(from, to, time + cost, &mut queue)?;
            }
            if spread.taken % STATES_PER_REPORT == 0 {
                report(spread.taken).await;
            }
        }
        Ok(spread)
    }

    /// Spreads from a cell to the sides, over all the open cells that it can reach in the first layer.
    pub fn fill(
        &mut self,
        from: Cell,
        is_open: impl Fn(Cell) -> bool,
    ) -> Result<Spread, OutOfMemory> {
        let moves = |from: Node, offers: &mut Vec<_>| {
            let around = from.cell.neighbours().into_iter();
            offers.extend(around.filter(|&cell| is_open(cell)).map(|cell| (Node::new(cell, 0), 1)));
        };
        finish(async |_| self.spread([Node::new(from, 0)], |_| false, moves, async |_| {}).await)
    }

    #[inline]
    fn offer(
        &mut self,
        from: Node,
        to: Node,
        time: u32,
        queue: &mut Buckets<Node>,
    ) -> Result<(), OutOfMemory> {
        if self.has_reached(to) && self.time(to).is_none_or(|known| known <= time) {
            return Ok(());
        }
        if let Some(times) = &mut self.times {
            *times.slot(to)? = time + 1;
        }
        if let Some(parents) = &mut self.parents {
            let index = usize::from(from.layer) * self.size.area() + self.size.index(from.cell);
            *parents.slot(to)? = index as u32 + 1;
        }
        queue.push(time, to)
    }

    #[inline]
    pub fn has_reached(&self, node: Node) -> bool {
        self.times.as_ref().or(self.parents.as_ref()).is_some_and(|table| table.get(node) != 0)
    }

    /// `None` if it was not reached, or times are not kept.
    #[inline]
    pub fn time(&self, node: Node) -> Option<u32> {
        self.times.as_ref()?.get(node).checked_sub(1)
    }

    /// `None` for a seed, if it was not reached, or if parents are not kept.
    pub fn parent(&self, node: Node) -> Option<Node> {
        let index = self.parents.as_ref()?.get(node).checked_sub(1)? as usize;
        let area = self.size.area();
        Some(Node::new(self.size.cell(index % area), (index / area) as Layer))
            .filter(|&parent| parent != node)
    }

    /// The state, its parent, and so on back to a seed.
    pub fn ancestry(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }
}
