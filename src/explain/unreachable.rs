//! What to clear so that a target can be reached.

use crate::{
    flood::{Flood, Keep},
    maze::{Cell, Grid},
    puzzle::{Refusal, Tile},
    rules::{Jumped, Move, Node, Rules},
    search::least_time,
    work::{OutOfMemory, Progress},
};

/// A few cells that open a route when all are cleared, and don't when any one is kept. Empty if
/// there is a route already, or none was found to clear.
pub async fn cells_to_clear(grid: &Grid, progress: &Progress) -> Result<Vec<Cell>, OutOfMemory> {
    let has_route =
        async |grid: &Grid| least_time(grid, &Progress::default()).await.map(|time| time.is_some());
    let mut cleared = grid.copy()?;
    let mut cells: Vec<(Cell, Tile)> = Vec::new();
    let mut clear = |cleared: &mut Grid, cell| {
        cells.extend(cleared.paint(cell, Tile::GROUND).map(|tile| (cell, tile)));
    };
    if grid.is_wall(grid.start()) {
        clear(&mut cleared, grid.start());
    }
    for cell in cheapest_breach(&cleared, progress).await? {
        clear(&mut cleared, cell);
    }
    // A cleared tile also loses its effect, which the route may have needed on another visit.
    if !has_route(&cleared).await? {
        return Ok(Vec::new());
    }
    // The breach pays for a cell once in each layer, so it may have passed over a way back through
    // its own holes.
    let count = cells.len();
    for index in (0..count).rev() {
        progress.report(count - index, count).await;
        let (cell, tile) = cells[index];
        cleared.paint(cell, tile);
        if has_route(&cleared).await? {
            cells.remove(index);
        } else {
            cleared.paint(cell, Tile::GROUND);
        }
    }
    Ok(cells.into_iter().map(|(cell, _)| cell).collect())
}

/// The closed cells on a route that enters few of them, in the route's order.
async fn cheapest_breach(grid: &Grid, progress: &Progress) -> Result<Vec<Cell>, OutOfMemory> {
    let rules = Rules::plain(grid)?;
    let states = grid.size().area() * usize::from(rules.layers());
    let mut jumped = Jumped::default();
    let moves = |from, offers: &mut Vec<(Node, u32)>| {
        let mut offer = |next: Move| {
            if next.cost != Err(Refusal::OffGrid) {
                offers.push((next.to, next.cost.is_err().into()));
            }
        };
        rules.moves(grid, from, &mut offer);
        rules.jump(grid, from, &mut jumped, &mut offer);
    };
    let report = async |taken| progress.report(taken, states).await;
    let mut flood = Flood::new(grid.size(), rules.layers(), Keep::Parents)?;
    let spread =
        flood.spread(Rules::starts(grid), |node| rules.is_goal(grid, node), moves, report).await?;

    let is_breached = |&node: &Node| {
        let is_legal = |next: &Move| next.to == node && next.cost.is_ok();
        flood.parent(node).is_some_and(|parent| !rules.all_moves(grid, parent).iter().any(is_legal))
    };
    let route =
        spread.last.filter(|_| spread.arrived).into_iter().flat_map(|last| flood.ancestry(last.0));
    let mut cells: Vec<Cell> = route.filter(is_breached).map(|node| node.cell).collect();
    cells.reverse();
    Ok(cells)
}
