//! Where a mistake goes wrong, shrinking, why -1 and walking by hand.

#![cfg(not(target_arch = "wasm32"))]

mod common;

use applese_maze::{
    Algorithm, Direction, OutOfMemory,
    internal::{
        Blocked, Cell, Distances, FaultKind, Form, Grid, Job, Plan, Progress, Run, Tile, Walk,
        applese, cells_to_clear, counterexample, find_fault, finish, mistakes, shrink,
    },
};
use common::{Rows, grid, oracle, printed, random_mazes, rows, rows_of, show};
use rand::{Rng, SeedableRng};

#[test]
fn a_fault_is_found_exactly_when_the_result_is_wrong_and_is_of_the_mistakes_kind() {
    for mistake in common::plain::MISTAKES.map(|id| id.parse::<applese_maze::Algorithm>().unwrap())
    {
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
        for rows in random_mazes(12, 9)
            .take(3000)
            .chain([rows_of(&counterexample(applese::puzzle(), mistake).unwrap())])
        {
            let grid = grid(&rows);
            let fault =
                finish(async |progress| find_fault(&grid, Plan::of(mistake), progress).await)
                    .unwrap();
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
fn every_form_has_a_fault_exactly_where_it_is_wrong() {
    let forms = mistakes(applese::puzzle()).flat_map(|it| Form::all(applese::puzzle(), it));
    for (seed, form) in (0..).zip(forms) {
        let stock = counterexample(applese::puzzle(), form.algorithm);
        for grid in random_mazes(seed, 7).take(30).map(|rows| grid(&rows)).chain(stock) {
            let fault = finish(async |progress| {
                find_fault(&grid, form.plan(grid.puzzle()), progress).await
            })
            .unwrap();
            let fails = finish(async |progress| form.fails_on(&grid, progress).await).unwrap();
            assert_eq!(fault.is_some(), fails, "{form:?} on {}", show(&rows_of(&grid)));
        }
    }
}

#[test]
fn a_shrunk_maze_is_small_and_still_fails() {
    for algorithm in Algorithm::ALL.iter().copied().filter(|algorithm| !algorithm.is_shortest()) {
        let broken = |rows: &Rows| printed(rows, algorithm) != oracle(rows);
        let large = random_mazes(13, 40).filter(|rows| rows.concat().len() > 300);
        for rows in large.filter(broken).take(8) {
            let fails = async |grid: &Grid| {
                Form::from(algorithm).fails_on(grid, &Progress::default()).await
            };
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
                cleared.paint(cell, Tile::GROUND);
            }
            assert_eq!(oracle(&rows_of(&cleared)).is_some(), subset == all, "{}", show(&rows));
        }
        most = most.max(cells.len());
    }
    assert!(most >= 4);
}

#[test]
fn finding_the_cells_takes_slices_in_proportion_to_the_maze() {
    let slices = |side: usize| {
        // Open ground, and then solid lava.
        let mut rows = vec![vec![b'w'; side]; side];
        rows[..side / 2].fill(vec![b'.'; side]);
        (rows[0][0], rows[side - 1][side - 1]) = (b'S', b'T');
        let grid = grid(&rows);
        let mut job = Job::new(async move |progress| cells_to_clear(&grid, progress).await);
        let (count, cells) = (1..).find_map(|count| Some((count, job.slice()?))).unwrap();
        assert_eq!(cells.unwrap().len(), side / 2 - 1);
        count
    };
    let (small, large) = (slices(256), slices(512));
    assert!(small > 1 && large > small && large < 6 * small && large < 100, "{small}, {large}");
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let grid = grid(&rows("#w/S@/#T"));
    let mut walk = Walk::new(&grid).unwrap();
    assert_eq!(walk.go(&grid, Some(Direction::Left)), Err(Blocked::OffGrid));
    assert_eq!(walk.go(&grid, Some(Direction::Up)), Err(Blocked::Wall));
    assert_eq!(walk.go(&grid, None), Err(Blocked::NoSuchMove));
    walk.go(&grid, Some(Direction::Right)).unwrap();
    assert_eq!(walk.go(&grid, Some(Direction::Up)), Err(Blocked::Closed(applese::LAVA)));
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
        let mut walk = Walk::new(&grid).unwrap();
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
