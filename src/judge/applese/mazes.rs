//! The test set. The tests in `suspects.rs` say how well they serve.

use super::extremes::extremes;
use crate::{generate::Style, judge::test_set::TestSet, language::Language, say};

pub fn maze_name(language: Language) -> String {
    say!(language, "water-and-fire maze", "水火迷宫")
}

pub const TEST_SET: TestSet = TestSet {
    counterexamples: &["ST", "S/T", "S@T", "SwT", "S@wT", "@SwT", "@w.T/.~@w/S..@"],
    rare_counterexamples: &["wT../~##@/@w../S.@w", ".@.T/.w../S@#."],
    distinguishing: &[
        "w@.@S/.w#.@/T~...",
        ".T./.w#/.S@",
        "..@/.S#/.wT/...",
        "S@w/.#./..T",
        "@.#/SwT/...",
    ],
    extremes,
    mixes: &[b"......#~w@", b".#~w@", b"..~w@", b"..........##~~ww@", b"~~ww@", b"....~ww@@"],
    styles: &Style::ALL,
};
