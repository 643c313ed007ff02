//! What the page needs to know of a puzzle, in one language and one theme.

use std::sync::Arc;

use serde::Serialize;

use super::terms::Terms;
use crate::{
    language::{Language, Words},
    mistakes::{Algorithm, Listing, algorithms, counterexample},
    puzzle::{Colour, End, Glyph, Layer, Puzzle, Tile, TileRule},
    rules::FEW_LAYERS,
    say,
    view::{Palette, Sign},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Descriptor {
    pub id: String,
    /// The id of its kind. A user's own puzzle has none.
    pub kind: Option<String>,
    /// The symbols of a start and of a target.
    pub ends: [char; 2],
    pub terms: Terms,
    /// Indexed by tile.
    pub tiles: Vec<TileInfo>,
    /// Only the first few. [`LayerInfo::of`] gives any.
    pub layers: Vec<LayerInfo>,
    pub algorithms: Vec<AlgorithmInfo>,
    /// The puzzle's own wording of the page's sentences, by their keys.
    pub words: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TileInfo {
    pub symbol: char,
    pub name: String,
    pub rule: String,
    /// Why a walker cannot enter it.
    pub refusal: String,
    pub colour: Colour,
    pub glyphs: Vec<(Glyph, Colour)>,
    /// Whether its drawing stays in sight, as a dot, from afar.
    pub emblem: bool,
    /// Whether it has a sign or is an obstacle, either of which shows at every zoom.
    pub stands: bool,
    /// Where its symbol is written, in hundredths of its side, and in what colour.
    pub letter: Option<(u8, u8, Colour)>,
    /// The first of the tiles that differ from it only by their letter, such as all the keys.
    pub family: Tile,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LayerInfo {
    pub name: String,
    /// Tells it from the others in a few letters, if it has no glyph.
    pub tag: String,
    pub colour: Colour,
    pub tint: Colour,
    /// Of the earliest and the latest visited states.
    pub shades: [Colour; 2],
    pub glyph: Option<Glyph>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum AlgorithmKind {
    Shortest,
    Loose,
    Mistake,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AlgorithmInfo {
    pub id: Algorithm,
    pub kind: AlgorithmKind,
    pub name: String,
    pub about: String,
    /// A mistake's wrong lines of pseudocode, each with the right one.
    pub faults: Vec<(String, String)>,
    pub has_counterexample: bool,
}

impl Descriptor {
    pub(super) fn of(puzzle: &Arc<Puzzle>, language: Language, palette: &Palette) -> Self {
        let word =
            |(key, words): &(String, Words<String>)| (key.clone(), words.get(language).to_owned());
        Self {
            id: puzzle.id.clone(),
            kind: puzzle.kind.as_ref().map(|kind| kind.id.clone()),
            ends: End::BOTH.map(|end| puzzle.end_letter(end)),
            terms: Terms::of(puzzle),
            tiles: puzzle
                .tiles()
                .map(|tile| TileInfo::of(puzzle, tile, language, palette))
                .collect(),
            layers: (0..puzzle.layers)
                .take(FEW_LAYERS)
                .map(|layer| LayerInfo::of(puzzle, layer, language, palette))
                .collect(),
            algorithms: algorithms(puzzle)
                .map(|id| AlgorithmInfo::of(puzzle, id, language))
                .collect(),
            words: puzzle.words.iter().map(word).collect(),
        }
    }
}

impl LayerInfo {
    pub(super) fn of(puzzle: &Puzzle, layer: Layer, language: Language, palette: &Palette) -> Self {
        Self {
            name: puzzle.layer_name(layer, language),
            tag: puzzle.layer_tag(layer),
            colour: palette.strong(puzzle, layer),
            tint: palette.tint(puzzle, layer),
            shades: palette.shades(puzzle, layer),
            glyph: puzzle.layer(layer).glyph,
        }
    }
}

impl TileInfo {
    fn of(puzzle: &Puzzle, tile: Tile, language: Language, palette: &Palette) -> Self {
        let (rule, name) = (puzzle.tile(tile), puzzle.tile_name(tile, language));
        let own = |words: &Option<Words<String>>| {
            words.as_ref().map(|words| words.get(language).to_owned())
        };
        let general_rule = || match tile {
            Tile::GROUND => say!(language, "Open ground: anyone may enter.", "空地：都能进入。"),
            _ if rule.is_wall => say!(language, "Wall: no one may enter.", "障碍：都不能进入。"),
            _ => name.clone(),
        };
        let general_refusal = || {
            say!(language, "You cannot enter {name} from this layer.", "从这一层进不了 {name}。")
        };
        let first = puzzle.first.first().copied().unwrap_or(0);
        let sign = Sign::of(puzzle, palette, tile, first, puzzle.enter(tile, first).is_ok());
        let glyph = |rule: &TileRule| rule.look.sign.map(|sign| sign.0);
        let is_alike = |other: &TileRule| {
            sign.is_some() && glyph(other) == glyph(rule) && other.look.group == rule.look.group
        };
        let pattern = rule.look.pattern.map(|(glyph, colour)| (glyph, colour.get(palette.dark)));
        let layers = (0..puzzle.layers).cycle().map(|layer| palette.bright(puzzle, layer));
        Self {
            symbol: rule.symbol.into(),
            rule: own(&rule.look.rule).unwrap_or_else(general_rule),
            refusal: own(&rule.look.refusal).unwrap_or_else(general_refusal),
            name,
            colour: palette.tile(puzzle, tile, true),
            glyphs: pattern
                .into_iter()
                .chain(sign.map(|sign| (sign.glyph, sign.colour)))
                .chain(rule.look.emblem.iter().copied().zip(layers))
                .collect(),
            emblem: !rule.look.emblem.is_empty(),
            stands: sign.is_some() || rule.look.is_obstacle(),
            letter: sign.and_then(|sign| sign.letter(palette)).or(rule.look.lettered.then_some((
                50,
                50,
                palette.ink,
            ))),
            family: puzzle.tiles().find(|&other| is_alike(puzzle.tile(other))).unwrap_or(tile),
        }
    }
}

impl AlgorithmInfo {
    fn of(puzzle: &Arc<Puzzle>, id: Algorithm, language: Language) -> Self {
        let (kind, faults) = match id {
            _ if id.is_mistake() => (AlgorithmKind::Mistake, Listing::faults(puzzle, id, language)),
            _ if id.is_shortest_in(puzzle) => (AlgorithmKind::Shortest, Vec::new()),
            _ => (AlgorithmKind::Loose, Vec::new()),
        };
        Self {
            id,
            kind,
            name: id.name(puzzle, language).to_owned(),
            about: id.about(puzzle, language).to_owned(),
            faults,
            has_counterexample: counterexample(puzzle, id).is_some(),
        }
    }
}
