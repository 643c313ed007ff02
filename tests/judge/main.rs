//! The judge with no process: closures stand for programs.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;
mod family;
mod guided;
mod hints;
#[path = "../programs/learner.rs"]
mod learner;
mod mazes;
mod own;
mod reports;
mod traces;

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

use applese_maze::{
    Algorithm,
    internal::{
        Puzzle, built_in,
        judge::{
            Check, Diagnosis, Ending, Failure, Flaky, Next, Options, Output, Run, Stage, Subject,
            Suite, Verdict,
        },
        judge_text,
    },
};
use common::{Rows, plain};

const OPTIONS: Options = Options { tests: 14, ..Options::TERMINAL };

/// The learners keep their marks in hash sets, and would take seconds on a million cells.
const MOST_SIDE: u16 = 100;

fn suite(id: &str) -> Arc<Suite> {
    static SUITES: LazyLock<HashMap<String, Arc<Suite>>> = LazyLock::new(|| {
        let suite = |puzzle: &Arc<Puzzle>| {
            let mut puzzle = Puzzle::clone(puzzle);
            puzzle.input.limits =
                puzzle.input.limits.map(|it| *it.start()..=MOST_SIDE.min(*it.end()));
            (puzzle.id.clone(), Arc::new(Suite::new(&Arc::new(puzzle)).unwrap()))
        };
        built_in().map(suite).collect()
    });
    Arc::clone(&SUITES[id])
}

fn rows(run: &Run) -> Rows {
    run.input.lines().skip(1).map(|row| row.bytes().collect()).collect()
}

fn area(run: &Run) -> usize {
    rows(run).concat().len()
}

fn prints(text: &str) -> Output {
    Output { ending: Ending::Exited(0), stdout: text.into(), stderr: String::new(), seconds: 0.001 }
}

fn with_mistake(mistake: &str, run: &Run) -> Output {
    let time = plain::mistaken(&rows(run), mistake, plain::USUAL_ORDER);
    prints(&format!("{}\n", time.map_or(-1, i64::from)))
}

fn right(run: &Run) -> Output {
    with_mistake("none", run)
}

fn times_out() -> Output {
    Output { ending: Ending::TimedOut, seconds: 2.0, ..prints("") }
}

fn check(options: Options, program: impl FnMut(&Run) -> Output) -> Option<Failure> {
    check_for(suite("applese"), options, program)
}

fn check_for(
    suite: Arc<Suite>,
    options: Options,
    program: impl FnMut(&Run) -> Output,
) -> Option<Failure> {
    drive(Check::new(suite, options, Subject::default()), options, program).map(|failure| *failure)
}

/// Of the runs under way, the newest ends first.
fn drive<T>(mut check: Check<T>, options: Options, mut program: impl FnMut(&Run) -> Output) -> T {
    let mut running = Vec::new();
    loop {
        match check.advance().unwrap() {
            Next::Run(run) => {
                assert!(running.len() < if run.needs_quiet { 1 } else { options.parallel });
                running.push(run);
            }
            Next::Wait => {
                let run = running.pop().expect("it waits only for a run");
                check.record(run.id, program(&run));
            }
            Next::Done(result) => {
                assert!(running.is_empty());
                return result;
            }
        }
    }
}

fn diagnose(program: impl FnMut(&Run) -> Output) -> Diagnosis {
    check(OPTIONS, program).expect("the program is wrong").diagnosis
}

#[test]
fn a_right_program_runs_once_for_each_test_and_passes() {
    let mut runs = 0;
    let failure = check(Options { parallel: 3, ..OPTIONS }, |run| {
        runs += 1;
        right(run)
    });
    assert!(failure.is_none());
    assert_eq!(runs, OPTIONS.tests);
}

#[test]
fn each_mistake_is_named_on_a_small_maze() {
    for mistake in common::plain::MISTAKES.map(|id| id.parse::<applese_maze::Algorithm>().unwrap())
    {
        let found = diagnose(|run| with_mistake(mistake.id(), run));
        assert_eq!((found.trial.verdict, found.suspects), (Verdict::WrongAnswer, vec![mistake]));
        assert!(found.trial.grid().size().area() <= 16 && found.fully_shrunk, "{mistake}");
        assert_eq!(found.flaky, None);
    }
}

