//! What the strips show: late states, and where two searches part.

use applese_maze::{
    Algorithm,
    internal::{Command, Finding, Mode},
};

use crate::driver::Driver;

const OVERTAKING: &str = "@w.T/.~@w/S..@";

fn comparing(maze: &str, algorithm: Algorithm, rival: Algorithm) -> Driver {
    let mut driver = Driver::new(maze);
    driver.set(|settings| {
        (settings.mode, settings.algorithm, settings.rival) = (Mode::Compare, algorithm, rival);
    });
    driver
}

#[test]
fn only_a_time_ahead_of_an_earlier_one_is_late() {
    let mut driver = comparing(OVERTAKING, Algorithm::Fifo, Algorithm::Dijkstra);
    let plain = driver.send(Command::Seek(4)).searches.remove(0).queue.unwrap();
    let marks: Vec<_> = plain.iter().map(|waiting| (waiting.time, waiting.late)).collect();
    assert_eq!(marks, [(3, true), (2, false), (2, false)]);

    let mut driver = comparing(OVERTAKING, Algorithm::Astar, Algorithm::Dijkstra);
    for step in 0..=driver.status().steps {
        for search in driver.send(Command::Seek(step)).searches {
            assert!(search.queue.unwrap().iter().all(|waiting| !waiting.late));
        }
    }
}

#[test]
fn the_first_difference_is_where_stepping_first_shows_one() {
    let mut found = 0;
    for maze in [OVERTAKING, ".w@../.S#../~w#../.w..~/@w.~T", "S.@/#~w/T#.", "S.T"] {
        for &algorithm in Algorithm::ALL {
            let mut driver = comparing(maze, algorithm, Algorithm::Dijkstra);
            let steps = driver.status().steps;
            let expected = (0..=steps).find(|&step| {
                let searches = driver.send(Command::Seek(step)).searches;
                let [one, other] = [0, 1].map(|index| {
                    let search = &searches[index];
                    let running = step <= search.totals.unwrap().visited;
                    let took = search.report.as_ref().map(|report| (report.taken, report.time));
                    let queue = search.queue.iter().flatten().map(|waiting| {
                        (
                            waiting.node.cell.row,
                            waiting.node.cell.column,
                            waiting.node.layer,
                            waiting.time,
                        )
                    });
                    let mut queue: Vec<_> = queue.collect();
                    queue.sort_unstable();
                    (running, took, queue)
                });
                one != other
            });
            driver.send(Command::Seek(steps));
            let status = driver.send(Command::FirstDifference);
            let reached = (status.finding != Some(Finding::Alike)).then_some(status.step);
            assert_eq!(reached, expected, "{algorithm:?} on {maze}");
            found += usize::from(reached.is_some());
        }
    }
    assert!(found > 10);
}

#[test]
fn a_hidden_answer_withholds_the_first_difference() {
    let mut driver = comparing(OVERTAKING, Algorithm::Fifo, Algorithm::Dijkstra);
    driver.send(Command::HideAnswer(true));
    let status = driver.send(Command::FirstDifference);
    assert_eq!((status.finding, status.step), (Some(Finding::Withheld), 0));
}
