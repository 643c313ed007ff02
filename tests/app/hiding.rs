//! A hidden answer shows only by the eye, or by running the search that far.

use applese_maze::{
    Algorithm, Direction,
    internal::{Cell, Command, Finding, Landmark, Mode, Node, Properties, Question, Source, pack},
};

use crate::{common::SAMPLE, driver::Driver};

fn hidden(maze: &str) -> Driver {
    let mut user = Driver::new(maze);
    user.send(Command::HideAnswer(true));
    user
}

#[test]
fn it_stays_with_its_maze_and_with_no_other() {
    let mut user = Driver::new("ST");
    assert_eq!(user.send(Command::Load(Source::Pasted, hidden(SAMPLE).link())).answer, None);
    assert_eq!(user.send(Command::Load(Source::Example, "S.T".into())).answer, Some(2));
    user.send(Command::Last);
    let back = user.send(Command::Undo);
    assert_eq!((back.answer, back.step), (None, 0));
    assert_eq!(user.send(Command::Resize(6, 6)).answer, None);
    user.send(Command::Undo);
    assert_eq!(user.send(Command::Undo).answer, Some(1));
}

#[test]
fn a_hidden_save_opens_on_its_first_step() {
    let (mut user, packed) = (Driver::new("ST"), pack(Driver::new(SAMPLE).app.grid()).unwrap());
    user.send(Command::Last);
    user.app.restore(&packed, Properties { stock: false, answer_hidden: true }, "");
    user.settle();
    assert_eq!((user.status().answer, user.status().step), (None, 0));
}

#[test]
fn a_traced_state_has_no_route_before_it_is_queued() {
    let traced = |mut user: Driver| {
        user.send(Command::Trace(Some(Node::new(Cell::new(4, 4), 0))));
        user.picture().ops.len()
    };
    assert!(traced(hidden(SAMPLE)) < traced(Driver::new(SAMPLE)));
}

#[test]
fn the_spoiler_step_is_the_first_on_which_the_target_has_a_time() {
    let mut user = hidden(SAMPLE);
    let status = user.send(Command::Select(Some(Cell::new(4, 4))));
    let spoiler = status.spoiler_step.unwrap();
    for step in 0..=status.steps {
        let known = user.send(Command::Seek(step)).selection.unwrap().states;
        let time = known.iter().find_map(|state| Some(state.history.as_ref()?.time));
        assert_eq!(time, (step >= spoiler).then_some(18), "step {step}");
    }
    let unreachable = hidden("S.#T").status();
    assert_eq!(unreachable.spoiler_step, Some(unreachable.steps));
}

#[test]
fn no_question_gives_it_away() {
    let mistake = Algorithm::FreeSwitch;
    let questions = [
        Question::Fault(mistake),
        Question::Shrink(mistake),
        Question::Output,
        Question::WhyUnreachable,
    ];
    for command in questions.map(Command::Ask).into_iter().chain([Command::Jump(Landmark::Route)]) {
        let mut user = hidden(SAMPLE);
        user.set(|settings| settings.algorithm = mistake);
        let status = user.send(command);
        assert_eq!((status.finding, status.step), (Some(Finding::Withheld), 0));
        assert_eq!(user.send(Command::HideAnswer(false)).finding, None);
        assert!(user.send(Command::Ask(Question::Output)).finding.is_some());
        assert_eq!(user.send(Command::HideAnswer(true)).finding, None);
    }
}

#[test]
fn a_walk_is_shared_hidden_and_ends_hidden_until_the_student_asks() {
    let mut teacher = Driver::new(".ST");
    teacher.set(|settings| settings.mode = Mode::Walk);
    let mut student = Driver::new(SAMPLE);
    student.send(Command::Load(Source::Pasted, teacher.link()));
    assert!(student.send(Command::HideAnswer(false)).properties.answer_hidden);
    for way in [Direction::Left, Direction::Right, Direction::Right] {
        student.send(Command::Go(Some(way)));
    }
    let seen =
        |status: applese_maze::internal::Status| (status.answer, status.walk.unwrap().losses.len());
    assert_eq!(seen(student.status()), (None, 0));
    assert_eq!(seen(student.send(Command::HideAnswer(false))), (Some(1), 1));
}
