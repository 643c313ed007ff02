//! `applese generate`: the page's generators.

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::Arc,
};

use applese_maze::{
    Algorithm,
    internal::{
        Demands, Language, MAX_SIDE, Puzzle, Recipe, Say, Size, Style, applese, finish,
        generate_to_order, judge_text, mistakes,
    },
    say,
};
use clap::{
    Arg, ArgAction, ArgMatches, Command,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::{
    error::Error,
    options::{self, value},
};

pub fn command(_puzzle: &Arc<Puzzle>, language: Language) -> Command {
    let side = |name| options::number(name, 1..=MAX_SIDE.into(), language).default_value("20");
    let style = Arg::new("style").long("style").value_name("STYLE").default_value("mixed");
    let [mixed, others] = [Style::Mixed, Style::Caves].map(Style::default_density);
    let ids = PossibleValuesParser::new(mistakes(applese::puzzle()).map(Algorithm::id));
    let breaks = Arg::new("breaks").long("breaks").value_name("ID");
    Command::new("generate")
        .about(say!(language, "Print a random maze in the judge's format", "按评测格式输出一个随机迷宫"))
        .arg(style.value_parser(Style::ALL.map(Style::id)).help(say!(
            language,
            "The kind of maze",
            "迷宫的样式"
        )))
        .arg(side("rows").help(say!(language, "The number of rows", "行数")))
        .arg(side("columns").help(say!(language, "The number of columns", "列数")))
        .arg(options::seed(language))
        .arg(options::number("density", 0..=100, language).help(say!(
            language,
            "How crowded it is, from 0 to 100 [default: {mixed} for mixed, else {others}]",
            "密度，0 到 100 [默认：mixed 为 {mixed}，其余为 {others}]"
        )))
        .arg(Arg::new("solvable").long("solvable").action(ArgAction::SetTrue).help(say!(
            language,
            "Make sure that the target can be reached",
            "保证终点可以到达"
        )))
        .arg(options::number("switches", 0..=100_000, language).default_value("0").help(say!(
            language,
            "Every shortest route has at least this many switches",
            "每条最短路线都至少切换这么多次"
        )))
        .arg(breaks.value_parser(ids.try_map(|id| id.parse::<Algorithm>())).help(say!(
            language,
            "This mistake gives a wrong answer, in each of its known forms",
            "让这种错误的每一种已知写法都得到错误答案"
        )))
        .after_help(say!(
            language,
            "Examples:\n  applese generate --style caves --rows 100 --columns 100 --seed 7 > maze.txt\n  applese generate --switches 2 --breaks fifo | applese solve",
            "示例：\n  applese generate --style caves --rows 100 --columns 100 --seed 7 > maze.txt\n  applese generate --switches 2 --breaks fifo | applese solve"
        ))
}

pub fn run(
    matches: &ArgMatches,
    _puzzle: &Arc<Puzzle>,
    language: Language,
) -> Result<ExitCode, Error> {
    let id: String = value(matches, "style");
    let style = Style::ALL.into_iter().find(|style| style.id() == id).expect("clap checked it");
    let count = |name| value::<u32>(matches, name) as usize;
    let size = Size::new(count("rows"), count("columns"))
        .filter(|size| size.area() > 1)
        .ok_or_else(|| {
            Error::Message(say!(
                language,
                "A maze needs at least two cells, for the start and the target.",
                "迷宫至少要有两格，才放得下起点和终点。"
            ))
        })?;
    let density = matches.get_one::<u32>("density");
    let recipe = Recipe {
        style,
        size,
        density: density.map_or(style.default_density(), |&density| density as u8),
        seed: value(matches, "seed"),
        solvable: matches.get_flag("solvable"),
    };
    let demands = Demands {
        switches: value(matches, "switches"),
        breaks: matches.get_one("breaks").copied(),
    };
    let grid = finish(async |progress| generate_to_order(recipe, demands, progress).await)?
        .map_err(|unmet| Error::Message(unmet.say(language)))?;
    io::stdout().write_all(judge_text(&grid).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
