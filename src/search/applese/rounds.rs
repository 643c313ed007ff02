//! The least time alone, with nothing recorded.
//!
//! This is A* on 64 cells at once. A state's *delay* is its time plus its Manhattan distance to the
//! target, less the start's distance. A move towards the target adds no delay, a switch adds 1 and a
//! move away adds 2. Each round floods all the states of one delay, a block of 8×8 cells at a time.
//! Only a switch changes the delay's parity, so even rounds are all water and odd rounds all fire.
//!
//! Every visit to a block either reaches a new state or was queued by one that did, so the work is
//! at worst linear in the states.

use std::collections::VecDeque;

use super::{
    bits::{self, Approach},
    board::{Board, ROUNDS},
};
use crate::{
    maze::{Cell, Direction, Grid},
    work::{OutOfMemory, Progress},
};

const VISITS_PER_SLICE: usize = 1 << 14;

/// The least time from the start to the target, or `None` if there is no route.
pub async fn least_time(grid: &Grid, progress: &Progress) -> Result<Option<u32>, OutOfMemory> {
    let mut rounds = Rounds::new(Board::new(grid, progress).await?, grid)?;
    let mut visits = 0;
    loop {
        match rounds.slice() {
            Slice::Arrived => {
                return Ok(Some(grid.start().distance(grid.target()) + rounds.delay));
            }
            Slice::DriedUp => return Ok(None),
            Slice::Paused => visits += VISITS_PER_SLICE,
        }
        // How many visits remain can't be known; most mazes take a few for each block.
        progress.report(visits, visits + 4 * rounds.board.len()).await;
    }
}

enum Slice {
    Arrived,
    DriedUp,
    Paused,
}

struct Rounds {
    board: Board,
    target: Cell,
    /// The delay of the round under way.
    delay: u32,
    /// For each round, the blocks that have seeds for it, each once.
    queues: [VecDeque<Cell>; ROUNDS],
}

impl Rounds {
    fn new(board: Board, grid: &Grid) -> Result<Self, OutOfMemory> {
        let mut queues: [VecDeque<Cell>; ROUNDS] = Default::default();
        for queue in &mut queues {
            queue.try_reserve_exact(board.len())?;
        }
        let mut rounds = Self { board, target: grid.target(), delay: 0, queues };
        rounds.seed(bits::block_of(grid.start()), bits::of(grid.start()), 0);
        Ok(rounds)
    }

    fn slice(&mut self) -> Slice {
        for _ in 0..VISITS_PER_SLICE {
            let mut empty_rounds = 0;
            let place = loop {
                if let Some(place) = self.queues[self.delay as usize % ROUNDS].pop_front() {
                    break place;
                }
                if empty_rounds == 2 {
                    return Slice::DriedUp;
                }
                empty_rounds += 1;
                self.delay += 1;
            };
            let reached = self.visit(place);
            if place == bits::block_of(self.target) && reached & bits::of(self.target) != 0 {
                return Slice::Arrived;
            }
        }
        Slice::Paused
    }

    /// Floods a block from this round's seeds, passes seeds on, and returns the cells reached.
    #[inline]
    fn visit(&mut self, place: Cell) -> u64 {
        let delay = self.delay;
        let block = self.board.block(place);
        let unreached = &mut block.unreached[delay as usize % 2];
        let seeds = std::mem::take(&mut block.seeds[delay as usize % ROUNDS]) & *unreached;
        if seeds == 0 {
            return 0;
        }
        let approach = Approach::new(place, self.target);
        let reached = approach.flood(seeds, *unreached);
        *unreached &= !reached;

        let items = block.items;
        self.seed(place, reached & items, delay + 1);
        // What is left beside the flood lies further from the target.
        self.seed(place, bits::neighbours(reached), delay + 2);
        self.pass_on(place, reached, &approach, Direction::Up);
        self.pass_on(place, reached, &approach, Direction::Right);
        self.pass_on(place, reached, &approach, Direction::Down);
        self.pass_on(place, reached, &approach, Direction::Left);
        reached
    }

    #[inline(always)]
    fn pass_on(&mut self, place: Cell, reached: u64, approach: &Approach, direction: Direction) {
        let cells = bits::across(reached, direction);
        if cells != 0 {
            let added = if approach.leaves_towards(direction) { 0 } else { 2 };
            self.seed(place.towards(direction), cells, self.delay + added);
        }
    }

    /// Notes that cells of a block can be had at this delay, if their element may enter them.
    #[inline]
    fn seed(&mut self, place: Cell, cells: u64, delay: u32) {
        let block = self.board.block(place);
        let cells = cells & block.unreached[delay as usize % 2];
        if cells != 0 {
            let seeds = &mut block.seeds[delay as usize % ROUNDS];
            if *seeds == 0 {
                self.queues[delay as usize % ROUNDS].push_back(place);
            }
            *seeds |= cells;
        }
    }
}
