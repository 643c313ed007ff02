//! Cards and marks are true of what is in view, and go when it does.

use applese_maze::{
    Algorithm,
    internal::{Command, Finding, Mode, Op, Question, Source},
};

use crate::{driver::Driver, marks::operations};

#[test]
fn a_card_goes_with_its_maze_its_algorithm_and_its_step() {
    let mistake = Algorithm::FreeSwitch;
    let leavings: [fn(&mut Driver); 6] = [
        |user| _ = user.send(Command::Load(Source::Example, user.maze().replace('/', "\n"))),
        |user| _ = user.send(Command::Load(Source::Pasted, user.link())),
        |user| _ = user.set(|settings| settings.mode = Mode::Walk),
        |user| _ = user.set(|settings| settings.algorithm = Algorithm::Bfs),
        |user| _ = user.send(Command::Step(-1)),
        |user| _ = user.send(Command::Play(true)),
    ];
    for (maze, question) in [("S@wT", Question::Fault(mistake)), ("S.#T", Question::WhyUnreachable)]
    {
        for (number, leave) in leavings.iter().enumerate() {
            let mut user = Driver::new(maze);
            user.set(|settings| settings.algorithm = mistake);
            user.send(Command::Ask(question));
            user.settle();
            assert!(user.set(|settings| settings.merged = true).finding.is_some());
            leave(&mut user);
            assert_eq!(user.status().finding, None, "{question:?}, {number}");
        }
    }
}

#[test]
fn the_route_under_the_answer_is_never_that_of_a_mistake() {
    let mut user = Driver::new("..S/Tw@");
    assert_eq!(user.set(|settings| settings.algorithm = Algorithm::FreeSwitch).route, None);
    let route = user.set(|settings| settings.mode = Mode::Compare).route.unwrap();
    assert_eq!((route.result, route.moves, route.switches), (3, 3, 0));
}

#[test]
fn compare_rings_a_fault_in_the_wrong_search_alone() {
    let rings = |mode| {
        let mut user = Driver::new("S@wT");
        user.set(|settings| settings.algorithm = Algorithm::FreeSwitch);
        user.set(|settings| settings.mode = mode);
        user.send(Command::Ask(Question::Fault(Algorithm::FreeSwitch)));
        let ringed = user.picture().ops.len();
        user.send(Command::Dismiss);
        ringed - user.picture().ops.len()
    };
    assert!(rings(Mode::Watch) > 0);
    assert_eq!(rings(Mode::Compare), rings(Mode::Watch));
}

#[test]
fn what_can_be_reached_is_read_from_a_search_with_no_mistake() {
    let mut user = Driver::new("S~#T");
    user.set(|settings| settings.algorithm = Algorithm::SwappedTerrain);
    for (mode, sound) in [(Mode::Watch, None), (Mode::Compare, Some(Algorithm::Dijkstra))] {
        user.set(|settings| settings.mode = mode);
        let finding = user.send(Command::Ask(Question::WhyUnreachable)).finding;
        assert!(matches!(finding, Some(Finding::Breach { reach, .. }) if reach == sound));
    }
}

#[test]
fn the_rings_of_a_long_breach_are_bounded_by_the_screen() {
    let rings = |walls: usize| {
        let mut user = Driver::new(&format!("S{}T", "#".repeat(walls)));
        let count = |user: &mut Driver| {
            operations(&user.picture()).iter().filter(|it| matches!(it.0, Op::Outline)).count()
        };
        user.send(Command::Last);
        user.settle();
        let before = count(&mut user);
        user.send(Command::Ask(Question::WhyUnreachable));
        user.settle();
        count(&mut user) - before
    };
    assert_eq!(rings(5), 5 * rings(1));
    assert!((50..500).contains(&(rings(4000) / rings(1))));
}
