//! `applese solve`: a run's route, drawn or as JSON.

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
    sync::Arc,
};

use applese_maze::{
    Algorithm, Maze,
    internal::{Form, Grid, Language, Puzzle, Run, algorithms, applese, finish, judge, printed},
    say,
};
use clap::{
    Arg, ArgAction, ArgMatches, Command,
    builder::{PossibleValuesParser, TypedValueParser},
};
use serde::Serialize;

use super::{applese as released, drawing};
use crate::{
    error::Error,
    input::{self, Source},
    options::value,
};

pub fn command(puzzle: &Puzzle, language: Language) -> Command {
    let ids = PossibleValuesParser::new(algorithms(puzzle).map(Algorithm::id));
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
struct Json<S> {
    time: i32,
    visited: u32,
    route: Vec<S>,
}

#[derive(Serialize)]
struct State {
    row: u16,
    column: u16,
    layer: u16,
    /// The layer's, in English, since JSON is the same in both languages.
    name: String,
}

/// What is said under a drawing.
struct Summary {
    result: i32,
    visited: u32,
    /// What the route is made of. `None` if it never reaches the target.
    tally: Option<String>,
}

pub fn run(
    matches: &ArgMatches,
    puzzle: &Arc<Puzzle>,
    language: Language,
) -> Result<ExitCode, Error> {
    let cases = Source::new(matches).read(puzzle, language)?;
    let (algorithm, is_json) = (value(matches, "algorithm"), matches.get_flag("json"));
    let mut out = BufWriter::new(anstream::stdout().lock());
    for (number, grid) in (1..).zip(&cases) {
        if cases.len() > 1 && !is_json {
            let gap = if number > 1 { "\n" } else { "" };
            writeln!(out, "{gap}{}", say!(language, "Case {number}", "第 {number} 组"))?;
        }
        let show = if puzzle.id == applese::ID { show_as_released } else { show };
        if let Some(summary) = show(&mut out, grid, algorithm, is_json, language)? {
            writeln!(out, "{}", summary.words(grid, algorithm, language))?;
            let verdict = verdict(grid, algorithm, summary.result, language)?;
            verdict.lines().try_for_each(|line| writeln!(out, "{line}"))?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Writes the JSON, or else draws the route and gives what there is to say of it.
fn show(
    out: &mut impl Write,
    grid: &Grid,
    algorithm: Algorithm,
    is_json: bool,
    language: Language,
) -> Result<Option<Summary>, Error> {
    let (puzzle, plan) = (grid.puzzle(), Form::from(algorithm).plan(grid.puzzle()));
    let run = finish(async |progress| Run::complete(grid, plan, progress).await)?;
    let (result, visited) = (printed(run.result(grid)), run.recording().steps());
    let route = run.goal().map_or_else(Vec::new, |goal| run.recording().route(goal));
    if is_json {
        let states = route.iter().filter(|_| result >= 0).map(|node| State {
            row: node.cell.row + 1,
            column: node.cell.column + 1,
            layer: node.layer,
            name: puzzle.layer_name(node.layer, Language::English),
        });
        return write_json(out, &Json { time: result, visited, route: states.collect() });
    }
    drawing::draw(out, grid, &route, language)?;
    let tally = route
        .len()
        .checked_sub(1)
        .map(|moves| say!(language, "Moves: {moves}.", "走了 {moves} 步，"));
    Ok(Some(Summary { result, visited, tally }))
}

/// The same for the default puzzle, whose states have names of their own.
fn show_as_released(
    out: &mut impl Write,
    grid: &Grid,
    algorithm: Algorithm,
    is_json: bool,
    language: Language,
) -> Result<Option<Summary>, Error> {
    let maze = Maze::from(grid.copy()?);
    let solution = maze.solve(algorithm)?;
    let (result, visited) = (printed(solution.time), solution.visited);
    if is_json {
        return write_json(out, &Json { time: result, visited, route: solution.route });
    }
    released::draw(out, &maze, &solution.route, language)?;
    let tally = solution.time.map(|_| released::tally(&solution.route, language));
    Ok(Some(Summary { result, visited, tally }))
}

fn write_json(out: &mut impl Write, json: &impl Serialize) -> Result<Option<Summary>, Error> {
    serde_json::to_writer(&mut *out, json).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(None)
}

impl Summary {
    fn words(&self, grid: &Grid, algorithm: Algorithm, language: Language) -> String {
        let (Self { result, visited, .. }, puzzle) = (self, grid.puzzle());
        let bound = puzzle.output.below.map(|index| &puzzle.input.parameters[index].name);
        let end = say!(language, " States visited: {visited}.", "访问了 {visited} 个状态。");
        let start = match (&self.tally, bound) {
            (None, _) => say!(language, "-1, it doesn't reach the target.", "-1，没有到达终点。"),
            (Some(tally), Some(bound)) if *result < 0 => say!(
                language,
                "-1, since the time is not below {bound}. {tally}",
                "-1，因为用时不小于 {bound}。{tally}"
            ),
            (Some(tally), _) if puzzle.id == applese::ID => {
                say!(language, "time {result}. {tally}", "用时 {result}。{tally}")
            }
            (Some(tally), _) => {
                say!(language, "result {result}. {tally}", "结果是 {result}。{tally}")
            }
        };
        say!(language, "{algorithm}: {start}{end}", "{algorithm}：{start}{end}")
    }
}

/// Empty if there is nothing to warn of.
fn verdict(
    grid: &Grid,
    algorithm: Algorithm,
    got: i32,
    language: Language,
) -> Result<String, Error> {
    let right = judge::answer(grid)?;
    Ok(if got != right {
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
    } else if !algorithm.is_shortest_in(grid.puzzle()) {
        say!(
            language,
            "That is right here, but not on every maze.",
            "这次结果正确，但它不保证最短。"
        )
    } else {
        String::new()
    })
}
