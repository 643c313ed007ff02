//! What to clear so that a target can be reached.

use crate::{
    flood::{Buckets, Flood, Keep, STATES_PER_REPORT, Table},
    maze::{Cell, Grid},
    puzzle::{Refusal, Tile},
    rules::{Jumped, Move, Node, Rules},
    search::least_time,
    work::{OutOfMemory, Progress},
};

/// A few cells that open a route when all are cleared, and don't when any one is kept. Empty if
/// there is a route already, or none was found to clear.
pub async fn cells_to_clear(grid: &Grid, progress: &Progress) -> Result<Vec<Cell>, OutOfMemory> {
    let (mut cleared, rules) = (grid.copy()?, Rules::plain(grid)?);
    let mut cells = Vec::new();
    if grid.is_wall(grid.start()) {
        cleared.paint(grid.start(), Tile::GROUND);
        cells.push(grid.start());
    }
    let mut breach = cheapest_breach(&cleared, &rules, progress).await?;
    breach.retain(|&cell| cleared.paint(cell, Tile::GROUND).is_some());
    // A cleared tile also loses its effect, which the route may have needed on another visit.
    if least_time(&cleared, &Progress::default()).await?.is_none() {
        return Ok(Vec::new());
    }
    // The breach pays for a cell once in each layer, so it may have passed over a way back through
    // its own holes.
    restore_needless(grid, &mut cleared, &rules, &breach, progress).await?;
    // `rules` still pair any teleport that was cleared, so what they allow may be no route.
    if least_time(&cleared, &Progress::default()).await?.is_some() {
        breach.retain(|&cell| cleared.tile(cell) == Some(Tile::GROUND));
    }
    cells.append(&mut breach);
    Ok(cells)
}

/// Gives each cell its tile back, from the last to the first, if that leaves a route.
///
/// A search for each cell would take cubic time. So the cells are halved again and again: a search
/// keeps out of a range of them, and those of its two halves carry on from where it was stopped.
async fn restore_needless(
    grid: &Grid,
    cleared: &mut Grid,
    rules: &Rules,
    cells: &[Cell],
    progress: &Progress,
) -> Result<(), OutOfMemory> {
    let mut places = Table::new(grid.size(), 1)?;
    for (place, &cell) in (1..).zip(cells) {
        *places.slot(Node::new(cell, 0))? = place;
    }
    // The first place of the range whose search reached each state. Ranges go from last to first, so
    // a later place than the current range's is left over from one that doesn't contain it.
    let mut reached = Table::new(grid.size(), rules.layers())?;
    let starts: Vec<Node> = Rules::starts(cleared).collect();
    let mut ranges = vec![(1, cells, starts, Jumped::default())];
    let (mut offers, mut taken) = (Vec::new(), 0);
    while let Some((first, range, seeds, mut jumped)) = ranges.pop() {
        let restore = |cleared: &mut Grid| {
            for &cell in range {
                cleared.paint(cell, grid.tile(cell).unwrap_or(Tile::GROUND));
            }
        };
        let is_single = range.len() <= 1;
        if is_single {
            restore(cleared);
        }
        let kept_out = first..first + if is_single { 0 } else { range.len() as u32 };
        let (mut queue, mut stopped, mut arrived) = (Buckets::new(), Vec::new(), false);
        for seed in seeds {
            queue.push(0, seed)?;
        }
        while !arrived && let Some((_, from)) = queue.pop(false) {
            arrived = rules.is_goal(grid, from);
            offer_moves(cleared, rules, from, &mut jumped, &mut offers);
            for (to, refused) in offers.drain(..) {
                if kept_out.contains(&places.get(Node::new(to.cell, 0))) {
                    if stopped.last() != Some(&from) {
                        stopped.push(from);
                    }
                } else if refused == 0 && !(1..=first).contains(&reached.get(to)) {
                    *reached.slot(to)? = first;
                    queue.push(0, to)?;
                }
            }
            taken += 1;
            if taken % STATES_PER_REPORT == 0 {
                progress.report(cells.len() + 1 - first as usize - range.len(), cells.len()).await;
            }
        }
        if arrived {
            restore(cleared);
        } else if let [cell] = *range {
            cleared.paint(cell, Tile::GROUND);
        } else if !is_single {
            let (early, late) = range.split_at(range.len() / 2);
            ranges.push((first, early, stopped.clone(), jumped.clone()));
            ranges.push((first + early.len() as u32, late, stopped, jumped));
        }
    }
    Ok(())
}

/// Where each move on the grid leads, with 1 if it is refused and otherwise 0.
fn offer_moves(
    grid: &Grid,
    rules: &Rules,
    from: Node,
    jumped: &mut Jumped,
    offers: &mut Vec<(Node, u32)>,
) {
    let mut offer = |next: Move| {
        if next.cost != Err(Refusal::OffGrid) {
            offers.push((next.to, next.cost.is_err().into()));
        }
    };
    rules.moves(grid, from, &mut offer);
    rules.jump(grid, from, jumped, &mut offer);
}

/// The closed cells on a route that enters few of them, in the route's order.
async fn cheapest_breach(
    grid: &Grid,
    rules: &Rules,
    progress: &Progress,
) -> Result<Vec<Cell>, OutOfMemory> {
    let states = grid.size().area() * usize::from(rules.layers());
    let mut jumped = Jumped::default();
    let moves = |from, offers: &mut Vec<_>| offer_moves(grid, rules, from, &mut jumped, offers);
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
