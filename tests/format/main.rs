//! Reading maze text.

#![cfg(not(target_arch = "wasm32"))]

mod alphabets;
#[path = "../common/mod.rs"]
mod common;
mod damage;
mod drawn;
#[cfg(feature = "cli")]
mod encodings;
mod ends;
mod errors;
mod fitting;
mod forms;
mod judges;
mod notes;
mod properties;
mod puzzles;
mod surroundings;

use applese_maze::internal::applese;
use applese_maze::internal::{Language, Parsed, Say, parse};

/// The maze that most tests disguise.
const MAZE: &str = "S.#~/w@../#..T";

fn shown(parsed: &Parsed) -> String {
    common::show(&common::rows_of(&parsed.grid))
}

fn notes(parsed: &Parsed) -> Vec<String> {
    parsed.notes.iter().map(|note| note.say(Language::English)).collect()
}

/// The rows, or the error as `code line:column`.
fn outcome(text: &str) -> String {
    match parse(applese::puzzle(), text) {
        Ok(parsed) => shown(&parsed),
        Err(error) => match error.line().zip(error.column()) {
            Some((line, column)) => format!("{} {line}:{column}", error.code()),
            None => error.code().to_owned(),
        },
    }
}

#[track_caller]
fn assert_outcomes(cases: &[(&str, &str)]) {
    let wrong: Vec<String> = cases
        .iter()
        .filter(|(text, expected)| outcome(text) != *expected)
        .map(|(text, expected)| format!("{text:?} gave {}, not {expected}", outcome(text)))
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// Each text is [`MAZE`].
#[track_caller]
fn assert_read(texts: &[&str]) {
    assert_outcomes(&texts.iter().map(|&text| (text, MAZE)).collect::<Vec<_>>());
}
