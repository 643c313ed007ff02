//! What the reader says about a text that it has read.

use applese_maze::internal::applese;
use applese_maze::internal::{Language, Say, parse};

use crate::{MAZE, notes, shown};

fn warnings(text: &str) -> usize {
    parse(applese::puzzle(), text).unwrap().notes.iter().filter(|note| note.is_warning()).count()
}

#[test]
fn each_repair_is_told_once_with_its_first_line() {
    let parsed =
        parse(applese::puzzle(), "Input\n1 3 4\n2 S.#~\n3 W@…\n4 ＃&#46;.t\nOutput").unwrap();
    assert_eq!(shown(&parsed), MAZE);
    assert_eq!(
        notes(&parsed),
        [
            "Took the maze from lines 2 to 5 and skipped the text around it.",
            "Turned each … back into dots to fill its row (first at line 4).",
            "Ignored line numbers (first at line 3).",
            "Corrected the case of letters (first at line 4).",
            "Read full-width or look-alike characters as plain ones (first at line 5).",
        ]
    );
}

#[test]
fn layout_needs_no_note() {
    for text in ["S.\n.T", " 2 2\r\n\n S .\u{a0}\n . T", "[\"S.\", \".T\"]", "2 2<br>S.<br>.T"] {
        assert_eq!(parse(applese::puzzle(), text).unwrap().notes, [], "{text:?}");
    }
}

#[test]
fn only_a_guess_or_an_unchecked_skip_is_a_warning() {
    for text in ["Input\n2 2\nS.\n.T\nOutput", "s.\n.t", "Ｓ．Ｔ", "2 2 S. .T"] {
        assert_eq!(warnings(text), 0, "{text:?}");
    }
    for text in ["Input\nS.\n.T\nOutput", "1 5\nS…T", "S. .T"] {
        assert_eq!(warnings(text), 1, "{text:?}");
    }
}

#[test]
fn a_maps_notes_count_as_the_user_does() {
    let map = parse(applese::puzzle(), "type octile\nheight 1\nwidth 3\nmap\n@..").unwrap();
    let said = |first| {
        map.notes
            .iter()
            .map(|note| note.say_counting_from(first, Language::English))
            .collect::<String>()
    };
    assert!(
        said(1).contains("x,y is row y+1, column x+1") && said(1).contains("S at row 1, column 2")
    );
    assert!(
        said(0).contains("x,y is row y, column x ") && said(0).contains("S at row 0, column 1")
    );
}
