//! A problem that the product has never seen.

use std::{
    collections::{BTreeSet, HashSet},
    sync::Arc,
};

use applese_maze::internal::{
    Puzzle,
    judge::{Check, JudgeError, Options, Run, Subject, Suite},
};

use crate::{OPTIONS, check_for, prints};

/// A pedestrian, who may ride like a knight from `h`, hop between the `o`s, and wade `k` times.
const RIDER: &str = r##"
version = 1
name = "Rider"
[input]
header = ["k", "columns", "rows"]
cases = "counted"
spaced = true
limits = { rows = [1, 25], columns = [2, 30], k = [0, 3] }
[output]
add = 2
unreachable = "no way"
[rules]
layers = "k+1"
start = "S"
goal = "G"
walls = "#"
[tiles]
".ho" = {}
"~" = { do = ["add 1"], cost = 2 }
[[moves]]
by = "four"
[[moves]]
by = [[1, 2], [-2, 1], [2, -1]]
on = "h"
[[moves]]
by = "same"
on = "o"
cost = 2
"##;

fn ride(rows: &[Vec<&str>], wades: i32, bug: &str) -> Option<i32> {
    let at = |(r, c): (i32, i32)| rows.get(r as usize)?.get(c as usize).copied();
    let all = |symbol| {
        let cells = (0..rows.len() as i32).flat_map(|r| (0..30).map(move |c| (r, c)));
        cells.filter(|&cell| at(cell) == Some(symbol)).collect::<Vec<_>>()
    };
    let starts = all("S").into_iter().take(if bug == "one start" { 1 } else { usize::MAX });
    let mut queue: BTreeSet<_> = starts.map(|cell| (0, 0, cell)).collect();
    let (mut seen, pads) = (HashSet::new(), all("o"));
    while let Some((time, used, (r, c))) = queue.pop_first() {
        if !seen.insert((r, c, if bug == "visited per cell" { 0 } else { used })) {
            continue;
        }
        let mut moves = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)].map(|to| (to, 1)).to_vec();
        match at((r, c))? {
            "G" => return Some(time + 2),
            "o" => {
                moves.extend(pads.iter().map(|&to| (to, if bug == "cheap hop" { 1 } else { 2 })));
            }
            symbol if symbol == "h" || bug == "rides anywhere" => {
                moves.extend([((r + 1, c + 2), 1), ((r - 2, c + 1), 1)]);
                moves.extend((bug != "a leap short").then_some(((r + 2, c - 1), 1)));
            }
            _ => {}
        }
        for (to, cost) in moves.into_iter().filter(|it| at(it.0).is_some_and(|it| it != "#")) {
            let wet = i32::from(at(to) == Some("~"));
            if used + wet <= wades + i32::from(bug == "a wade more") {
                queue.insert((time + cost + 2 * wet, used + wet, to));
            }
        }
    }
    None
}

fn rider(input: &str, bug: &str) -> String {
    let mut lines = input.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    let count = lines.next().unwrap()[0].parse().unwrap();
    let case = |_| {
        let header: Vec<i32> = lines.next().unwrap().iter().map(|it| it.parse().unwrap()).collect();
        let rows: Vec<_> = lines.by_ref().take(header[2] as usize).collect();
        assert!(header[0] <= 3 && (2..=30).contains(&header[1]) && header[2] <= 25, "{input}");
        ride(&rows, header[0], bug).map_or("no way\n".into(), |time| format!("{time}\n"))
    };
    (0..count).map(case).collect()
}

fn suite(file: &str) -> Arc<Suite> {
    Arc::new(Suite::new(&Arc::new(Puzzle::read(file).unwrap())).unwrap())
}

#[test]
fn its_first_fifty_tests_catch_a_slip_in_any_rule() {
    let suite = suite(RIDER);
    let check = |bug, tests| {
        let program = |run: &Run| prints(&rider(&run.input, bug));
        check_for(Arc::clone(&suite), Options { tests, ..OPTIONS }, program)
    };
    assert!(check("none", 100).is_none());
    for bug in [
        "one start",
        "visited per cell",
        "cheap hop",
        "rides anywhere",
        "a leap short",
        "a wade more",
    ] {
        let trial = check(bug, 50).expect(bug).diagnosis.trial;
        assert!(trial.cases.len() == 1 && trial.grid().size().area() <= 24, "{bug}: {trial:?}");
    }
}

#[test]
fn promises_that_no_maze_keeps_are_an_error_and_no_pass() {
    let text =
        RIDER.replace("spaced = true", "promises = [\"walled\"]").replace("[1, 25]", "[1, 2]");
    let mut check = Check::new(suite(&text), OPTIONS, Subject::default());
    assert_eq!(check.advance().unwrap_err(), JudgeError::NoMazes);
}
