//! Changes that take knowing the route.

use std::collections::BTreeSet;

use super::{
    draft::is_outer_wall,
    pace::Pace,
    roles::Roles,
    routes::{Route, Routes},
};
use crate::{
    generate::random::Random,
    maze::{Cell, Grid},
    puzzle::{Promise, Tile},
    work::OutOfMemory,
};

/// How often tolls are laid on the best route, to drive it off the straight way.
const TOLL_ROUNDS: u32 = 3;

/// Gives a maze a route if it can, makes its leaps and its tolls count, and returns the best route.
pub(super) async fn sharpen(
    grid: &mut Grid,
    roles: &Roles,
    random: &mut Random,
    pace: &Pace<'_>,
) -> Result<Option<Route>, OutOfMemory> {
    let mut best = Routes::new(grid, pace)?.best().await?;
    if best.is_none() {
        clear_a_way(grid, roles, pace).await?;
        best = Routes::new(grid, pace)?.best().await?;
    }
    if let Some(&toll) = roles.tolls.last().filter(|&&toll| toll != roles.wall) {
        best = lay_tolls(grid, best, (roles.floor, toll), random, pace).await?;
    }
    // With nothing to lay on the route, its end moves to where the fewest steps mislead.
    if let Some(route) = best.as_ref().filter(|_| roles.costs_differ && roles.tolls.is_empty()) {
        let (routes, target) = (Routes::new(grid, pace)?, route.nodes[0].cell);
        let may_move = !grid.puzzle().promises(Promise::WalledButGoal) && !roles.has_devices();
        if may_move
            && routes.with_fewest_steps().await? <= Some(route.time)
            && let Some(cell) = routes.misleading_cell(roles.floor).await?
            && grid.move_end(target, cell).is_some()
        {
            grid.paint(target, roles.floor);
            best = Routes::new(grid, pace)?.best().await?;
        }
    }
    if let Some(route) = best.as_ref().filter(|_| roles.leaps) {
        pinch(grid, route, roles, random);
    }
    Ok(best)
}

/// Lays tolls along the best route until a longer one is cheaper, and returns that.
async fn lay_tolls(
    grid: &mut Grid,
    mut best: Option<Route>,
    (floor, toll): (Tile, Tile),
    random: &mut Random,
    pace: &Pace<'_>,
) -> Result<Option<Route>, OutOfMemory> {
    let mut laid = BTreeSet::new();
    for _ in 0..TOLL_ROUNDS {
        let Some(route) = &best else { break };
        if Routes::new(grid, pace)?.with_fewest_steps().await? > Some(route.time) {
            break;
        }
        let length = route.nodes.len().div_ceil(2);
        let first = random.below((route.nodes.len() - length) as u32 + 1) as usize;
        for node in &route.nodes[first..][..length] {
            if grid.tile(node.cell) == Some(floor) && grid.end_at(node.cell).is_none() {
                grid.paint(node.cell, toll);
                laid.insert(node.cell);
            }
        }
        best = Routes::new(grid, pace)?.best().await?;
    }
    // Those that it still passes have turned no one aside.
    let passed = best.iter().flat_map(|route| &route.nodes).filter(|it| laid.contains(&it.cell));
    if passed.filter_map(|node| grid.paint(node.cell, floor)).count() > 0 {
        best = Routes::new(grid, pace)?.best().await?;
    }
    Ok(best)
}

/// The zones are joined side to side, which is no use to some moves, such as a knight's.
async fn clear_a_way(grid: &mut Grid, roles: &Roles, pace: &Pace<'_>) -> Result<(), OutOfMemory> {
    let may_clear = |cell: Cell| {
        let hinders = |tile| tile == roles.wall || roles.others.contains(&tile);
        !is_outer_wall(grid, cell) && grid.tile(cell).is_some_and(hinders)
    };
    let cells = Routes::new(grid, pace)?.in_the_way(may_clear).await?;
    for cell in cells {
        grid.paint(cell, roles.floor);
    }
    Ok(())
}

/// Where the route cuts a wall's corner, often makes it pass between two. It stays the best route.
fn pinch(grid: &mut Grid, route: &Route, roles: &Roles, random: &mut Random) {
    let on_route: BTreeSet<Cell> = route.nodes.iter().map(|node| node.cell).collect();
    for pair in route.nodes.windows(2) {
        let (one, other) = (pair[0].cell, pair[1].cell);
        let elbows = [Cell::new(one.row, other.column), Cell::new(other.row, one.column)];
        let hugs_wall = elbows.iter().any(|&elbow| grid.tile(elbow) == Some(roles.wall));
        if one.distance(other) > 3 || !hugs_wall || random.chance(1, 3) {
            continue;
        }
        for elbow in elbows {
            let is_free = !on_route.contains(&elbow) && grid.end_at(elbow).is_none();
            if is_free && grid.tile(elbow) == Some(roles.floor) {
                grid.paint(elbow, roles.wall);
            }
        }
    }
}
