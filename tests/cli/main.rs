//! The command line, run as its users run it.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;
mod puzzles;

use assert_cmd::Command;
use common::{SAMPLE, oracle, random_mazes, rows, text};
use serde_json::{Value, json};

struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn applese_in(locale: &str, arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_applese"));
    let output = command
        .env_remove("LANGUAGE")
        .env("LC_ALL", locale)
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    let utf8 = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: utf8(output.stdout),
        err: utf8(output.stderr),
    }
}

fn applese(arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    applese_in("C", &[&["--lang", "en"], arguments].concat(), input)
}

fn sample() -> String {
    text(&rows(SAMPLE))
}

#[test]
fn it_prints_the_answer_and_nothing_else() {
    for rows in random_mazes(20, 12).take(25) {
        let ran = applese(&[], text(&rows));
        let right = oracle(&rows).map_or(-1, i64::from);
        assert_eq!((ran.status, ran.out, ran.err), (0, format!("{right}\n"), String::new()));
    }
}

#[test]
fn it_reads_a_file_in_any_encoding_and_says_so_on_stderr() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("迷宫 1.txt");
    let utf16: Vec<u8> =
        format!("\u{feff}{}", sample()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(&path, utf16).unwrap();
    let ran = applese(&[path.to_str().unwrap()], "");
    assert_eq!((ran.status, ran.out.as_str()), (0, "18\n"));
    assert!(ran.err.starts_with("note: ") && ran.err.contains("UTF-16"), "{}", ran.err);
}

#[test]
fn json_has_the_time_the_count_and_an_entry_for_each_move_and_switch() {
    let solve = |algorithm, maze| {
        serde_json::from_str::<Value>(
            &applese(&["solve", "--json", "--algorithm", algorithm], maze).out,
        )
        .unwrap()
    };
    let state = |column, element| json!({"row": 1, "column": column, "element": element});
    let route = [
        state(1, "water"),
        state(2, "water"),
        state(2, "fire"),
        state(3, "fire"),
        state(4, "fire"),
    ];
    assert_eq!(solve("dijkstra", "1 4\nS@wT"), json!({"time": 4, "visited": 6, "route": route}));
    assert_eq!(solve("free-switch", "1 4\nS@wT"), json!({"time": 3, "visited": 6, "route": route}));
    assert_eq!(solve("bfs", "1 3\nSwT"), json!({"time": -1, "visited": 1, "route": []}));
}

#[test]
fn solve_draws_the_route_in_each_layer_and_owns_up_to_a_wrong_result() {
    let drawn = applese(&["solve"], "2 3\nS@#\n#wT").out;
    assert!(
        drawn.starts_with("As water    As fire\nS * #       S v #\n# w T       # > T\n"),
        "{drawn}"
    );
    assert!(drawn.contains("time 4. Moves: 3. Switches: 1."));
    assert!(
        applese(&["solve", "--algorithm", "closed-start"], sample())
            .out
            .ends_with("That is wrong: the answer is 18.\n")
    );
}

#[test]
fn the_ends_can_be_placed() {
    let map = "type octile\nheight 3\nwidth 4\nmap\n..T.\n.@@.\n....\n";
    assert_eq!(applese(&["--from", "1,2", "--to", "1,4"], map).out, "8\n");
    assert_eq!(applese(&["--from", "2,2", "--to", "1,4"], map).status, 2);
}

#[test]
fn bad_input_gets_a_message_on_stderr_and_status_2() {
    let cases: [(&[&str], &str, &str); 7] = [
        (&[], "2 3\nS.?\n..T\n", "ine 2, column 3"),
        (&[], "", "no maze"),
        (&["solve", "--json"], "1 2\nS.\n", "no target (T)"),
        (&["no-such-file.txt"], "", "no-such-file.txt"),
        (&["solve", "--algorithm", "best"], "1 2\nST\n", "dijkstra"),
        (&["--from", "0,1"], "1 2\nST\n", "from 1 to 4096"),
        (&["--from", "1,1", "solve"], "1 2\nST\n", "after “solve”"),
    ];
    for (arguments, input, expected) in cases {
        let ran = applese(arguments, input);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments:?}");
        assert!(ran.err.contains(expected), "{arguments:?}: {}", ran.err);
    }
}

