//! Finding the maze in a page, without ever dropping one of its rows.

use crate::{assert_outcomes, assert_read};

const PROBLEM: &str = "\
Problem C - Two Elements
Time limit: 1 second, memory limit: 256 MB
The grid has n rows and m columns (1 <= n, m <= 100). 'S' is the start and 'T' the target.
'.' is open, '#' is a wall, '~' is water, 'w' is lava and '@' is an item.
其中 S 表示起点，T 表示终点，. 表示空地。
S 起点
T 终点

Symbols:
S, T, ., #, ~, w, @

A table of them
S
T
.
#
Sample Input 1
";

const SOLUTION: &str = "\
Sample Output 1
7
---
### 代码
#### Notes ...
~~~cpp
#include <bits/stdc++.h>
#define S 105
const char START = 'S';
const char GOAL = 'T';
int dx[4] = {0, 1, 0, -1}, dir[4][2] = {
  {0, 1},
  {1, 0},
};
template <class T>
int main() {
    if (g[i][j] == 'S') s = {i, j};
    else if (g[i][j] == '#' || g[i][j] == 'w') continue;
    ...
    T t;
    return 0;
}
~~~
1
2
3
……
";

#[test]
fn a_whole_page() {
    for maze in ["3 4\nS.#~\nw@..\n#..T", "S.#~\nw@…\n#…T", "3 4 S.#~ w@.. #..T"] {
        let page = format!("{PROBLEM}{maze}\n{SOLUTION}");
        let twice = format!("{page}\n{maze}\n");
        assert_read(&[
            &page,
            &twice,
            &page.replace('\n', "\n\n"),
            &page.replace('\n', "<br>"),
            &page.replace('\n', "\r> "),
        ]);
    }
}

#[test]
fn markdown_beside_the_rows() {
    assert_read(&[
        "~~~\n3 4\nS.#~\nw@..\n#..T\n~~~",
        "~~~~\n3 4\nS.#~\nw@..\n#..T\n~~~~\n\n###",
        "~~~text\nS.#~\nw@..\n#..T\n~~~",
        "~~~\nS.#~\nw@..\n#..T\n~~~",
        "```\nS.#~\nw@..\n#..T\n```",
        "## In\nS.#~\nw@..\n#..T\n## Out",
        "##输入\nS.#~\nw@..\n#..T\n##输出",
        "###\n\nS.#~\nw@..\n#..T\n\n...\n\n……",
        "3 4\nS.#~\nw@..\n#..T\n##########",
        "## Sample\nS.#~\nw@..\n#..T",
        "Test #3\nS.#~\nw@..\n#..T\nThanks~~",
        "----\nS.#~\nw@..\n#..T\n----",
        "3 4\nS.#~\nw@..\n#..T\n#include <cstdio>",
        "3 4\nS.#~\nw@..\n#..T\n0 0",
        "$ cat in\n3 4\nS.#~\nw@..\n#..T\n$ ./a.out\n7",
        "3 4\nS.#~\nw@..\n#..T\nThe route:\nS*#~\nw**.\n#.*T",
    ]);
    assert_outcomes(&[
        ("~~~\nS.#\n..T\n~~~", "ambiguous-fence 1:1"),
        ("~~~\n3 3\nS.#\n..T\n~~~", "missing-rows 2:1"),
        ("~~~\n3 3\nS.#\n..T\n~~~\n~~~", "S.#/..T/~~~"),
        ("3 3\nS.#\n..T\n~~~", "S.#/..T/~~~"),
        ("~~~\n3 3\nS.#\n..T\n~~~\n~~~\n\n###", "S.#/..T/~~~"),
        ("3 3\n~~~\nS.T\n~~~", "~~~/S.T/~~~"),
    ]);
}

#[test]
fn copies_are_skipped_but_other_mazes_are_not() {
    assert_read(&[
        "3 4\nS.#~\nw@..\n#..T\n3 4\nS.#~\nw@…\n#…T",
        "S.#~\nw@..\n#..T\n\nS.#~\nw@..\n#..T",
        "S.#~\nw@..\n#..T\nagain\nS.#~\nw@..\n#..T",
    ]);
    assert_outcomes(&[
        ("1 3\nS.T\nExample two\n1 3\nS#T", "second-maze 4:1"),
        ("S.\n.T\n\nS#\n.T", "second-maze 4:1"),
        ("2 2\nS.\n.T\nAnother\nS#\n.T", "second-maze 5:1"),
        ("S.T\nand here\nis another\nS#T", "second-maze 4:1"),
        ("1 3\nS.T\n1 3\nS.", "second-maze 3:1"),
    ]);
}

#[test]
fn a_row_with_a_typo_is_never_skipped() {
    assert_outcomes(&[
        ("#x##\nS..#\n#..T", "unknown-symbol 1:2"),
        ("S..#\n#..T\n##o#", "unknown-symbol 3:3"),
        ("S..#\n#..T\n\n##o#", "unknown-symbol 4:3"),
        ("S..#\n#..T\n###", "row-length 3:4"),
        ("##\nS..#\n#..T", "row-length 1:3"),
        ("S..#\n#..T\n# ##", "unknown-symbol 3:2"),
        ("S..#\n#..T\n2###", "unknown-symbol 3:1"),
        ("S..#\n#..T\n#,##", "unknown-symbol 3:2"),
        ("S..#\n#..T\n#:##", "unknown-symbol 3:2"),
        ("S..#\n#..T\noops\n####", "unknown-symbol 3:1"),
        ("S..#\n#..T\n.##. the last row", "unknown-symbol 3:7"),
        ("S,.,#,first\n#,.,T,second", "unknown-symbol 1:7"),
        ("S..#\n#..T\n\n####", "S..#/#..T/####"),
        ("2 4\nS..#\n#..T\n##x#", "extra-rows 4:1"),
        ("2 4\nS..#\n#..T\n\n####", "extra-rows 5:1"),
        ("2 4\nS..#\n#..T\n###", "extra-rows 4:1"),
        ("3 4\noops!\nS..#\n#..T", "unknown-symbol 2:1"),
        ("3 4\nS..#\n#..T\n0000", "unknown-symbol 4:1"),
        ("S\nT\nx", "unknown-symbol 3:1"),
        ("maze = [\".\nT.S.\"]", "row-length 1:11"),
        ("g[1] = \"~.S\";\ng[2] = \"..T\";\ng[3] = \"2.w\";", "unknown-symbol 3:9"),
        ("..\nS\n\n.#\n\nS.\n\n.T", "row-length 2:2"),
    ]);
}

#[test]
fn places_are_right_however_much_markup_comes_first() {
    for count in (0..1100).step_by(7) {
        let page = "<P class=\"x\">第&nbsp;页</P>\r\n".repeat(count);
        let error = format!("unknown-symbol {}:8", count + 3);
        assert_eq!(crate::outcome(&format!("{page}2 3\nS..\n<b>．<i>?T")), error);
        let text = format!("{page}2 3\nS..\n<b>．<i>.T");
        let parsed =
            applese_maze::internal::parse(applese_maze::internal::applese::puzzle(), &text);
        let place = format!("look-alike characters as plain ones (first at line {})", count + 3);
        assert!(crate::notes(&parsed.unwrap()).concat().contains(&place));
    }
}
