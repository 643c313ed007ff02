//! Any bytes give a maze that survives being written and read again, or an error with a place.

#![no_main]

use applese_maze::internal::applese;
use applese_maze::internal::{Language, Say, decode, judge_text, parse};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((text, _)) = decode(bytes, Language::English) else { return };
    match parse(applese::puzzle(), &text) {
        Ok(parsed) => {
            assert!(parsed.notes.len() <= 12);
            assert!(parsed.notes.iter().all(|note| !note.say(Language::Chinese).is_empty()));
            let again = parse(applese::puzzle(), &judge_text(&parsed.grid)).unwrap();
            assert_eq!((again.grid, again.notes), (parsed.grid, vec![]));
        }
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control));
            if let Some((line, column)) = error.line().zip(error.column()) {
                let text = text.replace('\0', "").replace("\r\n", "\n");
                let line = text.split(['\n', '\r']).nth(line - 1).unwrap();
                assert!((1..=line.chars().count() + 1).contains(&column));
            }
        }
    }
});
