//! Making a mistake go wrong: on a maze that is changed a little, or on a new one.

use std::sync::Arc;

use super::{
    attempts::best_of_attempts,
    edits::{Edit, Editor},
    pace::Pace,
    roles::Roles,
};
use crate::{
    generate::{
        hunt::budget,
        random::Random,
        recipe::{Demands, Recipe, Unmet},
    },
    maze::{Grid, keeps_promises},
    mistakes::{Form, counterexample},
    puzzle::Puzzle,
    search::{answer, least_time},
    work::{OutOfMemory, Progress},
};

/// Tries with the trap, in its different turns, in each round.
const TURNS: u32 = 8;

struct Breaker<'a> {
    /// All must give a wrong answer. The last to give a right one is tried first.
    forms: Vec<Form>,
    /// The puzzle's own small maze that they get wrong.
    trap: Option<Grid>,
    /// Unless the mistake is to find a route where there is none.
    needs_route: bool,
    roles: Roles,
    random: Random,
    /// In states, and not in time, so that a seed gives the same maze on every machine.
    spent: usize,
    budget: usize,
    progress: &'a Progress,
}

impl<'a> Breaker<'a> {
    async fn new(
        puzzle: &Arc<Puzzle>,
        forms: Vec<Form>,
        (cells, seed): (usize, u32),
        progress: &'a Progress,
    ) -> Result<Self, OutOfMemory> {
        let trap = counterexample(puzzle, forms[0].algorithm);
        let needs_route = match &trap {
            Some(trap) => answer(trap, &Progress::default()).await?.is_some(),
            None => true,
        };
        let (roles, random, budget) = (Roles::of(puzzle), Random::new(!seed), 3 * budget(cells));
        Ok(Self { forms, trap, needs_route, roles, random, spent: 0, budget, progress })
    }

    async fn charge(&mut self, grid: &Grid) {
        let layers = usize::from(grid.puzzle().layers);
        self.spent += 200 + 8 * layers + grid.size().area() * layers.min(4);
        self.progress.report(self.spent, self.budget).await;
    }

    async fn breaks(&mut self, grid: &Grid) -> Result<bool, OutOfMemory> {
        let quiet = Progress::default();
        let right = answer(grid, &quiet).await?;
        if right.is_none() && self.needs_route {
            return Ok(false);
        }
        for index in 0..self.forms.len() {
            if self.forms[index].result(grid, &quiet).await? == right {
                self.forms[..=index].rotate_right(1);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The edited maze, if it breaks them and keeps the promises that the maze kept.
    async fn try_edits(
        &mut self,
        (editor, maze): (&Editor<'_>, &Grid),
        edits: &[Edit],
    ) -> Result<Option<Grid>, OutOfMemory> {
        self.charge(maze).await;
        let edited = editor.apply(edits).filter(|it| keeps_promises(it) || !keeps_promises(maze));
        let Some(edited) = edited else { return Ok(None) };
        Ok(self.breaks(&edited).await?.then_some(edited))
    }

    /// The maze as it is, or with a time limit that its best route just misses.
    async fn unedited(&mut self, maze: &Grid, may_set: bool) -> Result<Option<Grid>, OutOfMemory> {
        self.charge(maze).await;
        if self.breaks(maze).await? {
            return Ok(Some(maze.clone()));
        }
        let output = &maze.puzzle().output;
        let Some(limit) = output.below.filter(|_| may_set) else { return Ok(None) };
        let Some(time) = least_time(maze, &Progress::default()).await? else { return Ok(None) };
        let Some(late) = maze.with_value(limit, time + output.add) else { return Ok(None) };
        Ok(self.breaks(&late).await?.then_some(late))
    }

    /// One round of tries: a few edits near the route, and then a trap at one end. None is needless.
    async fn edited(&mut self, maze: &Grid) -> Result<Option<Grid>, OutOfMemory> {
        let (quiet, roles) = (Progress::default(), self.roles.clone());
        let pace = Pace::new(&quiet, 0);
        let editor = Editor::new(maze, &roles, &pace).await?;
        let nearby = (40_000 / maze.size().area()).clamp(12, 200) as u32;
        for number in 0..nearby + TURNS {
            let mut edits = match &self.trap {
                Some(trap) if number >= nearby => {
                    editor.trap(trap, &mut self.random, &pace).await?
                }
                _ => editor.nearby(&mut self.random),
            };
            let Some(mut found) = self.try_edits((&editor, maze), &edits).await? else { continue };
            // Leaving one edit out can make another needless, so it goes round until none can be.
            let mut kept = 0;
            while kept < edits.len() && self.spent < self.budget {
                let edit = edits.remove(0);
                if let Some(plainer) = self.try_edits((&editor, maze), &edits).await? {
                    (found, kept) = (plainer, 0);
                } else {
                    edits.push(edit);
                    kept += 1;
                }
            }
            return Ok(Some(found));
        }
        Ok(None)
    }
}

/// The maze with as few cells changed as could be found, and this form wrong on it.
pub async fn expose(
    maze: &Grid,
    form: Form,
    progress: &Progress,
) -> Result<Option<Grid>, OutOfMemory> {
    let mut breaker =
        Breaker::new(maze.puzzle(), vec![form], (maze.size().area(), 0), progress).await?;
    if let Some(unedited) = breaker.unedited(maze, true).await? {
        return Ok(Some(unedited));
    }
    let (mut best, mut fewest) = (None, usize::MAX);
    // Once there is a way, only a part of the budget goes on a shorter one.
    while fewest > 2 && breaker.spent < breaker.budget / if best.is_some() { 8 } else { 1 } {
        let Some(found) = breaker.edited(maze).await? else { continue };
        let count = maze.differences(&found).len();
        if count < fewest {
            (best, fewest) = (Some(found), count);
        }
    }
    Ok(best)
}

/// A maze that needs the rule, and that each of these forms gets wrong.
pub async fn generate(
    puzzle: &Arc<Puzzle>,
    mut recipe: Recipe,
    (demands, forms): (&Demands, Vec<Form>),
    progress: &Progress,
) -> Result<Result<Grid, Unmet>, OutOfMemory> {
    if forms.is_empty() {
        return best_of_attempts(puzzle, recipe, demands, progress).await;
    }
    let cells = recipe.size.area();
    let mut breaker = Breaker::new(puzzle, forms, (cells, recipe.seed), progress).await?;
    let may_set = puzzle.output.below.is_some_and(|limit| demands.value(limit).is_none());
    while breaker.spent < breaker.budget {
        let maze = match best_of_attempts(puzzle, recipe, demands, &Progress::default()).await? {
            Ok(maze) => maze,
            unmet => return Ok(unmet),
        };
        breaker.spent += 300_000 + 20 * cells;
        recipe.seed = breaker.random.below(u32::MAX);
        if let Some(found) = breaker.unedited(&maze, may_set).await? {
            return Ok(Ok(found));
        }
        if let Some(found) = breaker.edited(&maze).await? {
            return Ok(Ok(found));
        }
    }
    let Some(trap) = breaker.trap else {
        return Ok(Err(Unmet::NotFound { switches: 0, breaks: demands.breaks }));
    };
    let mut values = trap.puzzle().values().into_iter().enumerate();
    let agrees = values.all(|(index, own)| demands.value(index).is_none_or(|value| value == own));
    Ok(match (trap.size() == recipe.size, agrees) {
        (true, true) => Ok(trap),
        (false, true) => Err(Unmet::OnlyIn(trap.size())),
        (_, false) => Err(Unmet::NotFound { switches: 0, breaks: demands.breaks }),
    })
}
