//! The general generator: each maze needs its puzzle's rule, by a search that knows only the statement.

use std::{collections::HashSet, sync::Arc};

use applese_maze::internal::{
    Demands, Grid, Job, Promise, Puzzle, Recipe, Style, Unmet, built_in, find, finish,
    generate_to_order, judge_text,
};

use crate::{
    common::{self, pins, solved},
    sheet::{Place, SIDES, Sheet, least},
};

pub fn recipe(style: Style, size: (usize, usize), seed: u32) -> Recipe {
    Recipe { solvable: true, ..common::recipe(style, size, seed) }
}

pub fn order(puzzle: &Arc<Puzzle>, recipe: Recipe, demands: &Demands) -> Result<Grid, Unmet> {
    finish(async |progress| generate_to_order(puzzle, recipe, demands, progress).await).unwrap()
}

fn make(puzzle: &Arc<Puzzle>, recipe: Recipe) -> Grid {
    order(puzzle, recipe, &Demands::default()).unwrap()
}

pub fn family() -> impl Iterator<Item = &'static Arc<Puzzle>> {
    built_in().filter(|puzzle| puzzle.id != "applese")
}

/// Checks every style at 8×8, 15×15, 30×30 and one at 100×100.
fn each_maze(puzzle: &Arc<Puzzle>, check: impl Fn(&Sheet, &Grid) -> bool) {
    for style in Style::of(puzzle) {
        for (side, seeds) in [(8, 5), (15, 3), (30, 2), (100, u32::from(style == Style::Caves))] {
            for seed in 0..seeds {
                let recipe = recipe(style, (side, side), seed);
                let grid = make(puzzle, recipe);
                let sheet = Sheet::of(&grid);
                assert!(check(&sheet, &grid), "{} {recipe:?}\n{}", puzzle.id, sheet.text());
            }
        }
    }
}

/// There is a route, and without the rule there is none or a clearly longer one.
fn is_needed(with: Option<u32>, without: Option<u32>) -> bool {
    with.is_some_and(|with| without.is_none_or(|without| 6 * without > 7 * with))
}

/// With no goal's symbol, until all the keys are taken.
fn with_keys(sheet: &Sheet, start: u8, goal: Option<u8>) -> Option<u32> {
    let all: u32 = sheet.letters(b'a'..=b'j').iter().map(|key| 1 << (key - b'a')).sum();
    let is_goal = |place, keys| goal.map_or(keys == all, |_| sheet.at(place) == goal);
    least(&sheet.find(start), false, is_goal, |place, keys| {
        sheet.steps(place, &SIDES, |symbol| match symbol {
            b'#' | b'*' => None,
            b'a'..=b'j' => Some((keys | 1 << (symbol - b'a'), 1)),
            b'A'..=b'J' => (keys >> (symbol - b'A') & 1 == 1).then_some((keys, 1)),
            _ => Some((keys, 1)),
        })
    })
}

#[test]
fn every_key_is_needed_and_the_time_limit_is_tight() {
    for (id, start, goal) in [("boj-1194", b'0', b'1'), ("hdu-1429", b'@', b'^')] {
        each_maze(find(id).unwrap(), |sheet, grid| {
            let (keys, time) = (sheet.letters(b'a'..=b'j'), with_keys(sheet, start, Some(goal)));
            let without = |key| with_keys(&sheet.replaced(|it| it == key, b'.'), start, Some(goal));
            keys.len() >= if sheet.0.len() < 30 { 2 } else { 4 }
                && keys.iter().all(|&key| is_needed(time, without(key)))
                && grid.puzzle().values().iter().all(|&limit| Some(limit - 1) == time)
        });
    }
}

#[test]
fn keys_to_collect_lie_behind_each_other() {
    each_maze(find("lc-864").unwrap(), |sheet, _| {
        let keys = sheet.letters(b'a'..=b'f');
        let shut = |key: u8| with_keys(&sheet.replaced(|it| it == key - 32, b'#'), b'@', None);
        keys.len() >= 2
            && with_keys(sheet, b'@', None).is_some()
            && keys[..keys.len() - 1].iter().all(|&key| shut(key).is_none())
    });
}

