//! Forty layers, costs from 0 to 1000, teleports, and several starts and targets.

use std::sync::{Arc, LazyLock};

use applese_maze::{
    Algorithm, OutOfMemory,
    internal::{
        Command, Distances, Entry, Grid, Language, Mode, Node, Phase, Plan, Progress, Puzzle,
        Question, Run, Tile, Tool, Trail, Walk, algorithms, cells_to_clear, finish, judge,
        least_time, parse, shrink, thumbnail,
    },
};
use rand::{Rng, SeedableRng};

use crate::{
    common::{Rows, rows_of, show, text},
    driver::Driver,
    oracle::{self, State, random_mazes},
};

static TOWER: LazyLock<Arc<Puzzle>> =
    LazyLock::new(|| Arc::new(Puzzle::read(include_str!("tower.toml")).unwrap()));

fn grid(rows: &Rows) -> Grid {
    Grid::from_rows(&TOWER, &show(rows)).unwrap()
}

fn state(node: Node) -> State {
    (node.cell.row.into(), node.cell.column.into(), node.layer.into())
}

#[test]
fn every_search_agrees_with_the_oracle_and_its_route_is_legal() {
    let (mut dear, mut closed, mut bfs_wrong, mut deepest) = (0, 0, 0, 0);
    for rows in random_mazes(1).take(400) {
        let (grid, right) = (grid(&rows), oracle::least_time(&rows));
        assert_eq!(rows_of(&grid), rows);
        let pasted = format!("My maze:\r\n```\r\n{}```", text(&rows).replace('\n', " \r\n"));
        assert_eq!(
            parse(&TOWER, &pasted).map(|parsed| parsed.grid).as_ref(),
            Ok(&grid),
            "{pasted}"
        );
        assert_eq!(
            finish(async |progress| least_time(&grid, progress).await),
            Ok(right),
            "{}",
            show(&rows)
        );
        dear += u32::from(right >= Some(1000));
        closed += u32::from(right.is_none());
        for algorithm in algorithms(&TOWER).filter(|algorithm| !algorithm.is_mistake()) {
            let run =
                finish(async |progress| Run::complete(&grid, Plan::of(algorithm), progress).await)
                    .unwrap();
            let (recording, time) = (run.recording(), run.goal().map(Entry::time));
            assert_eq!(time.is_some(), right.is_some(), "{algorithm} on {}", show(&rows));
            assert!(
                time == right || !algorithm.is_shortest_in(&TOWER),
                "{algorithm} on {}",
                show(&rows)
            );
            bfs_wrong += u32::from(algorithm == Algorithm::Bfs && time != right);
            for step in (1..=recording.steps()).step_by(7) {
                let (entry, report) =
                    (recording.taken_at(step).unwrap(), run.report(&grid, step).unwrap());
                deepest = deepest.max(entry.node().layer);
                let offered = report
                    .neighbours
                    .iter()
                    .filter_map(|next| Some((state(next.to), next.time? - report.time)));
                assert!(
                    report.goal || offered.eq(oracle::moves(&rows, state(entry.node()))),
                    "{}",
                    show(&rows)
                );
            }
            let Some(goal) = run.goal() else { continue };
            let route: Vec<_> = recording.ancestry(goal).collect();
            assert!(oracle::starts(&rows).contains(&state(route[route.len() - 1].node())));
            for pair in route.windows(2) {
                let made = (state(pair[0].node()), pair[0].time() - pair[1].time());
                assert!(oracle::moves(&rows, state(pair[1].node())).contains(&made));
            }
            let mut trail = Trail::default();
            while !trail.follow(recording, Some(goal)) {}
            assert_eq!(trail.length() as usize + 1, recording.route(goal).len());
            let on_route = (1..)
                .map_while(|step| recording.taken_at(step))
                .filter(|&entry| trail.contains(recording, entry));
            assert!(on_route.eq(route.into_iter().rev()));
        }
    }
    assert!(
        dear > 20 && closed > 20 && bfs_wrong > 20 && deepest == 39,
        "{dear} {closed} {bfs_wrong} {deepest}"
    );
}

#[test]
fn after_any_wandering_hints_lead_home_and_the_losses_add_up() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(2);
    for rows in random_mazes(2).take(300) {
        let grid = grid(&rows);
        let distances = finish(async |progress| Distances::new(&grid, progress).await).unwrap();
        let mut walk = Walk::new(&grid).unwrap();
        let best = oracle::least_time(&rows);
        for _ in 0..random.random_range(0..12) {
            let choices = walk.choices(&grid);
            let choice = choices[random.random_range(0..choices.len())];
            let _ = walk.choose(&grid, &|next| *next == choice);
        }
        let (wandered, left) = (walk.time(), oracle::least_time_from(&rows, &[state(walk.here())]));
        for _ in 0..40 * rows.concat().len() {
            let Some(hint) = walk.hint(&grid, &distances) else { break };
            walk.choose(&grid, &|next| *next == hint).unwrap();
        }
        assert_eq!(
            walk.has_arrived(&grid).then(|| walk.time() - wandered),
            left,
            "{}",
            show(&rows)
        );
        let wasted: u32 = walk.losses(&distances).iter().map(|loss| loss.wasted).sum();
        assert!(left.is_none() || Some(walk.time() - wasted) == best, "{}", show(&rows));
    }
}

