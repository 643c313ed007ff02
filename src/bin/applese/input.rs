//! Reading the maze from a file or from stdin.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::PathBuf,
};

use applese_maze::{
    ParseError,
    internal::{
        Cell, Grid, Language, MAX_SIDE, MAX_TEXT_BYTES, Note, Say, decode, default_puzzle,
        parse_with_ends,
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

/// `None` if there is more than a maze could be.
fn bytes(path: Option<&PathBuf>) -> io::Result<Option<Vec<u8>>> {
    let (source, length): (Box<dyn Read>, u64) = match path {
        Some(path) => (Box::new(File::open(path)?), path.metadata()?.len()),
        None => (Box::new(io::stdin()), 0),
    };
    if length > MAX_TEXT_BYTES as u64 {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(length as usize + 1);
    source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MAX_TEXT_BYTES).then_some(bytes))
}

/// Says on stderr what was repaired or skipped.
pub fn read(matches: &ArgMatches, language: Language) -> Result<Grid, Error> {
    let path = matches.get_one::<PathBuf>("file").filter(|path| path.as_os_str() != "-");
    if path.is_none() && io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl+Z, Enter" } else { "Ctrl+D" };
        tell(&say!(language, "Paste a maze, then press {keys}.", "请粘贴迷宫，然后按 {keys}。"));
    }
    let source = path.map_or_else(String::new, |path| format!("{}: ", path.display()));
    let refuse = |error: ParseError| Error::Message(format!("{source}{}", error.say(language)));
    let bytes = bytes(path)
        .map_err(|error| {
            Error::Message(say!(
                language,
                "{source}Cannot read it: {error}",
                "{source}无法读取：{error}"
            ))
        })?
        .ok_or_else(|| refuse(ParseError::too_long()))?;
    let (text, encoding) = decode(&bytes, language).map_err(refuse)?;

    let end = |name| matches.get_one::<Cell>(name).copied();
    let parsed = parse_with_ends(default_puzzle(), &text, end("from"), end("to"));
    // A wrong guess at the encoding may explain a fault at some place in the text.
    if let Some(note) = encoding.filter(|_| !parsed.as_ref().is_err_and(|it| it.line().is_none())) {
        tell_note(&note, language);
    }
    let parsed = parsed.map_err(refuse)?;
    for note in &parsed.notes {
        tell_note(note, language);
    }
    Ok(parsed.grid)
}

fn tell_note(note: &Note, language: Language) {
    let said = note.say(language);
    tell(&if note.is_warning() {
        say!(language, "warning: {said}", "注意：{said}")
    } else {
        say!(language, "note: {said}", "提示：{said}")
    });
}
