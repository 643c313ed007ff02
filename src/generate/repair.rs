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

    let (mut round, mut next_round) = (VecDeque::from([start]), VecDeque::new());
    let mut taken = 0;
    let mut node = loop {
        if round.is_empty() {
            std::mem::swap(&mut round, &mut next_round);
        }
        let node = round.pop_front().expect("any cell can be broken into");
        if node.cell == grid.target() {
            break node;
        }
        round.try_reserve(5)?;
        next_round.try_reserve(4)?;
        let mut reach = |to: Node, arrival: Arrival, queue: &mut VecDeque<Node>| {
            if arrivals[slot(to)] == Arrival::Never {
                arrivals[slot(to)] = arrival;
                queue.push_back(to);
            }
        };
        for direction in Direction::ALL {
            let to = Node::new(node.cell.towards(direction), node.layer);
            if size.contains(to.cell) {
                let queue = if is_closed(grid, to) { &mut next_round } else { &mut round };
                reach(to, Arrival::Moved(direction), queue);
            }
        }
        if is_closed(grid, node) || grid.tile(node.cell) == Some(Tile::Item) {
            reach(switched(node), Arrival::Switched, &mut round);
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
