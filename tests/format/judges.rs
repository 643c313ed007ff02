//! Every judge's input, exact and as pasted.

use applese_maze::internal::{
    Cell, Language, Say, judge_input, parse, parse_cases, parse_with_ends,
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::puzzles::{Judge, show};

#[track_caller]
fn assert_none(wrong: &[String]) {
    let some: Vec<&str> = wrong.iter().step_by(wrong.len() / 25 + 1).map(String::as_str).collect();
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), some.join("\n"));
}

#[test]
fn what_is_written_is_read_with_no_note() {
    let mut random = Pcg32::seed_from_u64(1);
    for judge in Judge::all() {
        for _ in 0..150 {
            let grids = judge.input(&mut random, 1);
            let text = judge_input(&grids);
            for text in [format!("\u{feff}{}", text.replace('\n', " \r\n\t")), text] {
                let cases = parse_cases(&judge.0, &text).expect(&text);
                assert_eq!((show(&cases.grids), cases.notes), (show(&grids), vec![]), "{text:?}");
            }
        }
    }
}

fn full_width(text: &str) -> String {
    let wide = |it: char| char::from_u32(it as u32 + 0xfee0).filter(|_| it.is_ascii_graphic());
    text.chars().map(|it| wide(it).unwrap_or(it)).collect()
}

#[test]
fn disguises_combine() {
    const AROUND: &[[&str; 2]] = &[
        ["", ""],
        ["```\n", "```"],
        ["```text\n", "```\nWhat is wrong with my code?"],
        ["Sample Input 1\n", "Sample Output 1\n11\n"],
        ["SAMPLE INPUT:\n\n", "\nSAMPLE OUTPUT:\n\n3\n\nOUTPUT DETAILS:\n"],
        ["## 输入样例 #1\n", "## 输出样例 #1\n-1\n"],
        [
            "1 s\t192 MB\t1234\t567\t44.1%\n\nInput\n",
            "\nint DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};",
        ],
        ["예제 입력 1 복사\n", "예제 출력 1 복사\n1\n"],
        ["Find a way from (1, 1) to (N, M).\n\nInput\n", "Output\n10\n\nint main() { return 0; }"],
    ];
    let (mut random, mut wrong) = (Pcg32::seed_from_u64(2), Vec::new());
    for judge in Judge::all() {
        for _ in 0..150 {
            // With no size line, a short row of digits is as good a number.
            let least = if judge.0.kind.is_some() && judge.0.id != "aoc-2024-16" { 1 } else { 3 };
            let grids = judge.input(&mut random, least);
            let (mut text, [before, after]) =
                (judge_input(&grids), AROUND.choose(&mut random).unwrap());
            if random.random_ratio(1, 3) {
                text = full_width(&text);
            }
            let line_end =
                ["\n", "\r\n", "\r", "\n> ", "\u{a0}\n\u{3000}", "<br>"].choose(&mut random);
            let text = format!("{before}{text}{after}").replace('\n', line_end.unwrap());
            if judge.read(&text) != show(&grids) {
                let header = &judge.0.input.header;
                wrong.push(format!("{} {header:?} {text:?}: {}", judge.0.id, judge.said(&text)));
            }
        }
    }
    assert_none(&wrong);
}

#[test]
fn damage_to_a_cell_is_never_read_as_other_cases() {
    let (mut random, mut wrong) = (Pcg32::seed_from_u64(3), Vec::new());
    for judge in Judge::all() {
        for _ in 0..150 {
            let grids = judge.input(&mut random, 3);
            let mut text = judge_input(&grids);
            let is_cell = |at: usize| judge.0.tile_under(text.as_bytes()[at]).is_some();
            let cells: Vec<usize> = (0..text.len()).filter(|&at| is_cell(at)).collect();
            let at = *cells.choose(&mut random).unwrap();
            text.replace_range(at..=at, ["%", "!", "中"].choose(&mut random).unwrap());
            // What only spoils a header or a name may leave every cell in place.
            let bare = |grids| {
                show(grids)
                    .split("; ")
                    .map(|it| it.split(' ').take(1).collect())
                    .collect::<Vec<String>>()
            };
            if let Ok(cases) = parse_cases(&judge.0, &text)
                && (cases.notes.is_empty() || bare(&cases.grids) != bare(&grids))
            {
                wrong.push(format!("{} {text:?}: {}", judge.0.id, show(&cases.grids)));
            }
        }
    }
    assert_none(&wrong);
}

