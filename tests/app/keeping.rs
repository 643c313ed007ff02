//! What belongs to a maze stays with it, and no other maze takes its place unnoticed.

use applese_maze::{
    Algorithm, Direction,
    internal::{Command, Mode, Phase, Question, Source, encode_route},
};

use crate::{common::SAMPLE, driver::Driver};

#[test]
fn typing_edits_the_maze_only_while_next_to_nothing_of_it_is_lost() {
    for (typed, same) in [
        ("S#.w\n.~@T", true),
        (".#S.\n.~@T", true),
        ("S#..\n.~@T\n....", true),
        ("S...\n...T", false),
        ("S#..\n.~T.", false),
        ("S#.\n.~T", false),
        ("ST", false),
    ] {
        let mut user = Driver::new("S#../.~@T");
        let status = user.send(Command::Load(Source::Typed, typed.into()));
        assert_eq!(
            (status.problem, status.document == 0, status.edited),
            (None, same, same),
            "{typed}"
        );
        assert_eq!(user.send(Command::Undo).document, 0);
    }
}

#[test]
fn a_walk_survives_another_mode_and_another_maze_but_not_an_edit() {
    let mut user = Driver::new("S@w./..#T");
    let moves = [Some(Direction::Right), None, Some(Direction::Right)];
    user.set(|settings| settings.mode = Mode::Walk);
    let mut walk = moves.map(|way| user.send(Command::Go(way)).walk)[2].clone();
    // What was said of the last move is not kept.
    walk.as_mut().unwrap().made = None;
    assert_eq!(user.set(|settings| settings.mode = Mode::Watch).walk, None);
    user.send(Command::Load(Source::Example, "ST".into()));
    user.send(Command::Undo);
    assert_eq!(user.set(|settings| settings.mode = Mode::Walk).walk, walk);

    let mut reloaded = Driver::new("S@w./..#T");
    reloaded.send(Command::Retrace(encode_route(&user.app.walked())));
    assert_eq!(reloaded.set(|settings| settings.mode = Mode::Walk).walk, walk);

    user.set(|settings| settings.mode = Mode::Watch);
    user.drag(Phase::Press, 0, &[(0, 1)]);
    assert_eq!(user.set(|settings| settings.mode = Mode::Walk).walk.unwrap().time, 0);
}

#[test]
fn undo_and_redo_of_a_link_bring_back_each_maze_as_it_was_left() {
    let mut author = Driver::new("S@wT");
    author.set(|settings| (settings.mode, settings.algorithm) = (Mode::Compare, Algorithm::Fifo));
    author.send(Command::Seek(2));
    let mut user = Driver::new(SAMPLE);
    user.send(Command::Seek(7));
    let own = user.link();
    user.send(Command::Load(Source::Pasted, author.link()));
    user.send(Command::Undo);
    assert_eq!(user.link(), own);
    user.send(Command::Redo);
    assert_eq!(user.link(), author.link());
}

#[test]
fn compare_keeps_its_two_algorithms() {
    for pair in [(Algorithm::Bfs, Algorithm::Greedy), (Algorithm::Fifo, Algorithm::Astar)] {
        let mut user = Driver::new("S#T");
        user.set(|settings| settings.mode = Mode::Compare);
        user.set(|settings| settings.algorithm = pair.0);
        user.set(|settings| settings.rival = pair.1);
        user.set(|settings| settings.mode = Mode::Watch);
        let before = user.set(|settings| settings.mode = Mode::Compare).settings;
        assert_eq!((before.algorithm, before.rival), pair);
        let asked = user.send(Command::Ask(Question::WhyUnreachable));
        assert!(asked.settings == before && asked.finding.is_some());
    }
}

#[test]
fn a_rival_that_nobody_chose_is_never_the_algorithm_itself() {
    let mut user = Driver::new(SAMPLE);
    let rivals = [Algorithm::Astar, Algorithm::Fifo, Algorithm::Dijkstra]
        .map(|algorithm| user.set(|settings| settings.algorithm = algorithm).settings.rival);
    assert_eq!(rivals, [Algorithm::Dijkstra, Algorithm::Dijkstra, Algorithm::Astar]);
}
