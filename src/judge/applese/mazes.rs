//! The test set. The tests in `suspects.rs` say how well it serves.

use super::{extremes::extremes, random::random};
use crate::{judge::test_set::TestSet, language::Language, maze::Grid, puzzle::applese, say};

/// Between them they break every mistake.
const COUNTEREXAMPLES: &[&str] = &["ST", "S/T", "S@T", "SwT", "S@wT", "@SwT", "@w.T/.~@w/S..@"];
/// They break the forms that survive those.
const RARE_COUNTEREXAMPLES: &[&str] = &["wT../~##@/@w../S.@w", ".@.T/.w../S@#."];
/// They tell apart the forms that agree on all of the above.
const DISTINGUISHING: &[&str] =
    &["w@.@S/.w#.@/T~...", ".T./.w#/.S@", "..@/.S#/.wT/...", "S@w/.#./..T", "@.#/SwT/..."];

pub fn maze_name(language: Language) -> String {
    say!(language, "water-and-fire maze", "水火迷宫")
}

fn grids(texts: &[&str]) -> Vec<Grid> {
    let grid = |text: &&str| Grid::from_rows(applese::puzzle(), text).expect("it is a maze");
    texts.iter().map(grid).collect()
}

pub fn test_set() -> TestSet {
    let sample = Vec::from_iter(Grid::sample(applese::puzzle()));
    let first = [sample, grids(COUNTEREXAMPLES), grids(RARE_COUNTEREXAMPLES)].concat();
    TestSet {
        counterexamples: grids(COUNTEREXAMPLES),
        probes: [first.clone(), grids(DISTINGUISHING)].concat(),
        first,
        extremes: |_| Ok(extremes()),
        random,
    }
}