#[test]
fn every_break_is_needed() {
    for id in ["boj-2206", "lc-1293", "noi-6044"] {
        each_maze(find(id).unwrap(), |sheet, grid| {
            let start = sheet.find(b'@').pop().unwrap_or((0, 0));
            let goal = sheet.find(b'+').pop().unwrap_or(sheet.last());
            let with = |breaks: u32| {
                least(
                    &[start],
                    false,
                    |place, _| place == goal,
                    |place, used| {
                        sheet.steps(place, &SIDES, |symbol| {
                            Some((used + u32::from(b"1#".contains(&symbol)), 1))
                                .filter(|it| it.0 <= breaks)
                        })
                    },
                )
            };
            let k = grid.puzzle().values().pop().unwrap_or(1);
            is_needed(with(k), with(0)) && with(k - 1) != with(k)
        });
    }
}

#[test]
fn the_switch_is_needed() {
    let time = |sheet: &Sheet| {
        least(
            &sheet.find(b'S'),
            false,
            |place, _| sheet.at(place) == Some(b'G'),
            |place, state| {
                sheet.steps(place, &SIDES, |symbol| {
                    let is_shut = symbol == b'#' || symbol == b"xo"[state as usize];
                    (!is_shut).then_some((state ^ u32::from(symbol == b'?'), 1))
                })
            },
        )
    };
    each_maze(find("abc420-d").unwrap(), |sheet, _| {
        is_needed(time(sheet), time(&sheet.replaced(|it| it == b'?', b'.')))
    });
}

#[test]
fn several_teleports_are_needed() {
    let time = |sheet: &Sheet| {
        let twins: Vec<_> = (b'A'..=b'Z').map(|letter| sheet.find(letter)).collect();
        least(
            &sheet.find(b'@'),
            false,
            |place, _| sheet.at(place) == Some(b'='),
            |place, _| {
                let mut steps = sheet.steps(place, &SIDES, |it| (it != b'#').then_some((0, 1)));
                for (to, ..) in &mut steps {
                    if let Some(letter @ b'A'..=b'Z') = sheet.at(*to) {
                        *to =
                            *twins[usize::from(letter - b'A')].iter().find(|&it| it != to).unwrap();
                    }
                }
                steps
            },
        )
    };
    each_maze(find("luogu-p1825").unwrap(), |sheet, _| {
        let with_only = |kept: u8| sheet.replaced(|it| it.is_ascii_uppercase() && it != kept, b'.');
        let pads = sheet.letters(b'A'..=b'Z');
        !pads.is_empty() && pads.iter().all(|&pad| is_needed(time(sheet), time(&with_only(pad))))
    });
}

#[test]
fn the_fewest_steps_are_not_the_cheapest() {
    each_maze(find("hdu-1242").unwrap(), |sheet, _| {
        let [best, hasty] = [false, true].map(|hasty| {
            least(
                &sheet.find(b'r'),
                hasty,
                |place, _| sheet.at(place) == Some(b'a'),
                |place, _| {
                    sheet.steps(place, &SIDES, |it| {
                        (it != b'#').then_some((0, 1 + u32::from(it == b'x')))
                    })
                },
            )
        });
        best < hasty
    });
    each_maze(find("boj-1261").unwrap(), |sheet, _| {
        let [best, hasty] = [false, true].map(|hasty| {
            least(
                &[(0, 0)],
                hasty,
                |place, _| place == sheet.last(),
                |place, _| sheet.steps(place, &SIDES, |it| Some((0, u32::from(it == b'1')))),
            )
        });
        best < hasty
    });
    each_maze(find("aoc-2024-16").unwrap(), |sheet, _| {
        let [best, hasty] = [false, true].map(|hasty| {
            least(
                &sheet.find(b'S'),
                hasty,
                |place, _| sheet.at(place) == Some(b'E'),
                |place, way| {
                    let ahead = [SIDES[way as usize]];
                    let mut moves =
                        sheet.steps(place, &ahead, |it| (it != b'#').then_some((way, 1)));
                    moves.extend([1, 3].map(|turn| (place, (way + turn) % 4, 0, 1000)));
                    moves
                },
            )
        });
        best < hasty
    });
}

fn between_corners(sheet: &Sheet, offsets: &[Place], wall: u8) -> Option<u32> {
    least(
        &[(0, 0)],
        false,
        |place, _| place == sheet.last(),
        |place, _| sheet.steps(place, offsets, |symbol| (symbol != wall).then_some((0, 1))),
    )
}

#[test]
fn diagonals_matter_and_plain_routes_wind() {
    let eight = [SIDES, [(1, 1), (1, -1), (-1, 1), (-1, -1)]].concat();
    each_maze(find("lc-1091").unwrap(), |sheet, _| {
        is_needed(between_corners(sheet, &eight, b'1'), between_corners(sheet, &SIDES, b'1'))
    });
    each_maze(find("boj-2178").unwrap(), |sheet, _| {
        between_corners(sheet, &SIDES, b'0') > Some(2 * sheet.last().0 as u32)
    });
}