#[test]
fn a_file_that_is_too_long_is_refused_by_its_size() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((64 << 20) + 1).unwrap();
    let ran = applese(&[file.path().to_str().unwrap()], "");
    assert!(ran.status == 2 && ran.err.contains("64 MiB"), "{}", ran.err);
}

#[test]
fn messages_follow_the_flag_and_then_the_locale() {
    assert!(applese_in("C", &["solve", "--lang=zh"], "").err.starts_with("错误："));
    assert!(applese_in("zh_CN.UTF-8", &["--lang", "en"], "").err.starts_with("error: "));
    assert!(applese_in("C", &["--lang", "zh", "--help"], "").out.contains("示例："));
    if cfg!(target_os = "linux") {
        assert!(applese_in("zh_CN.UTF-8", &[], "").err.starts_with("错误："));
    }
}

#[test]
fn link_prints_one_that_opens_the_maze_and_warns_of_a_local_address() {
    use applese_maze::internal::{find_fragment, open_fragment};
    let local = applese(&["link"], sample());
    assert!(
        local.out.starts_with("http://localhost:8080/#v=1&")
            && local.err.contains("only on this computer")
    );
    assert_eq!(
        open_fragment(find_fragment(&local.out).unwrap()).unwrap().grid,
        common::grid(&rows(SAMPLE))
    );
    for (page, warns) in [
        ("http://127.0.0.1", true),
        ("http://[::1]:80/", true),
        ("file:///a.html", true),
        ("https://localhost.example.org/a#b", false),
    ] {
        let ran = applese(&["link", "--page", page], sample());
        assert_eq!((ran.err.is_empty(), ran.out.matches('#').count()), (!warns, 1), "{page}");
    }
}

#[test]
fn generate_prints_the_maze_that_the_page_makes() {
    use applese_maze::internal::{Recipe, Size, Style, finish, generate, judge_text};
    let on_page =
        |recipe| judge_text(&finish(async |progress| generate(recipe, progress).await).unwrap());
    let size = Size::new(20, 20).unwrap();
    let usual = Recipe { style: Style::Mixed, size, density: 38, seed: 1, solvable: false };
    assert_eq!(applese(&["generate"], "").out, on_page(usual));
    for style in Style::APPLESE {
        let options = "--rows 9 --columns 14 --seed 4294967295 --density 90 --solvable";
        let line = format!("generate --style {} {options}", style.id());
        let maze = applese(&line.split(' ').collect::<Vec<_>>(), "").out;
        let size = Size::new(9, 14).unwrap();
        assert_eq!(
            maze,
            on_page(Recipe { style, size, density: 90, seed: u32::MAX, solvable: true })
        );
    }
}

#[test]
fn usage_errors_and_help_are_in_both_languages() {
    for (line, english, chinese) in [
        ("generate --rows 1 --columns 1", "two cells", "两格"),
        ("generate --rows -3", "from 1 to 4096", "不能是“-3”。请给出 1 到 4096"),
        ("generate --style hills", "possible values: mixed", "可选值：mixed"),
        ("generate --seed", "value is required", "需要一个值"),
        ("generate --seed 1 --seed 2", "multiple times", "只能出现一次"),
        ("check", "<COMMAND>", "缺少参数 <COMMAND>"),
        ("check --jsno -- x", "'--json'", "是不是想用 --json"),
        ("check --time-limit NaN -- x", "number of seconds", "秒数"),
        ("check --tests 0 -- x", "from 1 to", "之间的整数"),
    ] {
        for (language, expected) in [("en", english), ("zh", chinese)] {
            let line = format!("--lang {language} {line}");
            let ran = applese_in("C", &line.split(' ').collect::<Vec<_>>(), "");
            assert!(ran.status == 2 && ran.err.contains(expected), "{line}: {}", ran.err);
        }
    }
    for command in ["solve", "link", "check", "generate", "pack"] {
        assert!(applese(&[command, "--help"], "").out.contains("Examples:"));
        let help = applese_in("C", &[command, "--help", "--lang", "zh"], "").out;
        assert!(["用法：", "选项：", "示例："].iter().all(|word| help.contains(word)), "{help}");
        assert!(!help.contains("default") && !help.contains('\x1b'), "{help}");
    }
}
