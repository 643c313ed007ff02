//! `applese link`: a link that opens a maze in the page.

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::Arc,
};

use applese_maze::{
    internal::{Language, MAX_LINK_CHARS, Puzzle, View},
    say,
};
use clap::{ArgMatches, Command};

use crate::{
    error::{Error, tell},
    input::{self, Source},
    page::Page,
};

pub fn command(language: Language) -> Command {
    Command::new("link")
        .about(say!(language, "Print a link that opens the maze in the page", "输出一个在网页中打开该迷宫的链接"))
        .args(input::arguments(language))
        .arg(Page::argument(language))
        .after_help(say!(
            language,
            "Examples:\n  applese link maze.txt\n  applese link maze.txt --page https://example.org/maze/",
            "示例：\n  applese link maze.txt\n  applese link maze.txt --page https://example.org/maze/"
        ))
}

pub fn run(
    matches: &ArgMatches,
    puzzle: &Arc<Puzzle>,
    language: Language,
) -> Result<ExitCode, Error> {
    let page = Page::new(matches);
    let cases = Source::new(matches).read(puzzle, language)?;
    let links = cases.iter().map(|grid| page.link(grid, &View::default()));
    let links = links.collect::<Option<Vec<_>>>().ok_or_else(|| {
        Error::Message(say!(
            language,
            "This maze needs a link of over {MAX_LINK_CHARS} characters. Send the file instead: the page opens it.",
            "这个迷宫的链接会超过 {MAX_LINK_CHARS} 个字符。请直接发送文件，网页可以打开它。"
        ))
    })?;
    writeln!(io::stdout(), "{}", links.join("\n"))?;
    if let Some(caveat) = page.caveat(language) {
        tell(&say!(language, "note: {caveat}", "提示：{caveat}"));
    }
    Ok(ExitCode::SUCCESS)
}