fn own(rules: &str) -> Arc<Puzzle> {
    let head = "version = 1\nname = 'Own'\n[input]\nheader = ['rows', 'columns']\n\
        limits = { rows = [1, 100], columns = [1, 100] }\n[rules]\nstart = 'S'\ngoal = 'G'\n";
    Arc::new(Puzzle::read(&format!("{head}{rules}")).unwrap())
}

#[test]
fn a_users_own_rule_is_needed_too() {
    let four = "[[moves]]\nby = 'four'\n";
    let puzzles = [
        ("layers = 3\nwalls = '#'\n[tiles]\n'.' = {}\n'$' = { do = ['rotate 1'] }\n1 = { do = ['is 1'] }\n2 = { do = ['is 2'] }".into(), b'$'),
        ("layers = 4\nwalls = '#'\n[tiles]\n'.' = {}\n'$' = { do = ['add 1'] }\nD = { do = ['is 3'] }".into(), b'$'),
        (format!("layers = 2\nwalls = '#'\n[tiles]\n'.' = {{}}\n'$' = {{}}\nw = {{ do = ['is 1'] }}\n{four}[[moves]]\nby = 'stay'\non = '$'\ndo = ['rotate 1']"), b'$'),
        (format!("walls = '#'\n[tiles]\n'.' = {{}}\n'$' = {{}}\n{four}[[moves]]\nby = 'same'\non = '$'"), b'$'),
        ("layers = 3\nwalls = '#'\n[tiles]\n'.' = {}\n'%' = { do = ['add 1'] }".into(), b'%'),
    ];
    for (rules, special) in puzzles {
        let puzzle = own(&rules);
        each_maze(&puzzle, |sheet, grid| {
            let bare =
                sheet.replaced(|it| it == special, if special == b'%' { b'#' } else { b'.' });
            let bare = Grid::from_symbols(&puzzle, grid.size(), &bare.0.concat()).unwrap();
            is_needed(solved(grid), solved(&bare))
        });
    }
}

#[test]
fn odd_puzzles_get_a_route_in_their_own_symbols() {
    let knight = "walls = '#'\n[tiles]\n'.' = {}\n[[moves]]\n\
        by = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]]";
    let digits = "[tiles]\n1 = { cost = 1 }\n2 = { cost = 2 }\n5 = { cost = 5 }\n9 = { cost = 9 }";
    let tower = Arc::new(Puzzle::read(include_str!("../puzzle/tower.toml")).unwrap());
    for puzzle in [own(knight), own(digits), own("[tiles]\n'.' = {}"), tower] {
        for (style, side) in Style::of(&puzzle).into_iter().zip([9, 14, 21, 30]) {
            let grid = make(&puzzle, recipe(style, (side, side), 1));
            let unlisted = grid.tiles().iter().filter(|&&tile| puzzle.tile(tile).is_unlisted);
            assert!(solved(&grid).is_some(), "{}", judge_text(&grid));
            assert!(unlisted.count() <= grid.all_ends().count(), "{}", judge_text(&grid));
        }
    }
}

/// By the symbols alone.
pub fn keeps_promises(grid: &Grid) -> bool {
    let (puzzle, sheet) = (grid.puzzle(), Sheet::of(grid));
    let (rows, columns) = sheet.last();
    let is_border =
        |&(row, column): &Place| [0, rows].contains(&row) || [0, columns].contains(&column);
    let on_border = |symbol| sheet.find(symbol).into_iter().filter(is_border).count() as i32;
    let count = |symbol| sheet.find(symbol).len();
    let keeps = |promise: &Promise| match promise {
        Promise::Square => rows == columns,
        Promise::Walled => on_border(b'#') == 2 * (rows + columns),
        Promise::WalledButGoal => {
            on_border(b'#') + 1 == 2 * (rows + columns) && on_border(b'=') == 1
        }
        Promise::OpenCorners => [(0, 0), sheet.last()]
            .iter()
            .all(|&it| sheet.at(it) == Some(if puzzle.id == "boj-2178" { b'1' } else { b'0' })),
        Promise::Solvable => solved(grid).is_some(),
        Promise::Pairs => (b'A'..=b'Z').all(|pad| [0, 2].contains(&count(pad))),
        Promise::KeysInOrder => {
            let keys = sheet.letters(b'a'..=b'f').len().max(1) as u8;
            (0..6).all(|key| [b'a', b'A'].map(|a| count(a + key)) == [usize::from(key < keys); 2])
        }
        Promise::ParametersWithinCells => puzzle.values()[0] as usize <= grid.size().area(),
    };
    let ends_fit = |(end, _)| grid.ends(end).len() == 1 || puzzle.allows_several(end);
    let mut parameters = puzzle.input.parameters.iter();
    puzzle.input.promises.iter().all(keeps)
        && grid.all_ends().all(ends_fit)
        && (!grid.is_within_limits() || parameters.all(|it| it.limits.contains(&it.value)))
}

