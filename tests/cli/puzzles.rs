//! `--puzzle` and `applese puzzles`.

use std::fs;

use applese_maze::internal::{Grid, find, find_fragment, open_fragment};
use serde_json::{Value, json};

use crate::{Ran, applese, applese_in};

const TWO_CASES: &str = "2 3 6\n@A^\na**\n\n2 3 4\n@A^\na**\n";
const OWN: &str = "version = 1
name = \"泥地迷宫：每一步都要算清楚\"
[input]
header = [\"columns\", \"rows\"]
[output]
unreachable = \"无法到达终点\"
[rules]
start = \"S\"
goal = \"G\"
walls = \"#\"
[tiles]
\".\" = {}
m = { cost = 4 }
";

fn with_file(bytes: impl AsRef<[u8]>, arguments: &[&str], input: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("我的 puzzle.toml");
    fs::write(&path, bytes).unwrap();
    applese_in("C", &[arguments, &["--puzzle", path.to_str().unwrap()]].concat(), input)
}

#[test]
fn each_judge_gets_its_exact_output() {
    for (id, input, output) in [
        ("applese", "1 4\nS@wT\n", "4\n"),
        ("cses-1193", "2 2\nA#\n.B\n", "YES\n2\nDR\n"),
        ("cses-1193", "1 3\nA#B\n", "NO\n"),
        ("lc-1091", "grid = [[1]]\n", "-1\n"),
        ("BOJ-2206", "1 1\n0\n", "1\n"),
        ("hdu-1429", TWO_CASES, "4\n-1\n"),
        (
            "hdu-1242",
            "1 3\nr#a\n1 3\nrxa\n",
            "Poor ANGEL has to stay in the prison all his life.\n3\n",
        ),
        ("aoc-2024-16", "####\n#ES#\n####\n", "2001\n"),
    ] {
        // The first way is the quick one, which leaves clap out.
        for arguments in [&["--puzzle", id][..], &["-", &format!("--puzzle={id}")]] {
            let ran = applese_in("C", arguments, input);
            assert_eq!((ran.status, &*ran.out, &*ran.err), (0, output, ""), "{arguments:?}");
        }
    }
}

#[test]
fn the_list_has_every_id_that_an_unknown_one_is_told() {
    let list: Vec<Value> = serde_json::from_str(&applese(&["puzzles", "--json"], "").out).unwrap();
    let (table, unknown) = (applese(&["puzzles"], "").out, applese(&["--puzzle", "boj"], ""));
    assert_eq!((list.len(), table.lines().count(), unknown.status), (15, 16, 2));
    for id in list.iter().map(|puzzle| puzzle["id"].as_str().unwrap()) {
        assert!(table.contains(&format!("\n{id} ")) && unknown.err.contains(id), "{id}");
    }
    let naruto = list.iter().find(|puzzle| puzzle["id"] == "noi-6044").unwrap();
    assert_eq!(naruto["limits"], json!({"rows": [1, 199], "columns": [1, 199], "k": [0, 9]}));
    assert!(applese_in("C", &["puzzles", "--lang", "zh"], "").out.contains("鸣人和佐助"));
}

#[test]
fn solve_shows_every_case_with_its_layers() {
    let json = applese(&["--puzzle", "hdu-1429", "solve", "--json"], TWO_CASES).out;
    let cases: Vec<Value> = json.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!([&cases[0]["time"], &cases[1]["time"]], [4, -1]);
    assert_eq!(cases[0]["route"][1], json!({"row": 2, "column": 1, "layer": 1, "name": "key a"}));
    let text = applese(&["solve", "--puzzle", "hdu-1429"], TWO_CASES).out;
    let drawn =
        "Case 1\nNo keys    Key a\n@ A ^      @ → ^\na * *      ↑ * *\n\ndijkstra: result 4.";
    assert!(
        text.starts_with(drawn) && text.contains("-1, since the time is not below t"),
        "{text}"
    );
    let refused = applese(&["solve", "--puzzle", "hdu-1429", "--algorithm", "free-switch"], "");
    assert!(refused.status == 2 && refused.err.contains("possible values"), "{}", refused.err);
}

#[test]
fn link_gives_one_for_each_case() {
    let out = applese(&["link", "--puzzle", "hdu-1429"], TWO_CASES).out;
    let opened = out.lines().map(|link| open_fragment(find_fragment(link).unwrap()).unwrap().grid);
    let cases = ["@A^/a** t=6", "@A^/a** t=4"];
    assert!(opened.eq(cases.map(|rows| Grid::from_rows(find("hdu-1429").unwrap(), rows).unwrap())));
}

#[test]
fn another_puzzles_text_is_refused_with_the_one_that_it_fits() {
    for arguments in [&[][..], &["--puzzle", "boj-2206"]] {
        let ran = applese(arguments, "2 3\nS?x\no#G\n");
        assert_eq!((ran.status, &*ran.out), (2, ""));
        assert!(ran.err.contains("--puzzle abc420-d"), "{}", ran.err);
    }
}

#[test]
fn an_own_file_reads_the_same_however_windows_saved_it() {
    let crlf = OWN.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk = encoding_rs::GBK.encode(&crlf).0.into_owned();
    let link = with_file(OWN, &["link"], "3 1\nSmG\n").out;
    for bytes in [OWN.into(), marked.into_bytes(), utf16, gbk] {
        assert_eq!(with_file(&bytes, &[], "3 1\nSmG\n").out, "6\n");
        assert_eq!(with_file(&bytes, &[], "3 1\nS#G\n").out, "无法到达终点\n");
        assert_eq!(with_file(&bytes, &["link"], "3 1\nSmG\n").out, link);
    }
}

#[test]
fn a_bad_file_gets_its_name_line_and_cause() {
    for (text, language, expected) in [
        (OWN.replace("cost = 4", "cost = 4000"), "en", "line 13: this is at most 1000"),
        (OWN.replace("goal = \"G\"", "goal = \"S\""), "zh", "第 9 行：S 有两种含义"),
        (OWN.replace("walls", "\"\\u001b[2J\""), "en", "line 10: unknown field"),
        ("#".repeat(1 << 20), "en", "at most 128 KiB"),
    ] {
        let ran = with_file(text, &["--lang", language], "");
        assert_eq!((ran.status, &*ran.out), (2, ""));
        assert!(
            ran.err.contains("我的 puzzle.toml: ") && ran.err.contains(expected),
            "{}",
            ran.err
        );
        assert!(!ran.err.contains('\x1b'));
    }
    assert!(applese(&["--puzzle", "none.toml"], "").err.contains("none.toml: Cannot read it"));
}
