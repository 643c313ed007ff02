//! The search loop and its recording, against an oracle and plainly written searches.

#![cfg(not(target_arch = "wasm32"))]

mod common;

use applese_maze::{
    Algorithm, Element, Maze, Outcome, Reached, Search, State,
    internal::{Entry, Grid, Node, Plan, Run, Trail, finish},
};
use common::{Rows, SAMPLE, every_maze, grid, oracle, plain, random_mazes, rows, show};

const SOUND: [Algorithm; 5] =
    [Algorithm::Dijkstra, Algorithm::Bfs, Algorithm::Astar, Algorithm::Greedy, Algorithm::Dfs];

fn complete(grid: &Grid, algorithm: Algorithm) -> Run {
    finish(async |progress| Run::complete(grid, Plan::of(algorithm), progress).await).unwrap()
}

fn item(entry: Entry) -> plain::Item {
    let Node { cell, layer } = entry.node();
    (cell.row.into(), cell.column.into(), layer as u8, entry.time())
}

fn assert_legal(rows: &Rows, route: &[State]) {
    let symbol = |state: &State| rows[state.row - 1][state.column - 1];
    assert_eq!((symbol(&route[0]), route[0].element), (b'S', Element::Water));
    assert_eq!(symbol(&route[route.len() - 1]), b'T');
    for pair in route.windows(2) {
        let (from, to) = (&pair[0], &pair[1]);
        let apart = from.row.abs_diff(to.row) + from.column.abs_diff(to.column);
        let closed = if to.element == Element::Water { b'w' } else { b'~' };
        let moves =
            apart == 1 && from.element == to.element && ![b'#', closed].contains(&symbol(to));
        let switches = apart == 0 && from.element != to.element && symbol(to) == b'@';
        assert!(moves || switches, "{from:?} to {to:?} in {}", show(rows));
    }
}

fn assert_sound(rows: &Rows) {
    let (maze, right) = (Maze::from(grid(rows)), oracle(rows));
    for algorithm in SOUND {
        let solution = maze.solve(algorithm).unwrap();
        assert_eq!(solution.time.is_some(), right.is_some(), "{algorithm} on {}", show(rows));
        assert!(
            solution.time == right || !algorithm.is_shortest(),
            "{algorithm} on {}",
            show(rows)
        );
        assert_eq!(solution.route.len(), solution.time.map_or(0, |time| time as usize + 1));
        if solution.time.is_some() {
            assert_legal(rows, &solution.route);
        }
    }
}

#[test]
fn the_oracle_knows_the_sample() {
    assert_eq!(oracle(&rows(SAMPLE)), Some(18));
}

#[test]
fn every_maze_of_up_to_six_cells_gets_the_right_time_and_a_legal_route() {
    let mut count = 0;
    every_maze(6, |rows| {
        assert_sound(rows);
        count += 1;
    });
    assert_eq!(count, 80_964);
}

#[test]
fn random_mazes_get_the_right_time_and_a_legal_route() {
    random_mazes(1, 12)
        .take(5000)
        .chain(random_mazes(2, 100).take(60))
        .for_each(|rows| assert_sound(&rows));
}

/// Links store step numbers, so this order must never change.
#[test]
fn every_recorded_step_matches_a_plain_search() {
    let mut replaced = 0;
    for rows in random_mazes(3, 18).take(500) {
        let grid = grid(&rows);
        for algorithm in SOUND {
            let (run, trace) = (complete(&grid, algorithm), plain::trace(&rows, algorithm.id()));
            assert_eq!(run.recording().steps() as usize, trace.len());
            for (step, (taken, queue)) in (1..).zip(&trace) {
                let moment = run.recording().at(step);
                let head =
                    |most| moment.queue_head(Some(run.ranking()), most).into_iter().map(item);
                assert_eq!(
                    moment.current().map(item),
                    Some(*taken),
                    "{algorithm} on {}",
                    show(&rows)
                );
                assert_eq!(
                    &head(usize::MAX).collect::<Vec<_>>(),
                    queue,
                    "{algorithm} on {}",
                    show(&rows)
                );
                assert!(head(3).eq(queue.iter().copied().take(3)));
                assert_eq!(moment.queue_size() as usize, queue.len());
                let in_layer = |layer| queue.iter().filter(|item| item.2 == layer).count() as u32;
                assert_eq!(run.recording().queue_sizes_near(step), [in_layer(0), in_layer(1)]);
                for entry in moment.queue_sample(usize::MAX) {
                    assert_eq!(moment.entry(entry.node()), Some(entry));
                    assert!(!moment.is_visited(entry.node()));
                }
                let neighbours = run.report(&grid, step).unwrap().neighbours;
                replaced +=
                    neighbours.iter().filter(|next| next.outcome == Outcome::Improved).count();
            }
            let largest = trace.iter().map(|step| step.1.len()).max().unwrap().max(1);
            assert_eq!(run.recording().largest_queue() as usize, largest);
        }
    }
    assert!(replaced > 50, "only {replaced} entries were replaced");
}

