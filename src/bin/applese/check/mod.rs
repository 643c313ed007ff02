//! `applese check`: runs the user's program and hands back a small maze that breaks it.

mod advice;
mod capture;
mod diagnose;
mod escape;
mod hunt;
mod program;
mod report;
mod strays;
mod trial;

use std::{
    ffi::OsString,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use applese_maze::{
    Algorithm,
    internal::{Language, Mode, View},
    say,
};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    options::{self, value},
    page::Page,
    suite,
    test_files::TestFiles,
    trouble::{Trouble, tell},
};
use program::Program;
use report::{Failure, Json};
use trial::{Hitch, Trial};

pub fn command(language: Language) -> Command {
    let examples = say!(
        language,
        "Examples:
  applese check -- ./a.out
  applese check --out failed -- python3 sol.py
  applese check --time-limit 4 --json -- java Main

Exit status: 0 if it passed, 1 if it failed, 2 if it could not be run.",
        "示例：
  applese check -- ./a.out
  applese check --out failed -- python3 sol.py
  applese check --time-limit 4 --json -- java Main

退出码：0 表示通过，1 表示未通过，2 表示无法运行。"
    );
    let program = Arg::new("command").value_name("COMMAND").required(true).num_args(1..);
    let out = Arg::new("out").long("out").value_name("DIR").value_parser(value_parser!(PathBuf));
    Command::new("check")
        .about(say!(
            language,
            "Test your own program and find a small maze that breaks it",
            "测试你自己的程序，找出让它出错的小迷宫"
        ))
        .override_usage("applese check [OPTIONS] -- <COMMAND> [ARGS]...")
        .arg(program.value_parser(value_parser!(OsString)).help(say!(
            language,
            "The program and its arguments. It reads a maze on stdin and prints the answer",
            "要运行的程序及其参数。它从标准输入读取迷宫并输出答案"
        )))
        .arg(options::number("tests", 1..=100_000, language).default_value("400").help(say!(
            language,
            "How many mazes to try. The most telling are chosen first",
            "测试多少个迷宫。优先选用最容易查出问题的"
        )))
        .arg(options::seed(language))
        .arg(options::seconds("time-limit", 0.001, language).default_value("2").help(say!(
            language,
            "The time for one maze",
            "每个迷宫的时间限制"
        )))
        .arg(options::seconds("shrink-time", 0.0, language).default_value("10").help(say!(
            language,
            "The time to spend on making a failing maze smaller",
            "最多花多少时间缩小出错的迷宫"
        )))
        .arg(out.help(say!(
            language,
            "Save the failing maze and its answer in this folder",
            "把出错的迷宫和正确答案保存到这个目录"
        )))
        .arg(Page::argument(language))
        .arg(Arg::new("json").long("json").action(ArgAction::SetTrue).help(say!(
            language,
            "Print the result as JSON",
            "以 JSON 输出结果"
        )))
        .after_help(examples)
}

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode, Trouble> {
    let words: Vec<OsString> = matches.get_many("command").into_iter().flatten().cloned().collect();
    let (tests, time_limit) =
        (value::<u32>(matches, "tests") as usize, value(matches, "time-limit"));
    let cannot_run = |error| Trouble::Said(advice::on_not_starting(&words[0], &error, language));
    let program = Program::new(words.clone(), time_limit).map_err(cannot_run)?;
    let failure = examine(&program, tests, matches, language);
    drop(program.sweep());
    let failure = failure.map_err(|hitch| match hitch {
        Hitch::CannotRun(error) => cannot_run(error),
        Hitch::OutOfMemory(error) => error.into(),
    })?;

    let is_json = matches.get_flag("json");
    let text = match &failure {
        _ if is_json => {
            serde_json::to_string(&Json::new(tests, failure.as_ref())).map_err(io::Error::from)?
        }
        Some(failure) => failure.words(tests, time_limit, language),
        None => report::passed(tests, language),
    };
    // The exit status is the verdict, even for a reader such as `head` that leaves early.
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
        _ => {}
    }
    let Some(failure) = failure else { return Ok(ExitCode::SUCCESS) };
    if is_json && let Some(crash) = failure.crash(language) {
        tell(&crash);
    }
    if !is_json && let Some(caveat) = Page::new(matches).caveat(language) {
        tell(&say!(language, "note: {caveat}", "提示：{caveat}"));
    }
    if let Some(folder) = matches.get_one::<PathBuf>("out") {
        tell(&save(folder, &failure.diagnosis.trial, language));
    }
    Ok(ExitCode::FAILURE)
}

fn examine(
    program: &Program,
    tests: usize,
    matches: &ArgMatches,
    language: Language,
) -> Result<Option<Failure>, Hitch> {
    let style = |template| ProgressStyle::with_template(template).expect("the template is valid");
    // It is drawn only if stderr is a terminal.
    let bar = ProgressBar::new(tests as u64)
        .with_style(style("{msg} {wide_bar} {pos}/{len}"))
        .with_message(say!(language, "Testing", "正在测试"))
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    let mazes = suite::mazes(tests, value(matches, "seed"))?;
    let Some((index, trial)) = hunt::first_failure(program, &mazes, &bar)? else { return Ok(None) };
    let test = index + 1;
    bar.set_style(style("{spinner} {msg}"));
    bar.set_message(say!(
        language,
        "Test {test} failed. Looking for the cause and a smaller maze",
        "第 {test} 个测试未通过，正在查找原因并缩小迷宫"
    ));
    let diagnosis = diagnose::diagnose(program, trial, value(matches, "shrink-time"))?;
    let view = diagnosis.suspects.first().map_or_else(View::default, |&algorithm| View {
        mode: Mode::Compare,
        algorithm,
        rival: Algorithm::Dijkstra,
        ..View::default()
    });
    let link = Page::new(matches).link(&diagnosis.trial.grid, &view)?;
    Ok(Some(Failure { test, diagnosis, link }))
}

/// Takes the first free number, so that earlier failures stay. Returns what to tell the user.
fn save(folder: &Path, trial: &Trial, language: Language) -> String {
    let files = (1..usize::MAX)
        .map(|number| TestFiles::new(folder, number))
        .find(|files| files.existing().is_none())
        .expect("a folder has only so many files");
    let (maze, answer) = (files.maze.display(), files.answer.display());
    match fs::create_dir_all(folder).and_then(|()| files.write(&trial.grid, trial.expected, false))
    {
        Ok(()) => say!(
            language,
            "Saved the maze as {maze} and its answer as {answer}",
            "迷宫已保存为 {maze}，正确答案已保存为 {answer}"
        ),
        Err(error) => {
            say!(language, "error: Cannot save {maze}: {error}", "错误：无法保存 {maze}：{error}")
        }
    }
}
