//! Any text gives an error on one of its lines, or a puzzle whose mazes can be written, read and
//! shown, and on which every algorithm that is called right finds the answer.

#![no_main]

use std::sync::Arc;

use applese_maze::internal::{Form, Grid, Listing, Puzzle, algorithms, built_in, finish, judge};
use applese_maze_fuzz::{LANGUAGES, check_round_trips, files, seed, show};

/// More only make each run slow.
const MOST_STATES: usize = 20_000;

fn seeds() -> Vec<Vec<u8>> {
    let mut texts: Vec<_> = files("tests/puzzle/tower.toml").map(|file| file.1).collect();
    for puzzle in built_in() {
        let kind = &puzzle.kind.as_ref().unwrap().id;
        let part = |name| files(&format!("src/puzzle/{kind}/{name}.toml")).next().unwrap().1;
        let rules = part(puzzle.id.as_str()) + &part("kind");
        texts.extend([rules.clone() + &part("search"), rules]);
    }
    for (_, page) in files("docs/puzzles.md") {
        let blocks = page.split("```").filter_map(|block| block.strip_prefix("toml"));
        texts.extend(blocks.map(String::from));
    }
    texts.into_iter().map(String::into_bytes).collect()
}

fn solve(grid: &Grid) {
    let (puzzle, answer) = (grid.puzzle(), judge::answer(grid).unwrap());
    check_round_trips(std::slice::from_ref(grid));
    show(grid, None);
    for algorithm in algorithms(puzzle) {
        let form = Form::from(algorithm);
        for language in LANGUAGES {
            Listing::new(puzzle, form, language);
        }
        let fails = finish(async |progress| form.fails_on(grid, progress).await).unwrap();
        assert!(!fails || !algorithm.is_shortest_in(puzzle), "{algorithm} misses {answer}");
    }
}

libfuzzer_sys::fuzz_target!(init: seed("puzzle_file", seeds()), |bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match Puzzle::read(&text).map(Arc::new) {
        Ok(puzzle) => {
            let mazes = puzzle.mazes.iter().filter_map(|maze| Grid::from_rows(&puzzle, &maze.1));
            let states = |grid: &Grid| grid.size().area() * usize::from(grid.puzzle().layers);
            mazes.filter(|grid| states(grid) <= MOST_STATES).take(2).for_each(|it| solve(&it));
        }
        Err(error) => assert!((1..=text.split('\n').count()).contains(&error.line())),
    }
});
