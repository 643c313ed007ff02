//! Giving a maze a route by changing as little as possible.
//!
//! The flood pays 1 to break into a closed cell, and nothing else. On the first route found, each
//! such cell becomes open ground, or an item if the route switches there. Both admit everyone, so
//! no repair can spoil another. Seeds are frozen, and so is the order of the moves.

use crate::{
    flood::{Flood, Keep},
    generate::stage::Stage,
    maze::{Direction, Grid},
    puzzle::{Tile, applese::ITEM},
    rules::{Node, Rules},
    work::OutOfMemory,
};

const CELLS_PER_REPORT: usize = 1 << 14;

pub(super) async fn make_route(grid: &mut Grid, stage: Stage<'_>) -> Result<(), OutOfMemory> {
    let size = grid.size();
    let moves = |from: Node, offers: &mut Vec<(Node, u32)>| {
        let beside = Direction::ALL.map(|way| Node::new(from.cell.towards(way), from.layer));
        let inside = beside.into_iter().filter(|to| size.contains(to.cell));
        offers.extend(inside.map(|to| (to, is_closed(grid, to).into())));
        if is_closed(grid, from) || grid.tile(from.cell) == Some(ITEM) {
            offers.push((Node::new(from.cell, from.layer ^ 1), 0));
        }
    };
    let report = async |taken| stage.report(taken, 2 * size.area()).await;
    let mut flood = Flood::new(size, 2, Keep::Parents)?;
    let spread =
        flood.spread(Rules::starts(grid), |node| node.cell == grid.target(), moves, report).await?;

    let (target, _) = spread.last.expect("any cell can be broken into");
    for (done, node) in (1..).zip(flood.ancestry(target)) {
        if flood.parent(node).is_some_and(|parent| parent.cell == node.cell) {
            grid.paint(node.cell, ITEM);
        } else if is_closed(grid, node) {
            grid.paint(node.cell, Tile::GROUND);
        }
        if done % CELLS_PER_REPORT == 0 {
            stage.report(1, 1).await;
        }
    }
    Ok(())
}

fn is_closed(grid: &Grid, node: Node) -> bool {
    grid.tile(node.cell).is_some_and(|tile| grid.puzzle().enter(tile, node.layer).is_err())
}
