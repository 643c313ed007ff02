//! Changing a few cells of a maze, so that a mistake gets it wrong.

use super::{goal::Goal, trap};
use crate::{
    explain::cells_to_clear,
    generate::{hunt::budget, random::Random},
    maze::{End, Grid},
    mistakes::{Algorithm, Form},
    puzzle::Tile,
    search::{Plan, Run},
    work::{OutOfMemory, Progress},
};

/// Tries with one trap, in its different turns.
const TURNS: u32 = 24;

/// The maze, with a route, as few cells changed as could be found, and this form wrong on it.
pub async fn expose(
    maze: &Grid,
    form: Form,
    progress: &Progress,
) -> Result<Option<Grid>, OutOfMemory> {
    let (mut goal, mut random) = (Goal::new(0, vec![form]), Random::new(0));
    let (budget, mut best) = (budget(maze.size().area()), None);
    if goal.is_met(maze).await? {
        return Ok(Some(maze.clone()));
    }
    let mut fewest = usize::MAX;
    // Once there is a way, only a part of the budget goes on a shorter one.
    while fewest > 1 && goal.spent < if best.is_some() { budget / 3 } else { budget } {
        progress.report(goal.spent, budget).await;
        let Some(mut found) = attempt(maze, &mut goal, &mut random).await? else { continue };
        restore(&mut found, maze, &mut goal, usize::MAX, &mut random).await?;
        let count = maze.differences(&found).len();
        if count < fewest {
            (fewest, best) = (count, Some(found));
        }
    }
    Ok(best)
}

/// One round of tries: a few cells near the route, and then a trap at one end.
pub(super) async fn attempt(
    maze: &Grid,
    goal: &mut Goal,
    random: &mut Random,
) -> Result<Option<Grid>, OutOfMemory> {
    let quiet = Progress::default();
    let run = Run::complete(maze, Plan::of(Algorithm::Dijkstra), &quiet).await?;
    let route = run.goal().map_or_else(Vec::new, |goal| run.recording().route(goal));
    // Small mazes have no room for a trap, and are cheap to try.
    for _ in 0..(20_000 / maze.size().area()).clamp(4, 400) {
        let (mut changed, mut near) = (maze.clone(), maze.start());
        for count in 0..=random.below(5) {
            if count == 0 || random.chance(1, 3) {
                near = route
                    .get(random.below(route.len() as u32) as usize)
                    .map_or(near, |node| node.cell);
            }
            let offset = (random.below(3) as i16 - 1, random.below(3) as i16 - 1);
            changed.paint(near.moved(offset), random.tile(maze.puzzle()));
        }
        if goal.is_met(&changed).await? {
            return Ok(Some(changed));
        }
    }

    let end = End::BOTH[random.below(2) as usize];
    let Some(trap) = trap::find(maze, end, goal, random).await? else { return Ok(None) };
    for _ in 0..TURNS {
        let Some(mut laid) = trap::lay(maze, &trap, end, random) else { continue };
        if goal.answer(&laid).await?.is_none() {
            goal.spent += 4 * maze.size().area();
            for cell in cells_to_clear(&laid, &quiet).await? {
                laid.paint(cell, Tile::GROUND);
            }
        }
        if goal.is_met(&laid).await? {
            return Ok(Some(laid));
        }
    }
    Ok(None)
}

/// Gives back each changed cell that the goal can do without, until `limit` has been spent.
pub(super) async fn restore(
    changed: &mut Grid,
    original: &Grid,
    goal: &mut Goal,
    limit: usize,
    random: &mut Random,
) -> Result<(), OutOfMemory> {
    loop {
        let cells = random.shuffled(original.differences(changed));
        let mut kept = 0;
        for &cell in &cells {
            if goal.spent >= limit {
                return Ok(());
            }
            let needed = original.tile(cell).and_then(|tile| changed.paint(cell, tile));
            if let Some(tile) = needed
                && !goal.is_met(changed).await?
            {
                changed.paint(cell, tile);
                kept += 1;
            }
        }
        // Giving one cell back can make another needless.
        if kept == cells.len() {
            return Ok(());
        }
    }
}
