//! Benchmark maps, and ends given from outside the text.

use applese_maze::internal::applese;
use applese_maze::internal::{Cell, parse, parse_with_ends};

use crate::{assert_outcomes, notes, shown};

const MAP: &str = "type octile\nheight 3\nwidth 6\nmap\n.@.GS.\n.OTW@.\n@.@...\n";

type End = Option<(u16, u16)>;

fn with_ends(text: &str, from: End, to: End) -> String {
    let cell = |end: End| end.map(|(row, column)| Cell::new(row, column));
    parse_with_ends(applese::puzzle(), text, cell(from), cell(to))
        .map_or_else(|error| error.code().to_owned(), |parsed| shown(&parsed))
}

#[test]
fn a_map_gets_the_far_ends_of_its_largest_region() {
    let expected = ".#S.../.####./#.#T..";
    assert_outcomes(&[
        (MAP, expected),
        (MAP.replace('\n', "\r\n").trim_end(), expected),
        (&format!("```\n{MAP}```"), expected),
        (&MAP.replace("height 3\nwidth 6", "Width 6\nHeight 3"), expected),
    ]);
    assert_eq!(
        notes(&parse(applese::puzzle(), MAP).unwrap())[1],
        "Placed the ends far apart: S at row 1, column 3 and T at row 3, column 4."
    );
}

#[test]
fn bad_maps() {
    assert_outcomes(&[
        (&MAP.replace("width 6", "width six"), "bad-header 3:1"),
        (&MAP.replace("map\n", ""), "bad-header 4:1"),
        (&MAP.replace('G', "#"), "unknown-symbol 5:4"),
        (&MAP.replace('G', ""), "row-length 5:6"),
        (&MAP.replace("height 3", "height 4"), "missing-rows 1:1"),
        (&MAP.replace("height 3", "height 2"), "extra-rows 7:1"),
        ("type octile\nheight 1\nwidth 3\nmap\n.@.", "no-room"),
    ]);
}

#[test]
fn ends_on_a_map() {
    assert_eq!(with_ends(MAP, Some((0, 0)), Some((2, 1))), "S#..../.####./#T#...");
    assert_eq!(with_ends(MAP, Some((0, 0)), None), "S#..../T####./#.#...");
    assert_eq!(with_ends(MAP, None, Some((0, 3))), ".#.T../.####./#.#S..");
    assert_eq!(with_ends(MAP, Some((2, 1)), None), "no-room");
    assert_eq!(with_ends(MAP, Some((1, 2)), None), "end-on-wall");
    assert_eq!(with_ends(MAP, None, Some((3, 0))), "end-outside");
    assert_eq!(with_ends(MAP, Some((0, 0)), Some((0, 0))), "same-ends");
}

#[test]
fn ends_on_a_maze() {
    let maze = "2 3\nS.#\n~.T";
    assert_eq!(with_ends(maze, Some((0, 1)), None), ".S#/~.T");
    assert_eq!(with_ends(maze, Some((1, 2)), Some((0, 0))), "T.#/~.S");
    assert_eq!(with_ends("..#\n~..", Some((0, 0)), Some((1, 1))), "S.#/~T.");
    assert_eq!(with_ends("..#\n~..", Some((0, 0)), None), "no-target");
    assert_eq!(with_ends(maze, Some((1, 2)), None), "same-ends");
    assert_eq!(with_ends(maze, None, Some((0, 2))), "end-on-wall");
    assert_eq!(with_ends(maze, Some((u16::MAX, 0)), None), "end-outside");
    let covered = parse_with_ends(applese::puzzle(), maze, Some(Cell::new(1, 0)), None).unwrap();
    assert_eq!(notes(&covered), ["The ~ under S became open ground."]);
}
