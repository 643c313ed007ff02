//! `applese link`: a link that opens a maze in the page.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use applese_maze::{
    OutOfMemory,
    internal::{Grid, Language, MAX_LINK_CHARS, View, compress_maze, fragment},
    say,
};
use clap::{Arg, ArgMatches, Command};

use crate::{
    input,
    trouble::{Trouble, tell},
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

/// Where a copy of the page is.
pub struct Page(String);

impl Page {
    pub fn argument(language: Language) -> Arg {
        let help = say!(language, "The address of the page", "网页的地址");
        Arg::new("page")
            .long("page")
            .value_name("URL")
            .default_value("http://localhost:8080/")
            .help(help)
    }

    pub fn new(matches: &ArgMatches) -> Self {
        let address = matches.get_one::<String>("page").expect("it has a default");
        Self(address.split('#').next().unwrap_or_default().to_owned())
    }

    /// `None` if the maze is too large for one.
    pub fn link(&self, grid: &Grid, view: &View) -> Result<Option<String>, OutOfMemory> {
        let maze = compress_maze(grid)?;
        Ok(maze.map(|maze| format!("{}#{}", self.0, fragment(&maze, view))))
    }

    /// What to know about a link that only this computer can follow.
    pub fn caveat(&self, language: Language) -> Option<String> {
        let address = self.0.to_ascii_lowercase();
        let host = address.split_once("://").map_or(address.as_str(), |parts| parts.1);
        let host = host.split(['/', '?']).next().unwrap_or_default();
        let name = host
            .trim_end_matches(|last: char| last.is_ascii_digit())
            .strip_suffix(':')
            .unwrap_or(host);
        let loopback = name
            .trim_matches(['[', ']'])
            .parse()
            .is_ok_and(|ip: std::net::IpAddr| ip.is_loopback());
        (address.starts_with("file:") || loopback || name.rsplit('.').next() == Some("localhost")).then(|| {
            say!(
                language,
                "This address works only on this computer; `npm start` or `npx applese-maze` serves the page. The link also opens when pasted into any copy of the page.",
                "这个地址只在本机有效；用 `npm start` 或 `npx applese-maze` 启动网页。把链接粘贴到任何一份页面里也能打开。"
            )
        })
    }
}

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode, Trouble> {
    let page = Page::new(matches);
    let link = page.link(&input::read(matches, language)?, &View::default())?.ok_or_else(|| {
        Trouble::Said(say!(
            language,
            "This maze needs a link of over {MAX_LINK_CHARS} characters. Send the file instead: the page opens it.",
            "这个迷宫的链接会超过 {MAX_LINK_CHARS} 个字符。请直接发送文件，网页可以打开它。"
        ))
    })?;
    writeln!(io::stdout(), "{link}")?;
    if let Some(caveat) = page.caveat(language) {
        tell(&say!(language, "note: {caveat}", "提示：{caveat}"));
    }
    Ok(ExitCode::SUCCESS)
}
