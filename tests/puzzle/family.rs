//! Each built-in puzzle agrees with its own oracle, from the judge's text to the judge's output.

use applese_maze::{
    Algorithm,
    internal::{
        Batch, Batches, Entry, Grid, Plan, Run, Tile, built_in, cells_to_clear, find, finish,
        judge_text, least_time, output, parse,
    },
};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::judges::{JUDGES, Problem, State, cost_of};

const MAZES: usize = 2000;

/// The time and the route of a recorded search.
pub fn searched(grid: &Grid, algorithm: Algorithm) -> Option<(u32, Vec<State>)> {
    let run =
        finish(async |progress| Run::complete(grid, Plan::of(algorithm), progress).await).unwrap();
    let route = run.recording().route(run.goal()?).into_iter();
    let route =
        route.map(|node| (node.cell.row.into(), node.cell.column.into(), node.layer.into()));
    Some((run.goal().map(Entry::time)?, route.collect()))
}

fn spelt(problem: &Problem, letters: &str) -> Vec<State> {
    let mut route = problem.starts();
    for letter in letters.trim_end().chars() {
        let (dr, dc) = [(-1, 0), (0, 1), (1, 0), (0, -1)]["URDL".find(letter).unwrap()];
        let (r, c, _) = route[route.len() - 1];
        route.push((r + dr, c + dc, 0));
    }
    route
}

#[test]
fn every_judge_has_an_oracle() {
    let ids: Vec<&str> = built_in().skip(1).map(|puzzle| puzzle.id.as_str()).collect();
    assert_eq!(ids, JUDGES.map(|judge| judge.0));
}

#[test]
fn outputs_are_the_judges_and_routes_are_legal() {
    for judge in JUDGES {
        let (mut random, mut solvable) = (Pcg32::seed_from_u64(14), 0);
        for number in 0..MAZES {
            let problem = Problem::random(judge, &mut random);
            let (text, least) = (problem.text(), problem.least_time());
            let shown = format!("{}\n{text}", judge.0);
            let grid = parse(find(judge.0).unwrap(), &text).expect(&shown).grid;
            assert_eq!(judge_text(&grid), text, "{shown}");

            let cost = |route: &[State]| {
                let joins =
                    problem.starts().contains(&route[0]) && problem.is_goal(route[route.len() - 1]);
                cost_of(route, |state| problem.moves(state)).filter(|_| joins)
            };
            let printed = finish(async |progress| output(&grid, progress).await).unwrap();
            let letters = printed.strip_prefix(&problem.output()).expect(&shown);
            if judge.0 == "cses-1193" && least.is_some() {
                assert_eq!(cost(&spelt(&problem, letters)), least, "{shown}");
            } else {
                assert_eq!(letters, "", "{shown}");
            }

            let algorithm = [Algorithm::Dijkstra, Algorithm::Astar, Algorithm::Dfs][number % 3];
            let found = searched(&grid, algorithm);
            assert_eq!(found.is_some(), least.is_some(), "{algorithm} on {shown}");
            if let Some((time, route)) = found {
                assert_eq!(cost(&route), Some(time), "{algorithm} on {shown}");
                assert!(
                    algorithm == Algorithm::Dfs || Some(time) == least,
                    "{algorithm} on {shown}"
                );
                solvable += 1;
            }
        }
        assert!(solvable > MAZES / 4, "{} has only {solvable} mazes with a route", judge.0);
    }
}

#[test]
fn the_offered_cells_open_a_route_and_each_is_needed() {
    let has_route = |grid: &Grid| finish(async |it| least_time(grid, it).await).unwrap().is_some();
    let mut most = 0;
    for judge in JUDGES {
        let mut random = Pcg32::seed_from_u64(16);
        for _ in 0..400 {
            let text = Problem::random(judge, &mut random).text();
            let grid = parse(find(judge.0).unwrap(), &text).unwrap().grid;
            let cells = finish(async |progress| cells_to_clear(&grid, progress).await).unwrap();
            for kept in cells.iter().map(Some).chain([None]).filter(|_| !cells.is_empty()) {
                let mut cleared = grid.clone();
                for &cell in cells.iter().filter(|&cell| Some(cell) != kept) {
                    cleared.paint(cell, Tile::GROUND);
                }
                assert_eq!(has_route(&cleared), kept.is_none(), "{} {kept:?}\n{text}", judge.0);
            }
            most = most.max(cells.len());
        }
    }
    assert!(most >= 4);
}

#[test]
fn cases_come_through_batches_whole_and_in_order() {
    for judge in JUDGES {
        let (puzzle, mut random) = (find(judge.0).unwrap(), Pcg32::seed_from_u64(17));
        let case = |_| parse(puzzle, &Problem::random(judge, &mut random).text()).unwrap().grid;
        let kinds: Vec<Grid> = (0..50).map(case).collect();
        let grids: Vec<Grid> = kinds.into_iter().cycle().take(3000).collect();
        let (mut rest, mut batches, mut count) =
            (grids.clone().into_iter(), Batches::new(puzzle), 0);
        while rest.len() > 0 {
            batches.add(&Batch::take(&mut rest)).unwrap();
            count += 1;
        }
        assert!(count > 1 && batches.grids == grids, "{}", judge.0);
    }
}

// A save and a puzzle file's mazes are read this way, and must be ones that the text box takes back.
#[test]
fn an_end_repeats_only_where_the_judge_allows_it() {
    let is_maze = |id, rows| Grid::from_rows(find(id).unwrap(), rows).is_some();
    assert!(is_maze("luogu-p1825", "@.=") && is_maze("boj-1194", "101"));
    assert!(!is_maze("luogu-p1825", "=@=") && !is_maze("applese", "SST"));
}
