//! The least time alone, with nothing recorded.

use std::collections::VecDeque;

use crate::{
    maze::Grid,
    rules::{Elements, Rules},
    work::{OutOfMemory, Progress, filled},
};

/// The least time from the start to the target, or `None` if there is no route.
pub async fn least_time(grid: &Grid, progress: &Progress) -> Result<Option<u32>, OutOfMemory> {
    let (rules, size) = (Elements::PLAIN, grid.size());
    let mut seen = filled([false; 2], size.area())?;
    let mut queue = VecDeque::from([(rules.start(grid), 0)]);
    let mut taken = 0;
    while let Some((node, time)) = queue.pop_front() {
        if rules.is_goal(grid, node) {
            return Ok(Some(time));
        }
        rules.moves(grid, node, |next| {
            if next.cost.is_ok()
                && !std::mem::replace(
                    &mut seen[size.index(next.to.cell)][usize::from(next.to.layer)],
                    true,
                )
            {
                queue.push_back((next.to, time + 1));
            }
        });
        taken += 1;
        if taken % 65_536 == 0 {
            progress.report(taken, 2 * size.area()).await;
        }
    }
    Ok(None)
}