#[test]
fn the_first_failure_is_the_same_whichever_order_runs_end_in() {
    for parallel in [1, 2, 5, 100] {
        let program = |run: &Run| with_mistake("forced-switch", run);
        let Failure { test, diagnosis } = check(Options { parallel, ..OPTIONS }, program).unwrap();
        assert_eq!((test, judge_text(diagnosis.trial.grid()).as_str()), (4, "1 3\nS@T\n"));
    }
}

#[test]
fn each_way_of_ending_has_its_verdict() {
    let ends = |ending| Output { ending, ..prints("18") };
    let complains = |stderr: &str| Output { stderr: stderr.into(), ..prints("18") };
    for (output, verdict) in [
        (prints(" 18\r\n"), Verdict::Passed),
        (prints("17"), Verdict::WrongAnswer),
        (prints("018"), Verdict::BadOutput),
        (ends(Ending::Flooded), Verdict::BadOutput),
        (ends(Ending::TimedOut), Verdict::Timeout),
        (ends(Ending::Exited(3)), Verdict::Crash),
        (ends(Ending::Aborted("unreachable".into())), Verdict::Crash),
        (complains("a.c:4:9: runtime error: index 5 out of bounds\nmore"), Verdict::Crash),
        (complains("debug: runtime error: none so far"), Verdict::Passed),
    ] {
        let options = Options { tests: 1, shrink_seconds: 0.0, ..OPTIONS };
        let failure = check(options, |_| output.clone());
        let got = failure.map_or(Verdict::Passed, |failure| failure.diagnosis.trial.verdict);
        assert_eq!(got, verdict, "{output:?}");
    }
}

#[test]
fn a_timeout_counts_only_if_it_happens_again_alone() {
    let slow_in_company = |run: &Run| if run.needs_quiet { right(run) } else { times_out() };
    assert!(check(Options { parallel: 4, ..OPTIONS }, slow_in_company).is_none());
}

#[test]
fn shrinking_stops_when_its_time_is_spent() {
    let slow_crash = |run: &Run| match area(run) {
        ..20 => Output { seconds: 4.0, ..right(run) },
        _ => Output { ending: Ending::Exited(1), ..prints("") },
    };
    let hurried = diagnose(slow_crash);
    assert_eq!((hurried.fully_shrunk, hurried.trial.grid().size().area()), (false, 25));
    let patient = check(Options { shrink_seconds: 1e9, ..OPTIONS }, slow_crash).unwrap().diagnosis;
    assert_eq!((patient.fully_shrunk, patient.trial.grid().size().area()), (true, 20));
}

#[test]
fn a_program_that_fails_at_random_is_called_flaky() {
    let every_second = |run: &Run| if run.id % 2 == 1 { prints("0") } else { right(run) };
    assert_eq!(diagnose(every_second).flaky, Some(Flaky { failures: 11, runs: 21 }));
    let hangs = |run: &Run| if run.id % 3 == 2 { right(run) } else { times_out() };
    assert!(diagnose(hangs).flaky.is_some());
}

#[test]
fn a_flaky_program_is_accused_of_no_mistake() {
    let steady = diagnose(|run| with_mistake("forced-switch", run));
    assert_eq!(steady.suspects, [Algorithm::ForcedSwitch]);
    let mut seen = 0;
    let flaky = diagnose(|run| {
        seen += usize::from(run.input == "1 3\nS@T\n");
        if seen > 10 { right(run) } else { with_mistake("forced-switch", run) }
    });
    assert!(flaky.flaky.is_some() && flaky.suspects.is_empty(), "{flaky:?}");
}

#[test]
fn a_slow_program_that_sometimes_just_makes_it_is_not_flaky() {
    let program =
        |run: &Run| if run.id < 2 { times_out() } else { Output { seconds: 1.9, ..right(run) } };
    let found = diagnose(program);
    assert_eq!((found.trial.verdict, found.flaky), (Verdict::Timeout, None));
}

#[test]
fn it_tells_its_stage_and_ignores_an_output_that_it_did_not_ask_for() {
    let (mut check, mut stages) =
        (Check::new(suite("applese"), OPTIONS, Subject::default()), Vec::new());
    while let Next::Run(run) = check.advance().unwrap() {
        stages.push(check.stage());
        check.record(run.id + 1, prints("stray"));
        assert!(matches!(check.advance(), Ok(Next::Wait)));
        check.record(run.id, with_mistake("swapped-size", &run));
    }
    stages.dedup();
    let [none, one] = [0, 1].map(|passed| Stage::Testing { passed });
    assert_eq!(stages, [none, one, Stage::Diagnosing { test: 2 }]);
}
