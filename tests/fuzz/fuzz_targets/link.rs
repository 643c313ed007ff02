//! Any bytes, read as a link or as a save, give an error or a maze that packs and unpacks again.

#![no_main]

use applese_maze::internal::{Language, Say, find_fragment, open_fragment, pack, unpack};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let linked = open_fragment(find_fragment(&text).unwrap_or(&text)).map(|opened| opened.grid);
    for result in [linked, unpack(bytes)] {
        match result {
            Ok(grid) => assert_eq!(unpack(&pack(&grid).unwrap()), Ok(grid)),
            Err(error) => assert!(error.say(Language::English).len() < 400),
        }
    }
});
