//! Bad text: the code, the place and the words.

use applese_maze::ParseError;
use applese_maze::internal::applese;
use applese_maze::internal::{Language, MAX_TEXT_BYTES, Say, parse};

use crate::{assert_outcomes, outcome};

#[test]
fn codes_and_places() {
    assert_outcomes(&[
        ("", "no-maze"),
        (" \n\nnothing to see here\n", "no-maze"),
        ("2 2\n..\n.T", "no-start"),
        ("S.\n..", "no-target"),
        ("2 2\nST\n.s", "second-start 3:2"),
        ("ST\nT.", "second-target 2:1"),
        ("2 4\nS..T\n.#", "row-length 3:3"),
        ("2 4\nS..T\n.#....", "row-length 3:5"),
        ("S..\n....\n...T", "row-length 1:4"),
        ("4 2\nS.\n.T", "missing-rows 1:1"),
        ("1 2\nST\n..\n..", "extra-rows 3:1"),
        ("4 1\nS..T", "swapped-header 1:1"),
        ("4 2\nS…#\n#..T", "swapped-header 1:1"),
        ("2 2 7\nS.\n.T", "bad-header 1:5"),
        ("1 1\nS", "too-small 1:1"),
        ("0 9", "too-small 1:1"),
        ("S,.,.\n.,,T", "empty-cell 2:3"),
        ("1 S.\n3 .T", "bad-line-number 2:1"),
        ("#####\n#S T#\n#####", "unknown-symbol 2:3"),
        ("1 5\nS<del>.</del>T", "unknown-symbol 2:2"),
    ]);
}

#[test]
fn half_typed_text() {
    assert_outcomes(&[
        ("2", "no-maze"),
        ("2 3", "missing-rows 1:1"),
        ("2 3\nS", "row-length 2:2"),
        ("2 3\nS..\n", "missing-rows 1:1"),
        ("2 3\nS..\n.", "row-length 3:2"),
        ("2 3\nS..\n...", "no-target"),
        ("2 3\nS..\n..T\n#", "extra-rows 4:1"),
    ]);
}

#[test]
fn places_count_the_characters_that_were_typed() {
    assert_outcomes(&[
        ("\u{feff}S.?T", "unknown-symbol 1:3"),
        ("1 4\r\n　Ｓ。？Ｔ", "unknown-symbol 2:4"),
        ("2 3\rS..\r.?T", "unknown-symbol 3:2"),
        ("2 3<br>S&#46;.<br>.?T", "unknown-symbol 1:20"),
        ("['S..', '.😀T']", "unknown-symbol 1:11"),
    ]);
}

