//! Bad text: the code, the place and the words.

use applese_maze::internal::{Language, MAX_TEXT_BYTES, ParseError, Say, parse};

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
    let error = parse("2 3\nS.T\n.#").unwrap_err();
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
        let message = parse(text).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn limits() {
    let wide = |cells: usize| format!("S{}T", ".".repeat(cells - 2));
    let tall = |cells: usize| format!("S\n{}T", ".\n".repeat(cells - 2));
    assert_eq!(parse(&wide(4096)).unwrap().grid.size().columns(), 4096);
    assert_eq!(parse(&tall(4096)).unwrap().grid.size().rows(), 4096);
    assert_eq!(outcome(&wide(4097)), "too-large 1:1");
    assert_eq!(outcome(&tall(4097)), "too-large 4097:1");
    assert!(outcome(&tall(9000)).starts_with("too-large"));
    assert_outcomes(&[
        ("4097 2\nST", "too-large 1:1"),
        ("1 18446744073709551618\nST", "too-large 1:1"),
        ("type octile\nheight 2\nwidth 99999999999999999999999\nmap\n..", "too-large 1:1"),
    ]);
    assert_eq!(parse(&" ".repeat(MAX_TEXT_BYTES + 1)), Err(ParseError::too_long()));
    assert_eq!(ParseError::too_long().code(), "too-long");
}
