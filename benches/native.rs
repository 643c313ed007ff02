//! The native half of `npm run bench`. Writes the benchmark's mazes to the folder that it is given,
//! and prints a line of JSON for each: our time for the answer, and the `pathfinding` crate's.

use std::{hint::black_box, path::PathBuf, time::Instant};

use applese_maze::internal::{
    Cell, Grid, Recipe, Size, Style, Tile,
    applese::{ITEM, LAVA, POOL, WALL},
    finish, generate, judge_text, least_time, printed,
};

/// The first seed from 1 whose maze needs no repair, so that the tiles keep their shares.
fn mixed(size: Size) -> Grid {
    let make = |seed| {
        let recipe = Recipe { style: Style::Mixed, size, density: 38, seed, solvable: false };
        finish(async |progress| generate(recipe, progress).await).unwrap()
    };
    (1..100).map(make).find(|grid| ours(grid).is_some()).unwrap()
}

fn repainted(grid: &Grid, tile: impl Fn(Cell, Tile) -> Tile) -> Grid {
    let tiles = grid.size().cells().zip(grid.tiles()).map(|(cell, &old)| tile(cell, old));
    grid.with_tiles(tiles.collect()).unwrap()
}

fn mazes(side: u16) -> [(&'static str, Grid); 5] {
    let mixed = mixed(Size::new(side.into(), side.into()).unwrap());
    let gap = |row| if row % 4 == 1 { side - 1 } else { 0 };
    let winding = |Cell { row, column }, _| {
        if row % 2 == 1 && column != gap(row) { WALL } else { Tile::GROUND }
    };
    let sealed = |cell: Cell, tile| if cell.distance(mixed.target()) == 1 { WALL } else { tile };
    [
        ("open", repainted(&mixed, |_, _| Tile::GROUND)),
        ("corridor", repainted(&mixed, winding)),
        ("walls", repainted(&mixed, |_, tile| if tile == WALL { tile } else { Tile::GROUND })),
        ("sealed", repainted(&mixed, sealed)),
        ("mixed", mixed),
    ]
}

fn ours(grid: &Grid) -> Option<u32> {
    finish(async |progress| least_time(grid, progress).await).unwrap()
}

fn theirs(grid: &Grid) -> Option<u32> {
    let successors = |&(row, column, fire): &(u16, u16, bool)| {
        let tile = |row, column| grid.tile(Cell::new(row, column));
        let closed = if fire { POOL } else { LAVA };
        [
            (row.wrapping_sub(1), column),
            (row, column + 1),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
        ]
        .into_iter()
        .filter(move |&(row, column)| {
            tile(row, column).is_some_and(|tile| tile != WALL && tile != closed)
        })
        .map(move |(row, column)| (row, column, fire))
        .chain((tile(row, column) == Some(ITEM)).then_some((row, column, !fire)))
    };
    let start = (grid.start().row, grid.start().column, false);
    let route = pathfinding::prelude::bfs(&start, successors, |state| {
        Cell::new(state.0, state.1) == grid.target()
    });
    route.map(|route| route.len() as u32 - 1)
}

/// The answer, and the median milliseconds of up to nine runs or a second's worth.
fn timed(solve: fn(&Grid) -> Option<u32>, grid: &Grid) -> (Option<u32>, f64) {
    let (mut answer, mut times) = (None, Vec::new());
    while times.len() < 9 && times.iter().sum::<f64>() < 1000.0 {
        let began = Instant::now();
        answer = black_box(solve(black_box(grid)));
        times.push(began.elapsed().as_secs_f64() * 1000.0);
    }
    times.sort_by(f64::total_cmp);
    (answer, times[times.len() / 2])
}

fn main() {
    let Some(folder) = std::env::args().skip(1).find(|argument| !argument.starts_with('-')) else {
        eprintln!("Run `npm run bench`, which gives this a folder for its mazes.");
        return;
    };
    for side in [100, 1024, 4096] {
        for (kind, grid) in mazes(side) {
            std::fs::write(
                PathBuf::from(&folder).join(format!("{kind}-{side}.txt")),
                judge_text(&grid),
            )
            .unwrap();
            let ((answer, ours), (second_opinion, theirs)) =
                (timed(ours, &grid), timed(theirs, &grid));
            assert_eq!(answer, second_opinion, "{kind} at {side}");
            let line = serde_json::json!({"kind": kind, "side": side, "answer": printed(answer), "ours": ours, "theirs": theirs});
            println!("{line}");
        }
    }
}
