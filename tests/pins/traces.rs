//! Every step of every algorithm and mistake, through the public API.

use applese_maze::{Maze, Search};
use serde_json::json;

use crate::common::{
    SAMPLE,
    pins::{assert_pinned, digest},
    random_mazes, rows, text,
};

pub const ALGORITHMS: &str = "dijkstra bfs astar greedy dfs fifo flat-visited forced-switch \
    free-switch water-target closed-start swapped-terrain swapped-size";

#[test]
fn steps_queues_and_routes() {
    let small = [SAMPLE, "..S/Tw@", "S@wT", "@SwT", "@w.T/.~@w/S..@"].map(rows);
    let mazes: Vec<_> = small.into_iter().chain(random_mazes(100, 16).take(60)).collect();
    let mut lines = Vec::new();
    for id in ALGORITHMS.split(' ') {
        let mut digests = Vec::new();
        for rows in &mazes {
            let (maze, algorithm) = (text(rows).parse::<Maze>().unwrap(), id.parse().unwrap());
            let mut search = Search::new(&maze, algorithm).unwrap();
            let mut trace = Vec::new();
            while let Some(step) = search.step().unwrap() {
                trace.push(json!([step, search.frontier(), search.route()]));
            }
            let solution = maze.solve(algorithm).unwrap();
            trace.push(json!([solution.time, solution.visited, solution.route, search.visited()]));
            digests.push(digest(json!(trace).to_string()));
        }
        lines.push(format!("{id} {}", digests.join(" ")));
    }
    assert_pinned("traces.txt", &lines);
}
