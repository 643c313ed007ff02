//! What a program is given, held against each judge's statement as text.

use applese_maze::internal::{
    Grid, built_in,
    judge::{Options, Run, tests},
    judge_input,
};

use crate::{OPTIONS, check_for, learner, prints, suite};

/// The rows of each case, with the k or t that comes with it.
fn cases(id: &str, input: &str) -> Vec<(Vec<Vec<u8>>, i32)> {
    learner::read(id, &[], input).into_iter().map(|case| (case.rows, case.number)).collect()
}

fn assert_promised(id: &str, input: &str) {
    let cases = cases(id, input);
    assert!(cases.len() == 1 || id.starts_with("hdu"), "{id}: {input}");
    for (rows, number) in cases {
        let (height, width, cells) = (rows.len(), rows[0].len(), rows.concat());
        let count = |symbol| cells.split(|&cell| cell == symbol).count() - 1;
        let once = |symbols: &str| symbols.bytes().all(|symbol| count(symbol) == 1);
        let sides = |least, most| [height, width].iter().all(|side| (least..=most).contains(side));
        let corners = |open| cells[0] == open && cells[cells.len() - 1] == open;
        let border = |allowed: &[u8]| {
            let edges = rows.iter().flat_map(|row| [&row[0], &row[width - 1]]);
            edges.chain(&rows[0]).chain(&rows[height - 1]).all(|cell| allowed.contains(cell))
        };
        let solvable = || learner::run(id, &[], input).trim().parse::<u32>().is_ok();
        let holds = match id {
            "boj-2178" => sides(2, 100) && corners(b'1') && solvable(),
            "cses-1193" => sides(1, 1000) && once("AB"),
            "lc-1091" => sides(1, 100) && height == width,
            "boj-2206" => sides(1, 1000) && corners(b'0'),
            "lc-1293" => {
                sides(1, 40) && corners(b'0') && (1..=cells.len() as i32).contains(&number)
            }
            "noi-6044" => sides(1, 199) && once("@+") && number <= 9,
            "boj-1194" => sides(1, 50) && once("0") && count(b'1') > 0,
            "hdu-1429" => sides(2, 20) && once("@^") && number > 0,
            "lc-864" => {
                let keys = cells.iter().filter(|cell| cell.is_ascii_alphabetic()).count();
                sides(1, 30) && keys > 0 && keys % 2 == 0 && once(&"@aAbBcCdDeEfF"[..=keys])
            }
            "abc420-d" => sides(1, 500) && once("SG"),
            "hdu-1242" => sides(1, 200) && once("a") && count(b'r') > 0,
            "boj-1261" => sides(1, 100) && corners(b'0'),
            "luogu-p1825" => {
                let pairs = (b'A'..=b'Z').all(|letter| matches!(count(letter), 0 | 2));
                sides(2, 300) && once("@=") && border(b"#=") && pairs && solvable()
            }
            "aoc-2024-16" => sides(3, 141) && once("SE") && border(b"#") && solvable(),
            _ => panic!("{id} has no statement here"),
        };
        assert!(holds, "{id}: {input}");
    }
}

#[test]
fn every_test_is_one_that_the_judge_could_give_and_one_has_the_largest_size() {
    for puzzle in built_in().skip(1) {
        let all = tests(puzzle, 70, 7).unwrap();
        for test in &all {
            assert_promised(&puzzle.id, &judge_input(test));
        }
        let sizes: Vec<_> = all.iter().flatten().map(Grid::size).collect();
        let largest = puzzle.input.limits.clone().map(|side| *side.end());
        assert!(sizes.iter().any(|it| [it.rows(), it.columns()] == largest), "{}", puzzle.id);
        assert!(sizes.iter().filter(|it| it.area() > 100_000).count() <= 3, "{}", puzzle.id);
    }
}

#[test]
fn shrinking_keeps_the_promises_and_ends_small() {
    for puzzle in built_in().skip(1) {
        let always_wrong = |run: &Run| {
            assert_promised(&puzzle.id, &run.input);
            prints("?")
        };
        let trial = check_for(suite(&puzzle.id), Options { tests: 1, ..OPTIONS }, always_wrong)
            .unwrap()
            .diagnosis
            .trial;
        assert!(trial.grid().size().area() <= 12, "{}", judge_input(&trial.cases));
    }
}
