//! In any puzzle, any bytes give mazes that survive being written and read again, or an error with
//! a place. The first byte chooses the puzzle.

#![no_main]

use applese_maze::internal::{
    Batch, Batches, DrawnGrid, Language, built_in, decode, judge_text, parse_cases,
};
use applese_maze_fuzz::{MAZES, check_message, check_round_trips, literals, seed};

fn seeds() -> impl Iterator<Item = Vec<u8>> {
    let texts = MAZES.iter().map(judge_text).chain(literals("tests/format"));
    texts.map(|text| {
        let reader = built_in().position(|puzzle| parse_cases(puzzle, &text).is_ok());
        [&[reader.unwrap_or(0) as u8], text.as_bytes()].concat()
    })
}

libfuzzer_sys::fuzz_target!(init: seed("maze_text", seeds()), |bytes: &[u8]| {
    let [choice, bytes @ ..] = bytes else { return };
    let puzzle = built_in().cycle().nth((*choice).into()).unwrap();
    let Ok((text, _)) = decode(bytes, Language::English) else { return };
    match parse_cases(puzzle, &text) {
        Ok(parsed) => {
            parsed.notes.iter().for_each(check_message);
            check_round_trips(&parsed.grids);
            let mut batches = Batches::new(puzzle);
            batches.add(&Batch::take(&mut parsed.grids.iter().cloned())).unwrap();
            assert!(parsed.grids.starts_with(&batches.grids));
        }
        Err(error) => {
            check_message(&error);
            if let Some((line, column)) = error.line().zip(error.column()) {
                let text = text.replace('\0', "").replace("\r\n", "\n");
                let line = text.split(['\n', '\r']).nth(line - 1).unwrap();
                assert!((1..=line.chars().count() + 1).contains(&column));
            }
        }
    }
    if let Some(drawn) = DrawnGrid::find(&text).filter(|it| it.is_foreign_to(puzzle)) {
        let roles: Vec<_> = drawn.symbols.iter().map(|symbol| symbol.likely).collect();
        match drawn.explained(&roles) {
            Ok(parsed) => check_round_trips(&[parsed.grid]),
            Err(error) => check_message(&error),
        }
    }
});
