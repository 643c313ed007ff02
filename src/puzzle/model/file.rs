//! The keys of a puzzle file, as TOML gives them.

use std::{collections::BTreeMap, str::FromStr};

use serde::Deserialize;
use toml::Spanned;

use super::{Colour, Glyph, Layer, Themed, effect::Effect};
use crate::language::Words;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub version: Spanned<u32>,
    pub name: Text,
    pub input: Input,
    pub rules: Rules,
    pub tiles: Spanned<BTreeMap<Spanned<String>, Tile>>,
    #[serde(default)]
    pub moves: Vec<Spanned<Move>>,
    #[serde(default)]
    pub layers: Vec<LayerKeys>,
    #[serde(default)]
    pub mazes: BTreeMap<String, String>,
    #[serde(default)]
    pub words: BTreeMap<String, Text>,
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
pub(super) struct Input {
    pub header: Spanned<Vec<String>>,
    pub limits: Spanned<Limits>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Limits {
    pub rows: [u16; 2],
    pub columns: [u16; 2],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rules {
    pub layers: Option<Spanned<u32>>,
    pub first: Option<Spanned<Vec<Layer>>>,
    pub start: Spanned<String>,
    pub goal: Spanned<String>,
    pub walls: Option<Spanned<String>>,
    #[serde(default)]
    pub single: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tile {
    #[serde(default, rename = "do")]
    pub effects: Vec<Spanned<Parsed<Effect>>>,
    pub cost: Option<Spanned<u32>>,
    #[serde(default)]
    pub warp: bool,
    pub name: Option<Text>,
    pub rule: Option<Text>,
    pub closed: Option<Text>,
    pub refusal: Option<Text>,
    pub colour: Option<Colours>,
    pub pattern: Option<(Glyph, Colours)>,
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
#[serde(untagged, expecting = "expected \"four\", \"eight\", \"stay\" or [[rows, columns], …]")]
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
