//! Running the program whenever the judge asks, and showing how far it has come.

use std::{
    ffi::OsString,
    io,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use applese_maze::{
    internal::{
        Language, Puzzle,
        judge::{Check, Failure, Next, Options, Stage, Subject, Suite},
    },
    say,
};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::program::Program;
use crate::error::Error;

/// `None` if the program passed.
pub fn drive(
    program: &Program,
    words: &[OsString],
    puzzle: &Arc<Puzzle>,
    options: Options,
    subject: Subject,
    language: Language,
    cannot_run: impl Fn(io::Error) -> Error,
) -> Result<Option<Failure>, Error> {
    let bar = progress_bar(options.tests, language);
    let mut check = Check::new(Arc::new(Suite::new(puzzle)?), options, subject);
    let (sender, outputs) = mpsc::channel();
    thread::scope(|scope| {
        loop {
            match check.advance()? {
                Next::Run(run) => {
                    if run.needs_quiet {
                        drop(program.sweep());
                    }
                    let sender = sender.clone();
                    let work = move || sender.send((run.id, program.run(words, run)));
                    thread::Builder::new().spawn_scoped(scope, work).map_err(&cannot_run)?;
                }
                Next::Wait => {
                    show(check.stage(), &bar, language);
                    let (id, output) = outputs.recv().expect("a sender is kept here");
                    check.record(id, output.map_err(&cannot_run)?);
                }
                Next::Done(failure) => return Ok(failure.map(|failure| *failure)),
            }
        }
    })
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}

/// It is drawn only if stderr is a terminal.
fn progress_bar(tests: usize, language: Language) -> ProgressBar {
    let bar = ProgressBar::new(tests as u64)
        .with_style(style("{msg} {wide_bar} {pos}/{len}"))
        .with_message(say!(language, "Testing", "正在测试"))
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

fn show(stage: Stage, bar: &ProgressBar, language: Language) {
    match stage {
        Stage::Testing { passed } => bar.set_position(passed as u64),
        Stage::Diagnosing { test } => {
            bar.set_style(style("{spinner} {msg}"));
            bar.set_message(say!(
                language,
                "Test {test} failed. Looking for the cause and a smaller maze",
                "第 {test} 个测试未通过，正在查找原因并缩小迷宫"
            ));
        }
    }
}
