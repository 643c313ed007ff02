//! The ways in which one maze gets written.

use applese_maze::internal::applese;
use applese_maze::internal::parse;

use crate::{MAZE, assert_outcomes, assert_read, notes, shown};

#[test]
fn the_judges_text_needs_no_note() {
    for line_end in ["\n", "\r\n", "\r"] {
        for (before, after) in [("", ""), ("", "\n"), ("\u{feff}", "\n\n")] {
            let text = format!("{before}3 4\nS.#~\nw@..\n#..T{after}").replace('\n', line_end);
            let parsed = parse(applese::puzzle(), &text).unwrap();
            assert_eq!((shown(&parsed).as_str(), notes(&parsed)), (MAZE, vec![]), "{text:?}");
        }
    }
}

#[test]
fn size_lines() {
    for header in [
        "",
        "3,4",
        "3，4",
        "3x4",
        "3 X 4",
        "3 × 4",
        "3*4",
        "3\t4\t\t",
        "3,4,,",
        "[3, 4]",
        "n=3, m=4",
        "n = 3 m = 4",
        "3\n4",
        "Input: 3 4",
        "输入：3 4",
        "３　４",
        "3 &times; 4",
        "3;4",
        "\"3\",\"4\"",
        "3 4\n```",
    ] {
        assert_read(&[&format!("{header}\nS.#~\nw@..\n#..T\n")]);
        if !header.is_empty() {
            let error =
                parse(applese::puzzle(), &format!("{header}\nS.#~\n#..T\n")).expect_err(header);
            assert_eq!(error.code(), "missing-rows", "{header:?}");
        }
    }
}

#[test]
fn spacing_and_characters() {
    assert_read(&[
        "\n\n3  4\n\n\tS.#~ \n\n w@..\n\n#..T\u{a0}\n",
        "3 4\nS\u{200b}.#~\u{2028}w@\u{ad}..\n#..T\u{feff}",
        "3 4\nS .#~\nw@ ..\n#.. T",
        "3 4\ns.#~\nW@..\n#..t",
        "3 4\nＳ。＃〜\nＷ＠．·\n#。。ｔ",
        "3 4\nS\\.\\#\\~\nw@..\n\\#..T",
    ]);
}

#[test]
fn cells_with_separators() {
    assert_read(&[
        "S . # ~\nw @ . .\n# . . T",
        "3,4,,\nS,.,#,~\nw,@,.,.\n#,.,.,T\n,,,\n",
        "S;.;#;~\nw;@;.;.\n#;.;.;T",
        "\"S\",\".\",\"#\",\"~\"\n\"w\",\"@\",\".\",\".\"\n\"#\",\".\",\".\",\"T\"",
        "\tS\t.\t#\t~\n\tw\t@\t.\t.\n\t#\t.\t.\tT",
        "| S | . | # | ~ |\n|:-:|---|---|---|\n| w | @ | . | . |\n| # | . | . | T |",
        "+----+\n|S.#~|\n|w@..|\n|#..T|\n+----+",
        "[S . # ~; w @ . .; # . . T]",
    ]);
}

#[test]
fn rows_on_one_line() {
    assert_read(&[
        "3 4 S.#~ w@.. #..T",
        "3 4 S.#~ w@.. #..T 7",
        "S.#~ w@.. #..T",
        "S.#~/w@../#..T",
        "3 4\nS.#~w@..#..T",
        "3 4 S . # ~ w @ . . # . . T",
        "3 4 S.#~\nw@.. #..T",
        "S . # ~ / w @ . . / # . . T",
        "示例1 输入 复制 3 4 S.#~ w@… #…T 输出 复制 7",
        r#"text = "3 4\r\nS.#~\r\nw@..\r\n#..T\r\n";"#,
    ]);
    assert_outcomes(&[("3 1 S . T", "S/./T"), ("S/./T", "S/./T"), ("S . T", "S.T")]);
}

#[test]
fn arrays() {
    assert_read(&[
        "maze = ['S.#~', 'w@..', '#..T']",
        "[“S.#~”，“w@..”，“#..T”]",
        "char g[3][5] = {\n  \"S.#~\", // top\n  \"w@..\",\n  \"#..T\"\n};\nint main() {}",
        "char g[105][105]={\"S.#~\",\"w@..\",\"#..T\"};",
        "maze = [\n  'S.#~',  # top\n  'w@..',\n  '#..T',\n]",
        "[['S','.','#','~'],['w','@','.','.'],['#','.','.','T']]",
        "{{'S', '.', '#', '~'},\n {'w', '@', '.', '.'},\n {'#', '.', '.', 'T'}};",
        r##"["S . # ~", "w @ . .", "# . . T"]"##,
        r##"{"n": 3, "m": 4, "rows": ["S.#~", "w@..", "#..T"]}"##,
        "g[0] = \"S.#~\";\ng[1] = \"w@..\";\ng[2] = \"#..T\";",
        "s = \"\"\"3 4\nS.#~\nw@..\n#..T\"\"\"",
    ]);
    let cells: Vec<Vec<char>> = MAZE.split('/').map(|row| row.chars().collect()).collect();
    assert_read(&[&serde_json::to_string_pretty(&cells).unwrap()]);
}

#[test]
fn html() {
    assert_read(&[
        "<pre class=\"in\">3&nbsp;4<BR/>S.&#35;&#x7e;<br />w@&hellip;<br>#..T</pre>",
        "<p>3 4</p>\n<p><span style=\"color:red\">S</span>.#~</p>\n<p>w@..</p>\n<p>#..T</p>",
        "<table><tr>\n<td>S</td>\n<td>.</td>\n<td>#</td>\n<td>~</td>\n</tr><tr><td>w<td>@<td>.<td>.<tr><td>#<td>.<td>.<td>T</table>",
    ]);
}

#[test]
fn margins() {
    assert_read(&[
        "> 3 4\n> S.#~\n>\n> > w@..\n> #..T",
        "// 3 4\n// S.#~\n// w@..\n// #..T",
        "/*\n * 3 4\n * S.#~\n * w@..\n * #..T\n */",
        "1 3 4\n2 S.#~\n3 w@..\n4 #..T",
        " 8. 3 4\n 9. S.#~\n10. w@..\n11. #..T",
        "0: S.#~\n1: w@..\n2: #..T",
        "7 | S . # ~\n8 | w @ . .\n9 | # . . T",
        "1S.#~\n2w@..\n3#..T",
        "1\n2\n3\n4\n3 4\nS.#~\nw@..\n#..T",
    ]);
}

#[test]
fn ellipses() {
    assert_outcomes(&[
        ("1 7\nS…T", "S.....T"),
        ("S…T\n#####\n…", "S...T/#####/....."),
        ("1 9\nS….…T", "S.......T"),
        ("1 7\nS…#…T", "S..#..T"),
        ("2 9\nS…#…T\n..#######", "S...#...T/..#######"),
        ("1 10\nS….#…T", "S....#...T"),
        ("1 12\nS……#…T", "S......#...T"),
        ("1 9\nS…#…T", "ambiguous-ellipsis 2:4"),
        ("2 9\nS…#…T\n#…#", "ambiguous-ellipsis 2:4"),
        ("3 9\nS…#…T\n#…#\n..#######", "ambiguous-ellipsis 2:4"),
        ("Wait... what…… ok\n\n1 9\nS…#…T", "ambiguous-ellipsis 4:4"),
        ("2 10\nS…#…T\n..########", "ambiguous-ellipsis 2:4"),
        ("S…#\n#…T", "ambiguous-ellipsis 1:2"),
        ("1 3\nS…T", "row-length 2:4"),
    ]);
}
