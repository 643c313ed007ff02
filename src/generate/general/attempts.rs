//! Drawing mazes until one needs the rule, and choosing the parameters.

use std::sync::Arc;

use super::{
    draft::Draft, furnish::zones_wanted, merit::Flaws, pace::Pace, roles::Roles, sharpen::sharpen,
};
use crate::{
    generate::{
        random::Random,
        recipe::{Demands, Recipe, Style, Unmet},
    },
    maze::Grid,
    puzzle::{Promise, Puzzle},
    work::{OutOfMemory, Progress},
};

/// The cells to draw in all before a small flaw is put up with. Small mazes often miss.
const PATIENCE: usize = 400_000;
/// Up to this size, one style looks much like another.
const STYLELESS_CELLS: usize = 150;

/// The first maze with no flaw, or else the best of those drawn.
pub(super) async fn best_of_attempts(
    puzzle: &Arc<Puzzle>,
    recipe: Recipe,
    demands: &Demands,
    progress: &Progress,
) -> Result<Result<Grid, Unmet>, OutOfMemory> {
    let (size, cells) = (recipe.size, recipe.size.area());
    let usual = (cells.isqrt().isqrt() / 2 + 1).min(9) as u32;
    let Some(mut chosen) = with_values(puzzle, demands, usual, cells) else {
        return Ok(Err(Unmet::TooManyStates));
    };
    let (roles, pace) = (Roles::of(puzzle), Pace::new(progress, cells));
    let (zones, density) = (zones_wanted(&chosen, &roles, cells), recipe.density.min(100).into());
    let (mut random, mut best) = (Random::new(recipe.seed), None::<(Flaws, Grid)>);
    for attempt in 0.. {
        let is_idle = best.as_ref().is_none_or(|best| best.0.idle_rules > 0);
        let attempts =
            if is_idle { (PATIENCE / cells).clamp(6, 600) } else { (PATIENCE / cells).min(100) };
        if attempt >= attempts {
            break;
        }
        // A maze that needs the rule comes before the density, the zones and at last the style.
        let mut draft = Draft { style: recipe.style, size, density, zones };
        if attempt >= attempts / 3 {
            draft.density = random.below(101);
            draft.zones = 1 + random.below(zones as u32 + 1) as usize;
            chosen = with_values(puzzle, demands, 1 + random.below(usual), cells).unwrap_or(chosen);
        }
        if is_idle && attempt >= attempts / 2 && cells <= STYLELESS_CELLS {
            draft.style = Style::Mixed;
        }
        pace.pause().await;
        let Some(mut grid) = draft.draw(&chosen, &roles, &mut random, &pace).await? else {
            continue;
        };
        let route = sharpen(&mut grid, &roles, &mut random, &pace).await?;
        let open = puzzle.output.below.filter(|&index| demands.value(index).is_none());
        if let Some((index, route)) = open.zip(route.as_ref()) {
            grid = just_in_time(grid, index, route.time);
        }
        let flaws = Flaws::of(&grid, route.as_ref(), (&roles, zones), &pace).await?;
        if best.as_ref().is_none_or(|best| flaws < best.0) {
            best = Some((flaws, grid));
        }
        if flaws == Flaws::default() {
            break;
        }
    }
    Ok(best.map(|best| best.1).ok_or(Unmet::NoRoom))
}

/// The puzzle with the values that were asked for, and otherwise as near to `spare` layers beside the
/// first as the limits allow. `None` if there are too many states.
fn with_values(
    puzzle: &Arc<Puzzle>,
    demands: &Demands,
    spare: u32,
    cells: usize,
) -> Option<Arc<Puzzle>> {
    let most =
        if puzzle.promises(Promise::ParametersWithinCells) { cells as u32 } else { u32::MAX };
    (1..=spare).rev().find_map(|spare| {
        let values = puzzle.input.parameters.iter().enumerate().map(|(index, parameter)| {
            let limits = &parameter.limits;
            let wanted = if puzzle.layers_follow == Some(index) { spare } else { *limits.start() };
            demands.value(index).unwrap_or(wanted.min(most).clamp(*limits.start(), *limits.end()))
        });
        puzzle.with_values(&values.collect::<Vec<_>>()).filter(|puzzle| puzzle.holds(cells))
    })
}

/// Sets the time limit so that only the best routes beat it. It passes the judge's only if the size does.
fn just_in_time(grid: Grid, index: usize, time: u32) -> Grid {
    let puzzle = grid.puzzle();
    if puzzle.layers_follow == Some(index) {
        return grid;
    }
    let limits = &puzzle.input.parameters[index].limits;
    let most = if grid.is_within_limits() { *limits.end() } else { u32::MAX };
    let limit = (time + puzzle.output.add + 1).clamp(*limits.start(), most);
    grid.with_value(index, limit).unwrap_or(grid)
}
