//! The answer to any puzzle, by Dial's algorithm. It keeps marks and no times.
//!
//! A state is queued once for each rule and layer that lead to it. Only its first turn finds anything new.

use crate::{
    maze::{Direction, End, Grid},
    puzzle::Mark,
    rules::{Flat, Jumped, MAX_TIME, Node, Offer, Rules, TAKEN},
    work::{OutOfMemory, Progress, filled},
};

/// Under a millisecond of work.
const STATES_PER_REPORT: usize = 1 << 14;

pub(super) struct Sweep<'a> {
    grid: &'a Grid,
    flat: Flat,
    marks: Vec<u8>,
    jumped: Jumped,
    /// By place.
    targets: Vec<bool>,
    /// Each state's first [`Offer::origin`], if a route is wanted.
    origins: Vec<u16>,
    queue: Queue,
}

struct Queue {
    /// A ring, with a bucket for each time from now to the dearest move.
    buckets: Vec<Vec<Offer>>,
    waiting: usize,
    is_full: bool,
}

impl<'a> Sweep<'a> {
    /// A route can be kept only in a puzzle that prints one.
    pub fn new(grid: &'a Grid, keeps_route: bool) -> Result<Self, OutOfMemory> {
        let (flat, puzzle) = (Flat::new(grid)?, grid.puzzle());
        let mut targets = filled(puzzle.end(End::Target) == Mark::AllKeys, flat.places())?;
        for &cell in grid.ends(End::Target) {
            targets[flat.place(cell) as usize] = true;
        }
        let ring = (puzzle.cost_range().1 as usize + 1).next_power_of_two();
        Ok(Self {
            grid,
            marks: filled(0, flat.marks())?,
            jumped: Jumped::default(),
            targets,
            origins: filled(0, if keeps_route { flat.marks() } else { 0 })?,
            queue: Queue { buckets: vec![Vec::new(); ring], waiting: 0, is_full: false },
            flat,
        })
    }

    /// The first goal that is taken, and its time.
    pub async fn run(&mut self, progress: &Progress) -> Result<Option<(Node, u32)>, OutOfMemory> {
        Rules::starts(self.grid).for_each(|start| self.queue.push(0, self.flat.offer(start)));
        let states = self.grid.size().area() * usize::from(self.grid.puzzle().layers);
        let (mut time, mut wave, mut taken, mut reported) = (0, Vec::new(), 0, 0);
        while self.queue.waiting > 0 {
            if self.queue.is_full || time > MAX_TIME {
                return Err(OutOfMemory);
            }
            // Free moves fill the same bucket again.
            std::mem::swap(&mut wave, self.queue.bucket(time));
            self.queue.waiting -= wave.len();
            for part in wave.chunks(STATES_PER_REPORT) {
                if let Some(goal) = self.take(part, time) {
                    return Ok(Some((goal, time)));
                }
                taken += part.len();
                if taken - reported >= STATES_PER_REPORT {
                    reported = taken;
                    progress.report(taken, states).await;
                }
            }
            wave.clear();
            time += u32::from(self.queue.bucket(time).is_empty());
        }
        Ok(None)
    }

    /// Returns a goal, if one is among these.
    #[inline(never)]
    fn take(&mut self, wave: &[Offer], time: u32) -> Option<Node> {
        let Self { grid, flat, marks, jumped, targets, origins, queue } = self;
        let mut is_first_turn = |offer| {
            let mark = &mut marks[flat.index(offer)];
            std::mem::replace(mark, *mark | TAKEN) & TAKEN == 0
        };
        // A puzzle that prints a route has no jumps.
        if !origins.is_empty() {
            for &offer in wave.iter().filter(|&&offer| is_first_turn(offer)) {
                origins[flat.index(offer)] = offer.origin;
            }
        } else if flat.rules.has_jumps() {
            for &from in
                wave.iter().filter(|&&it| flat.has_jumps_from(it.place) && is_first_turn(it))
            {
                flat.rules.jump(grid, flat.node(from), jumped, &mut |next| {
                    if let Ok(cost) = next.cost {
                        queue.push(time + cost, flat.offer(next.to));
                    }
                });
            }
        }
        if let Some(&goal) =
            wave.iter().find(|it| targets[it.place as usize] && flat.ends_in(it.layer))
        {
            return Some(flat.node(goal));
        }
        flat.expand(
            wave,
            marks,
            #[inline(always)]
            |offer, cost| queue.push(time + u32::from(cost), offer),
        );
        None
    }

    /// The steps that lead to a state that was taken.
    pub fn route(&self, mut node: Node) -> Vec<Direction> {
        let (start, mut route) = (self.grid.puzzle().first[0], Vec::new());
        while node.layer != start || !self.grid.is_end(End::Start, node.cell) {
            let origin = self.origins[self.flat.index(self.flat.offer(node))];
            let side = usize::from(origin % 4);
            route.push(Direction::ALL[side]);
            node = Node::new(node.cell.towards(Direction::ALL[side ^ 2]), origin / 4);
        }
        route.reverse();
        route
    }
}

impl Queue {
    #[inline(always)]
    fn bucket(&mut self, time: u32) -> &mut Vec<Offer> {
        let last = self.buckets.len() - 1;
        &mut self.buckets[time as usize & last]
    }

    #[inline(always)]
    fn push(&mut self, time: u32, offer: Offer) {
        self.waiting += 1;
        let bucket = self.bucket(time);
        if bucket.len() < bucket.capacity() || bucket.try_reserve(1).is_ok() {
            bucket.push(offer);
        } else {
            self.is_full = true;
        }
    }
}
