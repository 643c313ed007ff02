//! The reader with other judges' symbols.

use applese_maze::internal::parse;
use rand::{
    Rng, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg32;

use crate::puzzles::Judge;

#[test]
fn digits_with_no_ends() {
    let judge = Judge::own("", "01", "");
    judge.assert_reads(
        &[
            "2 3\n010\n110",
            "010\n110",
            "0 1 0\n1 1 0",
            "2 3\n0 1 0\n1 1 0\n",
            "2 3 010 110",
            "Input\n2 3\n010\n110\nOutput\n4",
            "Input: grid = [[0,1,0],[1,1,0]]\nOutput: 4",
            "[\"010\", \"110\"]",
        ],
        "010/110",
    );
    let ten_rows = "0110011001/".repeat(10);
    judge.assert_reads(
        &[&format!(" 10 10\n{}", ten_rows.replace('/', "\n"))],
        ten_rows.trim_end_matches('/'),
    );
    judge.assert_reads(&["010\n120\n000", "010\n110\n000Output"], "unknown-symbol");
    judge.assert_reads(&["2 3\n010\n110\n2 3\n010\n111"], "second-maze");
}

#[test]
fn both_cases_as_symbols_and_several_goals() {
    let judge = Judge::built_in("boj-1194");
    judge.assert_reads(&["2 4\n0aA1\n1.b#", "0aA1\n1.b#", "> 0 a A 1\n> 1 . b #"], "0aA1/1.b#");
    judge.assert_reads(&["0aA1\n1.B#"], "0aA1/1.B#");
    Judge::own("", ".#aAb", "ST").assert_reads(&["SaB\n..T"], "unknown-symbol");
    judge.assert_reads(&["0a01"], "second-start");
    judge.assert_reads(&["0a.."], "no-target");
}

#[test]
fn symbols_are_never_punctuation() {
    let judge = Judge::own("", "*|?,x", "<>");
    judge.assert_reads(&["2 4\n*<|x\n>?,*", "* < | x\n> ? , *", "2x4\n*<|X\n>?,*"], "*<|x/>?,*");
    judge.assert_reads(&["1 4\n<…>"], "unknown-symbol");
    let error = parse(&judge.0, "1 3\n<>").unwrap_err();
    assert!(!error.to_string().contains('~'), "{error}");
    let error = parse(&judge.0, "<.>").unwrap_err();
    assert!(error.to_string().contains("Use * (open ground), | (wall)"), "{error}");
}

#[test]
fn any_alphabet_reads_its_own_mazes_and_survives_any_text() {
    let mut random = Pcg32::seed_from_u64(11);
    for _ in 0..1000 {
        let mut letters: Vec<char> = ('!'..='~').collect();
        letters.shuffle(&mut random);
        let (tiles, ends): (String, String) =
            (letters[..5].iter().collect(), letters[5..7].iter().collect());
        let judge = Judge::own("", &tiles, &ends);
        let mut cells: Vec<char> =
            (0..12).map(|_| *letters[..5].choose(&mut random).unwrap()).collect();
        cells[..2].copy_from_slice(&letters[5..7]);
        cells.shuffle(&mut random);
        let rows: Vec<String> = cells.chunks(4).map(String::from_iter).collect();
        judge.assert_reads(&[&format!("3 4\n{}", rows.join("\n"))], &rows.join("/"));
        let indented = judge.read(&format!("样例\n3 4\n  {}\n", rows.join("\n  ")));
        assert_eq!(indented, rows.join("/"));

        let scraps: Vec<char> =
            letters[..7].iter().copied().chain("\n\n\n  12,\"[]:<…".chars()).collect();
        let text: String =
            (0..random.random_range(0..24)).map(|_| scraps.choose(&mut random).unwrap()).collect();
        assert!(!judge.read(&text).is_empty());
    }
}
