//! The least time alone, with nothing recorded.

use crate::{
    flood::{Flood, Keep},
    maze::Grid,
    puzzle::applese,
    rules::{Node, Rules},
    work::{OutOfMemory, Progress},
};

/// The least time from a start to a target, or `None` if there is no route.
pub async fn least_time(grid: &Grid, progress: &Progress) -> Result<Option<u32>, OutOfMemory> {
    if grid.puzzle().id == applese::ID && grid.all_ends().count() == 2 {
        return super::applese::least_time(grid, progress).await;
    }
    let rules = Rules::plain(grid)?;
    let states = grid.size().area() * usize::from(rules.layers());
    let moves = |from, offers: &mut Vec<(Node, u32)>| {
        rules.moves(grid, from, |next| offers.extend(next.cost.map(|cost| (next.to, cost))));
    };
    let report = async |taken| progress.report(taken, states).await;
    let spread = Flood::new(grid.size(), rules.layers(), Keep::Times)?
        .spread(Rules::starts(grid), |node| rules.is_goal(grid, node), moves, report)
        .await?;
    Ok(spread.last.filter(|_| spread.arrived).map(|(_, time)| time))
}
