//! Which puzzle a text belongs to.

use applese_maze::internal::{
    Grid, better_fitting, built_in, find, fitting, judge_text, parse_cases,
};

/// What is suggested to someone who has this puzzle open.
fn suggested(open: &str, text: &str) -> String {
    let notes = parse_cases(find(open).unwrap(), text).ok().map(|cases| cases.notes);
    let ids = better_fitting(text, notes.as_deref()).into_iter().map(|puzzle| puzzle.id.as_str());
    ids.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_sample_fits_its_puzzle_best() {
    for puzzle in built_in() {
        let text = judge_text(&Grid::sample(puzzle).unwrap());
        assert_eq!(fitting(&text)[0].id, puzzle.id);
        assert_eq!(suggested(&puzzle.id, &text), "");
        let pasted = format!("Sample Input\n{text}Sample Output\n1\n");
        assert_eq!(fitting(&pasted)[0].id, puzzle.id);
        assert_eq!(suggested(&puzzle.id, &pasted), "");
    }
}

#[test]
fn suggestions() {
    for (open, text, expected) in [
        ("applese", "2 3\n011\n010", "boj-2206 boj-2178"),
        ("applese", "[[0,1],[1,0]]", "lc-1091"),
        ("lc-1091", "Input: grid = [[0,1],[1,0]], k = 1\nOutput: 2", "lc-1293"),
        ("lc-1293", "grid = [[0,1],[1,0]]", "lc-1091"),
        ("boj-2206", "grid = [[0,1],[1,0]], k = 1", "lc-1293"),
        ("applese", "2 3\nS..\n.T\nOutput\n1", ""),
        ("applese", "Input\n2 2\ns.\n.T", ""),
    ] {
        assert_eq!(suggested(open, text), expected, "{text:?}");
    }
}
