//! The test set.

use std::{cmp::Reverse, collections::BTreeSet, sync::Arc};

use super::{
    mutants::mutants,
    random::{effort, random},
    shapes::{extremes, smallest},
};
use crate::{
    judge::{
        answers::{admits, answer},
        dice::Dice,
        test_set::TestSet,
    },
    maze::Grid,
    mistakes::{counterexample, mistakes},
    puzzle::Puzzle,
    work::OutOfMemory,
};

/// The telling mazes are chosen from this many, or from as many as this effort tries.
const CANDIDATES: usize = 400;
/// The same, while a known mistake that the file has no maze for is still seldom broken.
const MOST_CANDIDATES: usize = 4000;
const ENOUGH_BREAKS: usize = 3;
const EFFORT: usize = 1 << 24;
/// With these the first tests still leave room for the extremes in a set of 50.
const MOST_TELLING: usize = 24;

pub fn test_set(puzzle: &Arc<Puzzle>) -> Result<TestSet, OutOfMemory> {
    let mut counterexamples =
        admitted(mistakes(puzzle).filter_map(|mistake| counterexample(puzzle, mistake)))?;
    counterexamples.sort_by_key(|grid| grid.size().area());
    let own = admitted(Grid::sample(puzzle).into_iter().chain(counterexamples.clone()))?;
    let telling = telling(puzzle)?;
    Ok(TestSet {
        counterexamples,
        first: admitted([own.clone(), smallest(puzzle)?, telling.clone()].concat())?,
        // Without the smallest, on which a program may well have a second bug.
        probes: [own, telling].concat(),
        extremes,
        random,
    })
}

/// Each once.
fn admitted(grids: impl IntoIterator<Item = Grid>) -> Result<Vec<Grid>, OutOfMemory> {
    let mut kept = Vec::new();
    for grid in grids {
        if !kept.contains(&grid) && admits(&grid)? {
            kept.push(grid);
        }
    }
    Ok(kept)
}

/// Small random mazes, each with the numbers of the mutants that it breaks.
fn candidates(puzzle: &Arc<Puzzle>) -> Result<Vec<(Grid, BTreeSet<usize>)>, OutOfMemory> {
    let (mutants, mut dice) = (mutants(puzzle), Dice::new(0));
    let needs = |mistake| if counterexample(puzzle, mistake).is_some() { 0 } else { ENOUGH_BREAKS };
    let mut needed: Vec<usize> = mistakes(puzzle).map(needs).collect();
    let (mut candidates, mut spent) = (Vec::new(), 0);
    for number in 0..MOST_CANDIDATES {
        let is_tried = |&index: &usize| number < CANDIDATES || needed.get(index) > Some(&0);
        let tried: Vec<usize> = (0..mutants.len()).filter(is_tried).collect();
        if tried.is_empty() || spent > EFFORT {
            break;
        }
        let sides = if number < CANDIDATES { [(2, 5), (4, 8)][number % 2] } else { (5, 10) };
        let Some(grid) = random(puzzle, &mut dice, sides)? else {
            spent += EFFORT / CANDIDATES;
            continue;
        };
        spent += effort(&grid)? * (tried.len() + 10);
        let (right, mut broken) = (answer(&grid)?, BTreeSet::new());
        for index in tried {
            if mutants[index].fails_on(&grid, right)? {
                broken.insert(index);
                if let Some(count) = needed.get_mut(index) {
                    *count = count.saturating_sub(1);
                }
            }
        }
        candidates.push((grid, broken));
    }
    Ok(candidates)
}

/// A few small mazes that between them break every mutant, as often as there is room for.
fn telling(puzzle: &Arc<Puzzle>) -> Result<Vec<Grid>, OutOfMemory> {
    let mut candidates = candidates(puzzle)?;
    let (mut chosen, mut done) = (Vec::new(), BTreeSet::new());
    while chosen.len() < MOST_TELLING && !candidates.is_empty() {
        let worth = |&index: &usize| {
            let (grid, broken): &(Grid, BTreeSet<usize>) = &candidates[index];
            (broken.difference(&done).count(), Reverse(grid.size().area()))
        };
        let best = (0..candidates.len()).max_by_key(worth).unwrap_or_default();
        if worth(&best).0 == 0 && !done.is_empty() {
            done.clear();
            continue;
        }
        let (grid, broken) = candidates.swap_remove(best);
        chosen.push(grid);
        done.extend(broken);
    }
    Ok(chosen)
}
