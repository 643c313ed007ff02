//! Grids in symbols that no puzzle has.

use applese_maze::internal::{DrawnGrid, Role, default_puzzle};

use crate::{notes, puzzles::show};

/// The plain maze that the likeliest roles give.
fn opened(text: &str) -> String {
    let Some(drawn) = DrawnGrid::find(text) else { return "no grid".into() };
    let roles: Vec<Role> = drawn.symbols.iter().map(|symbol| symbol.likely).collect();
    drawn.explained(&roles).map_or_else(|error| error.code().into(), |parsed| show(&[parsed.grid]))
}

#[test]
fn the_likeliest_roles_are_right_for_the_usual_symbols() {
    for text in [
        "%%%%%\n%P %%\n%  .%\n%%%%%\n",
        "#####\r\n#S.##\r\n#..E#\r\n#####",
        "\u{feff}  *****\n  *s **\n  *  g*\n  *****",
        "█████\n█A ██\n█  B█\n█████",
        "⬛️⬛️⬛️⬛️⬛️\n⬛️🐭⬜️⬛️⬛️\n⬛️⬜️⬜️🧀⬛️\n⬛️⬛️⬛️⬛️⬛️",
        "My maze:\n```\n4 5\nXXXXX\nXS XX\nX  FX\nXXXXX\n```\nThanks for the help!",
        "4 5\n1 1 1 1 1\n1 2 0 1 1\n1 0 0 3 1\n1 1 1 1 1",
        "maze = [\n  \"#####\",\n  \"#S ##\",\n  \"#  E#\",\n  \"#####\",\n]",
        "maze = [\n[1,1,1,1,1],\n[1,'S',0,1,1],\n[1,0,0,'E',1],\n[1,1,1,1,1]\n]",
    ] {
        assert_eq!(opened(text), "#####/#A.##/#..B#/#####", "{text:?}");
    }
}

#[test]
fn short_rows_have_lost_their_spaces() {
    assert_eq!(opened("S #\n\n#\n#  E"), "A.#./..../#.../#..B");
}

#[test]
fn ends_that_no_symbol_has_are_placed() {
    assert_eq!(opened("010\n000"), "A#./..B");
    assert_eq!(opened("# ###\n#   #\n### #"), "#A###/#...#/###B#");
    assert_eq!(opened("#####\n#S  #\n#####"), "#####/#A.B#/#####");
    assert_eq!(opened("###\n# #\n###"), "no-room");
}

#[test]
fn the_user_has_the_last_word_and_is_told_what_was_skipped() {
    let drawn = DrawnGrid::find("Maze\n110\n011").unwrap();
    let counts: Vec<_> = drawn.symbols.iter().map(|it| (it.symbol, it.count)).collect();
    assert_eq!(counts, [('1', 4), ('0', 2)]);
    let parsed = drawn.explained(&[Role::Ground, Role::Wall]).unwrap();
    assert!(notes(&parsed)[0].contains("lines 2 to 3") && notes(&parsed)[1].contains("Placed"));
    assert_eq!(show(&[parsed.grid]), "A.#/#.B");
    assert_eq!(drawn.explained(&[Role::Start, Role::Wall]).unwrap_err().code(), "second-start");
}

#[test]
fn prose_and_typos_are_not_unknown_grids() {
    for text in
        ["", "hello there\nhow are you", "你好世界\n今天天气", "S..E", "\u{1}\u{2}\n\u{3}\u{4}"]
    {
        assert_eq!(opened(text), "no grid", "{text:?}");
    }
    for (text, expected) in [("S.x\n..T", false), ("S..\n.T", false), ("S..\n..E", true)] {
        assert_eq!(DrawnGrid::find(text).unwrap().is_foreign_to(default_puzzle()), expected);
    }
}
