//! Pseudocode in each puzzle's own terms.

use std::sync::Arc;

use applese_maze::{
    Algorithm,
    internal::{Form, Language, Listing, Puzzle, algorithms, built_in, find, mistakes},
};

fn text(puzzle: &Puzzle, form: Form, language: Language) -> String {
    let lines = Listing::new(puzzle, form, language).lines;
    lines.into_iter().map(|line| line.text + "\n").collect()
}

#[test]
fn pseudocode_states_each_puzzles_rules() {
    let table = [
        ("boj-2178", "if on the bottom right cell: return its time + 1"),
        ("cses-1193", "return NO"),
        ("lc-1091", "unless it is a wall, push the top left cell at time 0"),
        ("boj-2206", "if a wall: use up one break"),
        ("boj-1194", "if a door and its key is not held: skip"),
        ("hdu-1429", "if on ^: return its time if that is < t, else -1"),
        ("lc-864", "if it holds every key of the maze: return its time"),
        ("abc420-d", "mark seen[row][col][flipped]"),
        ("hdu-1242", "push every r at time 0"),
        ("boj-1261", "read m cols, then n rows"),
        ("luogu-p1825", "if a letter: next = its twin"),
        ("aoc-2024-16", "for a right and a left turn: offer(here, turned, +1000)"),
    ];
    for (id, line) in table {
        let listing = text(find(id).unwrap(), Form::default(), Language::English);
        assert!(listing.lines().any(|own| own == line), "{listing}");
    }
}

#[test]
fn every_listing_is_filled_in_and_shows_its_mistake() {
    let own = "version = 1\nname = 'Own'\n[rules]\nlayers = 2\nfirst = [0, 1]\nstart = 'S'\ngoal = 'G'\n\
               [tiles]\n'.' = {}\no = { do = ['is 0'] }\n'?' = { do = ['rotate 1'] }\nO = { warp = true }\n\
               [[moves]]\nby = 'eight'\n[[moves]]\nby = 'same'\non = 'o'\n\
               [[moves]]\nby = 'stay'\ncost = 3\non = '?'\ndo = ['rotate 1']";
    let own = Arc::new(Puzzle::read(own).unwrap());
    assert!(Algorithm::FlatVisited.suits(&own) && !Algorithm::CountsSteps.suits(&own));
    for puzzle in &built_in().cloned().chain([own]).collect::<Vec<_>>() {
        for language in [Language::English, Language::Chinese] {
            for form in algorithms(puzzle).flat_map(|it| Form::all(puzzle, it).take(16)) {
                let about = form.algorithm.about(puzzle, language);
                let listing = text(puzzle, form, language);
                assert!(!listing.contains('{') && !about.contains('{'), "{listing}{about}");
                assert!(listing.matches("offer").count() >= 2, "{listing}");
            }
            for mistake in mistakes(puzzle) {
                let faults = Listing::faults(puzzle, mistake, language);
                assert!((1..=4).contains(&faults.len()), "{mistake} in {}: {faults:?}", puzzle.id);
            }
        }
    }
}

#[test]
fn a_file_may_choose_among_its_mistakes_and_reword_them() {
    let file = |search: &str| {
        let rules = "start = 'top-left'\ngoal = 'bottom-right'\n[tiles]\n0 = {}";
        Puzzle::read(&format!(
            "version = 1\nname = 'Own'\n[output]\nadd = 1\n[rules]\n{rules}\n{search}"
        ))
    };
    let ids = |puzzle: &Puzzle| mistakes(puzzle).map(Algorithm::id).collect::<Vec<_>>();
    assert_eq!(ids(&file("").unwrap()), ["first-route", "counts-steps", "goal-on-queueing"]);
    let chosen =
        file("[search]\nmistakes = ['counts-steps']\nwords.counts-steps.advice = 'Add 1.'")
            .unwrap();
    assert_eq!(ids(&chosen), ["counts-steps"]);
    assert_eq!(Algorithm::CountsSteps.advice(&chosen, Language::Chinese), "Add 1.");
    let error = file("[search]\nmistakes = ['swapped-terrain']").unwrap_err().to_string();
    assert!(error.contains("11") && error.contains("counts-steps, first-route"), "{error}");
}
