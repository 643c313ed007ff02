//! The mazes that a program is run on. All are within the judge's limits.

use super::{
    applese::{COUNTEREXAMPLES, DISTINGUISHING, MIXES, RARE_COUNTEREXAMPLES, SAMPLE, extremes},
    random::RandomMazes,
    sketch::Sketch,
};
use crate::{maze::Grid, work::OutOfMemory};

fn grids(texts: &[&str]) -> Vec<Grid> {
    texts.iter().map(|text| Sketch::written(text).grid()).collect()
}

/// Small mazes that between them break every mistake, smallest first.
pub fn counterexamples() -> Vec<Grid> {
    grids(COUNTEREXAMPLES)
}

fn first_tests() -> Vec<Grid> {
    grids(&[&[SAMPLE], COUNTEREXAMPLES, RARE_COUNTEREXAMPLES].concat())
}

/// The `count` most telling mazes: the sample, the counterexamples, then the rest by size.
pub fn test_mazes(count: usize, seed: u32) -> Result<Vec<Grid>, OutOfMemory> {
    let mut mazes = first_tests();
    let unsorted = mazes.len().min(count);
    mazes.extend(extremes());
    mazes.truncate(count);
    let mut random = RandomMazes::new(seed, MIXES);
    while mazes.len() < count {
        mazes.push(random.next()?);
    }
    mazes[unsorted..].sort_by_key(|grid| grid.size().area());
    Ok(mazes)
}

/// A program is suspected of a mistake only if it prints what one form of it does on all of these.
pub fn probes() -> Result<Vec<Grid>, OutOfMemory> {
    let mut probes = [first_tests(), grids(DISTINGUISHING)].concat();
    // An unrelated bug might mimic a mistake on mazes made for that mistake, but not on these too.
    let mut random = RandomMazes::new(0, MIXES);
    for _ in 0..20 {
        probes.push(random.sized(3, 9)?);
    }
    Ok(probes)
}
