//! Any text, as a program in any language, gives files with plain, distinct names. The learner's own
//! keeps its lines, and tracing only adds to them. The first byte chooses the language and the puzzle.

#![no_main]

use std::collections::HashSet;

use applese_maze::internal::{
    find,
    judge::{Source, SourceLanguage},
};
use applese_maze_fuzz::{files, seed};

/// One with a `main`, and each shape of LeetCode's call.
const PUZZLES: [&str; 4] = ["applese", "lc-1091", "lc-1293", "lc-864"];

fn seeds() -> impl Iterator<Item = Vec<u8>> {
    files("tests/programs").chain(files("www/puzzles")).filter_map(|(name, text)| {
        let language = SourceLanguage::of_file(&name)? as usize;
        let puzzle = PUZZLES.iter().position(|id| name.starts_with(id)).unwrap_or(0);
        Some([&[(puzzle * 4 + language) as u8], text.as_bytes()].concat())
    })
}

libfuzzer_sys::fuzz_target!(init: seed("source", seeds()), |bytes: &[u8]| {
    let [choice, rest @ ..] = bytes else { return };
    let language = SourceLanguage::ALL[usize::from(choice % 4)];
    let puzzle = find(PUZZLES[usize::from(choice / 4 % 4)]).unwrap();
    let source = Source { language, text: String::from_utf8_lossy(rest).into_owned() };
    SourceLanguage::guess(&source.text);
    source.is_for_another_puzzle(puzzle);
    assert!(!source.main_class(puzzle).starts_with(['-', '@']));
    let [plain, traced] = [false, true].map(|traced| source.files(puzzle, traced));
    for files in [&plain, &traced] {
        let names: HashSet<_> = files.iter().map(|file| &file.0).collect();
        assert_eq!(names.len(), files.len(), "{names:?}");
        assert!(names.iter().all(|name| !name.contains(['/', '\\', ':'])), "{names:?}");
    }
    let (plain, traced) = (&plain[0].1, &traced[0].1);
    assert!(plain.matches('\n').count() >= source.text.matches('\n').count());
    assert_eq!(plain.lines().count(), traced.lines().count());
    for (before, after) in plain.lines().zip(traced.lines()) {
        let mut after = after.chars();
        assert!(before.chars().all(|symbol| after.any(|it| it == symbol)), "{before}");
    }
});
