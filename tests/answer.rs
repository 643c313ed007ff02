//! The answer-only solver, against the oracle and against a plain search over the rules.

#![cfg(not(target_arch = "wasm32"))]

mod common;

use std::collections::VecDeque;

use applese_maze::Direction;
use applese_maze::internal::{
    Cell, End, Grid, Job, MAX_SIDE, Recipe, Rules, Size, Style, Tile, applese, finish, generate,
    least_time,
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

fn answer(grid: &Grid) -> Option<u32> {
    finish(async |progress| least_time(grid, progress).await).unwrap()
}

fn plain_search(grid: &Grid) -> Option<u32> {
    let (rules, size) = (Rules::plain(grid).unwrap(), grid.size());
    let mut taken = vec![[false; 2]; size.area()];
    let mut queue = VecDeque::from([(Rules::starts(grid).next().unwrap(), 0)]);
    while let Some((node, time)) = queue.pop_front() {
        if rules.is_goal(grid, node) {
            return Some(time);
        }
        if !std::mem::replace(&mut taken[size.index(node.cell)][usize::from(node.layer)], true) {
            rules.moves(grid, node, |next| {
                queue.extend(next.cost.ok().map(|cost| (next.to, time + cost)));
            });
        }
    }
    None
}

fn generated(style: Style, size: Size, density: u8, seed: u32) -> Grid {
    let recipe = Recipe { style, size, density, seed, solvable: false };
    finish(async |progress| generate(recipe, progress).await).unwrap()
}

fn scatter_ends(grid: &mut Grid, random: &mut Pcg32) {
    for end in [End::Start, End::Target] {
        grid.move_end(grid.end(end), grid.size().cell(random.random_range(0..grid.size().area())));
    }
}

#[track_caller]
fn assert_agrees_with_oracle(rows: &common::Rows) {
    assert_eq!(answer(&common::grid(rows)), common::oracle(rows), "{}", common::show(rows));
}

#[test]
fn known_answers() {
    let cases = [
        (common::SAMPLE, Some(18)),
        ("ST", Some(1)),
        ("SwT", None),
        ("S@wT", Some(4)),
        ("@SwT", Some(5)),
        ("..S/Tw@", Some(3)),
    ];
    for (text, time) in cases {
        assert_eq!(answer(&common::grid(&common::rows(text))), time, "{text}");
    }
}

#[test]
fn every_maze_of_up_to_six_cells() {
    common::every_maze(6, assert_agrees_with_oracle);
}

#[test]
fn random_mazes() {
    for (side, count) in [(5, 5000), (12, 5000), (40, 2000)] {
        common::random_mazes(1, side).take(count).for_each(|rows| assert_agrees_with_oracle(&rows));
    }
}

#[test]
fn sizes_around_block_borders() {
    const SIDES: [usize; 13] = [1, 2, 7, 8, 9, 15, 16, 17, 24, 25, 63, 64, 65];
    let mut random = Pcg32::seed_from_u64(2);
    let sizes = SIDES.iter().flat_map(|&rows| {
        SIDES.map(|columns| Size::new(rows, columns).filter(|size| size.area() > 1))
    });
    for size in sizes.flatten() {
        for style in Style::APPLESE {
            let mut grid = generated(style, size, style.default_density(), random.random());
            for _ in 0..3 {
                assert_agrees_with_oracle(&common::rows_of(&grid));
                scatter_ends(&mut grid, &mut random);
            }
        }
    }
}

#[test]
fn a_target_on_every_cell_of_several_blocks() {
    let mut maze = generated(Style::Mixed, Size::new(24, 24).unwrap(), 45, 3);
    maze.move_end(maze.start(), Cell::new(11, 12));
    for cell in maze.size().cells() {
        let mut grid = maze.clone();
        grid.move_end(grid.target(), cell);
        assert_agrees_with_oracle(&common::rows_of(&grid));
    }
}

#[test]
fn large_mazes_agree_with_a_plain_search() {
    let mut random = Pcg32::seed_from_u64(4);
    let mut routes = 0;
    for (rows, columns) in [(700, 701), (4096, 37), (37, 4096), (1, 4096), (4096, 1)] {
        for style in Style::APPLESE {
            let size = Size::new(rows, columns).unwrap();
            let mut grid = generated(style, size, style.default_density(), random.random());
            for _ in 0..3 {
                let expected = plain_search(&grid);
                assert_eq!(answer(&grid), expected, "{style:?} {size:?} to {:?}", grid.target());
                routes += usize::from(expected.is_some());
                scatter_ends(&mut grid, &mut random);
            }
        }
    }
    assert!((30..60).contains(&routes), "both outcomes must occur: {routes} of 60 had a route");
}

#[test]
fn the_largest_open_grid() {
    let size = Size::new(MAX_SIDE.into(), MAX_SIDE.into()).unwrap();
    assert_eq!(answer(&generated(Style::Mixed, size, 0, 0)), Some(2 * 4095));
}

#[test]
fn one_long_corridor() {
    let size = Size::new(1025, 1024).unwrap();
    let mut grid = generated(Style::Mixed, size, 0, 0);
    for cell in size.cells().filter(|cell| cell.row % 2 == 1) {
        if cell.column != if cell.row % 4 == 1 { 1023 } else { 0 } {
            grid.paint(cell, applese::WALL);
        }
    }
    assert_eq!(answer(&grid), Some(513 * 1023 + 1024));
}

/// With nothing else waiting, the solver takes a short cut through the rounds.
#[test]
fn corridors_that_wind_every_way_and_change_element() {
    let mut random = Pcg32::seed_from_u64(5);
    let size = Size::new(30, 30).unwrap();
    for _ in 0..300 {
        let mut tiles = vec![applese::WALL; size.area()];
        let mut route = vec![size.cell(random.random_range(0..size.area()))];
        let mut terrain = applese::POOL;
        tiles[size.index(route[0])] = Tile::GROUND;
        for _ in 0..400 {
            let next = route[route.len() - 1].towards(Direction::ALL[random.random_range(0..4)]);
            let is_dug = |cell: &Cell| size.contains(*cell) && route.contains(cell);
            let dug = Direction::ALL.map(|way| next.towards(way)).into_iter().filter(is_dug);
            if size.contains(next) && !is_dug(&next) && dug.count() == 1 {
                tiles[size.index(next)] = if random.random_ratio(1, 10) {
                    terrain = if terrain == applese::POOL { applese::LAVA } else { applese::POOL };
                    applese::ITEM
                } else {
                    terrain
                };
                route.push(next);
            }
        }
        let mut grid = generated(Style::Mixed, size, 0, 0);
        grid.move_end(grid.start(), route[0]);
        grid.move_end(grid.target(), route[route.len() - 1]);
        for (cell, tile) in size.cells().zip(tiles) {
            grid.paint(cell, tile);
        }
        assert_eq!(answer(&grid), plain_search(&grid), "{route:?}");
    }
}

#[test]
fn a_long_search_pauses_and_its_progress_rises() {
    let mut grid = generated(Style::Corridors, Size::new(1024, 1024).unwrap(), 50, 5);
    for direction in Direction::ALL {
        grid.paint(grid.target().towards(direction), applese::WALL);
    }
    let mut job = Job::new(async move |progress| least_time(&grid, progress).await);
    let mut shown = vec![];
    let result = loop {
        match job.slice() {
            Some(result) => break result,
            None => shown.push(job.progress()),
        }
    };
    assert_eq!(result, Ok(None));
    assert!(shown.len() > 10 && shown.is_sorted() && shown[shown.len() - 1] > 0.5, "{shown:?}");
}
