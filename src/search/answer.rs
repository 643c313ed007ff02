//! The least time alone, with nothing recorded.

use crate::{
    flood::{Flood, Keep},
    format::judge_output,
    maze::{Direction, Grid},
    puzzle::applese,
    rules::{Jumped, Move, Node, Rules},
    work::{OutOfMemory, Progress},
};

/// The least time from a start to a target, or `None` if there is no route.
pub async fn least_time(grid: &Grid, progress: &Progress) -> Result<Option<u32>, OutOfMemory> {
    if grid.puzzle().id == applese::ID && grid.all_ends().count() == 2 {
        return super::applese::least_time(grid, progress).await;
    }
    Ok(spread(grid, Keep::Times, progress).await?.1.map(|(_, time)| time))
}

/// The judge's number, or `None` where it wants its words for no route.
pub async fn answer(grid: &Grid, progress: &Progress) -> Result<Option<u32>, OutOfMemory> {
    Ok(grid.puzzle().score(least_time(grid, progress).await?))
}

/// Exactly what the judge wants printed for one case.
pub async fn output(grid: &Grid, progress: &Progress) -> Result<String, OutOfMemory> {
    let puzzle = grid.puzzle();
    if puzzle.output.route.is_none() {
        return Ok(judge_output(puzzle, answer(grid, progress).await?, &[]));
    }
    let (flood, goal) = spread(grid, Keep::Both, progress).await?;
    let step_to = |node: Node| {
        let from = flood.parent(node)?.cell;
        Direction::ALL.into_iter().find(|&way| from.towards(way) == node.cell)
    };
    let mut route: Vec<_> =
        goal.iter().flat_map(|goal| flood.ancestry(goal.0)).filter_map(step_to).collect();
    route.reverse();
    Ok(judge_output(puzzle, puzzle.score(goal.map(|goal| goal.1)), &route))
}

async fn spread(
    grid: &Grid,
    keep: Keep,
    progress: &Progress,
) -> Result<(Flood, Option<(Node, u32)>), OutOfMemory> {
    let (rules, mut jumped) = (Rules::plain(grid)?, Jumped::default());
    let states = grid.size().area() * usize::from(rules.layers());
    let moves = |from, offers: &mut Vec<(Node, u32)>| {
        let mut offer = |next: Move| offers.extend(next.cost.map(|cost| (next.to, cost)));
        rules.moves(grid, from, &mut offer);
        rules.jump(grid, from, &mut jumped, &mut offer);
    };
    let report = async |taken| progress.report(taken, states).await;
    let mut flood = Flood::new(grid.size(), rules.layers(), keep)?;
    let spread =
        flood.spread(Rules::starts(grid), |node| rules.is_goal(grid, node), moves, report).await?;
    Ok((flood, spread.last.filter(|_| spread.arrived)))
}
