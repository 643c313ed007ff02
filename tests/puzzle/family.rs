//! Each built-in puzzle agrees with its own oracle, from the judge's text to the judge's output.

use applese_maze::{
    Algorithm,
    internal::{Entry, Grid, Plan, Run, built_in, find, finish, judge_text, output, parse},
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
