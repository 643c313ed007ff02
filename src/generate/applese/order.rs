//! A maze to order: one that needs switches, or that a mistake gets wrong.

use super::{
    expose::{attempt, restore},
    goal::Goal,
    rivers,
    styles::generate,
};
use crate::{
    generate::{
        hunt::budget,
        random::Random,
        recipe::{Demands, Recipe, Unmet},
    },
    maze::Grid,
    mistakes::Form,
    work::{OutOfMemory, Progress},
};

/// A maze of the recipe's style with a route, changed as far as the demands need.
pub async fn generate_to_order(
    recipe: Recipe,
    (demands, forms): (&Demands, Vec<Form>),
    progress: &Progress,
) -> Result<Result<Grid, Unmet>, OutOfMemory> {
    if demands.switches == 0 && demands.breaks.is_none() {
        return generate(recipe, progress).await.map(Ok);
    }
    let cells = recipe.size.area();
    let (mut goal, mut switches) =
        (Goal::new(demands.switches, forms), Goal::new(demands.switches, Vec::new()));
    let (mut random, mut seed) = (Random::new(!recipe.seed), recipe.seed);
    while goal.spent + switches.spent < budget(cells) {
        progress.report(goal.spent + switches.spent, budget(cells)).await;
        let mut maze =
            generate(Recipe { seed, solvable: true, ..recipe }, &Progress::default()).await?;
        seed = random.below(u32::MAX);
        // Making a maze and its rivers takes a few floods.
        goal.spent += 200 + 6 * cells;
        if !switches.is_met(&maze).await? {
            let has_room = rivers::add(&mut maze, demands.switches, &mut random).await?;
            if !has_room || !switches.is_met(&maze).await? {
                continue;
            }
        }
        if demands.breaks.is_none() || goal.is_met(&maze).await? {
            return Ok(Ok(maze));
        }
        if let Some(mut found) = attempt(&maze, &mut goal, &mut random).await? {
            restore(&mut found, &maze, &mut goal, budget(cells) / 2, &mut random).await?;
            return Ok(Ok(found));
        }
    }
    Ok(Err(Unmet::NotFound { switches: demands.switches, breaks: demands.breaks }))
}
