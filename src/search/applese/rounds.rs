//! The least time alone, with nothing recorded.
//!
//! This is A* on 64 cells at once. A state's *delay* is its time plus its Manhattan distance to the
//! target, less the start's distance. A move towards the target adds no delay, a switch adds 1 and a
//! move away adds 2. Each round floods all the states of one delay, a block of 8×8 cells at a time.
//! Only a switch changes the delay's parity, so even rounds are all water and odd rounds all fire.
//!
//! Every visit to a block either reaches a new state or was queued by one that did, so the work is
//! at worst linear in the states.

use super::{
    bits::{self, Approach, LAST_CELL},
    board::{Board, ROUNDS},
};
use crate::{
    maze::{
        Direction::{self, Down, Left, Right, Up},
        Grid,
    },
    work::{OutOfMemory, Progress, filled},
};

const VISITS_PER_SLICE: usize = 1 << 14;

/// The least time from the start to the target, or `None` if there is no route.
pub async fn least_time(grid: &Grid, progress: &Progress) -> Result<Option<u32>, OutOfMemory> {
    let mut rounds = Rounds::new(Board::new(grid, progress).await?, grid)?;
    let mut visits = 0;
    loop {
        match rounds.slice() {
            Slice::Arrived => {
                return Ok(Some(grid.start().distance(grid.target()) + rounds.delay as u32));
            }
            Slice::DriedUp => return Ok(None),
            Slice::Paused => visits += VISITS_PER_SLICE,
        }
        // How many visits remain can't be known; most mazes take a few for each block.
        progress.report(visits, visits + 4 * rounds.board.blocks.len()).await;
    }
}

enum Slice {
    Arrived,
    DriedUp,
    Paused,
}

struct Rounds {
    board: Board,
    /// The target's block.
    home: usize,
    /// The delay of the round under way.
    delay: usize,
    /// For each round, a ring of the blocks that have seeds for it, each once.
    rings: Vec<[u32; ROUNDS]>,
    /// How many blocks this round has taken, and how many it and the next two have queued.
    taken: usize,
    queued: [usize; 3],
}

impl Rounds {
    fn new(board: Board, grid: &Grid) -> Result<Self, OutOfMemory> {
        let rings = filled([0; ROUNDS], board.blocks.len().next_power_of_two())?;
        let ((start, cell), (home, _)) = (board.locate(grid.start()), board.locate(grid.target()));
        let mut rounds = Self { board, home, delay: 0, rings, taken: 0, queued: [0; 3] };
        rounds.seed(start, cell, 0);
        Ok(rounds)
    }

    #[inline(never)]
    fn slice(&mut self) -> Slice {
        for _ in 0..VISITS_PER_SLICE {
            while self.taken == self.queued[0] {
                if self.is_idle() {
                    return Slice::DriedUp;
                }
                (self.taken, self.queued) = (0, [self.queued[1], self.queued[2], 0]);
                self.delay += 1;
            }
            let place = *self.slot(self.delay, self.taken) as usize;
            self.taken += 1;
            if self.visit(place) & LAST_CELL != 0 && place == self.home {
                return Slice::Arrived;
            }
        }
        Slice::Paused
    }

    #[inline(always)]
    fn is_idle(&self) -> bool {
        self.taken == self.queued[0] && self.queued[1] + self.queued[2] == 0
    }

    #[inline(always)]
    fn slot(&mut self, delay: usize, number: usize) -> &mut u32 {
        let last = self.rings.len() - 1;
        &mut self.rings[number & last][delay % ROUNDS]
    }

    /// Floods a block from this round's seeds, passes seeds on, and returns the cells reached last.
    #[inline(always)]
    fn visit(&mut self, place: usize) -> u64 {
        let element = self.delay % 2;
        let block = &mut self.board.blocks[place];
        let (open, items, is_away) = (block.unreached[element], block.items, block.is_away);
        let seeds = std::mem::take(&mut block.seeds[self.delay % ROUNDS]) & open;
        if seeds == 0 {
            return 0;
        }
        let approach = Approach::new(is_away[Up as usize], is_away[Left as usize]);
        let mut reached = approach.flood(seeds, open);
        let mut open = open & !reached;
        // In a corridor nothing else waits, so rounds can go by with no queue until it leads out.
        if self.is_idle() && place != self.home {
            let exits = items | self.board.exits(place, element);
            while reached != 0 && reached & exits == 0 {
                reached = approach.flood_seldom(bits::neighbours(reached) & open, open);
                open &= !reached;
                self.delay += 2;
            }
            (self.taken, self.queued[0]) = (0, 0);
        }
        self.board.blocks[place].unreached[element] = open;

        self.seed(place, reached & items, 1);
        // What is left beside the flood lies further from the target.
        self.seed(place, bits::neighbours(reached), 2);
        // Written out, because a build for size unrolls no loop.
        self.pass_on(place, reached, is_away, Up);
        self.pass_on(place, reached, is_away, Right);
        self.pass_on(place, reached, is_away, Down);
        self.pass_on(place, reached, is_away, Left);
        reached
    }

    #[inline(always)]
    fn pass_on(&mut self, place: usize, reached: u64, is_away: [bool; 4], direction: Direction) {
        let (next, cells) = (self.board.beside(place, direction), bits::across(reached, direction));
        if is_away[direction as usize] {
            self.seed(next, cells, 2);
        } else {
            self.seed(next, cells, 0);
        }
    }

    /// Notes that cells of a block can be had so many rounds later, if their element may enter them.
    /// It has no branch, since none could be predicted: the slot is written even if it is not kept.
    #[inline(always)]
    #[expect(clippy::needless_bitwise_bool, reason = "a branch here is often mispredicted")]
    fn seed(&mut self, place: usize, cells: u64, later: usize) {
        let delay = self.delay + later;
        let block = &mut self.board.blocks[place];
        let cells = cells & block.unreached[delay % 2];
        let seeds = &mut block.seeds[delay % ROUNDS];
        let is_first = (*seeds == 0) & (cells != 0);
        *seeds |= cells;
        *self.slot(delay, self.queued[later]) = place as u32;
        self.queued[later] += usize::from(is_first);
    }
}