#[test]
fn a_step_reports_exactly_how_the_queue_changed() {
    for rows in random_mazes(4, 8).take(200) {
        for &algorithm in Algorithm::ALL {
            let mut search = Search::new(&Maze::from(grid(&rows)), algorithm).unwrap();
            let mut before = search.frontier();
            while let Some(step) = search.step().unwrap() {
                assert_eq!(before.remove(0), step.taken);
                let (after, visited) = (search.frontier(), search.visited());
                let flat = algorithm == Algorithm::FlatVisited;
                for next in &step.neighbours {
                    let on_cell = |state: State| {
                        (state.row, state.column) == (next.state.row, next.state.column)
                    };
                    let same = |reached: &&Reached| reached.state == next.state;
                    let rival =
                        |reached: &Reached| same(&reached) || flat && on_cell(reached.state);
                    let (old, new) = (before.iter().find(same), after.iter().find(same));
                    let holds = match next.outcome {
                        Outcome::Queued => old.is_none() && new.map(|new| new.time) == next.time,
                        Outcome::Improved => old.unwrap().time > new.unwrap().time,
                        Outcome::Visited => visited.iter().any(rival),
                        Outcome::AlreadyQueued => old == new && after.iter().any(rival),
                        _ => old == new && next.time.is_none(),
                    };
                    assert!(holds, "{next:?} of {algorithm} on {}", show(&rows));
                }
                let queued = step.neighbours.iter().filter(|next| next.outcome == Outcome::Queued);
                assert_eq!(after.len(), before.len() + queued.count());
                before = after;
            }
            assert!(search.is_done());
        }
    }
}

#[test]
fn the_sample_begins_as_the_problem_describes() {
    let mut search = Search::new(&Maze::from(grid(&rows(SAMPLE))), Algorithm::Dijkstra).unwrap();
    let outcomes: Vec<_> =
        search.step().unwrap().unwrap().neighbours.iter().map(|next| next.outcome).collect();
    assert_eq!(
        outcomes,
        [Outcome::WrongElement, Outcome::Wall, Outcome::WrongElement, Outcome::Queued]
    );
    assert_eq!(search.route().len(), 1);
}

#[test]
fn a_trail_is_the_route_whatever_it_followed_before() {
    for rows in random_mazes(5, 60).take(40) {
        for algorithm in
            [Algorithm::Dijkstra, Algorithm::Dfs, Algorithm::Greedy, Algorithm::FreeSwitch]
        {
            let run = complete(&grid(&rows), algorithm);
            let (recording, mut trail) = (run.recording(), Trail::default());
            for jump in 0..30 {
                let tip = recording.taken_at(jump * 7919 % recording.steps() + 1).unwrap();
                while !trail.follow(recording, Some(tip)) {}
                let mut route: Vec<Entry> = recording.ancestry(tip).collect();
                route.reverse();
                assert_eq!(
                    trail.stays() as usize,
                    route.iter().filter(|entry| entry.changes_layer()).count()
                );
                for (index, entry) in route.iter().enumerate() {
                    assert_eq!(trail.entry_from(recording, entry.time()), Some(*entry));
                    let next = route.get(index + 1).and_then(|next| next.taken_at());
                    assert_eq!(trail.next_step(recording, entry.taken_at().unwrap()), next);
                }
                assert!(
                    (0..)
                        .map_while(|index| trail.stretch(index))
                        .all(|(first, last)| route.contains(&first) && route.contains(&last))
                );
            }
        }
    }
}

#[test]
fn a_long_search_keeps_its_route_and_its_queue_sizes() {
    let mut corridor = vec![vec![b'.'; 400]; 399];
    for row in (1..399).step_by(2) {
        corridor[row].fill(b'#');
        corridor[row][if row % 4 == 1 { 399 } else { 0 }] = b'.';
    }
    (corridor[0][0], corridor[398][0]) = (b'S', b'T');
    let run = complete(&grid(&corridor), Algorithm::Bfs);
    assert_eq!(run.goal().map(Entry::time), Some(200 * 400 + 199 - 1));
    let mut trail = Trail::default();
    assert!(
        !trail.follow(run.recording(), run.goal()),
        "so long a route takes more than one slice"
    );
    while !trail.follow(run.recording(), run.goal()) {}
    assert_eq!(trail.entry_from(run.recording(), 50_000).map(Entry::time), Some(50_000));

    let mut open = vec![vec![b'.'; 200]; 200];
    (open[0][0], open[199][199]) = (b'S', b'T');
    let run = complete(&grid(&open), Algorithm::Bfs);
    for step in (0..40_000).step_by(1024) {
        assert_eq!(
            run.recording().queue_sizes_near(step),
            [run.recording().at(step).queue_size(), 0]
        );
    }
}
