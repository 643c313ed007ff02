//! The options of `applese check`, and what it prints and saves.

use std::{
    env,
    ffi::OsString,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
    thread,
    time::Duration,
};

use applese_maze::{
    Algorithm,
    internal::{
        Language, Mode, Puzzle, View,
        judge::{
            self, Diagnosis, Failure, Occasion, Options, Place, Subject, right_output,
            usual_seconds,
        },
        judge_input,
    },
    say,
};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::{
    advice,
    build::{Folder, SourceFile},
    driver::drive,
    json::Json,
    program::{Program, TimeLimit},
    report::{self, Report},
};
use crate::{
    error::{Error, tell},
    options::{self, value},
    page::Page,
    test_files::TestFiles,
};

/// More would gain little, and each copy of a runaway program can take much memory.
const MOST_PARALLEL: usize = 8;

pub fn command(language: Language) -> Command {
    let examples = say!(
        language,
        "Examples:
  applese check sol.cpp
  applese check -- ./a.out
  applese check --out failed sol.py
  applese check --puzzle boj-2206 Main.java
  applese check --time-limit 4 --json -- node sol.js

Exit status: 0 if it passed, 1 if it failed, 2 if it could not be built or run.",
        "示例：
  applese check sol.cpp
  applese check -- ./a.out
  applese check --out failed sol.py
  applese check --puzzle boj-2206 Main.java
  applese check --time-limit 4 --json -- node sol.js

退出码：0 表示通过，1 表示未通过，2 表示无法编译或运行。"
    );
    let program = Arg::new("command").value_name("COMMAND").required(true).num_args(1..);
    let out = Arg::new("out").long("out").value_name("DIR").value_parser(value_parser!(PathBuf));
    Command::new("check")
        .about(say!(
            language,
            "Test your own program and find a small maze that breaks it",
            "测试你自己的程序，找出让它出错的小迷宫"
        ))
        .override_usage("applese check [OPTIONS] <FILE>\n       applese check [OPTIONS] -- <COMMAND> [ARGS]...")
        .arg(program.value_parser(value_parser!(OsString)).help(say!(
            language,
            "A .c, .cpp, .py or .java file to build, or a program and its arguments. It reads a maze on stdin and prints the answer",
            "要编译的 .c、.cpp、.py 或 .java 文件，或者要运行的程序及其参数。它从标准输入读取迷宫并输出答案"
        )))
        .arg(options::number("tests", 1..=100_000, language).default_value("400").help(say!(
            language,
            "How many mazes to try. The most telling are chosen first",
            "测试多少个迷宫。优先选用最容易查出问题的"
        )))
        .arg(options::seed(language))
        .arg(options::seconds("time-limit", 0.001, language).help(say!(
            language,
            "The time for one run [default: 2, and 1 more for each 100,000 states; twice that for a .java file]",
            "每次运行的时间限制 [默认：2，每 10 万个状态再加 1；.java 文件加倍]"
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

pub fn run(
    matches: &ArgMatches,
    puzzle: &Arc<Puzzle>,
    language: Language,
) -> Result<ExitCode, Error> {
    let words: Vec<OsString> = matches.get_many("command").into_iter().flatten().cloned().collect();
    let tests = value::<u32>(matches, "tests") as usize;
    // After `--`, even a source file is a command, as a script with a #! line is.
    let is_command = env::args_os().any(|argument| argument == "--");
    let file = if is_command { None } else { SourceFile::read(&words, puzzle, language)? };
    let usual = TimeLimit::Usual(file.as_ref().map_or(1, SourceFile::time_factor));
    let time_limit = matches.get_one("time-limit").copied().map_or(usual, TimeLimit::Chosen);
    let options = Options {
        tests,
        seed: value(matches, "seed"),
        parallel: thread::available_parallelism().map_or(1, usize::from).min(MOST_PARALLEL),
        shrink_seconds: value::<Duration>(matches, "shrink-time").as_secs_f64(),
        ..Options::TERMINAL
    };
    let failure = match check(&words, file.as_ref(), puzzle, options, time_limit, language)? {
        Some(Failure { test, diagnosis }) => {
            let trial = &diagnosis.trial;
            let seconds = time_limit.given(usual_seconds(&trial.cases)?).as_secs_f64();
            let occasion = Occasion {
                place: Place::Terminal,
                test: Some((test, tests)),
                seconds,
                first_number: 1,
            };
            let source = file.as_ref().map(|file| &file.source);
            let mut parts = judge::Report::new(&diagnosis, source, occasion)?;
            if let Some(file) = &file {
                parts.stderr = file.with_own_name(&parts.stderr);
            }
            let page = Page::new(matches);
            let watch = diagnosis.watch.as_ref().filter(|watch| watch.is_clear);
            let run = watch.and_then(|watch| page.link_to_run(trial.grid(), watch));
            Some(Report {
                test,
                parts,
                built_from: source.map(|source| source.language),
                is_run_linked: run.is_some(),
                link: run.or_else(|| page.link(trial.grid(), &view(&diagnosis))),
                expected: right_output(&trial.cases)?,
                diagnosis,
            })
        }
        None => None,
    };

    let is_json = matches.get_flag("json");
    let text = match &failure {
        _ if is_json => {
            serde_json::to_string(&Json::new(tests, failure.as_ref())).map_err(io::Error::from)?
        }
        Some(failure) => failure.words(language),
        None => report::passed(tests, file.is_some(), language),
    };
    // The exit status is the verdict, even for a reader such as `head` that leaves early.
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
        _ => {}
    }
    let Some(failure) = failure else { return Ok(ExitCode::SUCCESS) };
    if is_json {
        failure
            .ending(language)
            .iter()
            .chain(&failure.flakiness(language))
            .for_each(|text| tell(text));
    }
    if !is_json {
        let is_puzzle_in_doubt =
            !matches.contains_id("puzzle") && failure.may_be_for_another_puzzle();
        let reminder = is_puzzle_in_doubt.then(|| advice::on_default_puzzle(puzzle, language));
        for note in Page::new(matches).caveat(language).into_iter().chain(reminder) {
            tell(&say!(language, "note: {note}", "提示：{note}"));
        }
    }
    if let Some(folder) = matches.get_one::<PathBuf>("out") {
        tell(&save(folder, &failure, language));
    }
    Ok(ExitCode::FAILURE)
}

/// Builds the file if there is one, and otherwise runs the words. `None` if the program passed.
fn check(
    words: &[OsString],
    file: Option<&SourceFile>,
    puzzle: &Arc<Puzzle>,
    options: Options,
    time_limit: TimeLimit,
    language: Language,
) -> Result<Option<Failure>, Error> {
    let folder = file.map(|_| Folder::new()).transpose().map_err(|error| {
        Error::Message(say!(
            language,
            "Cannot make a temporary folder: {error}",
            "无法创建临时目录：{error}"
        ))
    })?;
    let cannot_run =
        |word: &OsString, error| Error::Message(advice::on_not_starting(word, &error, language));
    let program = Program::new(folder.as_ref().map(|folder| folder.path().into()), time_limit)
        .map_err(|error| cannot_run(&words[0], error))?;
    let (words, subject) = match file.zip(folder.as_ref()) {
        Some((file, folder)) => {
            let built = file.build(folder, puzzle, language)?;
            (built.words, Subject::built(file.source.clone(), built.can_trace))
        }
        None => (words.to_vec(), Subject::command(words)),
    };
    let cannot_run = |error| cannot_run(&words[0], error);
    let failure = drive(&program, &words, puzzle, options, subject, language, cannot_run);
    drop(program.sweep());
    failure
}

/// The first suspect beside a right search, if there is one.
fn view(diagnosis: &Diagnosis) -> View {
    diagnosis.form.map_or_else(View::default, |form| View {
        mode: Mode::Compare,
        algorithm: form.algorithm,
        form: form.number,
        rival: Algorithm::Dijkstra,
        ..View::default()
    })
}

/// Takes the first free number, so that earlier failures stay. Returns what to tell the user.
fn save(folder: &Path, failure: &Report, language: Language) -> String {
    let files = (1..usize::MAX)
        .map(|number| TestFiles::new(folder, number))
        .find(|files| files.existing().is_none())
        .expect("a folder has only so many files");
    let (maze, answer) = (files.maze.display(), files.answer.display());
    let input = judge_input(&failure.diagnosis.trial.cases);
    match fs::create_dir_all(folder).and_then(|()| files.write(&input, &failure.expected, false)) {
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
