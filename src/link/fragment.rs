//! The part of a link after its `#`.

use std::fmt::{Display, Write};

use serde::{Deserialize, Serialize};

use super::{
    IgnoredParameter, LinkError,
    compress::{inflate_maze, version_for},
    name::Name,
    packed::unpack_with,
    route::{Route, decode_route, encode_route},
};
use crate::{
    explain::Choice,
    maze::Grid,
    mistakes::Algorithm,
    puzzle::{self, Loader},
};

const NEWEST: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    #[default]
    Watch,
    Compare,
    Walk,
}

/// How a link shows its maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "independent switches")]
pub struct View {
    pub mode: Mode,
    pub algorithm: Algorithm,
    /// The number of that algorithm's form.
    pub form: u16,
    /// The second algorithm in Compare.
    pub rival: Algorithm,
    pub merged: bool,
    pub hide_answer: bool,
    pub step: u32,
    /// Percent of the fitted size, and the middle of the view in tenths of a row and a column.
    pub zoom: Option<[u32; 3]>,
    pub embed: bool,
    /// Whether an embed has the sentence and the queue.
    pub explain: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub grid: Grid,
    pub name: Name,
    pub view: View,
    /// The moves of a walk, all of them legal.
    pub route: Route,
    /// The value of `run=`, unread.
    pub run: Option<String>,
    /// The first, if there are several.
    pub ignored: Option<IgnoredParameter>,
}

pub fn fragment(encoded_maze: &str, view: &View) -> String {
    full_fragment(encoded_maze, &Name::default(), view, &[])
}

/// The maze goes last, so that a link that is cut off anywhere is missing some of it.
pub fn full_fragment(encoded_maze: &str, name: &Name, view: &View, route: &[Choice]) -> String {
    let mut text = format!("v={}", version_for(encoded_maze));
    let mut add = |wanted: bool, name: &str, value: &dyn Display| {
        if wanted {
            let _ = write!(text, "&{name}={value}");
        }
    };
    add(view.embed, "embed", &1);
    add(view.explain, "explain", &1);
    add(view.mode == Mode::Compare, "mode", &"compare");
    add(view.mode == Mode::Walk, "mode", &"walk");
    add(view.algorithm != Algorithm::default(), "algorithm", &view.algorithm);
    add(view.form > 0, "form", &view.form);
    add(view.mode == Mode::Compare, "rival", &view.rival);
    add(view.merged, "merged", &1);
    add(view.hide_answer, "hide", &1);
    add(view.step > 0, "step", &view.step);
    if let Some([zoom, row, column]) = view.zoom {
        add(true, "zoom", &format_args!("{zoom}_{row}_{column}"));
    }
    add(!name.is_empty(), "name", &name.encode());
    add(!route.is_empty(), "route", &encode_route(route));
    add(true, "maze", &encoded_maze);
    text
}

/// The fragment of the first of our links in a text, such as a chat message or an iframe's snippet.
pub fn find_fragment(text: &str) -> Option<&str> {
    // `=` is in no maze, so this passes over even a huge one quickly.
    let is_version = |&equals: &usize| {
        text[..equals].ends_with("#v")
            && text[equals + 1..].starts_with(|next: char| next.is_ascii_digit())
    };
    let rest = &text[text.match_indices('=').map(|found| found.0).find(is_version)? - 1..];
    rest.split(|next: char| !next.is_ascii_alphanumeric() && !"-_=&;".contains(next)).next()
}

pub fn open_fragment(fragment: &str) -> Result<Opened, LinkError> {
    open_fragment_with(fragment, puzzle::load)
}

pub fn open_fragment_with(fragment: &str, load: Loader) -> Result<Opened, LinkError> {
    let mut parameters = fragment.split('&').map(|parameter| parameter.trim_start_matches("amp;"));
    let version = parameters.next().and_then(|first| first.strip_prefix("v=")?.parse().ok());
    if let Some(newer) = version.filter(|&version| version > NEWEST) {
        return Err(LinkError::Newer(newer));
    }
    let (mut view, mut maze, mut ignored, mut bad) = (View::default(), "", None, None);
    let (mut name, mut route, mut run) = (Name::default(), "", None);
    for parameter in parameters.filter(|parameter| !parameter.is_empty()) {
        let shortened = || parameter.chars().take(40).collect::<String>();
        match parameter.split_once('=').unwrap_or((parameter, "")) {
            ("maze", value) => maze = value,
            ("route", value) => route = value,
            ("run", value) => run = Some(value.into()),
            // A damaged name is not worth the maze.
            ("name", value) => match Name::decode(value) {
                Some(decoded) => name = decoded,
                None => _ = ignored.get_or_insert_with(|| IgnoredParameter(shortened())),
            },
            (name, value) => match view.set(name, value) {
                Some(true) => {}
                Some(false) => _ = ignored.get_or_insert_with(|| IgnoredParameter(shortened())),
                None => _ = bad.get_or_insert_with(|| LinkError::BadParameter(shortened())),
            },
        }
    }
    if version != Some(version_for(maze)) {
        return Err(LinkError::Damaged);
    }
    // A cut in a parameter loses the maze too, and is better reported as that.
    let grid = unpack_with(&inflate_maze(maze)?, load)?;
    let route = decode_route(&grid, route)?;
    bad.map_or(Ok(Opened { grid, name, view, route, run, ignored }), Err)
}

impl View {
    /// Says whether the name is known. `None` if the value makes no sense for it.
    fn set(&mut self, name: &str, value: &str) -> Option<bool> {
        let flag = || ["0", "1"].contains(&value).then_some(value == "1");
        match (name, value) {
            ("mode", "watch") => self.mode = Mode::Watch,
            ("mode", "compare") => self.mode = Mode::Compare,
            ("mode", "walk") => self.mode = Mode::Walk,
            ("mode", _) => return None,
            ("algorithm", _) => self.algorithm = value.parse().ok()?,
            ("form", _) => self.form = value.parse().ok()?,
            ("rival", _) => self.rival = value.parse().ok()?,
            ("merged", _) => self.merged = flag()?,
            ("hide", _) => self.hide_answer = flag()?,
            ("embed", _) => self.embed = flag()?,
            ("explain", _) => self.explain = flag()?,
            ("step", _) => self.step = value.parse().ok()?,
            ("zoom", _) => {
                let numbers: Option<Vec<u32>> =
                    value.split('_').map(|number| number.parse().ok()).collect();
                self.zoom = Some(numbers?.try_into().ok()?);
            }
            _ => return Some(false),
        }
        Some(true)
    }
}
