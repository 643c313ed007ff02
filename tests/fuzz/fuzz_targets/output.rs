//! Whatever a program prints gets a report, and passes only if it has the answer. The same text is
//! taken as replies in a guided check. Two bytes come first, for the maze and for how the program
//! ends, and a form feed stands between stdout and stderr.

#![no_main]

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

use applese_maze::internal::{
    Grid, built_in,
    judge::{
        Check, Ending, Guided, Next, Occasion, Options, Output, Place, Report, Source,
        SourceLanguage, Step, Subject, Suite, Verdict, right_output,
    },
};
use applese_maze_fuzz::{MAZES, check_message, literals, maze, seed};

static SUITES: LazyLock<HashMap<&str, Arc<Suite>>> = LazyLock::new(|| {
    built_in().map(|it| (it.id.as_str(), Arc::new(Suite::new(it).unwrap()))).collect()
});

fn seeds() -> impl Iterator<Item = Vec<u8>> {
    // Now, or the first input would be blamed for the seconds that they take.
    LazyLock::force(&SUITES);
    let outputs = (0..=u8::MAX).zip(&*MAZES).step_by(4).map(|(choice, grid)| {
        [vec![choice, 0], right_output(std::slice::from_ref(grid)).unwrap().into_bytes()].concat()
    });
    let crashes = literals("tests/judge/reports.rs").into_iter().filter(|it| it.contains(':'));
    outputs.chain(crashes.map(|stderr| [b"\0\x05\x0c", stderr.as_bytes()].concat()))
}

fn report(suite: &Arc<Suite>, grid: &Grid, output: &Output, language: SourceLanguage) {
    let source = Source { language, text: "one\ntwo\nthree\n".into() };
    let subject = Subject::built(source.clone(), false);
    let mut check = Check::on_maze(Arc::clone(suite), grid.clone(), Options::PAGE, subject);
    let diagnosis = loop {
        match check.advance().unwrap() {
            Next::Run(run) => check.record(run.id, output.clone()),
            Next::Wait => panic!("every run has ended"),
            Next::Done(diagnosis) => break diagnosis,
        }
    };
    let occasion = Occasion { place: Place::Page, test: None, seconds: 2.0, first_number: 1 };
    let report = Report::new(&diagnosis, Some(&source), occasion).unwrap();
    assert!(report.verdict != Verdict::Passed || output.stdout.contains(&diagnosis.trial.expected));
    assert!(report.fault.and_then(|fault| fault.line).is_none_or(|line| (1..=3).contains(&line)));
}

fn converse(suite: &Suite, grid: &Grid, replies: &str) {
    let mut guided = Guided::new(suite, grid.clone()).unwrap();
    for text in replies.split(',').take(10) {
        match guided.answer(text) {
            Ok(Some(reply)) => {
                assert!(!reply.is_right() || text.contains(&reply.expected));
                check_message(reply);
            }
            Ok(None) => assert!(matches!(guided.step(), Ok(Step::Done(_)))),
            Err(error) => check_message(&error),
        }
    }
}

libfuzzer_sys::fuzz_target!(init: seed("output", seeds()), |bytes: &[u8]| {
    let [choice, how, rest @ ..] = bytes else { return };
    let (grid, text) = (maze(*choice), String::from_utf8_lossy(rest));
    let (stdout, stderr) = text.split_once('\x0c').unwrap_or((&text, ""));
    let suite = &SUITES[grid.puzzle().id.as_str()];
    let ending = match how % 4 {
        0 => Ending::Exited(0),
        1 => Ending::Exited(1),
        2 => Ending::TimedOut,
        _ => return converse(suite, grid, stdout),
    };
    let output = Output { ending, stdout: stdout.into(), stderr: stderr.into(), seconds: 1.0 };
    report(suite, grid, &output, SourceLanguage::ALL[usize::from(how / 4 % 4)]);
});
