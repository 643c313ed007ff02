//! The mazes that a program is run on. All are within the judge's limits.

use std::sync::Arc;

use super::{random::RandomMazes, test_set::TestSet};
use crate::{
    maze::Grid,
    mistakes::{counterexample, mistakes},
    puzzle::{Puzzle, applese},
    work::OutOfMemory,
};

fn test_set(puzzle: &Puzzle) -> &'static TestSet {
    if puzzle.id == applese::ID { &super::applese::TEST_SET } else { &TestSet::EMPTY }
}

fn grids(puzzle: &Arc<Puzzle>, texts: &[&str]) -> Vec<Grid> {
    texts.iter().map(|text| Grid::from_rows(puzzle, text).expect("it is a maze")).collect()
}

/// Small mazes that between them break every mistake, smallest first.
pub fn counterexamples(puzzle: &Arc<Puzzle>) -> Vec<Grid> {
    grids(puzzle, test_set(puzzle).counterexamples)
}

fn first_tests(puzzle: &Arc<Puzzle>) -> Vec<Grid> {
    let sample = Grid::sample(puzzle).into_iter();
    let rare = grids(puzzle, test_set(puzzle).rare_counterexamples);
    sample.chain(counterexamples(puzzle)).chain(rare).collect()
}

/// The `count` most telling mazes: the sample, the counterexamples, then the rest by size.
pub fn test_mazes(puzzle: &Arc<Puzzle>, count: usize, seed: u32) -> Result<Vec<Grid>, OutOfMemory> {
    let mut mazes = first_tests(puzzle);
    let unsorted = mazes.len().min(count);
    mazes.extend((test_set(puzzle).extremes)());
    mazes.truncate(count);
    let mut random = RandomMazes::new(puzzle, test_set(puzzle), seed);
    while mazes.len() < count {
        mazes.push(random.next()?);
    }
    mazes[unsorted..].sort_by_key(|grid| grid.size().area());
    Ok(mazes)
}

/// A program is suspected of a mistake only if it prints what one form of it does on all of these.
pub fn probes(puzzle: &Arc<Puzzle>) -> Result<Vec<Grid>, OutOfMemory> {
    let mut probes = [first_tests(puzzle), grids(puzzle, test_set(puzzle).distinguishing)].concat();
    for stock in mistakes(puzzle).filter_map(|mistake| counterexample(puzzle, mistake)) {
        if !probes.contains(&stock) {
            probes.push(stock);
        }
    }
    // An unrelated bug might mimic a mistake on mazes made for that mistake, but not on these too.
    let mut random = RandomMazes::new(puzzle, test_set(puzzle), 0);
    for _ in 0..20 {
        probes.push(random.sized(3, 9)?);
    }
    Ok(probes)
}