#[test]
fn clearing_the_offered_cells_opens_a_route() {
    let closed: Vec<Rows> =
        random_mazes(3).filter(|rows| oracle::least_time(rows).is_none()).take(60).collect();
    for rows in closed {
        let mut grid = grid(&rows);
        for cell in finish(async |progress| cells_to_clear(&grid, progress).await).unwrap() {
            grid.paint(cell, Tile::GROUND);
        }
        assert!(oracle::least_time(&rows_of(&grid)).is_some(), "{}", show(&rows));
    }
}

#[test]
fn shrinking_keeps_the_failure_and_drops_spare_ends() {
    let is_dear = |rows: &Rows| oracle::least_time(rows) >= Some(1000);
    let several = |rows: &Rows| grid(rows).all_ends().count() > 2;
    for rows in random_mazes(4).filter(several).filter(is_dear).take(5) {
        let fails = async |grid: &Grid| Ok::<_, OutOfMemory>(is_dear(&rows_of(grid)));
        let (small, _) = finish(async |_| shrink(grid(&rows), &Progress::default(), fails).await);
        assert!(
            is_dear(&rows_of(&small)) && !several(&rows_of(&small)),
            "{}",
            show(&rows_of(&small))
        );
        assert!(small.size().area() < rows.concat().len());
    }
}

#[test]
fn the_judge_makes_tests_within_its_limits() {
    let mazes = judge::tests(&TOWER, 40, 1).unwrap().concat();
    assert_eq!(mazes[0], Grid::sample(&TOWER).unwrap());
    assert!(
        mazes.iter().all(Grid::is_within_limits)
            && mazes.iter().any(|maze| maze.size().rows() > 27)
    );
    for maze in mazes.iter().filter(|maze| maze.size().area() < 50) {
        assert_eq!(
            judge::answer(maze),
            Ok(oracle::least_time(&rows_of(maze)).map_or(-1, |time| time as i32))
        );
    }
}

#[test]
fn the_page_gets_its_brushes_layers_and_pictures_from_the_file() {
    let sample = Grid::sample(&TOWER).unwrap();
    let mut driver = Driver::with(sample.clone());
    let descriptor = driver.app.descriptor();
    assert_eq!(descriptor.tiles.iter().map(|tile| tile.symbol).collect::<String>(), ".*%+$kK0PQ_^");
    assert_eq!((descriptor.layers.len(), driver.app.layer_info(39).name.as_str()), (4, "layer 39"));
    assert!(descriptor.algorithms.iter().map(|info| info.id).eq(algorithms(&TOWER)));
    let (width, pixels) = thumbnail(&sample);
    assert_eq!((width, pixels.len()), (7, 3 * 7 * 4));
    assert_eq!(
        driver.status().answer,
        oracle::least_time(&rows_of(&sample)).map(|time| time as i32)
    );

    driver.set(|settings| settings.tool = Tool::Paint(TOWER.tile_with(b'$').unwrap()));
    let painted = driver.drag(Phase::Press, 1, &[(0, 1), (2, 1)]);
    assert_eq!(driver.maze(), "a$+P*.z/.$$.%K./a$k*P.z");
    assert_eq!(
        painted.answer,
        oracle::least_time(&rows_of(driver.app.grid())).map(|time| time as i32)
    );

    for (mode, merged, zoom) in [
        (Mode::Watch, false, 1.0),
        (Mode::Compare, true, 1.0),
        (Mode::Watch, false, 9.0),
        (Mode::Walk, false, 1.0),
    ] {
        driver.set(|settings| {
            (settings.mode, settings.merged, settings.language) = (mode, merged, Language::Chinese);
        });
        driver.send(Command::Zoom(zoom, None));
        driver.send(Command::Seek(0));
        let first = driver.picture();
        for command in [
            Command::Ask(Question::WhyUnreachable),
            Command::Last,
            Command::Go(Some(applese_maze::Direction::Down)),
        ] {
            driver.send(command);
            driver.picture();
        }
        driver.settle();
        assert_ne!(driver.picture(), first);
        assert!(first.words.contains(if merged { "所有层" } else { "第 0 层" }));
    }
}
