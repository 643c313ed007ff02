//! The answer to any puzzle, by Dial's algorithm. It keeps marks and no times, so that even millions
//! of states stay in the cache.

use super::marks::Marks;
use crate::{
    maze::{Direction, End, Grid},
    rules::{Jumped, MAX_TIME, Move, Node, Rules},
    work::{OutOfMemory, Progress, filled},
};

/// About a millisecond of work.
const STATES_PER_REPORT: usize = 1 << 15;

pub(super) struct Sweep<'a> {
    grid: &'a Grid,
    rules: Rules,
    jumped: Jumped,
    queue: Queue,
}

struct Queue {
    /// A ring, with a bucket for each time from now to the dearest move.
    buckets: Vec<Vec<Node>>,
    waiting: usize,
    marks: Marks,
    /// For a route: each state's parent's layer, times four, plus the direction from there.
    parents: Vec<u16>,
    is_full: bool,
}

impl<'a> Sweep<'a> {
    /// A route can be kept only in a puzzle that prints one.
    pub fn new(grid: &'a Grid, keeps_route: bool) -> Result<Self, OutOfMemory> {
        let marks = Marks::new(grid)?;
        let ring = (grid.puzzle().cost_range().1 as usize + 1).next_power_of_two();
        let parents = filled(0, if keeps_route { marks.states() } else { 0 })?;
        let queue =
            Queue { buckets: vec![Vec::new(); ring], waiting: 0, marks, parents, is_full: false };
        Ok(Self { grid, rules: Rules::plain(grid)?, jumped: Jumped::default(), queue })
    }

    /// The first goal that is taken, and its time.
    pub async fn run(&mut self, progress: &Progress) -> Result<Option<(Node, u32)>, OutOfMemory> {
        for start in Rules::starts(self.grid) {
            self.queue.marks.offer(start, 0);
            self.queue.push(start, 0);
        }
        let (mut time, mut wave, mut taken, mut reported) = (0, Vec::new(), 0, 0);
        while self.queue.waiting > 0 {
            // Free moves fill the same bucket again.
            std::mem::swap(&mut wave, self.queue.bucket(time));
            if wave.is_empty() {
                time += 1;
                continue;
            }
            self.queue.waiting -= wave.len();
            for part in wave.chunks(STATES_PER_REPORT) {
                if let Some(goal) = self.take(part, time) {
                    return Ok(Some((goal, time)));
                }
                taken += part.len();
                if taken - reported >= STATES_PER_REPORT {
                    reported = taken;
                    progress.report(taken, self.queue.marks.states()).await;
                }
            }
            wave.clear();
            if self.queue.is_full || time > MAX_TIME {
                return Err(OutOfMemory);
            }
        }
        Ok(None)
    }

    /// Stops at a goal.
    fn take(&mut self, states: &[Node], time: u32) -> Option<Node> {
        let Self { grid, rules, jumped, queue } = self;
        for &from in states {
            if !queue.marks.take(from) {
                continue;
            }
            if rules.is_goal(grid, from) {
                return Some(from);
            }
            rules.moves(
                grid,
                from,
                #[inline(always)]
                |next| queue.offer(from, time, next),
            );
            if rules.has_jumps() {
                rules.jump(grid, from, jumped, &mut |next| queue.offer(from, time, next));
            }
        }
        None
    }

    /// The steps that lead to a state that was taken.
    pub fn route(&self, mut node: Node) -> Vec<Direction> {
        let (start, mut route) = (self.grid.puzzle().first[0], Vec::new());
        while node.layer != start || !self.grid.is_end(End::Start, node.cell) {
            let parent = self.queue.parents[self.queue.marks.index(node)];
            let way = usize::from(parent % 4);
            route.push(Direction::ALL[way]);
            node = Node::new(node.cell.towards(Direction::ALL[way ^ 2]), parent / 4);
        }
        route.reverse();
        route
    }
}

impl Queue {
    #[inline(always)]
    fn bucket(&mut self, time: u32) -> &mut Vec<Node> {
        let last = self.buckets.len() - 1;
        &mut self.buckets[time as usize & last]
    }

    #[inline(always)]
    fn offer(&mut self, from: Node, time: u32, next: Move) {
        let Ok(cost) = next.cost else { return };
        if self.marks.offer(next.to, cost) {
            if let Some(parent) = self.parents.get_mut(self.marks.index(next.to)) {
                *parent = from.layer * 4 + next.direction.map_or(0, |way| way as u16);
            }
            self.push(next.to, time + cost);
        }
    }

    #[inline(always)]
    fn push(&mut self, node: Node, time: u32) {
        let bucket = self.bucket(time);
        if bucket.len() == bucket.capacity() && bucket.try_reserve(1).is_err() {
            self.is_full = true;
            return;
        }
        bucket.push(node);
        self.waiting += 1;
    }
}
