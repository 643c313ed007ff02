//! `applese puzzles`: what `--puzzle` can be.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    process::ExitCode,
};

use applese_maze::{
    Algorithm,
    internal::{Cases, Language, Puzzle, Words, algorithms, built_in},
    say,
};
use clap::{Arg, ArgAction, ArgMatches, Command};
use serde::Serialize;

use crate::{
    error::Error,
    escape::{escaped, padded},
};

pub fn command(language: Language) -> Command {
    Command::new("puzzles")
        .about(say!(language, "List the puzzles that --puzzle takes", "列出 --puzzle 可以选用的谜题"))
        .arg(Arg::new("json").long("json").action(ArgAction::SetTrue).help(say!(
            language,
            "Print them as JSON, with their limits and algorithms",
            "以 JSON 输出，并附上数据范围和可用的算法"
        )))
        .after_help(say!(
            language,
            "Examples:\n  applese puzzles\n  applese puzzles --puzzle mine.toml   see whether a file can be read",
            "示例：\n  applese puzzles\n  applese puzzles --puzzle mine.toml   检查文件能否正确读入"
        ))
}

#[derive(Serialize)]
struct Json<'a> {
    id: &'a str,
    kind: Option<&'a str>,
    name: &'a Words<String>,
    cases: Cases,
    limits: BTreeMap<&'a str, [u32; 2]>,
    algorithms: Vec<Algorithm>,
}

impl<'a> Json<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let sides = ["rows", "columns"].into_iter().zip(&puzzle.input.limits);
        let sides = sides.map(|(name, side)| (name, [*side.start(), *side.end()].map(u32::from)));
        let parameters = (puzzle.input.parameters.iter())
            .map(|it| (it.name.as_str(), [*it.limits.start(), *it.limits.end()]));
        Self {
            id: &puzzle.id,
            kind: puzzle.kind.as_ref().map(|kind| kind.id.as_str()),
            name: &puzzle.name,
            cases: puzzle.input.cases,
            limits: sides.chain(parameters).collect(),
            algorithms: algorithms(puzzle).collect(),
        }
    }
}

pub fn run(matches: &ArgMatches, chosen: &Puzzle, language: Language) -> Result<ExitCode, Error> {
    let all = built_in().map(AsRef::as_ref);
    let listed: Vec<&Puzzle> =
        if matches.contains_id("puzzle") { vec![chosen] } else { all.collect() };
    let text = if matches.get_flag("json") {
        let json: Vec<_> = listed.into_iter().map(Json::new).collect();
        serde_json::to_string(&json).map_err(io::Error::from)?
    } else {
        let head = [
            "ID".to_owned(),
            say!(language, "Kind", "类型"),
            say!(language, "Up to", "最大"),
            say!(language, "Name", "名称"),
        ];
        let lines = std::iter::once(head).chain(listed.iter().map(|it| columns(it, language)));
        let line = |[id, kind, size, name]: [String; 4]| {
            [padded(&id, 13), padded(&kind, 20), padded(&size, 11), name].concat()
        };
        lines.map(line).collect::<Vec<_>>().join("\n")
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

fn columns(puzzle: &Puzzle, language: Language) -> [String; 4] {
    let [rows, columns] = &puzzle.input.limits;
    [
        puzzle.id.clone(),
        puzzle.kind.as_ref().map_or("-", |kind| kind.name.get(language)).to_owned(),
        format!("{}x{}", rows.end(), columns.end()),
        escaped(puzzle.name.get(language)),
    ]
}
