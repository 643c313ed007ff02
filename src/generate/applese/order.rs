//! A maze to order: one that needs switches, or that a mistake gets wrong.

use super::{
    recipe::{Recipe, generate},
    rivers,
};
use crate::{
    generate::{
        expose::{MOST_ORDERED_CELLS, attempt, budget, restore},
        goal::Goal,
        random::Random,
    },
    language::{Language, Say},
    maze::Grid,
    mistakes::{Algorithm, Form},
    puzzle::applese,
    say,
    work::{OutOfMemory, Progress},
};

/// The default asks for nothing, and gives the recipe's own maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demands {
    /// Every shortest route has at least this many.
    pub switches: u32,
    /// Every form of it gives a wrong answer.
    pub breaks: Option<Algorithm>,
}

/// Why an order was not met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmet {
    TooLarge,
    NotFound(Demands),
}

impl Say for Unmet {
    fn say(&self, language: Language) -> String {
        match self {
            Self::TooLarge => say!(
                language,
                "A maze made to order has at most {MOST_ORDERED_CELLS} cells, such as 300 × 300.",
                "按要求生成的迷宫最多 {MOST_ORDERED_CELLS} 格，例如 300 × 300。"
            ),
            Self::NotFound(Demands { breaks: Some(Algorithm::SwappedSize), .. }) => say!(
                language,
                "No such maze was found. Swapping n and m does harm only where rows and columns differ.",
                "没有找到符合要求的迷宫。只有行数和列数不同时，n 和 m 写反才会出错。"
            ),
            Self::NotFound(Demands { switches: 0, .. }) => say!(
                language,
                "No such maze was found. Try more rows and columns.",
                "没有找到符合要求的迷宫。请增加行数和列数再试。"
            ),
            Self::NotFound(_) => say!(
                language,
                "No such maze was found. Try a larger size, fewer switches, or corridors, whose routes are longer.",
                "没有找到符合要求的迷宫。请试试加大迷宫、减少切换次数，或改用路线更长的走廊样式。"
            ),
        }
    }
}

/// A maze of the recipe's style with a route, changed as far as the demands need.
pub async fn generate_to_order(
    recipe: Recipe,
    demands: Demands,
    progress: &Progress,
) -> Result<Result<Grid, Unmet>, OutOfMemory> {
    if demands == Demands::default() {
        return generate(recipe, progress).await.map(Ok);
    }
    let cells = recipe.size.area();
    if cells > MOST_ORDERED_CELLS {
        return Ok(Err(Unmet::TooLarge));
    }
    let forms =
        demands.breaks.into_iter().flat_map(|it| Form::all(applese::puzzle(), it)).collect();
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
    Ok(Err(Unmet::NotFound(demands)))
}
