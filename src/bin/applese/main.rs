//! The `applese` command.

mod answer;
mod check;
mod error;
mod generate;
mod input;
mod link;
mod locale;
mod options;
mod pack;
mod page;
mod solve;
mod test_files;
mod usage;

use std::{io::IsTerminal, process::ExitCode};

use applese_maze::{
    internal::{Language, judge::maze_name},
    say,
};
use clap::{Arg, ArgAction, ArgMatches, Command};

use error::Error;

fn command(language: Language) -> Command {
    let flag =
        |name: &'static str, short, action| Arg::new(name).short(short).long(name).action(action);
    let examples = say!(
        language,
        "Examples:
  applese maze.txt                         print the answer, as the judge wants it
  applese solve maze.txt --algorithm bfs   draw the route
  applese check -- ./a.out                 find a maze that breaks your program",
        "示例：
  applese maze.txt                         按评测要求只输出答案
  applese solve maze.txt --algorithm bfs   画出路线
  applese check -- ./a.out                 找出让你的程序出错的迷宫"
    );
    let maze = maze_name(language);
    Command::new("applese")
        .version(env!("CARGO_PKG_VERSION"))
        .about(say!(
            language,
            "Prints the least time through a {maze}, or -1.",
            "输出走完{maze}的最短时间，无法到达则输出 -1。"
        ))
        .after_help(examples)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .args(input::arguments(language))
        .arg(locale::argument(language))
        .arg(flag("help", 'h', ArgAction::Help).global(true).display_order(100).help(say!(
            language,
            "Print help",
            "显示帮助"
        )))
        .arg(flag("version", 'V', ArgAction::Version).help(say!(
            language,
            "Print the version",
            "显示版本"
        )))
        .subcommand(solve::command(language))
        .subcommand(link::command(language))
        .subcommand(check::command(language))
        .subcommand(generate::command(language))
        .subcommand(pack::command(language))
}

fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode, Error> {
    let Some((name, arguments)) = matches.subcommand() else {
        return answer::run(matches, language);
    };
    if input::is_given(matches) {
        return Err(Error::Message(say!(
            language,
            "Put the file and its options after “{name}”.",
            "请把文件和它的选项写在“{name}”之后。"
        )));
    }
    match name {
        "solve" => solve::run(arguments, language),
        "link" => link::run(arguments, language),
        "check" => check::run(arguments, language),
        "generate" => generate::run(arguments, language),
        "pack" => pack::run(arguments, language),
        _ => unreachable!("clap accepts only the subcommands above"),
    }
}

fn arguments(language: Language) -> Result<ArgMatches, clap::Error> {
    let mut command = usage::localised(command(language), language);
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    let has_nothing_to_read = matches.subcommand().is_none()
        && !input::is_given(&matches)
        && std::io::stdin().is_terminal();
    if has_nothing_to_read {
        return command.try_get_matches_from(["applese", "--help"]);
    }
    Ok(matches)
}

fn main() -> ExitCode {
    let language = locale::language();
    match arguments(language) {
        Ok(matches) => run(&matches, language).unwrap_or_else(|error| error.report(language)),
        Err(error) => usage::report(&error, language),
    }
}
