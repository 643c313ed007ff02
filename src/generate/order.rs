//! The ways in, for every puzzle.

use std::sync::Arc;

use super::{
    applese, general,
    recipe::{Demands, MOST_ORDERED_CELLS, Recipe, Unmet},
};
use crate::{
    maze::Grid,
    mistakes::Form,
    puzzle::{self, Promise, Puzzle},
    work::{OutOfMemory, Progress},
};

/// The recipe's maze, changed as far as the demands need.
pub async fn generate_to_order(
    puzzle: &Arc<Puzzle>,
    recipe: Recipe,
    demands: &Demands,
    progress: &Progress,
) -> Result<Result<Grid, Unmet>, OutOfMemory> {
    let size = recipe.size;
    if size.area() < puzzle.least_cells() {
        return Ok(Err(Unmet::NoRoom));
    }
    if puzzle.promises(Promise::Square) && size.rows() != size.columns() {
        return Ok(Err(Unmet::NotSquare));
    }
    if (demands.switches > 0 || demands.breaks.is_some()) && size.area() > MOST_ORDERED_CELLS {
        return Ok(Err(Unmet::TooLarge));
    }
    let forms = demands.breaks.into_iter().flat_map(|mistake| Form::all(puzzle, mistake)).collect();
    if puzzle.id == puzzle::applese::ID {
        applese::generate_to_order(recipe, (demands, forms), progress).await
    } else {
        general::generate(puzzle, recipe, (demands, forms), progress).await
    }
}

/// The maze with as little changed as could be found, and this form wrong on it.
pub async fn expose(
    maze: &Grid,
    form: Form,
    progress: &Progress,
) -> Result<Option<Grid>, OutOfMemory> {
    if maze.size().area() > MOST_ORDERED_CELLS {
        Ok(None)
    } else if maze.puzzle().id == puzzle::applese::ID {
        applese::expose(maze, form, progress).await
    } else {
        general::expose(maze, form, progress).await
    }
}
