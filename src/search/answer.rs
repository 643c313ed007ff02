//! The least time alone, with nothing recorded.

use super::sweep::Sweep;
use crate::{
    format::judge_output,
    maze::Grid,
    puzzle::applese,
    work::{OutOfMemory, Progress},
};

/// The least time from a start to a target, or `None` if there is no route.
pub async fn least_time(grid: &Grid, progress: &Progress) -> Result<Option<u32>, OutOfMemory> {
    if grid.puzzle().id == applese::ID && grid.all_ends().count() == 2 {
        return super::applese::least_time(grid, progress).await;
    }
    Ok(Sweep::new(grid, false)?.run(progress).await?.map(|(_, time)| time))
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
    let mut sweep = Sweep::new(grid, true)?;
    let goal = sweep.run(progress).await?;
    let route = goal.map_or(Vec::new(), |(goal, _)| sweep.route(goal));
    Ok(judge_output(puzzle, puzzle.score(goal.map(|(_, time)| time)), &route))
}
