//! A text with several cases.

use applese_maze::internal::{Command, Phase, Source};

use crate::{common::SAMPLE, driver::Driver};

const INPUT: &str = "1 3\nr.a\n2 2\nr.\n.a\n1 3\nr.a\n";

fn opened() -> Driver {
    let mut user = Driver::new(SAMPLE);
    user.send(Command::LoadAs("hdu-1242".into(), INPUT.into()));
    user
}

fn place(user: &Driver) -> Option<(usize, usize)> {
    user.status().cases.map(|cases| (cases.open, cases.count))
}

#[test]
fn edits_survive_going_between_cases_and_puzzles() {
    let mut user = opened();
    assert_eq!((place(&user), user.app.input().as_str()), (Some((0, 3)), INPUT));
    let first = user.drag(Phase::Press, 0, &[(0, 1)]).document;
    user.send(Command::Rename("Walled".into()));
    assert_eq!(user.send(Command::Case(2)).answer, Some(2));
    user.send(Command::Case(1));
    user.send(Command::Resize(2, 3));
    user.send(Command::Puzzle("applese".into()));
    assert_eq!(place(&user), None);
    user.send(Command::Puzzle("hdu-1242".into()));
    let status = user.send(Command::Case(0));
    assert_eq!((status.document, status.answer, &*status.name), (first, Some(-1), "Walled"));
    assert_eq!(user.app.input(), "1 3\nr#a\n2 3\nr..\n.a.\n1 3\nr.a\n");
    user.send(Command::Case(3));
    assert_eq!(place(&user), Some((0, 3)));
    while user.app.input() != INPUT {
        assert!(user.send(Command::Undo).can_undo);
    }
    assert_eq!(user.send(Command::Undo).puzzle, "applese");
}

#[test]
fn typing_shows_the_case_that_it_changes() {
    let mut user = opened();
    for (text, expected, answer) in [
        ("1 3\nrxa\n2 2\nr.\n.a\n1 3\nr.a\n", Some((0, 3)), 3),
        ("1 3\nrxa\n2 2\nr#\n#a\n1 3\nr.a\n", Some((1, 3)), -1),
        ("1 3\nrxa\n2 2\nra\n..\n1 3\nr.a\n", Some((1, 3)), 1),
        ("1 3\nrxa\n2 2\nra\n..\n1 3\nr.a\n1 4\nr..a\n", Some((3, 4)), 3),
        ("1 3\nrxa\n", None, 3),
    ] {
        let before = user.app.input();
        let status = user.send(Command::Load(Source::Typed, text.into()));
        assert_eq!(
            (place(&user), status.answer, &*user.app.input()),
            (expected, Some(answer), text)
        );
        user.send(Command::Undo);
        assert_eq!(user.app.input(), before);
        user.send(Command::Redo);
    }
}

#[test]
fn a_hidden_answer_stays_hidden_in_every_case() {
    let mut user = opened();
    user.send(Command::Case(1));
    user.send(Command::HideAnswer(true));
    for index in [0, 2] {
        assert_eq!(user.send(Command::Case(index)).answer, None);
    }
}

#[test]
fn stored_cases_return_only_to_their_own_maze() {
    let mut user = opened();
    user.send(Command::Load(Source::Pasted, "1 3\nr.a".into()));
    user.send(Command::RestoreCases(INPUT.into(), 1));
    assert_eq!(place(&user), None);
    user.send(Command::RestoreCases(INPUT.into(), 2));
    assert_eq!(place(&user), Some((2, 3)));
}
