//! The `applese` command.

mod answer;
mod check;
mod error;
mod escape;
mod generate;
mod input;
mod link;
mod locale;
mod options;
mod pack;
mod page;
mod puzzle;
mod puzzles;
mod solve;
mod test_files;
mod usage;

use std::{io::IsTerminal, process::ExitCode, sync::Arc};

use applese_maze::{
    internal::{Language, Puzzle, judge::maze_name},
    say,
};
use clap::{Arg, ArgAction, ArgMatches, Command};

use error::Error;
use input::Source;

fn command(puzzle: &Arc<Puzzle>, language: Language) -> Command {
    let flag =
        |name: &'static str, short, action| Arg::new(name).short(short).long(name).action(action);
    let examples = say!(
        language,
        "Examples:
  applese maze.txt                         print the answer, as the judge wants it
  applese solve maze.txt --algorithm bfs   draw the route
  applese check -- ./a.out                 find a maze that breaks your program
  applese --puzzle boj-2206 maze.txt       the same for another judge's problem",
        "示例：
  applese maze.txt                         按评测要求只输出答案
  applese solve maze.txt --algorithm bfs   画出路线
  applese check -- ./a.out                 找出让你的程序出错的迷宫
  applese --puzzle boj-2206 maze.txt       换成另一道题"
    );
    let maze = maze_name(language);
    Command::new("applese")
        .version(env!("CARGO_PKG_VERSION"))
        .about(say!(
            language,
            "Prints the least time through a {maze}, or -1. With --puzzle, another judge's output.",
            "输出走完{maze}的最短时间，无法到达则输出 -1。加上 --puzzle 则按另一道题的要求输出。"
        ))
        .after_help(examples)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .args(input::arguments(language))
        .arg(puzzle::argument(language))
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
        .subcommand(solve::command(puzzle, language))
        .subcommand(link::command(language))
        .subcommand(check::command(language))
        .subcommand(generate::command(puzzle, language))
        .subcommand(pack::command(language))
        .subcommand(puzzles::command(language))
}

fn run(matches: &ArgMatches, puzzle: &Arc<Puzzle>, language: Language) -> Result<ExitCode, Error> {
    let Some((name, arguments)) = matches.subcommand() else {
        return answer::run(&Source::new(matches), puzzle, language);
    };
    if input::is_given(matches) {
        return Err(Error::Message(say!(
            language,
            "Put the file and its options after “{name}”.",
            "请把文件和它的选项写在“{name}”之后。"
        )));
    }
    match name {
        "solve" => solve::run(arguments, puzzle, language),
        "link" => link::run(arguments, puzzle, language),
        "check" => check::run(arguments, puzzle, language),
        "generate" => generate::run(arguments, puzzle, language),
        "pack" => pack::run(arguments, puzzle, language),
        "puzzles" => puzzles::run(arguments, puzzle, language),
        _ => unreachable!("clap accepts only the subcommands above"),
    }
}

fn arguments(puzzle: &Arc<Puzzle>, language: Language) -> Result<ArgMatches, clap::Error> {
    let mut command = usage::localised(command(puzzle, language), language);
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    let has_nothing_to_read = matches.subcommand().is_none()
        && !input::is_given(&matches)
        && std::io::stdin().is_terminal();
    if has_nothing_to_read {
        return command.try_get_matches_from(["applese", "--help"]);
    }
    Ok(matches)
}

/// Whether it is run as a judge runs a solution. On a small maze, setting up clap would take longer
/// than the answer.
fn is_judged() -> bool {
    let mut given = std::env::args_os().skip(1);
    (given.len() == 0 || (given.len() == 2 && given.next().is_some_and(|it| it == "--puzzle")))
        && !std::io::stdin().is_terminal()
}

fn main() -> ExitCode {
    let language = locale::language();
    let done = puzzle::chosen(language).and_then(|puzzle| {
        if is_judged() {
            return answer::run(&Source::default(), &puzzle, language);
        }
        match arguments(&puzzle, language) {
            Ok(matches) => run(&matches, &puzzle, language),
            Err(error) => Ok(usage::report(&error, language)),
        }
    });
    done.unwrap_or_else(|error| error.report(language))
}
