//! `applese solve`: a run's route, drawn or as JSON.

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use applese_maze::{
    Algorithm, Maze, Solution, State,
    internal::{Language, printed},
    say,
};
use clap::{
    Arg, ArgAction, ArgMatches, Command,
    builder::{PossibleValuesParser, TypedValueParser},
};
use serde::Serialize;

use super::applese::draw;
use crate::{error::Error, input, options::value};

pub fn command(language: Language) -> Command {
    let ids = PossibleValuesParser::new(Algorithm::ALL.iter().map(|algorithm| algorithm.id()));
    let algorithm = Arg::new("algorithm")
        .long("algorithm")
        .value_name("ID")
        .default_value(Algorithm::default().id());
    Command::new("solve")
        .about(say!(language, "Run one algorithm and draw its route", "运行一种算法并画出路线"))
        .args(input::arguments(language))
        .arg(algorithm.value_parser(ids.try_map(|id| id.parse::<Algorithm>())).help(say!(
            language,
            "The search to run. Those after dfs are mistakes, and wrong on purpose",
            "要运行的搜索。dfs 之后的都是故意写错的"
        )))
        .arg(Arg::new("json").long("json").action(ArgAction::SetTrue).help(say!(
            language,
            "Print the time, the states visited and the route as JSON",
            "以 JSON 输出时间、访问状态数和路线"
        )))
        .after_help(say!(
            language,
            "Examples:\n  applese solve maze.txt\n  applese solve maze.txt --algorithm fifo --json",
            "示例：\n  applese solve maze.txt\n  applese solve maze.txt --algorithm fifo --json"
        ))
}

#[derive(Serialize)]
struct Json<'a> {
    time: i32,
    visited: u32,
    route: &'a [State],
}

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode, Error> {
    let maze = Maze::from(input::read(matches, language)?);
    let algorithm: Algorithm = value(matches, "algorithm");
    let solution = maze.solve(algorithm)?;
    let mut out = BufWriter::new(anstream::stdout().lock());
    if matches.get_flag("json") {
        let json = Json {
            time: printed(solution.time),
            visited: solution.visited,
            route: &solution.route,
        };
        serde_json::to_writer(&mut out, &json).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        draw(&mut out, &maze, &solution.route, language)?;
        writeln!(out, "{}", summary(algorithm, &solution, language))?;
        let (got, right) = (printed(solution.time), printed(maze.least_time()?));
        let verdict = if got != right {
            say!(
                language,
                "That is wrong: the answer is {right}.",
                "这个结果是错的：正确答案是 {right}。"
            )
        } else if algorithm.is_mistake() {
            say!(
                language,
                "This is a mistake, though it is right on this maze.",
                "这是错误写法，只是在这个迷宫上碰巧正确。"
            )
        } else if !algorithm.is_shortest() {
            say!(
                language,
                "That is right here, but not on every maze.",
                "这次结果正确，但它不保证最短。"
            )
        } else {
            String::new()
        };
        verdict.lines().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn summary(
    algorithm: Algorithm,
    Solution { time, visited, route, .. }: &Solution,
    language: Language,
) -> String {
    let Some(time) = time else {
        return say!(
            language,
            "{algorithm}: -1, it doesn't reach the target. States visited: {visited}.",
            "{algorithm}：-1，没有到达终点。访问了 {visited} 个状态。"
        );
    };
    let switches = route.windows(2).filter(|pair| pair[0].element != pair[1].element).count();
    let moves = route.len() - 1 - switches;
    say!(
        language,
        "{algorithm}: time {time}. Moves: {moves}. Switches: {switches}. States visited: {visited}.",
        "{algorithm}：用时 {time}。移动 {moves} 次，切换 {switches} 次，访问了 {visited} 个状态。"
    )
}
