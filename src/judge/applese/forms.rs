//! The forms that the mistakes take in real programs.
//!
//! A mistake in the rules prints the same however the search is written, and the library has it.
//! A mistake in the queue or the marks depends on details of the loop, which are modelled here.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    format::printed,
    lessons::{Variant, direction_orders, mistakes},
    maze::{Direction, Grid, Tile},
    rules::{FIRE, Layer, Node, WATER, admits},
    search::Algorithm,
    work::{OutOfMemory, finish},
};

#[derive(Clone, Copy, Debug)]
pub enum Form {
    Known(Variant),
    Written(Algorithm, Loop),
}

impl Form {
    pub fn all() -> Vec<Self> {
        use {
            Algorithm::{Fifo, FlatVisited, FreeSwitch},
            Arrival::{FirstTaken, LeastOffered, LeastTaken},
            Marks::{
                Cell, CellAfterStep, CellUnlessBetter, CellWhenTaken, State, StateUnlessBetter,
            },
            Switch::{Entering, InNoTime, Leaving, LeavingInOwnLoop},
        };
        let plain = [
            (Fifo, State, Entering),
            (Fifo, State, Leaving),
            (Fifo, State, LeavingInOwnLoop),
            (Fifo, StateUnlessBetter, Entering),
            (Fifo, StateUnlessBetter, Leaving),
            (Fifo, StateUnlessBetter, LeavingInOwnLoop),
            (FlatVisited, CellAfterStep, Entering),
            (FlatVisited, CellAfterStep, Leaving),
            (FlatVisited, Cell, Leaving),
            (FreeSwitch, State, InNoTime),
        ];
        let by_time = [
            (FlatVisited, CellWhenTaken, Entering),
            (FlatVisited, CellUnlessBetter, Leaving),
            (FlatVisited, Cell, Leaving),
        ];
        let mut forms: Vec<_> = mistakes().flat_map(Variant::of).map(Self::Known).collect();
        let mut add = |(mistake, marks, switch), by_time, result, switch_first, directions| {
            let written = Loop { by_time, marks, switch, result, switch_first, directions };
            forms.push(Self::Written(mistake, written));
        };
        for directions in direction_orders() {
            for kind in plain {
                // With an array of times, searching to the end is right.
                let results: &[_] = match kind {
                    (Fifo, State, _) => &[FirstTaken, LeastTaken, LeastOffered],
                    _ => &[FirstTaken],
                };
                for &result in results {
                    add(kind, false, result, false, directions);
                    add(kind, false, result, true, directions);
                }
            }
        }
        for kind in by_time {
            add(kind, true, FirstTaken, false, Direction::ALL);
        }
        forms
    }

    pub fn mistake(&self) -> Algorithm {
        match self {
            Self::Known(variant) => variant.mistake,
            Self::Written(mistake, _) => *mistake,
        }
    }

    /// What it prints if ties in a heap go to water, and if they go to fire. Heaps differ in that.
    pub fn outputs(&self, grid: &Grid) -> Result<[i32; 2], OutOfMemory> {
        Ok(match self {
            Self::Known(variant) => {
                [printed(finish(async |progress| variant.result(grid, progress).await)?); 2]
            }
            Self::Written(_, written) if written.by_time => {
                [WATER, FIRE].map(|first| printed(written.run(grid, first)))
            }
            Self::Written(_, written) => [printed(written.run(grid, WATER)); 2],
        })
    }
}

/// What keeps a state out of the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Marks {
    State,
    /// An array of times in place of flags.
    StateUnlessBetter,
    Cell,
    CellUnlessBetter,
    /// One step may queue both elements before it marks the cell.
    CellAfterStep,
    /// Marked when taken, but looked at only when queueing.
    CellWhenTaken,
}

/// When the other element is queued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Switch {
    /// On entering an item, at +2.
    Entering,
    /// On leaving an item, at +2.
    Leaving,
    /// The same, in a second loop over the neighbours.
    LeavingInOwnLoop,
    /// While standing on an item, at +0.
    InNoTime,
}

/// Which time at the target is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrival {
    FirstTaken,
    LeastTaken,
    /// The target is never marked.
    LeastOffered,
}

#[derive(Clone, Copy, Debug)]
pub struct Loop {
    by_time: bool,
    marks: Marks,
    switch: Switch,
    result: Arrival,
    switch_first: bool,
    directions: [Direction; 4],
}

impl Loop {
    fn run(&self, grid: &Grid, wins_ties: Layer) -> Option<u32> {
        const NEVER: u32 = u32::MAX;
        let (size, start) = (grid.size(), Node::new(grid.start(), WATER));
        let mut times = vec![[NEVER; 2]; size.area()];
        let (mut queued_in, mut taken) = (vec![NEVER; size.area()], vec![false; size.area()]);
        times[size.index(start.cell)][usize::from(WATER)] = 0;
        queued_in[size.index(start.cell)] = 0;
        let mut queue = BinaryHeap::from([Reverse((0, 0, start, 0))]);
        let (mut step, mut entries, mut least) = (0, 0, NEVER);
        while let Some(Reverse((_, _, from, now))) = queue.pop() {
            if from.cell == grid.target() {
                least = least.min(now);
                if self.result == Arrival::FirstTaken {
                    break;
                }
                continue;
            }
            step += 1;
            taken[size.index(from.cell)] = true;
            self.moves(grid, from, |to, cost| {
                let (cell, layer, time) = (size.index(to.cell), usize::from(to.layer), now + cost);
                let known = times[cell][layer];
                let is_new = match self.marks {
                    Marks::State => known == NEVER,
                    Marks::StateUnlessBetter => time < known,
                    Marks::Cell => queued_in[cell] == NEVER,
                    Marks::CellUnlessBetter => times[cell].iter().all(|&known| time < known),
                    Marks::CellAfterStep => queued_in[cell] >= step,
                    Marks::CellWhenTaken => !taken[cell] && time < known,
                };
                if is_new || (self.result == Arrival::LeastOffered && to.cell == grid.target()) {
                    (times[cell][layer], queued_in[cell]) = (time, step);
                    entries += 1;
                    let priority = 2 * time + u32::from(to.layer != wins_ties);
                    queue.push(Reverse((priority * u32::from(self.by_time), entries, to, time)));
                }
            });
        }
        (least != NEVER).then_some(least)
    }

    fn moves(&self, grid: &Grid, from: Node, mut offer: impl FnMut(Node, u32)) {
        let is_item = |cell| grid.tile(cell) == Some(Tile::Item);
        let mut try_move = |direction, switched: bool| {
            let to = Node::new(from.cell.towards(direction), from.layer ^ Layer::from(switched));
            if switched && self.switch == Switch::InNoTime {
                if is_item(from.cell) {
                    offer(Node::new(from.cell, to.layer), 0);
                }
                return;
            }
            let item = if self.switch == Switch::Entering { to.cell } else { from.cell };
            let admitted = grid.tile(to.cell).is_some_and(|tile| admits(tile, to.layer).is_ok());
            if admitted && (!switched || is_item(item)) {
                offer(to, 1 + u32::from(switched));
            }
        };
        let turns = [self.switch_first, !self.switch_first];
        for index in 0..8 {
            match self.switch {
                Switch::Entering | Switch::Leaving => {
                    try_move(self.directions[index / 2], turns[index % 2]);
                }
                Switch::LeavingInOwnLoop | Switch::InNoTime => {
                    try_move(self.directions[index % 4], turns[index / 4]);
                }
            }
        }
    }
}
