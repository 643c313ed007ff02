//! Reading the mazes from a file or from stdin.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use applese_maze::{
    ParseError,
    internal::{
        Cell, Grid, Language, MAX_SIDE, MAX_TEXT_BYTES, Note, Puzzle, Say, better_fitting, decode,
        parse_cases, parse_with_ends,
    },
    say,
};
use clap::{Arg, ArgMatches, value_parser};

use crate::error::{Error, tell};

pub fn arguments(language: Language) -> [Arg; 3] {
    let end = |name: &'static str| {
        Arg::new(name)
            .long(name)
            .value_name("ROW,COL")
            .value_parser(move |text: &str| cell(text, language))
    };
    [
        Arg::new("file").value_name("FILE").value_parser(value_parser!(PathBuf)).help(say!(
            language,
            "Maze text or a MovingAI map [default: standard input]",
            "迷宫文本或 MovingAI 地图 [默认：标准输入]"
        )),
        end("from").help(say!(
            language,
            "Put the start here, counting from 1 (a .scen file's x,y is y+1,x+1)",
            "指定起点，行列从 1 开始（.scen 文件中的 x,y 应写作 y+1,x+1）"
        )),
        end("to").help(say!(
            language,
            "Put the target here, counting from 1",
            "指定终点，行列从 1 开始"
        )),
    ]
}

pub fn is_given(matches: &ArgMatches) -> bool {
    ["file", "from", "to"].into_iter().any(|name| matches.contains_id(name))
}

fn cell(text: &str, language: Language) -> Result<Cell, String> {
    let line = |number: &str| {
        number.trim().parse::<u16>().ok().filter(|line| (1..=MAX_SIDE).contains(line))
    };
    let cell = text
        .split_once([',', '，'])
        .and_then(|(row, column)| Some(Cell::new(line(row)? - 1, line(column)? - 1)));
    cell.ok_or_else(|| {
        say!(
            language,
            "give a row and a column from 1 to {MAX_SIDE}, such as 3,7",
            "请给出 1 到 {MAX_SIDE} 之间的行号和列号，例如 3,7"
        )
    })
}

/// Of a file, or else of stdin. `None` if there are more than `most`.
pub fn bytes(
    path: Option<&Path>,
    most: usize,
    language: Language,
) -> Result<Option<Vec<u8>>, String> {
    let read = || {
        let (source, length): (Box<dyn Read>, u64) = match path {
            Some(path) => (Box::new(File::open(path)?), path.metadata()?.len()),
            None => (Box::new(io::stdin()), 0),
        };
        if length > most as u64 {
            return Ok(None);
        }
        let mut bytes = Vec::with_capacity(length as usize + 1);
        source.take(most as u64 + 1).read_to_end(&mut bytes)?;
        Ok((bytes.len() <= most).then_some(bytes))
    };
    read()
        .map_err(|error: io::Error| say!(language, "Cannot read it: {error}", "无法读取：{error}"))
}

/// What [`arguments`] say. The default is stdin, with the ends where the text has them.
#[derive(Default)]
pub struct Source {
    path: Option<PathBuf>,
    from: Option<Cell>,
    to: Option<Cell>,
}

impl Source {
    pub fn new(matches: &ArgMatches) -> Self {
        let path = matches.get_one::<PathBuf>("file").filter(|path| path.as_os_str() != "-");
        let end = |name| matches.get_one::<Cell>(name).copied();
        Self { path: path.cloned(), from: end("from"), to: end("to") }
    }

    /// Gives every case, and says on stderr what was repaired or skipped.
    pub fn read(&self, puzzle: &Arc<Puzzle>, language: Language) -> Result<Vec<Grid>, Error> {
        let path = self.path.as_deref();
        if path.is_none() && io::stdin().is_terminal() {
            let keys = if cfg!(windows) { "Ctrl+Z, Enter" } else { "Ctrl+D" };
            tell(&say!(
                language,
                "Paste a maze, then press {keys}.",
                "请粘贴迷宫，然后按 {keys}。"
            ));
        }
        let source = path.map_or_else(String::new, |path| format!("{}: ", path.display()));
        let refuse = |cause: String| Error::Message(format!("{source}{cause}"));
        let bytes = bytes(path, MAX_TEXT_BYTES, language)
            .map_err(refuse)?
            .ok_or_else(|| refuse(ParseError::too_long().say(language)))?;
        let (text, encoding) = decode(&bytes, language).map_err(|it| refuse(it.say(language)))?;

        let parsed = if self.from.or(self.to).is_some() {
            parse_with_ends(puzzle, &text, self.from, self.to).map(|it| (vec![it.grid], it.notes))
        } else {
            parse_cases(puzzle, &text).map(|cases| (cases.grids, cases.notes))
        };
        // A wrong guess at the encoding may explain a fault at some place in the text.
        let has_no_place = parsed.as_ref().is_err_and(|error| error.line().is_none());
        if let Some(note) = encoding.filter(|_| !has_no_place) {
            tell_note(&note, language);
        }
        let notes = parsed.as_ref().ok().map(|parsed| parsed.1.as_slice());
        let others = suggestion(puzzle, &text, notes, language);
        let (grids, notes) = parsed.map_err(|error| {
            refuse(others.iter().fold(error.say(language), |cause, more| cause + "\n" + more))
        })?;
        for note in &notes {
            tell_note(note, language);
        }
        if let Some(others) = others {
            tell(&say!(language, "note: {others}", "提示：{others}"));
        }
        Ok(grids)
    }
}

/// Names the puzzles that read a text better than this one did, with these notes or not at all.
fn suggestion(
    puzzle: &Puzzle,
    text: &str,
    notes: Option<&[Note]>,
    language: Language,
) -> Option<String> {
    let others = better_fitting(text, notes).into_iter().filter(|it| !it.is_same_problem(puzzle));
    let line =
        |other: &Arc<Puzzle>| format!("\n  --puzzle {:<13}{}", other.id, other.name.get(language));
    let lines: String = others.map(line).collect();
    (!lines.is_empty()).then(|| say!(language, "The text fits:{lines}", "这段文本符合：{lines}"))
}

fn tell_note(note: &Note, language: Language) {
    let said = note.say(language);
    tell(&if note.is_warning() {
        say!(language, "warning: {said}", "注意：{said}")
    } else {
        say!(language, "note: {said}", "提示：{said}")
    });
}
