//! The mazes that the user may be asked to run.

use super::matches::Matches;
use crate::{
    judge::{
        answers::{admits, answer, mistaken},
        dice::Dice,
        suite::{Suite, is_fair},
    },
    maze::Grid,
    mistakes::{Algorithm, Form},
    work::OutOfMemory,
};

const RANDOM_MAZES: usize = 30;
/// So many tries go on finding each further maze that breaks a form.
const TRIES: usize = 150;

pub struct Mazes {
    pub all: Vec<Grid>,
    dice: Dice,
}

impl Mazes {
    pub fn new(suite: &Suite) -> Result<Self, OutOfMemory> {
        Ok(Self { all: suite.probes_with(RANDOM_MAZES)?, dice: Dice::new(0) })
    }

    /// What it takes to name a mistake, given how often its usual form can be wrong and right.
    pub fn needed(&mut self, mistake: Algorithm) -> Result<Matches, OutOfMemory> {
        self.add_breaking(mistake.into())?;
        let mut matches = Matches::default();
        for grid in &self.all {
            let result = mistaken(grid, mistake.into())?;
            matches.add(Matches::of(result == answer(grid)?, result), 1.0);
        }
        Ok(matches.needed())
    }

    /// If only one maze breaks the form, looks for another by changing that one.
    pub fn add_breaking(&mut self, form: Form) -> Result<(), OutOfMemory> {
        let breaks = |grid: &Grid| Ok::<_, OutOfMemory>(mistaken(grid, form)? != answer(grid)?);
        let mut only = None;
        for grid in &self.all {
            if breaks(grid)? && only.replace(grid).is_some() {
                return Ok(());
            }
        }
        let Some(only) = only else { return Ok(()) };
        for _ in 0..TRIES {
            let grid = repainted(only, &mut self.dice);
            if grid != *only && admits(&grid)? && breaks(&grid)? && is_fair(&grid)? {
                self.all.push(grid);
                break;
            }
        }
        Ok(())
    }
}

fn repainted(old: &Grid, dice: &mut Dice) -> Grid {
    let (mut grid, size) = (old.clone(), old.size());
    let tiles: Vec<_> = old.puzzle().tiles().collect();
    for _ in 0..dice.between(1, 4) {
        grid.paint(size.cell(dice.below(size.area())), dice.pick(&tiles));
    }
    grid
}
