//! The keys of a puzzle file, as TOML gives them.

use std::{collections::BTreeMap, str::FromStr};

use serde::Deserialize;
use toml::Spanned;

use super::{Cases, Colour, Effect, Glyph, Layer, Promise, Themed};
use crate::language::Words;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub version: Spanned<u32>,
    pub name: Text,
    pub kind: Option<Kind>,
    #[serde(default)]
    pub input: Input,
    #[serde(default)]
    pub output: Output,
    pub rules: Rules,
    pub tiles: Option<Spanned<BTreeMap<Spanned<String>, Tile>>>,
    #[serde(default)]
    pub looks: BTreeMap<String, Tile>,
    #[serde(default)]
    pub moves: Vec<Spanned<Move>>,
    #[serde(default)]
    pub layers: Vec<LayerKeys>,
    #[serde(default)]
    pub mazes: BTreeMap<String, String>,
    #[serde(default)]
    pub words: BTreeMap<String, Text>,
    #[serde(default)]
    pub search: Search,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Search {
    /// Without it, the puzzle has every mistake that its rules leave room for.
    pub mistakes: Option<Vec<Spanned<String>>>,
    /// Of the pseudocode.
    pub lines: BTreeMap<String, Text>,
    /// By the id of an algorithm or a mistake.
    pub words: BTreeMap<String, BTreeMap<String, Text>>,
}

/// A value that is written as a string.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String", bound = "T: FromStr<Err = String>")]
pub(super) struct Parsed<T>(pub T);

impl<T: FromStr<Err = String>> TryFrom<String> for Parsed<T> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse().map(Self)
    }
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Colours(Parsed<Colour>, Parsed<Colour>);

impl From<Colours> for Themed {
    fn from(Colours(light, dark): Colours) -> Self {
        Self(light.0, dark.0)
    }
}

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "expected a string, or { en = \"…\", zh = \"…\" }")]
pub(super) enum Text {
    Same(String),
    Each { en: String, zh: String },
}

impl From<Text> for Words<String> {
    fn from(text: Text) -> Self {
        match text {
            Text::Same(en) => Self { zh: en.clone(), en },
            Text::Each { en, zh } => Self { en, zh },
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Kind {
    pub id: String,
    pub name: Text,
    pub about: Text,
    #[serde(default)]
    pub words: BTreeMap<String, Text>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Input {
    pub header: Option<Spanned<Header>>,
    pub cases: Cases,
    pub spaced: bool,
    pub blank_between: bool,
    pub limits: BTreeMap<Spanned<String>, Spanned<[u32; 2]>>,
    pub promises: Vec<Promise>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of names, or \"named\"")]
pub(super) enum Header {
    Fields(Vec<String>),
    Named(Named),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Named {
    Named,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Output {
    pub add: Option<Spanned<u32>>,
    pub unreachable: Option<Spanned<String>>,
    pub below: Option<Spanned<String>>,
    pub route: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rules {
    pub layers: Option<Spanned<Layers>>,
    pub first: Option<Spanned<Vec<Layer>>>,
    pub start: Spanned<String>,
    pub goal: Spanned<String>,
    pub walls: Option<Spanned<String>>,
    pub single: Option<Single>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number, or a parameter plus one such as \"k+1\"")]
pub(super) enum Layers {
    Count(u32),
    OneMoreThan(String),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "expected true, false, \"start\" or \"goal\"")]
pub(super) enum Single {
    Both(bool),
    Only(EndName),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum EndName {
    Start,
    Goal,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tile {
    #[serde(default, rename = "do")]
    pub effects: Vec<Spanned<Parsed<Effect>>>,
    pub cost: Option<Spanned<u32>>,
    #[serde(default)]
    pub warp: bool,
    /// The name of a look, for the keys below that are not given.
    pub like: Option<Spanned<String>>,
    pub name: Option<Text>,
    pub rule: Option<Text>,
    pub closed: Option<Text>,
    pub refusal: Option<Text>,
    pub colour: Option<Colours>,
    pub pattern: Option<(Glyph, Colours)>,
    pub sign: Option<(Glyph, Colours)>,
    #[serde(default)]
    pub emblem: Vec<Glyph>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Move {
    pub by: By,
    pub cost: Option<Spanned<u32>>,
    pub on: Option<Spanned<String>>,
    #[serde(default, rename = "do")]
    pub effects: Vec<Spanned<Parsed<Effect>>>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected \"four\", \"eight\", \"stay\", \"same\" or [[rows, columns], …]"
)]
pub(super) enum By {
    Named(Pattern),
    Offsets(Vec<(i16, i16)>),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Pattern {
    Four,
    Eight,
    Stay,
    Same,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LayerKeys {
    pub name: Text,
    pub title: Option<Text>,
    pub colour: Option<Colours>,
    pub shades: Option<[Colours; 2]>,
    pub glyph: Option<Glyph>,
}
