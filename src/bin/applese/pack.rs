//! `applese pack`: a test set for a judge.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use applese_maze::{
    internal::{Language, default_puzzle, judge, mistakes},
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

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode, Error> {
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
    fs::create_dir_all(&folder).map_err(|error| refuse(&folder, error))?;
    let mut lines =
        vec![say!(language, "Test     Size  Answer  Catches", "测试     大小    答案  能卡掉")];
    for ((number, files), grid) in
        (1..).zip(&files).zip(judge::test_mazes(default_puzzle(), TESTS, 0)?)
    {
        let answer = judge::answer(&grid)?;
        files
            .write(&grid, answer, force)
            .map_err(|error| refuse(&files.maze.with_extension("*"), error))?;
        let mut caught = Vec::new();
        for mistake in mistakes(grid.puzzle()) {
            if judge::mistaken(&grid, mistake.into())? != answer {
                caught.push(mistake.id());
            }
        }
        let size = format!("{}x{}", grid.size().rows(), grid.size().columns());
        let caught = if caught.is_empty() { "-".to_owned() } else { caught.join(" ") };
        lines.push(format!("{number:>4}  {size:>7}  {answer:>6}  {caught}"));
    }
    let folder = folder.display();
    lines.push(say!(
        language,
        "\nWrote {TESTS} tests to {folder}. Those marked - look for other bugs, such as small arrays and slow searches.",
        "\n已把 {TESTS} 组数据写入 {folder}。标有 - 的数据针对其他问题，例如数组太小、搜索太慢。"
    ));
    writeln!(io::stdout(), "{}", lines.join("\n"))?;
    Ok(ExitCode::SUCCESS)
}
