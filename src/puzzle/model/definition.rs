//! A puzzle whose file has been checked.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Layer, LayerLook, TileLook,
    effect::{Effect, apply},
};
use crate::language::{Language, Words};

/// Cells times layers.
const MAX_STATES: usize = 1 << 25;

/// A kind of cell: the ground first, then the walls, then the other tiles in the file's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tile(pub u8);

impl Tile {
    /// It has no rule, and lies under every start and target.
    pub const GROUND: Self = Self(0);

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Symbols are printable ASCII, so there are fewer than 128 tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileSet(u128);

impl TileSet {
    pub const ALL: Self = Self(u128::MAX);

    pub fn contains(self, tile: Tile) -> bool {
        self.0 >> tile.0 & 1 == 1
    }
}

impl FromIterator<Tile> for TileSet {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        Self(tiles.into_iter().fold(0, |set, tile| set | 1 << tile.0))
    }
}

/// Why a move is not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffGrid,
    Wall,
    /// The tile's rule refuses this layer.
    Closed,
    /// The move is legal, but a mistake leaves it out.
    LeftOut,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TileRule {
    pub symbol: u8,
    pub is_wall: bool,
    pub(super) effects: Vec<Effect>,
    pub cost: u32,
    /// Whether entering it leads on to its twin.
    pub warps: bool,
    pub look: TileLook,
}

/// Where a move goes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum By {
    /// Up, right, down and left.
    Sides,
    Stay,
    /// Rows down and columns across.
    Offsets(Vec<(i16, i16)>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveRule {
    pub by: By,
    pub cost: u32,
    /// The tiles that it can be made from.
    pub on: TileSet,
    pub(super) effects: Vec<Effect>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Puzzle {
    pub id: String,
    pub name: Words<String>,
    /// The judge's limits on rows and on columns.
    pub limits: [RangeInclusive<u16>; 2],
    pub layers: Layer,
    /// The layers that a start may begin in.
    pub first: Vec<Layer>,
    pub start: u8,
    pub target: u8,
    /// Whether a maze may have more than one start, and more than one target.
    pub several_ends: bool,
    pub moves: Vec<MoveRule>,
    /// Mazes by name, with `/` between rows: `sample`, and one that breaks each loose algorithm.
    pub mazes: Vec<(String, String)>,
    /// Replacements for the product's general sentences, by their keys.
    pub words: Vec<(String, Words<String>)>,
    pub(super) tiles: Vec<TileRule>,
    pub(super) layer_looks: Vec<LayerLook>,
}

impl Puzzle {
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Tile> + Clone + use<> {
        (0..self.tiles.len() as u8).map(Tile)
    }

    #[inline]
    pub fn tile(&self, tile: Tile) -> &TileRule {
        &self.tiles[tile.index()]
    }

    pub fn tile_with(&self, symbol: u8) -> Option<Tile> {
        self.tiles().find(|&tile| self.tile(tile).symbol == symbol)
    }

    pub fn tile_name(&self, tile: Tile, language: Language) -> String {
        let rule = self.tile(tile);
        let name = match &rule.look.name {
            Some(name) => name.get(language),
            None if rule.is_wall => Words { en: "wall", zh: "障碍" }.into_text(language),
            None if tile == Tile::GROUND => {
                Words { en: "open ground", zh: "空地" }.into_text(language)
            }
            None => return char::from(rule.symbol).to_string(),
        };
        name.to_owned()
    }

    #[inline]
    pub fn layer(&self, layer: Layer) -> &LayerLook {
        &self.layer_looks[usize::from(layer)]
    }

    /// The layer after entering a tile.
    pub fn enter(&self, tile: Tile, layer: Layer) -> Result<Layer, Refusal> {
        let rule = self.tile(tile);
        if rule.is_wall {
            return Err(Refusal::Wall);
        }
        apply(&rule.effects, layer, self.layers).ok_or(Refusal::Closed)
    }

    /// The layer after a move's own effects. `None` if this layer doesn't have the move.
    pub fn leave(&self, rule: &MoveRule, layer: Layer) -> Option<Layer> {
        apply(&rule.effects, layer, self.layers)
    }

    /// The least and the most that one move can cost, with its tile.
    pub fn cost_range(&self) -> (u32, u32) {
        let tiles = || self.tiles.iter().filter(|tile| !tile.is_wall).map(|tile| tile.cost);
        let dearest_tile = tiles().max().unwrap_or(0);
        let most = |rule: &MoveRule| rule.cost + if rule.by == By::Stay { 0 } else { dearest_tile };
        let least = self.moves.iter().map(|rule| rule.cost).min();
        (least.unwrap_or(0), self.moves.iter().map(most).max().unwrap_or(0))
    }

    /// Whether a maze of this many cells has few enough states, and times that fit an `i32`.
    pub fn holds(&self, cells: usize) -> bool {
        let states = cells as u64 * u64::from(self.layers);
        states <= MAX_STATES as u64
            && i32::try_from(states * u64::from(self.cost_range().1)).is_ok()
    }

    /// The puzzle's own wording of a sentence, or else the general one.
    pub fn wording<'a>(&'a self, key: &str, general: Words, language: Language) -> &'a str {
        let own = self.words.iter().find(|own| own.0 == key);
        own.map_or(general.into_text(language), |own| own.1.get(language))
    }

    pub fn maze(&self, name: &str) -> Option<&str> {
        self.mazes.iter().find(|maze| maze.0 == name).map(|maze| maze.1.as_str())
    }
}

/// An id names one puzzle.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Puzzle {}
