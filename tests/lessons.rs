//! Mistakes, counterexamples, shrinking, why -1 and walking by hand.

#![cfg(not(target_arch = "wasm32"))]

mod common;

use std::collections::BTreeSet;

use applese_maze::{
    Algorithm, Direction, Maze, OutOfMemory,
    internal::{
        Blocked, Cell, Distances, FaultKind, Grid, Plan, Progress, Run, Tile, Variant, Walk,
        breaks, cells_to_clear, counterexample, find_fault, finish, mistakes, shrink, suspects,
    },
};
use common::{Rows, SAMPLE, every_maze, grid, oracle, plain, random_mazes, rows, rows_of, show};
use rand::{Rng, SeedableRng};

fn printed(rows: &Rows, algorithm: Algorithm) -> Option<u32> {
    Maze::from(grid(rows)).solve(algorithm).unwrap().time
}

fn variant_prints(variant: &Variant, rows: &Rows) -> Option<u32> {
    finish(async |progress| variant.result(&grid(rows), progress).await).unwrap()
}

#[test]
fn each_mistake_gives_its_known_values() {
    let table = [
        ("fifo", "..S/Tw@", 3, 4, 18),
        ("flat-visited", "S@wT", 4, -1, -1),
        ("forced-switch", "S@T", 2, 3, 18),
        ("free-switch", "S@wT", 4, 3, 16),
        ("water-target", "S@wT", 4, -1, 18),
        ("closed-start", "@SwT", 5, -1, 20),
        ("swapped-terrain", "SwT", -1, 2, 9),
        ("swapped-size", "ST", 1, -1, 18),
    ];
    assert!(mistakes().map(Algorithm::id).eq(table.iter().map(|row| row.0)));
    let number = |time: Option<u32>| time.map_or(-1, |time| time as i32);
    for (id, maze, right, wrong, on_sample) in table {
        let mistake = id.parse().unwrap();
        assert_eq!(counterexample(mistake), Some(grid(&rows(maze))));
        assert_eq!(number(oracle(&rows(maze))), right, "{id}");
        assert_eq!(number(printed(&rows(maze), mistake)), wrong, "{id}");
        assert_eq!(number(printed(&rows(SAMPLE), mistake)), on_sample, "{id}");
    }
}

#[test]
fn counterexamples_break_and_no_smaller_maze_does() {
    for &algorithm in Algorithm::ALL {
        let Some(maze) = counterexample(algorithm) else {
            assert!(algorithm.is_shortest());
            continue;
        };
        assert_ne!(printed(&rows_of(&maze), algorithm), oracle(&rows_of(&maze)), "{algorithm}");
        every_maze(maze.size().area() - 1, |rows| {
            assert_eq!(printed(rows, algorithm), oracle(rows), "{algorithm} on {}", show(rows));
        });
    }
}

#[test]
fn each_mistake_agrees_with_a_plain_version_of_it() {
    for mistake in mistakes() {
        let mut exposed = 0;
        for rows in random_mazes(10, 9).take(3000) {
            let got = printed(&rows, mistake);
            assert_eq!(
                got,
                plain::mistaken(&rows, mistake.id(), plain::USUAL_ORDER),
                "{mistake} on {}",
                show(&rows)
            );
            exposed += u32::from(got != oracle(&rows));
        }
        assert!(exposed >= 10, "{mistake} was exposed only {exposed} times");
    }
}

#[test]
fn variants_cover_every_order_of_neighbours_and_the_padded_array() {
    let fifo = Variant::of(Algorithm::Fifo);
    assert_eq!(
        fifo.iter().map(|variant| format!("{variant:?}")).collect::<BTreeSet<_>>().len(),
        24
    );
    assert!(fifo.iter().all(|variant| variant_prints(variant, &rows("@w.T/.~@w/S..@")) > Some(5)));
    let mazes: Vec<Rows> = random_mazes(11, 7).take(400).collect();
    let reversed = [(0, -1), (1, 0), (0, 1), (-1, 0)];
    let is_reversed = |variant| {
        mazes
            .iter()
            .all(|rows| variant_prints(variant, rows) == plain::mistaken(rows, "fifo", reversed))
    };
    assert!(fifo.iter().any(is_reversed) && !is_reversed(&fifo[0]));
    let padded = Variant::of(Algorithm::SwappedSize)[1];
    assert_eq!(variant_prints(&padded, &rows("wwS/~ww/@T~/w~@")), Some(5));
    let queues_both = Variant::of(Algorithm::FlatVisited)[1];
    assert_eq!(variant_prints(&queues_both, &rows("S@wT")), Some(4));
    assert_eq!(variant_prints(&queues_both, &rows("@SwT")), None);
}

#[test]
fn an_output_names_the_mistakes_that_give_it() {
    let named = |output| {
        let found = finish(async |progress| suspects(&grid(&rows(SAMPLE)), output, progress).await)
            .unwrap();
        found.exact.iter().map(|mistake| mistake.id()).collect::<Vec<_>>()
    };
    assert_eq!(named(16), ["free-switch"]);
    assert_eq!(named(-1), ["flat-visited"]);
    assert_eq!(named(18), ["fifo", "forced-switch", "water-target", "swapped-size"]);
    assert_eq!(named(7), [""; 0]);
}

