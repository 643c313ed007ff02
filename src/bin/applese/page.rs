//! The `--page` option, and links to that page.

use applese_maze::{
    internal::{Grid, Language, View, compress_maze, fragment, judge::Watch, run_fragment},
    say,
};
use clap::{Arg, ArgMatches};

use crate::options::value;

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
        let address: String = value(matches, "page");
        Self(address.split('#').next().unwrap_or_default().to_owned())
    }

    /// `None` if the maze is too large for one.
    pub fn link(&self, grid: &Grid, view: &View) -> Option<String> {
        compress_maze(grid).map(|maze| format!("{}#{}", self.0, fragment(&maze, view)))
    }

    /// The same with a program's own run on it.
    pub fn link_to_run(&self, grid: &Grid, watch: &Watch) -> Option<String> {
        let fragment = run_fragment(grid, &watch.replay, watch.wrong_step.as_ref())?;
        Some(format!("{}#{fragment}", self.0))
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
                "This address works only on this computer; `npm start` in the project's folder serves the page. The link also opens when pasted into any copy of the page.",
                "这个地址只在本机有效；在项目目录下运行 `npm start` 即可启动网页。也可以把链接粘贴到任何已打开的 Applese 走迷宫网页中。"
            )
        })
    }
}
