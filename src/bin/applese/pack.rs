//! `applese pack`: a test set for a judge.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use applese_maze::{
    OutOfMemory,
    internal::{Grid, Language, Puzzle, judge, judge_input, mistakes},
    say,
};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::{error::Error, options::value, test_files::TestFiles};

const TESTS: usize = 50;

pub fn command(language: Language) -> Command {
    let folder = Arg::new("folder").value_name("DIR").required(true);
    Command::new("pack")
        .about(say!(
            language,
            "Write a judge's test set that catches every known mistake",
            "生成一套能卡掉所有已知错误写法的评测数据"
        ))
        .arg(folder.value_parser(value_parser!(PathBuf)).help(say!(
            language,
            "The folder for 1.in, 1.out and so on",
            "存放 1.in、1.out 等文件的目录"
        )))
        .arg(Arg::new("force").long("force").action(ArgAction::SetTrue).help(say!(
            language,
            "Overwrite files of the same names",
            "覆盖同名文件"
        )))
        .after_help(say!(
            language,
            "Examples:\n  applese pack data\n  applese pack data --force",
            "示例：\n  applese pack data\n  applese pack data --force"
        ))
}

pub fn run(
    matches: &ArgMatches,
    puzzle: &Arc<Puzzle>,
    language: Language,
) -> Result<ExitCode, Error> {
    let (folder, force) = (value::<PathBuf>(matches, "folder"), matches.get_flag("force"));
    let files: Vec<_> = (1..=TESTS).map(|number| TestFiles::new(&folder, number)).collect();
    if !force && let Some(path) = files.iter().find_map(TestFiles::existing) {
        let path = path.display();
        return Err(Error::Message(say!(
            language,
            "{path} exists already, so nothing was written. Choose another folder, or add --force to overwrite.",
            "{path} 已存在，没有写入任何文件。请换一个目录，或加上 --force 覆盖。"
        )));
    }
    let refuse = |path: &Path, error| {
        let path = path.display();
        Error::Message(say!(language, "Cannot write {path}: {error}", "无法写入 {path}：{error}"))
    };
    let tests = judge::tests(puzzle, TESTS, 0)?;
    fs::create_dir_all(&folder).map_err(|error| refuse(&folder, error))?;
    let mut lines =
        vec![say!(language, "Test     Size  Answer  Catches", "测试     大小    答案  能卡掉")];
    for ((number, files), cases) in (1..).zip(&files).zip(tests) {
        files
            .write(&judge_input(&cases), &judge::right_output(&cases)?, force)
            .map_err(|error| refuse(&files.maze.with_extension("*"), error))?;
        lines.push(line(number, &cases, language)?);
    }
    let folder = folder.display();
    lines.push(say!(
        language,
        "\nWrote {TESTS} tests to {folder}. Those marked - look for other bugs, such as small arrays and slow searches.",
        "\n已把 {TESTS} 组数据写入 {folder}。标有 - 的数据针对其他问题，例如数组太小、搜索太慢。"
    ));
    if puzzle.output.route.is_some() {
        lines.push(say!(
            language,
            "This set needs a checker (special judge): each .out file holds one shortest route, and any other must pass too.",
            "这套数据需要配 Special Judge：.out 文件里只是最短路线中的一条，其他最短路线也应判为正确。"
        ));
    }
    writeln!(io::stdout(), "{}", lines.join("\n"))?;
    Ok(ExitCode::SUCCESS)
}

/// The size and the answer are the first case's.
fn line(number: usize, cases: &[Grid], language: Language) -> Result<String, OutOfMemory> {
    let answers: Vec<i32> = cases.iter().map(judge::answer).collect::<Result<_, _>>()?;
    let mut caught = Vec::new();
    for mistake in mistakes(cases[0].puzzle()) {
        for (grid, &answer) in cases.iter().zip(&answers) {
            if judge::mistaken(grid, mistake.into())? != answer {
                caught.push(mistake.id());
                break;
            }
        }
    }
    let size = format!("{}x{}", cases[0].size().rows(), cases[0].size().columns());
    let caught = if caught.is_empty() { "-".to_owned() } else { caught.join(" ") };
    let line = format!("{number:>4} {size:>8} {:>7}  {caught}", answers[0]);
    Ok(match cases.len() {
        1 => line,
        count => say!(language, "{line} ({count} cases)", "{line}（{count} 组）"),
    })
}
