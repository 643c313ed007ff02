//! A puzzle whose file has been checked.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Input, Layer, LayerLook, Output, Promise, Searching, TileLook,
    colour::WHEEL,
    effect::{Effect, apply},
};
use crate::language::Words;

/// Cells times layers.
pub const MAX_STATES: usize = 1 << 25;
/// What a recorded state has bits for.
pub(super) const MAX_LAYERS: u32 = 1 << 14;
/// Layers times ways to move times tiles: the size of the compiled table.
const MAX_TABLE: usize = 1 << 21;

/// A kind of cell: the ground first, then the walls, then the other tiles in the file's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tile(pub u8);

impl Tile {
    /// It fills a blank maze, and lies under every start and target that has a symbol.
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
    /// Whether it is ground that the file doesn't list, so that the judge has it only under the ends.
    pub is_unlisted: bool,
    pub effects: Vec<Effect>,
    pub cost: u32,
    /// Whether entering it leads on to its twin.
    pub warps: bool,
    pub look: TileLook,
}

impl TileRule {
    pub fn is_plain(&self) -> bool {
        !self.is_wall && self.effects.is_empty() && self.cost == 0 && !self.warps
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum End {
    Start,
    Target,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Target];
}

/// How a maze shows where an end is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Symbol(u8),
    /// Top left for the start and bottom right for the target, on whatever tile is there.
    Corner,
    /// There is no target: the route ends once it has every bit that the maze's tiles can set.
    AllKeys,
}

/// What the judges of one rule have in common.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kind {
    pub id: String,
    pub name: Words<String>,
    pub about: Words<String>,
}

/// Where a move goes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum By {
    /// Up, right, down and left.
    Sides,
    Stay,
    /// To any other cell with this tile.
    Same,
    /// Rows down and columns across.
    Offsets(Vec<(i16, i16)>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveRule {
    pub by: By,
    pub cost: u32,
    /// The tiles that it can be made from.
    pub on: TileSet,
    pub effects: Vec<Effect>,
}

/// A problem, with a value for each of its parameters. What is long is shared between all values.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    /// [`Self::OWN`] for a user's own.
    pub id: String,
    pub name: Words<String>,
    pub kind: Option<Kind>,
    /// The file, if it is a user's own.
    pub source: Option<Arc<str>>,
    pub input: Input,
    pub output: Output,
    pub layers: Layer,
    /// The parameter that `layers` is one more than.
    pub layers_follow: Option<usize>,
    /// The layers that a start may begin in. With few layers, some of them may not exist.
    pub first: Vec<Layer>,
    pub(super) ends: [Mark; 2],
    pub(super) several: [bool; 2],
    pub moves: Vec<MoveRule>,
    pub searching: Searching,
    /// Mazes by name, with `/` between rows: `sample`, and one that breaks each algorithm that can be wrong.
    pub mazes: Vec<(String, String)>,
    /// Replacements for the product's general sentences, by their keys.
    pub words: Arc<Vec<(String, Words<String>)>>,
    pub(super) tiles: Arc<Vec<TileRule>>,
    /// Of the first layers. The others have only a hue.
    pub(super) layer_looks: Vec<LayerLook>,
    /// Whether a layer's hue comes from the keys that it holds, and not from its number.
    pub(super) hues_by_keys: bool,
}

impl Puzzle {
    pub const OWN: &str = "own";

    pub fn end(&self, end: End) -> Mark {
        self.ends[end as usize]
    }

    pub fn symbol(&self, end: End) -> Option<u8> {
        if let Mark::Symbol(symbol) = self.end(end) { Some(symbol) } else { None }
    }

    pub fn allows_several(&self, end: End) -> bool {
        self.several[end as usize] && self.symbol(end).is_some()
    }

    /// Two symbols need a cell each.
    pub fn least_cells(&self) -> usize {
        End::BOTH.iter().filter_map(|&end| self.symbol(end)).count().max(1)
    }

    pub fn promises(&self, promise: Promise) -> bool {
        self.input.promises.contains(&promise)
    }