#[test]
fn any_text_gives_cases_that_read_back_or_an_error() {
    const SCRAPS: &str =
        "\n|\n|\n| | |,|[|]|[[|]]|{|\"|\"|grid = |k = |t=|=|0|1|2|2 2\n|1 2 1\n|-|…|输|# |INPUT";
    let mut random = Pcg32::seed_from_u64(4);
    for judge in Judge::all() {
        for _ in 0..400 {
            let mut text = judge_input(&judge.input(&mut random, 1));
            text.truncate(random.random_range(0..40));
            for _ in 0..random.random_range(1..8) {
                let scrap = *SCRAPS.split('|').collect::<Vec<_>>().choose(&mut random).unwrap();
                text.insert_str(text.floor_char_boundary(random.random_range(0..50)), scrap);
            }
            match parse_cases(&judge.0, &text) {
                Ok(cases) => judge.assert_reads(&[&judge_input(&cases.grids)], &show(&cases.grids)),
                Err(error) => {
                    assert_ne!(error.code(), "out-of-memory", "{text:?}");
                    assert_ne!(error.say(Language::English), error.say(Language::Chinese));
                }
            }
        }
    }
}

#[test]
fn lists_as_they_are_copied() {
    let judge = Judge::built_in("lc-1293");
    judge.assert_reads(
        &[
            "grid=[[0,1,0],[1,1,0]],k=3",
            "Input: grid = [[0,1,0],[1,1,0]], k = 3\nOutput: 3\nExplanation: (0,0) -> (0,1) -> (1,1).",
            "输入： grid = [[0,1,0],[1,1,0]]，k = 3\n输出：3",
            "[[0,1,0],[1,1,0]]\n3",
            "grid =\n[[0,1,0],[1,1,0]]\nk =\n3",
            "grid = \n[[0, 1,\n 0],\n [1, 1, 0],\n], \nk = 3",
            "k = 3\ngrid = [[0,1,0], # top\n[1,1,0]]\ndirs = [[0,1],[1,0]]",
            "{\"grid\": [[0,1,0],[1,1,0]], \"k\": 3}",
            "int[][] maze = {{0,1,0},{1,1,0}};\nk = 3;",
            "**Input:** grid = \\[\\[0,1,0\\],\\[1,1,0\\]\\], k = 3",
            "010\n110\nk = 3",
            "grid = [\"010\",\"110\"], k = 3",
        ],
        "010/110 k=3",
    );
    assert_eq!(judge.said("grid =\n[[0, 1],\n [1, 0]]\nk =\n3\n"), "");
    judge.assert_says("[[0,1],[1,0]]", "!The maze at line 1 gives no k, so k = 1 is used.");
    judge.assert_reads(
        &["[[0,1,[1,0]]", "[[0,1]],[1,0]]", "grid = [[0,1],[1,0]", "[[0,1],1,0]]", "[[0,1],[1,"],
        "bad-list",
    );
    judge.assert_reads(
        &["[[0]], k = -1", "[[0]]\n-1", "[[0]], k = 1.5", "[[0]], k ="],
        "bad-header",
    );
    judge.assert_reads(&["[[0]], k = 1\n[[0]], k = 2", "[[0]]\n1\n[[1]]\n1"], "second-maze");
    judge.assert_says("grid = [[0,1],[1,2]], k = 1", "Line 1, column 18: \"2\" is not");
    judge.assert_says("grid = [[0,1],[1]], k = 1", "Line 1, column 17: This row has 1 cell, not 2");
    Judge::built_in("lc-1091").assert_says("[[0]], k = 1", "!Skipped a value at line 1");
    Judge::built_in("lc-864").assert_reads(
        &[
            "grid = [“@.a”, “#A.”]",
            "['@.a',\n '#A.']",
            "@.a\n#A.",
            "[[\"@\",\".\",\"a\"],[\"#\",\"A\",\".\"]]",
        ],
        "@.a/#A.",
    );
}

