//! The answer to any puzzle, by Dial's algorithm. It keeps a byte for each state and no times, and
//! does one thing at a time to many states, so that each loop is short.

use crate::{
    maze::{Direction, End, Grid},
    puzzle::Mark,
    rules::{Flat, Jumped, MAX_TIME, Node, Offer, Rules, SETTLED, WARPS},
    work::{OutOfMemory, Progress, filled},
};

/// Under a millisecond of work.
const STATES_PER_REPORT: usize = 1 << 15;
/// Room for this many offers stays in the fastest cache.
const ROOM: usize = 512;
/// A state's mark once it has left the queue, where it can be queued twice.
const TAKEN: u8 = SETTLED | 2;

pub(super) struct Sweep<'a> {
    grid: &'a Grid,
    flat: Flat,
    jumped: Jumped,
    /// By place.
    targets: Vec<bool>,
    /// Each state's [`Offer::origin`], if a route is wanted.
    origins: Vec<u16>,
    queue: Queue,
}

struct Queue {
    /// A ring, with a bucket for each time from now to the dearest move.
    buckets: Vec<Vec<Offer>>,
    waiting: usize,
    marks: Vec<u8>,
    /// What every move costs, if that is one number and none warps.
    only_cost: Option<u32>,
}

impl<'a> Sweep<'a> {
    /// A route can be kept only in a puzzle that prints one.
    pub fn new(grid: &'a Grid, keeps_route: bool) -> Result<Self, OutOfMemory> {
        let (flat, puzzle) = (Flat::new(grid)?, grid.puzzle());
        let (states, (least, most)) =
            (flat.places() * usize::from(puzzle.layers), puzzle.cost_range());
        let mut targets = filled(puzzle.end(End::Target) == Mark::AllKeys, flat.places())?;
        for &cell in grid.ends(End::Target) {
            targets[flat.place(cell) as usize] = true;
        }
        let warps = puzzle.tiles().any(|tile| puzzle.tile(tile).warps);
        let queue = Queue {
            buckets: vec![Vec::new(); (most as usize + 1).next_power_of_two()],
            waiting: 0,
            marks: filled(0, states)?,
            only_cost: (least == most && !warps).then_some(least),
        };
        let origins = filled(0, if keeps_route { states } else { 0 })?;
        Ok(Self { grid, flat, jumped: Jumped::default(), targets, origins, queue })
    }

    /// The first goal that is taken, and its time.
    pub async fn run(&mut self, progress: &Progress) -> Result<Option<(Node, u32)>, OutOfMemory> {
        for start in Rules::starts(self.grid) {
            self.queue.offer(&self.flat, 0, offer_of(&self.flat, start, 0))?;
        }
        let states = self.grid.size().area() * usize::from(self.grid.puzzle().layers);
        let most_offers = self.flat.most_offers().max(1);
        let mut room = filled(Offer::default(), ROOM.max(most_offers))?;
        let batch = room.len() / most_offers;
        let (mut time, mut wave, mut taken, mut reported) = (0, Vec::new(), 0, 0);
        while self.queue.waiting > 0 {
            // Free moves fill the same bucket again.
            std::mem::swap(&mut wave, self.queue.bucket(time));
            self.queue.waiting -= wave.len();
            if !self.flat.first_offer_is_best {
                let marks = &mut self.queue.marks;
                wave.retain(|&it| {
                    std::mem::replace(&mut marks[self.flat.index(it)], TAKEN) != TAKEN
                });
            }
            for part in wave.chunks(batch) {
                if let Some(goal) = self.take(part, time, &mut room)? {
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
            if time > MAX_TIME {
                return Err(OutOfMemory);
            }
        }
        Ok(None)
    }

    /// Returns a goal, if one is among these.
    #[inline(never)]
    fn take(
        &mut self,
        wave: &[Offer],
        time: u32,
        room: &mut [Offer],
    ) -> Result<Option<Node>, OutOfMemory> {
        let Self { grid, flat, jumped, targets, origins, queue } = self;
        if !origins.is_empty() {
            for &offer in wave {
                origins[flat.index(offer)] = offer.origin;
            }
        }
        if let Some(&goal) =
            wave.iter().find(|it| targets[it.place as usize] && flat.ends_in(it.layer))
        {
            return Ok(Some(flat.node(goal)));
        }
        let offers = flat.expand(wave, &mut queue.marks, room);
        queue.add(flat, time, offers)?;
        let mut stored = Ok(None);
        if flat.rules.has_jumps() {
            for &from in wave.iter().filter(|from| flat.has_jumps_from(from.place)) {
                flat.rules.jump(grid, flat.node(from), jumped, &mut |next| {
                    if let (Ok(cost), Ok(_)) = (next.cost, stored) {
                        stored =
                            queue.offer(flat, time, offer_of(flat, next.to, cost)).map(|()| None);
                    }
                });
            }
        }
        stored
    }

    /// The steps that lead to a state that was taken.
    pub fn route(&self, mut node: Node) -> Vec<Direction> {
        let (start, mut route) = (self.grid.puzzle().first[0], Vec::new());
        while node.layer != start || !self.grid.is_end(End::Start, node.cell) {
            let origin = self.origins[self.flat.index(offer_of(&self.flat, node, 0))];
            let side = usize::from(origin % 4);
            route.push(Direction::ALL[side]);
            node = Node::new(node.cell.towards(Direction::ALL[side ^ 2]), origin / 4);
        }
        route.reverse();
        route
    }
}

fn offer_of(flat: &Flat, node: Node, cost: u32) -> Offer {
    Offer { place: flat.place(node.cell), layer: node.layer, cost: cost as u16, origin: 0 }
}

impl Queue {
    #[inline(always)]
    fn bucket(&mut self, time: u32) -> &mut Vec<Offer> {
        let last = self.buckets.len() - 1;
        &mut self.buckets[time as usize & last]
    }

    /// Queues what [`Flat::expand`] found.
    fn add(&mut self, flat: &Flat, time: u32, offers: &[Offer]) -> Result<(), OutOfMemory> {
        if let Some(cost) = self.only_cost {
            self.waiting += offers.len();
            let bucket = self.bucket(time + cost);
            bucket.try_reserve(offers.len())?;
            bucket.extend_from_slice(offers);
            return Ok(());
        }
        offers.iter().try_for_each(|&offer| match offer.cost & WARPS {
            0 => self.push(time, offer),
            _ => self.offer(flat, time, flat.carried(offer)),
        })
    }

    /// Queues a state unless it is settled.
    fn offer(&mut self, flat: &Flat, time: u32, offer: Offer) -> Result<(), OutOfMemory> {
        let mark = &mut self.marks[flat.index(offer)];
        if *mark >= SETTLED {
            return Ok(());
        }
        *mark = SETTLED * u8::from(flat.first_offer_is_best);
        self.push(time, offer)
    }

    #[inline(always)]
    fn push(&mut self, time: u32, offer: Offer) -> Result<(), OutOfMemory> {
        self.waiting += 1;
        let bucket = self.bucket(time + u32::from(offer.cost));
        if bucket.len() == bucket.capacity() {
            bucket.try_reserve(1)?;
        }
        bucket.push(offer);
        Ok(())
    }
}