    pub fn values(&self) -> Vec<u32> {
        self.input.parameters.iter().map(|parameter| parameter.value).collect()
    }

    /// The same problem with a value for each parameter. `None` if they make too many layers.
    pub fn with_values(self: &Arc<Self>, values: &[u32]) -> Option<Arc<Self>> {
        if self.values() == values {
            return Some(Arc::clone(self));
        }
        let mut puzzle = Self::clone(self);
        for (parameter, &value) in puzzle.input.parameters.iter_mut().zip(values) {
            parameter.value = value;
        }
        if let Some(index) = self.layers_follow {
            puzzle.layers =
                values.get(index).filter(|&&value| value < MAX_LAYERS).map(|value| value + 1)?
                    as Layer;
        }
        let suits =
            values.len() == self.input.parameters.len() && puzzle.has_small_table(puzzle.layers);
        suits.then(|| Arc::new(puzzle))
    }

    /// Whether the two differ at most in the values of their parameters.
    pub fn is_same_problem(&self, other: &Self) -> bool {
        self.id == other.id && self.source == other.source
    }

    pub(super) fn has_small_table(&self, layers: Layer) -> bool {
        let ways = self.moves.iter().map(|rule| match &rule.by {
            By::Sides => 4,
            By::Stay | By::Same => 1,
            By::Offsets(offsets) => offsets.len(),
        });
        (usize::from(layers) * self.tiles.len()).saturating_mul(ways.sum()) <= MAX_TABLE
    }

    /// The judge's number for a least time. `None` stands for no route.
    pub fn score(&self, time: Option<u32>) -> Option<u32> {
        let bound = self.output.below.map(|index| self.input.parameters[index].value);
        Some(time? + self.output.add).filter(|&score| bound.is_none_or(|bound| score < bound))
    }

    /// Of every tile and every move.
    pub fn effects(&self) -> impl Iterator<Item = Effect> {
        let moves = self.moves.iter().flat_map(|rule| &rule.effects);
        self.tiles.iter().flat_map(|tile| &tile.effects).chain(moves).copied()
    }

    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Tile> + Clone + use<> {
        (0..self.tiles.len() as u8).map(Tile)
    }

    #[inline]
    pub fn tile(&self, tile: Tile) -> &TileRule {
        &self.tiles[tile.index()]
    }

    pub fn tiles_with(&self, effect: Effect) -> impl Iterator<Item = Tile> {
        self.tiles().filter(move |&tile| self.tile(tile).effects.contains(&effect))
    }

    pub fn tile_with(&self, symbol: u8) -> Option<Tile> {
        self.tiles().find(|&tile| self.tile(tile).symbol == symbol)
    }

    /// The same, where an end's symbol stands for the ground.
    pub fn tile_under(&self, symbol: u8) -> Option<Tile> {
        let is_end = self.ends.contains(&Mark::Symbol(symbol));
        if is_end { Some(Tile::GROUND) } else { self.tile_with(symbol) }
    }

    #[inline]
    pub fn layer(&self, layer: Layer) -> &LayerLook {
        self.layer_looks
            .get(usize::from(layer))
            .unwrap_or_else(|| LayerLook::in_hue(self.hue(layer)))
    }

    /// A layer of one key has that key's hue, and picking a key up changes it.
    pub(super) fn hue(&self, layer: Layer) -> usize {
        let held = (0..Layer::BITS as usize).filter(|bit| layer >> bit & 1 == 1);
        match self.layers {
            _ if self.hues_by_keys => held.map(|bit| bit + 1).sum(),
            ..=4 => layer.into(),
            _ => WHEEL[usize::from(layer) % WHEEL.len()],
        }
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

    /// Whether a maze of this many cells has few enough states.
    pub fn holds(&self, cells: usize) -> bool {
        cells.saturating_mul(self.layers.into()) <= MAX_STATES
    }

    pub fn maze(&self, name: &str) -> Option<&str> {
        self.mazes.iter().find(|maze| maze.0 == name).map(|maze| maze.1.as_str())
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.is_same_problem(other) && self.input.parameters == other.input.parameters
    }
}

impl Eq for Puzzle {}
