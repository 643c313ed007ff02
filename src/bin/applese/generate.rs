//! `applese generate`: the page's generators.

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::Arc,
};

use applese_maze::{
    Algorithm,
    internal::{
        Demands, Language, MAX_SIDE, Promise, Puzzle, Recipe, Say, Size, Style, applese, finish,
        generate_to_order, judge_input, mistakes, usual_side,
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

const SIDE: u16 = 20;

pub fn command(puzzle: &Puzzle, language: Language) -> Command {
    let is_applese = puzzle.id == applese::ID;
    let side = |name| options::number(name, 1..=MAX_SIDE.into(), language);
    let [rows, columns] = [0, 1].map(|axis| usual_side(puzzle, axis, SIDE));
    let styles = Style::of(puzzle).map(Style::id);
    let style = Arg::new("style").long("style").value_name("STYLE").default_value(styles[0]);
    let [mixed, others] = [Style::Mixed, Style::Caves].map(Style::default_density);
    let ids = PossibleValuesParser::new(mistakes(puzzle).map(Algorithm::id));
    let breaks = Arg::new("breaks").long("breaks").value_name("ID");
    let solvable = Arg::new("solvable").long("solvable").action(ArgAction::SetTrue);
    let switches = options::number("switches", 0..=100_000, language).default_value("0");
    Command::new("generate")
        .about(say!(
            language,
            "Print a random maze in the judge's format",
            "按评测格式输出一个随机迷宫"
        ))
        .arg(style.value_parser(styles).help(say!(language, "The kind of maze", "迷宫的样式")))
        .arg(side("rows").help(say!(
            language,
            "The number of rows [default: {rows}]",
            "行数 [默认：{rows}]"
        )))
        .arg(side("columns").help(say!(
            language,
            "The number of columns [default: {columns}]",
            "列数 [默认：{columns}]"
        )))
        .arg(options::seed(language))
        .arg(options::number("density", 0..=100, language).help(say!(
            language,
            "How crowded it is, from 0 to 100 [default: {mixed} for mixed, else {others}]",
            "密度，0 到 100 [默认：mixed 为 {mixed}，其余为 {others}]"
        )))
        .arg(parameters(puzzle, language))
        // The mazes of every other puzzle have a route anyway.
        .arg(solvable.hide(!is_applese).help(say!(
            language,
            "Make sure that the target can be reached",
            "保证终点可以到达"
        )))
        .args(is_applese.then(|| {
            switches.help(say!(
                language,
                "Every shortest route has at least this many switches",
                "每条最短路线都至少切换这么多次"
            ))
        }))
        .arg(breaks.value_parser(ids.try_map(|id| id.parse::<Algorithm>())).help(say!(
            language,
            "This mistake gives a wrong answer, in each of its known forms",
            "让这种错误的每一种已知写法都得到错误答案"
        )))
        .after_help(say!(language, "Examples:\n{EXAMPLES}", "示例：\n{EXAMPLES}"))
}

const EXAMPLES: &str =
    "  applese generate --style caves --rows 100 --columns 100 --seed 7 > maze.txt
  applese generate --switches 2 --breaks fifo | applese solve
  applese generate --puzzle lc-1293 --set k=3";

/// Each value is a parameter's place and its number.
fn parameters(puzzle: &Puzzle, language: Language) -> Arg {
    let names: Vec<String> = puzzle.input.parameters.iter().map(|it| it.name.clone()).collect();
    let (list, has_none) = (names.join(", "), names.is_empty());
    let help = say!(
        language,
        "Set a parameter ({list}) [default: a value that matters]",
        "指定参数（{list}）[默认：自动选一个起作用的值]"
    );
    let parse = move |text: &str| {
        let setting = text.split_once('=').and_then(|(name, number)| {
            let place = names.iter().position(|known| known == name.trim())?;
            Some((place, number.trim().parse::<u32>().ok()?))
        });
        setting.ok_or_else(|| match names.first() {
            Some(name) => say!(
                language,
                "give a parameter ({list}) and a whole number, as in {name}=2",
                "请给出参数名（{list}）和一个整数，例如 {name}=2"
            ),
            None => say!(language, "this puzzle has no parameters", "这道题没有参数"),
        })
    };
    let set = Arg::new("set").long("set").value_name("NAME=N").action(ArgAction::Append);
    set.value_parser(parse).hide(has_none).help(help)
}

fn size(matches: &ArgMatches, puzzle: &Puzzle) -> Size {
    let given = ["rows", "columns"].map(|name| matches.get_one::<u32>(name).copied());
    let [rows, columns] = [0, 1].map(|axis| {
        let other = given[1 - axis].filter(|_| puzzle.promises(Promise::Square));
        given[axis].or(other).unwrap_or(usual_side(puzzle, axis, SIDE).into()) as usize
    });
    Size::new(rows, columns).expect("clap checked the sides")
}

pub fn run(
    matches: &ArgMatches,
    puzzle: &Arc<Puzzle>,
    language: Language,
) -> Result<ExitCode, Error> {
    let id: String = value(matches, "style");
    let style = Style::of(puzzle).into_iter().find(|it| it.id() == id).expect("clap checked it");
    let density = matches.get_one::<u32>("density");
    let recipe = Recipe {
        style,
        size: size(matches, puzzle),
        density: density.map_or(style.default_density(), |&density| density as u8),
        seed: value(matches, "seed"),
        solvable: matches.get_flag("solvable"),
    };
    let mut values = vec![None; puzzle.input.parameters.len()];
    for &(place, number) in matches.get_many::<(usize, u32)>("set").into_iter().flatten() {
        values[place] = Some(number);
    }
    let demands = Demands {
        switches: if puzzle.id == applese::ID { value(matches, "switches") } else { 0 },
        breaks: matches.get_one("breaks").copied(),
        values,
    };
    let grid =
        finish(async |progress| generate_to_order(puzzle, recipe, &demands, progress).await)?
            .map_err(|unmet| Error::Message(unmet.say(language)))?;
    io::stdout().write_all(judge_input(&[grid]).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
