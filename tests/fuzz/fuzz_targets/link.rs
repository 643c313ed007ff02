//! Any bytes, read as a link, a save or a run, give an error or what can be written and read again.
//! The first byte chooses which.

#![no_main]

use std::sync::Arc;

use applese_maze::internal::{
    CRC, Grid, Puzzle, View, compress_maze, compress_packed, decode_run, encode_run, find_fragment,
    fragment, full_fragment, inflate_run, open_fragment, pack, unpack,
};
use applese_maze_fuzz::{
    LANGUAGES, MAZES, check_message, check_round_trips, literals, maze, seed, show,
};

const LINK: u8 = 0;
const SAVE: u8 = 1;
/// This and all higher bytes, which choose its maze.
const RUN: u8 = 2;

fn seeds() -> Vec<Vec<u8>> {
    let tower = Arc::new(Puzzle::read(include_str!("../../puzzle/tower.toml")).unwrap());
    let own = Grid::from_rows(&tower, "a+P/Pkz").unwrap();
    let (mut links, mut seeds) = (literals("tests/fixtures"), Vec::new());
    links.retain(|text| text.contains("maze="));
    for grid in MAZES.iter().step_by(3).chain([&own]) {
        seeds.push([vec![SAVE], pack(grid).unwrap()].concat());
        links.push(fragment(&compress_maze(grid).unwrap(), &View::default()) + "&route=R");
    }
    for link in links {
        let opened = open_fragment(&link).ok();
        let run = opened.and_then(|it| inflate_run(&it.run?, &pack(&it.grid)?));
        seeds.extend(run.map(|run| [vec![RUN], run].concat()));
        seeds.push([&[LINK], link.as_bytes()].concat());
    }
    seeds
}

fn link(text: &str) {
    // An address never has control characters.
    let text = &text.replace(char::is_control, "");
    match open_fragment(find_fragment(text).unwrap_or(text)) {
        Ok(opened) => {
            let (grid, packed) = (&opened.grid, pack(&opened.grid).unwrap());
            let written = compress_packed(&packed).unwrap();
            let written = full_fragment(&written, &opened.name, &opened.view, &opened.route);
            let again = open_fragment(&written).unwrap();
            assert_eq!((&again.grid, again.name, again.route), (grid, opened.name, opened.route));
            opened.ignored.iter().for_each(check_message);
            if let Some(bytes) = opened.run.and_then(|it| inflate_run(&it, &packed)) {
                run(grid, &bytes);
            }
        }
        Err(error) => check_message(&error),
    }
}

/// The checksum is put right, since chance would never get past it.
fn save(mut packed: Vec<u8>) {
    if packed.len() >= 16 {
        let checksum = CRC.checksum(&[&packed[..12], &packed[16..]].concat());
        packed[12..16].copy_from_slice(&checksum.to_le_bytes());
    }
    match unpack(&packed) {
        Ok(grid) => check_round_trips(&[grid]),
        Err(error) => check_message(&error),
    }
}

fn run(grid: &Grid, bytes: &[u8]) {
    let Some((replay, wrong_step)) = decode_run(bytes, grid) else { return };
    show(grid, Some(bytes));
    for language in LANGUAGES {
        assert!(wrong_step.is_none_or(|it| !it.words(grid, 1, language).is_empty()));
    }
    let again = decode_run(&encode_run(&replay, wrong_step.as_ref()), grid);
    assert_eq!(again, Some((replay, wrong_step)));
}

libfuzzer_sys::fuzz_target!(init: seed("link", seeds()), |bytes: &[u8]| {
    match bytes {
        [] => {}
        [LINK, rest @ ..] => link(&String::from_utf8_lossy(rest)),
        [SAVE, rest @ ..] => save(rest.to_vec()),
        [choice, rest @ ..] => run(maze(choice - RUN), rest),
    }
});
