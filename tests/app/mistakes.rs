//! Every puzzle's mistakes, as the page shows them.

use applese_maze::{
    Algorithm,
    internal::{
        Command, Finding, Grid, Mode, Question, Size, algorithms, built_in, counterexample, find,
    },
};

use crate::driver::Driver;

fn ask(user: &mut Driver, question: Question) -> Option<Finding> {
    user.send(Command::Ask(question));
    user.settle();
    user.picture();
    user.status().finding
}

#[test]
fn a_counterexample_is_wrong_has_a_fault_and_names_its_mistake() {
    for puzzle in built_in().skip(1) {
        for algorithm in algorithms(puzzle).filter(|it| !it.is_shortest_in(puzzle)) {
            let name = format!("{algorithm} in {}", puzzle.id);
            let mut user = Driver::with(Grid::sample(puzzle).unwrap());
            user.set(|settings| settings.algorithm = algorithm);
            user.send(Command::Counterexample(algorithm));
            user.settle();
            let status = user.status();
            let result = status.searches[0].solution.expect(&name).result;
            assert_ne!(Some(result), status.answer, "{name}");
            for _ in 0..status.steps {
                assert!(user.send(Command::Step(1)).searches[0].report.is_some(), "{name}");
                assert!(user.app.pseudocode()[0].iter().any(|line| line.ran), "{name}");
                user.picture();
            }
            if algorithm.is_mistake() {
                let Some(Finding::Fault { fault: Some(fault), .. }) =
                    ask(&mut user, Question::Fault(algorithm))
                else {
                    panic!("{name} has no fault")
                };
                assert_eq!(user.status().step, fault.step, "{name}");
            }
        }
    }
}

#[test]
fn a_search_that_lies_off_the_maze_is_drawn_at_any_size() {
    let puzzle = find("boj-1261").unwrap();
    for (rows, columns) in [(1, 9), (40, 3), (20, 400)] {
        let mut user =
            Driver::with(Grid::blank(puzzle, Size::new(rows, columns).unwrap()).unwrap());
        user.set(|settings| settings.algorithm = Algorithm::SwappedHeader);
        user.settle();
        for _ in 0..3 {
            user.send(Command::Step((rows * columns / 2) as i32));
            user.frame();
            assert!(!user.picture().ops.is_empty());
        }
        assert_eq!(user.status().searches[0].solution.map(|it| it.result), Some(0));
    }
}

#[test]
fn compare_opens_on_a_rival_that_searches_differently() {
    let table = [
        ("lc-1091", Algorithm::Astar),
        ("boj-1261", Algorithm::Deque),
        ("luogu-p1825", Algorithm::Greedy),
    ];
    for (id, rival) in table {
        let mut user = Driver::with(counterexample(find(id).unwrap(), Algorithm::Dfs).unwrap());
        assert_eq!(user.set(|settings| settings.mode = Mode::Compare).settings.rival, rival);
        let chosen = user.set(|settings| settings.rival = Algorithm::Astar).settings;
        assert_eq!(chosen.rival, Algorithm::Astar);
    }
}