#[test]
fn messages_give_place_cause_and_remedy() {
    let error = parse(applese::puzzle(), "2 3\nS.T\n.#").unwrap_err();
    assert_eq!(
        error.to_string(),
        "Line 3, column 3: This row has 2 cells, not 3. Add what is missing. If it came from a web page, Markdown may have swallowed a ~."
    );
    assert!(
        error.say(Language::Chinese).starts_with("文本第 3 行第 3 列：这一行有 2 格，应为 3 格。")
    );
    for (text, words) in [
        ("1 2\nST\n..\n..", "1 row declared, 3 found"),
        ("5 2\nST\n..", "5 rows declared, 2 found"),
        ("3 2\nS.T\n...", "Write \"2 3\""),
        ("S.oT", "\"o\" is not a maze symbol. Use . (open ground), # (wall)"),
        ("S.\u{1b}T", "U+001B is not"),
    ] {
        let message = parse(applese::puzzle(), text).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn someone_who_is_typing_is_not_told_about_markdown() {
    let error = parse(applese::puzzle(), "2 3\nS.T\n.#").unwrap_err().for_typed_text();
    assert_eq!(
        error.to_string(),
        "Line 3, column 3: This row has 2 cells, not 3. Correct the row or the size."
    );
}

#[test]
fn a_refusal_says_what_was_seen() {
    let program =
        "#include <queue>\nconst char A = 'S';\nconst char B = 'T';\nint main() {\n  T t;\n}";
    for (text, expected, words) in [
        ("+--+--+\n|S |T |\n+--+--+", "no-maze 1:1", "drawn with lines"),
        ("+--+--+\n|S . T|\n+  +--+\n|     |\n+--+--+", "no-maze 3:1", "drawn with lines"),
        ("+--+--+\n|S    |\n+--+  +\n|T    |\n+--+--+", "no-maze 1:1", "drawn with lines"),
        ("┌───┐\n│S T│\n└───┘", "no-maze 1:1", "drawn with lines"),
        ("XXXXX\n S T\nXXXXX", "no-maze 1:1", "drawn with lines"),
        ("S..#\n#..T\n.##.Output", "unknown-symbol 3:5", "a word stuck"),
        ("S..#\n#..T\n.##.输出", "unknown-symbol 3:5", "a word stuck"),
        ("my maze is .##.\nS..#\n#..T", "unknown-symbol 1:1", "a word stuck"),
        ("my maze is S..#\n#..T", "unknown-symbol 1:1", "a word stuck"),
        ("S..#\n#..T\nOutput: .##.", "unknown-symbol 3:9", "a word stuck"),
        ("3 2<bx>..<br>ST<br>.#", "unknown-symbol 1:4", "3 rows, and row 1 has a stray <bx>"),
        ("S,.,#,left open\n#,.,T,right shut", "unknown-symbol 1:7", "not a maze symbol"),
        ("1 2 ST 1 3 S#T", "second-maze 1:8", "A second maze"),
        ("0 1 1\n0 0 0\n1 1 0", "unknown-symbol 1:1", "with \"0\" and \"1\", which"),
        ("0110\n0000", "unknown-symbol 1:1", "with \"0\" and \"1\", which"),
        ("****\n*S *\n* E*\n****", "unknown-symbol 1:1", "with \"*\", which"),
        ("2 2\n0 0\n1 1\n__\n*_", "missing-rows 2:1", "not a row"),
        ("version 1\n0\ta.map\t2\t2\t0\t0\t1\t1\t1.4", "no-maze", "scenario file. Open the .map"),
        ("type octile-corner\nheight 1\nwidth 2\nmap\n01", "bad-header 1:1", "type octile-corner"),
        (program, "no-maze", "a program's source"),
        ("PK\u{3}\u{4}\nST\n", "no-maze", "cannot be decoded as text"),
    ] {
        assert_eq!(outcome(text), expected, "{text:?}");
        let message = parse(applese::puzzle(), text).unwrap_err().to_string();
        assert!(message.contains(words), "{text:?}: {message}");
    }
}

#[test]
fn limits() {
    let wide = |cells: usize| format!("S{}T", ".".repeat(cells - 2));
    let tall = |cells: usize| format!("S\n{}T", ".\n".repeat(cells - 2));
    assert_eq!(parse(applese::puzzle(), &wide(4096)).unwrap().grid.size().columns(), 4096);
    assert_eq!(parse(applese::puzzle(), &tall(4096)).unwrap().grid.size().rows(), 4096);
    assert_eq!(outcome(&wide(4097)), "too-large 1:1");
    assert_eq!(outcome(&tall(4097)), "too-large 4097:1");
    assert!(outcome(&tall(9000)).starts_with("too-large"));
    assert_outcomes(&[
        ("4097 2\nST", "too-large 1:1"),
        ("1 18446744073709551618\nST", "too-large 1:1"),
        ("type octile\nheight 2\nwidth 99999999999999999999999\nmap\n..", "too-large 1:1"),
    ]);
    assert_eq!(
        parse(applese::puzzle(), &" ".repeat(MAX_TEXT_BYTES + 1)),
        Err(ParseError::too_long())
    );
    assert_eq!(outcome(&"a\n".repeat(300_000)), "too-long");
    assert_eq!(ParseError::too_long().code(), "too-long");
}
