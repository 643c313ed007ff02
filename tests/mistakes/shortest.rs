//! Which algorithms are shortest in a puzzle, and A*'s estimate there.

use std::sync::Arc;

use applese_maze::{
    Algorithm,
    internal::{Entry, Grid, Node, Plan, Puzzle, Run, algorithms, built_in, finish},
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::{
    common::{maze, show_grid, solved},
    mazes::{prints, random_maze},
};

fn random_puzzle(random: &mut Pcg32) -> Arc<Puzzle> {
    let (price, count) = (random.random_range(1..4), random.random_range(1..4));
    let costs = [[price; 3], [0, price, price], [1, 2, 5]][random.random_range(0..3)];
    let mut pick = |choices: &[&str]| (*choices.choose(random).unwrap()).to_owned();
    let effects =
        [r#""set 0""#, r#""set 1""#, r#""has 0""#, r#""is 0""#, r#""add 1""#, r#""rotate 1""#];
    let mut parts = vec![format!(
        "version = 1\nname = 'Random'\n[rules]\nlayers = 4\nwalls = '#'\nfirst = {}\nstart = {}\ngoal = {}\n[tiles]\n'.' = {{}}",
        pick(&["[0]", "[0]", "[0, 2]"]),
        pick(&["'S'", "'top-left'"]),
        pick(&["'G'", "'bottom-right'", "'all-keys'"]),
    )];
    for symbol in ['a', 'b', 'c'] {
        let extra = pick(&["", "", "", "", "", "", "", "", ", cost = 1", ", warp = true"]);
        parts.push(format!("{symbol} = {{ do = [{}]{extra} }}", pick(&effects)));
    }
    for cost in costs.into_iter().take(count) {
        let by = pick(&[
            "'four'",
            "'four'",
            "'eight'",
            "'stay'",
            "[[1, 2], [-2, 1], [0, -3]]",
            "'same'",
        ]);
        let effect =
            if pick(&["", "", "", "do"]).is_empty() { String::new() } else { pick(&effects) };
        parts.push(format!("[[moves]]\nby = {by}\ncost = {cost}\ndo = [{effect}]"));
    }
    Arc::new(Puzzle::read(&parts.join("\n")).unwrap())
}

fn run(grid: &Grid, algorithm: Algorithm) -> Run {
    finish(async |progress| Run::complete(grid, Plan::of(algorithm), progress).await).unwrap()
}

#[test]
fn what_is_called_shortest_is_and_no_move_lowers_the_estimate_by_more_than_its_cost() {
    let mut random = Pcg32::seed_from_u64(4);
    let own: Vec<_> = (0..400).map(|_| (random_puzzle(&mut random), 15)).collect();
    for (puzzle, count) in built_in().map(|it| (Arc::clone(it), 200)).chain(own) {
        for grid in (0..count).map(|_| random_maze(&puzzle, 7, &mut random)) {
            let name = || {
                format!(
                    "{} of {}",
                    show_grid(&grid),
                    puzzle.source.as_deref().unwrap_or(&puzzle.id)
                )
            };
            let answer = solved(&grid);
            for algorithm in algorithms(&puzzle) {
                // A mistake's result may be anything, but it must come.
                let got = prints(algorithm.into(), &grid);
                assert!(
                    got == answer || !algorithm.is_shortest_in(&puzzle),
                    "{algorithm}: {}",
                    name()
                );
            }
            let astar = run(&grid, Algorithm::Astar);
            let estimate = |node: Node| astar.ranking().estimate(node).unwrap_or(0);
            for from in astar.recording().queued().map(Entry::node) {
                assert!(estimate(from) == 0 || !astar.rules().is_goal(&grid, from), "{}", name());
                for next in astar.rules().all_moves(&grid, from) {
                    let is_consistent = |cost| estimate(from) <= cost + estimate(next.to);
                    assert!(next.cost.map_or(true, is_consistent), "{}", name());
                }
            }
        }
    }
}

#[test]
fn the_estimate_suits_the_puzzle() {
    let at_start =
        |grid: Grid| run(&grid, Algorithm::Astar).ranking().estimate(Node::new(grid.start(), 0));
    assert_eq!(at_start(maze("boj-2178", "111/111/111")), Some(4));
    assert_eq!(at_start(maze("lc-1091", "000/000/000")), Some(2));
    assert_eq!(at_start(maze("boj-1194", "1..0....1")), Some(3));
    assert_eq!(at_start(maze("lc-864", "a.@...b")), Some(4));
    assert_eq!(at_start(maze("boj-1261", "011")), None);
    assert_eq!(at_start(maze("luogu-p1825", "@..=")), None);
    let knight = "version = 1\nname = 'Knight'\n[rules]\nstart = 'S'\ngoal = 'G'\n[tiles]\n'.' = {}\n\
                  [[moves]]\nby = [[1, 2], [2, 1]]\ncost = 5";
    let knight = Arc::new(Puzzle::read(knight).unwrap());
    assert_eq!(at_start(Grid::from_rows(&knight, "S../..G").unwrap()), Some(5));
}

#[test]
fn the_deque_puts_free_moves_in_front() {
    let grid = maze("boj-1261", "0010/0111/1110");
    let deque = run(&grid, Algorithm::Deque);
    let queue = deque.recording().at(2).queue_head(Some(deque.ranking()), usize::MAX);
    let listed: Vec<_> =
        queue.iter().map(|it| (it.node().cell.row, it.node().cell.column, it.time())).collect();
    // Down was pushed after right, so it was taken first.
    assert_eq!(listed, [(0, 1, 0), (1, 1, 1), (2, 0, 1)]);
    assert!(
        Algorithm::Deque.is_shortest_in(grid.puzzle())
            && !Algorithm::Bfs.is_shortest_in(grid.puzzle())
    );
}
