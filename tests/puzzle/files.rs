//! Reading puzzle files.

use applese_maze::internal::{Grid, Puzzle, Tile, applese, built_in};

const TOWER: &str = include_str!("tower.toml");

#[test]
fn every_built_in_puzzle_has_a_sample_and_its_mazes_are_mazes() {
    for puzzle in built_in() {
        assert!(Grid::sample(puzzle).is_some(), "{} has no sample", puzzle.id);
        for (name, maze) in &puzzle.mazes {
            assert!(Grid::from_rows(puzzle, maze).is_some(), "{name} of {}", puzzle.id);
        }
    }
}

#[test]
fn version_1_tiles_keep_their_numbers() {
    let tiles = [Tile::GROUND, applese::WALL, applese::POOL, applese::LAVA, applese::ITEM];
    assert_eq!(tiles.map(|tile| applese::puzzle().tile(tile).symbol), *b".#~w@");
}

#[test]
fn a_bad_file_gets_its_line_and_cause() {
    let cases = [
        ("version = 1", "version = 2", "only version 1"),
        ("layers = 40", "layers = 0", "1 to 16384 layers"),
        ("layers = 40", "layer = 40", "unknown field `layer`"),
        ("first = [0, 7]", "first = [40]", "layers 0 to 39"),
        ("start = \"a\"", "start = \"ab\"", "one symbol"),
        ("walls = \"*%\"", "walls = \"*a\"", "a has two meanings"),
        ("walls = \"*%\"", "walls = \"墙\"", "not printable ASCII"),
        ("cost = 1000 }", "cost = 1001 }", "at most 1000"),
        ("\"set 2\"", "\"set 6\"", "more than 40 layers"),
        ("\"set 2\"", "\"get 2\"", "is not is, has, set"),
        ("on = \"_\"", "on = \"?\"", "? is not among the tiles"),
        ("by = \"four\"", "by = \"six\"", "expected \"four\""),
        ("rows = [1, 30]", "rows = [30, 1]", "limits run upwards"),
        ("\"Tower\"", "“Tower”", "'“' can stand only inside quotes"),
        ("first = [0, 7]", "first = [0，7]", "'，' can stand only"),
        ("layers = 40", "layers =\u{a0}40", "'\\u{a0}' can stand only"),
        ("[rules]", "【rules】", "'【' can stand only"),
        ("\"Tower\"", "\"\\\"塔\" x # 注释", "expected newline"),
    ];
    for (good, bad, cause) in cases {
        let error = Puzzle::read(&TOWER.replacen(good, bad, 1)).unwrap_err();
        let line = TOWER.lines().position(|line| line.contains(good)).unwrap() + 1;
        assert!(error.line() == line && error.to_string().contains(cause), "{bad}: {error}");
    }
}

#[test]
fn a_maze_of_too_many_states_is_refused() {
    let tower = Puzzle::read(TOWER).unwrap();
    assert!(tower.holds(900 * 900) && !tower.holds(920 * 920));
    assert!(applese::puzzle().holds(4096 * 4096) && !applese::puzzle().holds(4096 * 4096 + 1));
}
