//! What to clear so that the target can be reached.

use crate::{
    maze::{Cell, Direction, Grid, Tile},
    rules::{Elements, Node, Refusal, Rules},
    search::{Run, least_time},
    work::{OutOfMemory, Progress, filled},
};

const RULES: Elements = Elements::PLAIN;

/// A few cells that open a route when all are cleared, and don't when any one is kept.
/// Empty if there is a route already.
pub async fn cells_to_clear(grid: &Grid, progress: &Progress) -> Result<Vec<Cell>, OutOfMemory> {
    let mut cells = cheapest_breach(grid, progress).await?;
    let mut cleared = grid.copy()?;
    let tiles: Vec<Tile> =
        cells.iter().filter_map(|&cell| cleared.paint(cell, Tile::Open)).collect();
    // The breach pays twice for a cell that it crosses as both elements, so it may have passed over
    // a way back through its own holes. Clearing never closes a way, so one pass finds all to spare.
    for (index, &tile) in tiles.iter().enumerate().rev() {
        progress.report(tiles.len() - index, tiles.len()).await;
        cleared.paint(cells[index], tile);
        if least_time(&cleared, &Progress::default()).await?.is_some() {
            cells.remove(index);
        } else {
            cleared.paint(cells[index], Tile::Open);
        }
    }
    Ok(cells)
}

/// How a state was first reached.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Unseen,
    Start,
    Moved(Direction),
    Switched,
}

/// The closed cells on a route that enters as few of them as possible, in the route's order.
async fn cheapest_breach(grid: &Grid, progress: &Progress) -> Result<Vec<Cell>, OutOfMemory> {
    let (size, start) = (grid.size(), RULES.start(grid));
    let index = |node: Node| size.index(node.cell) * 2 + usize::from(node.layer);
    let mut ways = filled(Way::Unseen, size.area() * 2)?;
    ways[index(start)] = Way::Start;
    // Everything that costs no further cell is explored before anything behind one.
    let (mut free, mut behind) = (std::collections::VecDeque::from([start]), Vec::new());
    let mut taken = 0;
    let mut node = loop {
        let Some(from) = free.pop_front() else {
            free.extend(behind.drain(..));
            continue;
        };
        if RULES.is_goal(grid, from) {
            break from;
        }
        RULES.moves(grid, from, |next| {
            if next.cost != Err(Refusal::OffGrid) && ways[index(next.to)] == Way::Unseen {
                ways[index(next.to)] = next.direction.map_or(Way::Switched, Way::Moved);
                if next.cost.is_ok() { free.push_back(next.to) } else { behind.push(next.to) }
            }
        });
        taken += 1;
        if taken % Run::SLICE as usize == 0 {
            progress.report(taken, ways.len()).await;
        }
    };
    let mut cells = Vec::new();
    loop {
        let closed =
            grid.tile(node.cell).is_some_and(|tile| RULES.admits(tile, node.layer).is_err());
        if closed && !cells.contains(&node.cell) {
            cells.push(node.cell);
        }
        match ways[index(node)] {
            Way::Moved(direction) => node.cell = node.cell.towards(direction.opposite()),
            Way::Switched => node.layer ^= 1,
            Way::Start | Way::Unseen => break,
        }
    }
    cells.reverse();
    Ok(cells)
}