#[test]
fn every_size_and_density_has_a_route_and_keeps_the_promises() {
    let sizes = [(1, 1), (1, 2), (3, 1), (2, 2), (1, 9), (3, 3), (3, 4), (4, 4), (2, 13), (5, 5)];
    let sizes = sizes.into_iter().chain([(6, 9), (12, 12), (20, 17), (3, 40)]);
    for (puzzle, (seed, size)) in
        family().flat_map(|it| (0..).zip(sizes.clone()).map(move |size| (it, size)))
    {
        let style = Style::of(puzzle)[seed as usize % 4];
        let recipe =
            Recipe { density: [0, 255, 60][seed as usize % 3], ..recipe(style, size, seed) };
        let (cells, side) = (size.0 * size.1, size.0.min(size.1));
        let grid = match order(puzzle, recipe, &Demands::default()) {
            Err(Unmet::NoRoom) if cells < puzzle.least_cells() => continue,
            Err(Unmet::NotSquare) if puzzle.id == "lc-1091" && size.0 != size.1 => continue,
            grid => grid.unwrap_or_else(|unmet| panic!("{} {recipe:?} {unmet:?}", puzzle.id)),
        };
        let has_room = match puzzle.id.as_str() {
            "lc-864" => cells >= 3,
            "luogu-p1825" => side >= 3,
            "aoc-2024-16" => side >= 3 && cells > 9,
            _ => true,
        };
        let is_fine = solved(&grid).is_some() && (!has_room || keeps_promises(&grid));
        assert!(
            is_fine && grid.size() == recipe.size,
            "{} {recipe:?}\n{}",
            puzzle.id,
            judge_text(&grid)
        );
    }
}

#[test]
fn a_parameter_that_is_set_stays_and_too_many_states_are_refused() {
    let set = |id, side, value| {
        let demands = Demands { values: vec![value], ..Demands::default() };
        let grid = order(find(id).unwrap(), recipe(Style::Caves, (side, side), 1), &demands);
        grid.map(|grid| grid.puzzle().values()[0])
    };
    assert_eq!(set("noi-6044", 12, Some(0)), Ok(0));
    assert_eq!(set("lc-1293", 12, Some(100)), Ok(100));
    assert_eq!(set("hdu-1429", 12, Some(500)), Ok(500));
    assert_eq!(set("lc-1293", 4096, Some(2)), Err(Unmet::TooManyStates));
    assert_eq!(set("lc-1293", 12, Some(u32::MAX)), Err(Unmet::TooManyStates));
    assert_eq!(set("hdu-1429", 182, None), Err(Unmet::TooManyStates));
}

#[test]
fn a_large_maze_comes_in_slices_with_rising_progress() {
    let mut job = Job::new(async |progress| {
        let (puzzle, recipe) = (find("abc420-d").unwrap(), recipe(Style::Rooms, (500, 500), 1));
        generate_to_order(puzzle, recipe, &Demands::default(), progress).await
    });
    let shown: Vec<f32> =
        std::iter::from_fn(|| job.slice().is_none().then(|| job.progress())).collect();
    assert!(shown.len() > 50 && shown.is_sorted() && shown[shown.len() - 1] > 0.5, "{shown:?}");
}

/// People keep seeds, so the fixture may never change.
#[test]
fn seeds_differ_and_are_frozen() {
    let mut lines = Vec::new();
    for puzzle in family() {
        for style in Style::of(puzzle) {
            let mazes = [(9, 1), (9, 2), (26, u32::MAX)].map(|(side, seed)| {
                pins::digest(judge_text(&make(puzzle, recipe(style, (side, side), seed))))
            });
            assert_eq!(HashSet::<_>::from_iter(&mazes).len(), 3);
            lines.push(format!("{} {} {}", puzzle.id, style.id(), mazes.join(" ")));
        }
    }
    pins::assert_pinned("seeds.txt", &lines);
}