#[test]
fn digits_in_a_size_line_and_in_rows() {
    let judge = Judge::built_in("boj-2206");
    judge.assert_reads(&["1 1\n0", "```\n1 1\n0\n```", "0", "Input\n1 1\n0\nOutput\n1"], "0");
    judge.assert_reads(&["1 1\n1 0", "11\n10", "2 2\n1 1\n1 0", "1 2 2\n2 11\n3 10"], "11/10");
    judge.assert_reads(&["Output\n1", "The answer is\n10"], "no-maze");
    judge.assert_reads(&["2 2\nS.\n.T\nOutput\n1"], "unknown-symbol");
    judge.assert_reads(&["0 0"], "00");
    judge
        .assert_reads(&["2 2\n0 1\n0 2", "0 1\n0 2\n0 0", "0 0 0\n0 0 0\n1 1 2"], "unknown-symbol");
    Judge::built_in("boj-1194").assert_reads(&["1 1 3\n2 0a1"], "0a1");
    judge.assert_says("0 2", "at least one cell");
    let judge = Judge::built_in("boj-1261");
    judge.assert_reads(&["3 2\n010\n110", "3×2\n010\n110", "010\n110"], "010/110");
    judge.assert_says("2 3\n010\n110", "columns come first. Write \"3 2\"");
}

#[test]
fn parameters_in_the_header() {
    let judge = Judge::built_in("noi-6044");
    judge.assert_reads(
        &[
            "2, 2, 30\n@#\n*+",
            "n=2, m=2, k=30\n@#\n\\*+",
            "2\n2\n30\n@ #\n* +",
            "2 2 30 @# *+",
            "@#\n*+\nk = 30",
        ],
        "@#/*+ k=30",
    );
    judge.assert_says("2 2\n@#\n*+", "!The maze at line 1 gives no k");
    judge.assert_says("2 2 1 1\n@#\n*+", "Give only \"rows columns k\"");
    judge.assert_says("2 2 99999999999\n@#\n*+", "Line 1, column 5: k must be");
}

#[test]
fn too_many_states_are_refused_from_the_header() {
    let judge = Judge::built_in("noi-6044");
    judge.assert_says("2000 2000 9\n", "Line 1, column 1: 4000000 cells in 10 layers are over");
    judge.assert_says("1 2 16384\n@+", "k = 16384 makes too many layers");
    judge.assert_reads(&["Input\n1 2 16384\n@+", "Input\n2000 2000 9\n@+"], "too-large");
    Judge::built_in("lc-1293").assert_reads(&["grid = [[0]], k = 70000"], "too-large");
    Judge::built_in("hdu-1429")
        .assert_says("1 2 5\n@^\n200 200 5\n@^", "Line 3, column 1: 40000 cells");
}

#[test]
fn no_case_is_dropped() {
    let judge = Judge::built_in("hdu-1242");
    judge.assert_reads(
        &[
            "2 2\nr.\n.a\n1 3\nrxa\n2 2\nr.\n.a\n0 0",
            "r.\n.a\n\n1 3\nrxa\n\n2 2\nr.\n.a",
            "2 2\nr.\n.a\nnext:\nrxa\nlast:\nr.\n.a",
        ],
        "r./.a; rxa; r./.a",
    );
    judge.assert_says("1 2\nra\n1 2\nar\nOutput\n1\n1", "Took 2 cases from lines 1 to 4");
    judge.assert_says("1 2\nra\nand then\n1 2\nar", "!Took 2 cases");
    for (text, words) in [
        ("1 2\nra\n2 2", "Line 3, column 1: 2 rows declared, 0 found"),
        ("2 2\n1 2\nra", "Line 1, column 1: 2 rows declared, 0 found"),
        ("1 2\nra\n1 2\n..", "Line 3, column 1: The maze has no start"),
        ("Input\n1 2\nra\n1 2\nr.", "Line 4, column 1: The maze has no target"),
        ("1 2\nra\n2 2\nST\nST", "Line 4, column 1: \"S\" is not"),
    ] {
        judge.assert_says(text, words);
    }
    assert_eq!(parse(&judge.0, "1 2\nra\n1 2\nar").unwrap_err().code(), "second-maze");
    let counted = Judge::own("cases = 'counted'", ".#", "ST");
    counted.assert_says("3\n1 2\nST\n1 2\nTS", "Line 1, column 1: 3 cases declared, 2 found");
    counted.assert_reads(&["1\n1 2\nST\n1 2\nTS"], "case-count");
    counted.assert_reads(&["1 2\nST\n1 2\nTS"], "ST; TS");
}

#[test]
fn an_end_without_a_symbol_cannot_be_moved() {
    for (id, text) in [("boj-2206", "00\n00"), ("lc-864", "@.\n..")] {
        let moved = parse_with_ends(&Judge::built_in(id).0, text, None, Some(Cell::new(0, 1)));
        assert_eq!(moved.unwrap_err().code(), "end-fixed");
    }
}
