//! Mazes made by hand, with `/` between rows. The tests in `suspects.rs` say how well they serve.

use crate::{language::Language, say};

pub fn maze_name(language: Language) -> String {
    say!(language, "water-and-fire maze", "水火迷宫")
}

pub const SAMPLE: &str = ".w@../.S#../~w#../.w..~/@w.~T";

/// Between them they break every mistake, and `fifo` in every order of neighbours. Smallest first.
pub const COUNTEREXAMPLES: &[&str] = &["ST", "S/T", "S@T", "SwT", "S@wT", "@SwT", "@w.T/.~@w/S..@"];

/// They break the forms that survive the others.
pub const RARE_COUNTEREXAMPLES: &[&str] = &["wT../~##@/@w../S.@w", ".@.T/.w../S@#."];

/// They tell apart the forms that agree on all of the above.
pub const DISTINGUISHING: &[&str] =
    &["w@.@S/.w#.@/T~...", ".T./.w#/.S@", "..@/.S#/.wT/...", "S@w/.#./..T", "@.#/SwT/..."];

/// A random maze draws its cells from one of these.
pub const MIXES: &[&[u8]] =
    &[b"......#~w@", b".#~w@", b"..~w@", b"..........##~~ww@", b"~~ww@", b"....~ww@@"];
