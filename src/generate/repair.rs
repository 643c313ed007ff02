//! Giving a maze a route by changing as little as possible.
//!
//! Round `k` floods all that can be reached by breaking into `k` closed cells. On the first route
//! found, each such cell becomes open ground, or an item if the route switches there. Both admit
//! everyone, so no repair can spoil another.

use std::collections::VecDeque;

use super::Stage;
use crate::{
    maze::{Direction, Grid, Tile},
    rules::{Elements, Node, Rules, admits},
    work::OutOfMemory,
};

const STATES_PER_REPORT: usize = 1 << 14;

/// How a state was first reached.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    Never,
    Start,
    Moved(Direction),
    Switched,
}

pub(super) async fn make_route(grid: &mut Grid, stage: Stage<'_>) -> Result<(), OutOfMemory> {
    let size = grid.size();
    let slot = |node: Node| 2 * size.index(node.cell) + usize::from(node.layer);
    let switched = |node: Node| Node::new(node.cell, node.layer ^ 1);
    let mut arrivals = stage.filled(Arrival::Never, 2 * size.area()).await?;
    let start = Elements::PLAIN.start(grid);
    arrivals[slot(start)] = Arrival::Start;

    let (mut round, mut next_round) = (Queue::default(), Queue::default());
    round.push(start)?;
    let mut taken = 0;
    let mut node = loop {
        let node = round.pop().unwrap_or_else(|| {
            std::mem::swap(&mut round, &mut next_round);
            round.pop().expect("any cell can be broken into")
        });
        if node.cell == grid.target() {
            break node;
        }
        let mut reach = |to: Node, arrival: Arrival, queue: &mut Queue| {
            if arrivals[slot(to)] != Arrival::Never {
                return Ok(());
            }
            arrivals[slot(to)] = arrival;
            queue.push(to)
        };
        for direction in Direction::ALL {
            let to = Node::new(node.cell.towards(direction), node.layer);
            if size.contains(to.cell) {
                let queue = if is_closed(grid, to) { &mut next_round } else { &mut round };
                reach(to, Arrival::Moved(direction), queue)?;
            }
        }
        if is_closed(grid, node) || grid.tile(node.cell) == Some(Tile::Item) {
            reach(switched(node), Arrival::Switched, &mut round)?;
        }
        taken += 1;
        if taken % STATES_PER_REPORT == 0 {
            stage.report(taken, arrivals.len()).await;
        }
    };

    for steps in 1_usize.. {
        match arrivals[slot(node)] {
            Arrival::Never | Arrival::Start => break,
            Arrival::Switched => {
                grid.paint(node.cell, Tile::Item);
                node = switched(node);
            }
            Arrival::Moved(direction) => {
                if is_closed(grid, node) {
                    grid.paint(node.cell, Tile::Open);
                }
                node.cell = node.cell.towards(direction.opposite());
            }
        }
        if steps % STATES_PER_REPORT == 0 {
            stage.report(1, 1).await;
        }
    }
    Ok(())
}

fn is_closed(grid: &Grid, node: Node) -> bool {
    grid.tile(node.cell).is_some_and(|tile| admits(tile, node.layer).is_err())
}

/// First in, first out. It grows by pieces, since copying millions of states would drop a frame.
#[derive(Default)]
struct Queue(VecDeque<VecDeque<Node>>);

impl Queue {
    const PIECE: usize = 1 << 12;

    fn push(&mut self, node: Node) -> Result<(), OutOfMemory> {
        match self.0.back_mut() {
            Some(piece) if piece.len() < Self::PIECE => piece.push_back(node),
            _ => {
                let mut piece = VecDeque::new();
                piece.try_reserve_exact(Self::PIECE)?;
                piece.push_back(node);
                self.0.push_back(piece);
            }
        }
        Ok(())
    }

    fn pop(&mut self) -> Option<Node> {
        if self.0.len() > 1 && self.0[0].is_empty() {
            self.0.pop_front();
        }
        self.0.front_mut()?.pop_front()
    }
}