#[test]
fn a_fault_is_found_exactly_when_the_result_is_wrong_and_is_of_the_mistakes_kind() {
    for mistake in mistakes() {
        let kinds: &[FaultKind] = match mistake {
            Algorithm::Fifo => &[FaultKind::BetterTimeRefused, FaultKind::TargetTakenEarly],
            Algorithm::FlatVisited => &[FaultKind::OtherElementRefused],
            Algorithm::FreeSwitch => &[FaultKind::SwitchTooCheap],
            Algorithm::WaterTarget => &[FaultKind::TargetIgnored],
            Algorithm::SwappedTerrain => {
                &[FaultKind::ClosedCellEntered, FaultKind::LegalMoveRefused]
            }
            _ => &[FaultKind::LegalMoveRefused],
        };
        let mut seen = Vec::new();
        for rows in
            random_mazes(12, 9).take(3000).chain([rows_of(&counterexample(mistake).unwrap())])
        {
            let grid = grid(&rows);
            let fault =
                finish(async |progress| find_fault(&grid, mistake, progress).await).unwrap();
            assert_eq!(
                fault.is_some(),
                printed(&rows, mistake) != oracle(&rows),
                "{mistake} on {}",
                show(&rows)
            );
            let Some(fault) = fault else { continue };
            assert!(kinds.contains(&fault.kind), "{fault:?} of {mistake} on {}", show(&rows));
            seen.push(fault.kind);
            let run =
                finish(async |progress| Run::complete(&grid, Plan::of(mistake), progress).await)
                    .unwrap();
            let report = run.report(&grid, fault.step).unwrap();
            assert!(match fault.kind {
                FaultKind::TargetTakenEarly => report.goal && report.time > fault.time,
                FaultKind::TargetIgnored => report.taken == fault.node && !report.goal,
                _ => report.neighbours.iter().any(|next| next.to == fault.node),
            });
        }
        assert!(kinds.iter().all(|kind| seen.contains(kind)), "{mistake}");
    }
}

#[test]
fn a_shrunk_maze_is_small_and_still_fails() {
    for algorithm in Algorithm::ALL.iter().copied().filter(|algorithm| !algorithm.is_shortest()) {
        let broken = |rows: &Rows| printed(rows, algorithm) != oracle(rows);
        let large = random_mazes(13, 40).filter(|rows| rows.concat().len() > 300);
        for rows in large.filter(broken).take(8) {
            let fails = async |grid: &Grid| breaks(grid, algorithm, &Progress::default()).await;
            let (small, outcome) =
                finish(async |progress| shrink(grid(&rows), progress, fails).await);
            assert_eq!(outcome, Ok::<(), OutOfMemory>(()));
            assert!(broken(&rows_of(&small)));
            assert!(small.size().area() <= 16, "{algorithm}: {}", show(&rows_of(&small)));
        }
    }
}

#[test]
fn the_offered_cells_open_a_route_and_no_fewer_of_them_do() {
    let mut most = 0;
    for rows in random_mazes(14, 9).take(3000).chain([rows("@#S#wT"), rows("S#w#~#T")]) {
        let cells = finish(async |progress| cells_to_clear(&grid(&rows), progress).await).unwrap();
        assert_eq!(cells.is_empty(), oracle(&rows).is_some());
        let all = (1 << cells.len()) - 1;
        for subset in 0..=all {
            let mut cleared = grid(&rows);
            for (_, &cell) in cells.iter().enumerate().filter(|(bit, _)| subset >> bit & 1 == 1) {
                cleared.paint(cell, Tile::Open);
            }
            assert_eq!(oracle(&rows_of(&cleared)).is_some(), subset == all, "{}", show(&rows));
        }
        most = most.max(cells.len());
    }
    assert!(most >= 4);
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let grid = grid(&rows("#w/S@/#T"));
    let mut walk = Walk::new(&grid);
    assert_eq!(walk.go(&grid, Some(Direction::Left)), Err(Blocked::OffGrid));
    assert_eq!(walk.go(&grid, Some(Direction::Up)), Err(Blocked::Wall));
    assert_eq!(walk.go(&grid, None), Err(Blocked::NoItem));
    walk.go(&grid, Some(Direction::Right)).unwrap();
    assert_eq!(walk.go(&grid, Some(Direction::Up)), Err(Blocked::WrongElement));
    walk.go(&grid, Some(Direction::Down)).unwrap();
    assert_eq!(walk.go(&grid, Some(Direction::Up)), Err(Blocked::Arrived));
    assert_eq!(walk.time(), 2);
    (0..5).for_each(|_| walk.take_back());
    assert_eq!((walk.time(), walk.here().cell), (0, Cell::new(1, 0)));
}

#[test]
fn after_any_wandering_hints_lead_home_and_the_losses_add_up() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(15);
    for rows in random_mazes(15, 9).take(2000) {
        let grid = grid(&rows);
        let distances = finish(async |progress| Distances::new(&grid, progress).await).unwrap();
        let mut walk = Walk::new(&grid);
        for _ in 0..random.random_range(0..30) {
            let _ = walk.go(&grid, Direction::ALL.get(random.random_range(0..5)).copied());
        }
        let wandered = walk.time();
        while let Some(hint) = walk.hint(&grid, &distances) {
            walk.go(&grid, hint.direction).unwrap();
        }
        let losses = walk.losses(&distances);
        assert!(losses.iter().all(|loss| loss.time + loss.moves <= wandered));
        let wasted: u32 = losses.iter().map(|loss| loss.wasted).sum();
        assert_eq!(
            walk.has_arrived(&grid).then(|| walk.time() - wasted),
            oracle(&rows),
            "{}",
            show(&rows)
        );
    }
}
