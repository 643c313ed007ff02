//! Checking a puzzle file.

use std::{collections::BTreeMap, fmt, ops::Range};

use toml::Spanned;

use super::{
    By, Layer, LayerLook, MoveRule, Puzzle, Tile, TileLook, TileRule, TileSet,
    effect::Effect,
    file::{self, File, Parsed, Pattern},
};
use crate::language::Words;

/// What a recorded state has bits for.
const MAX_LAYERS: u32 = 1 << 14;
/// The queues keep a bucket for each time from now to the dearest move.
const MAX_COST: u32 = 1000;
/// No offset is longer than the largest maze, and no judge's limit is larger.
const MAX_SIDE: u16 = 4096;
/// Layers times ways to move times tiles: the size of the compiled table.
const MAX_TABLE: usize = 1 << 21;

/// What is wrong with a file, and on which line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleError {
    pub line: usize,
    pub cause: String,
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

/// A cause, with the bytes of the file that it is about.
type Checked<T> = Result<T, (Range<usize>, String)>;

fn require<T>(holds: bool, about: &Spanned<T>, cause: impl Into<String>) -> Checked<()> {
    if holds { Ok(()) } else { Err((about.span(), cause.into())) }
}

impl Puzzle {
    pub fn read(id: &str, text: &str) -> Result<Self, PuzzleError> {
        let file = toml::from_str(text)
            .map_err(|error| (error.span().unwrap_or_default(), error.message().to_owned()));
        file.and_then(|file| check(id, file)).map_err(|(span, cause)| PuzzleError {
            line: text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1,
            cause,
        })
    }
}

fn check(id: &str, file: File) -> Checked<Puzzle> {
    let File { version, name, input, rules, tiles, moves, layers: looks, mazes, words } = file;
    require(*version.get_ref() == 1, &version, "only version 1 is known")?;
    let header = &input.header;
    require(header.get_ref() == &["rows", "columns"], header, "the header is rows, then columns")?;
    let file::Limits { rows, columns } = *input.limits.get_ref();
    let in_order = [rows, columns].iter().all(|&[low, high]| 1 <= low && low <= high);
    let fits = rows[1].max(columns[1]) <= MAX_SIDE;
    require(in_order && fits, &input.limits, format!("limits run upwards from 1 to {MAX_SIDE}"))?;

    let layers = rules.layers.as_ref().map_or(Ok(1), |layers| {
        let fits = (1..=MAX_LAYERS).contains(layers.get_ref());
        require(fits, layers, format!("there are 1 to {MAX_LAYERS} layers"))
            .map(|()| *layers.get_ref() as Layer)
    })?;
    let mut first = rules.first.as_ref().map_or(Ok(vec![0]), |first| {
        let listed = first.get_ref();
        let exist = !listed.is_empty() && listed.iter().all(|&layer| layer < layers);
        require(exist, first, format!("list some of the layers 0 to {}", layers - 1))
            .map(|()| listed.clone())
    })?;
    first.sort_unstable();
    first.dedup();

    let mut symbols = Symbols::default();
    let mut puzzle = Puzzle {
        id: id.to_owned(),
        name: name.into(),
        limits: [rows, columns].map(|[low, high]| low..=high),
        layers,
        first,
        start: symbols.claim_one(&rules.start)?,
        target: symbols.claim_one(&rules.goal)?,
        several_ends: !rules.single,
        tiles: tile_rules(&tiles, rules.walls.as_ref(), layers, &mut symbols)?,
        moves: Vec::new(),
        mazes: mazes.into_iter().collect(),
        words: words.into_iter().map(|(key, text)| (key, text.into())).collect(),
        layer_looks: layer_looks(looks, layers),
    };
    puzzle.moves = move_rules(&moves, &puzzle)?;
    Ok(puzzle)
}

/// The symbols that have a meaning already.
#[derive(Default)]
struct Symbols(Vec<u8>);

impl Symbols {
    fn claim(&mut self, symbols: &Spanned<String>) -> Checked<Vec<u8>> {
        for symbol in symbols.get_ref().chars() {
            require(
                symbol.is_ascii_graphic(),
                symbols,
                format!("{symbol:?} is not printable ASCII"),
            )?;
            require(
                !self.0.contains(&(symbol as u8)),
                symbols,
                format!("{symbol} has two meanings"),
            )?;
            self.0.push(symbol as u8);
        }
        Ok(symbols.get_ref().bytes().collect())
    }

    fn claim_one(&mut self, symbol: &Spanned<String>) -> Checked<u8> {
        require(symbol.get_ref().chars().count() == 1, symbol, "give one symbol")?;
        Ok(self.claim(symbol)?[0])
    }
}

fn cost(given: Option<&Spanned<u32>>, default: u32) -> Checked<u32> {
    given.map_or(Ok(default), |cost| {
        require(*cost.get_ref() <= MAX_COST, cost, format!("a cost is at most {MAX_COST}"))
            .map(|()| *cost.get_ref())
    })
}

fn effects(given: &[Spanned<Parsed<Effect>>], layers: Layer) -> Checked<Vec<Effect>> {
    let check = |effect: &Spanned<Parsed<Effect>>| {
        let cause = format!("this needs more than {layers} layers");
        require(effect.get_ref().0.fits(layers), effect, cause).map(|()| effect.get_ref().0)
    };
    given.iter().map(check).collect()
}

fn tile_rules(
    table: &Spanned<BTreeMap<Spanned<String>, file::Tile>>,
    walls: Option<&Spanned<String>>,
    layers: Layer,
    symbols: &mut Symbols,
) -> Checked<Vec<TileRule>> {
    let walls = walls.map_or(Ok(Vec::new()), |walls| symbols.claim(walls))?;
    let mut listed: Vec<_> = table.get_ref().iter().collect();
    listed.sort_by_key(|(key, _)| key.span().start);
    let mut tiles = Vec::new();
    for (key, tile) in listed {
        let words = |text: &Option<file::Text>| text.clone().map(Words::from);
        let look = TileLook {
            name: words(&tile.name),
            rule: words(&tile.rule),
            closed: words(&tile.closed),
            refusal: words(&tile.refusal),
            colour: tile.colour.map(Into::into),
            pattern: tile.pattern.map(|(glyph, colours)| (glyph, colours.into())),
            emblem: tile.emblem.clone(),
            lettered: false,
        };
        let rule = TileRule {
            effects: effects(&tile.effects, layers)?,
            cost: cost(tile.cost.as_ref(), 0)?,
            warps: tile.warp,
            look,
            ..TileRule::default()
        };
        tiles.extend(
            symbols.claim(key)?.into_iter().map(|symbol| TileRule { symbol, ..rule.clone() }),
        );
    }

    let is_plain = |tile: &TileRule| tile.effects.is_empty() && tile.cost == 0 && !tile.warps;
    let ground = tiles.iter().position(is_plain);
    require(ground.is_some(), table, "one tile must have no rule, to be the ground")?;
    let ground = tiles.remove(ground.unwrap_or_default());
    let walls =
        walls.into_iter().map(|symbol| TileRule { symbol, is_wall: true, ..TileRule::default() });
    let others = tiles
        .into_iter()
        .enumerate()
        .map(|(number, tile)| TileRule { look: tile.look.clone().or_lettered(number), ..tile });
    Ok(std::iter::once(ground).chain(walls).chain(others).collect())
}

fn move_rules(listed: &[Spanned<file::Move>], puzzle: &Puzzle) -> Checked<Vec<MoveRule>> {
    const EIGHT: [(i16, i16); 8] =
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
    if listed.is_empty() {
        return Ok(vec![MoveRule {
            by: By::Sides,
            cost: 1,
            on: TileSet::ALL,
            effects: Vec::new(),
        }]);
    }
    let (mut rules, mut ways) = (Vec::new(), 0);
    for spanned in listed {
        let given = spanned.get_ref();
        let (by, count) = match &given.by {
            file::By::Named(Pattern::Four) => (By::Sides, 4),
            file::By::Named(Pattern::Eight) => (By::Offsets(EIGHT.to_vec()), 8),
            file::By::Named(Pattern::Stay) => (By::Stay, 1),
            file::By::Offsets(offsets) => {
                let fits = |&(down, across): &(i16, i16)| {
                    (1..MAX_SIDE).contains(&down.unsigned_abs().max(across.unsigned_abs()))
                };
                let cause = format!("an offset goes 1 to {} cells", MAX_SIDE - 1);
                require(offsets.iter().all(fits), spanned, cause)?;
                (By::Offsets(offsets.clone()), offsets.len())
            }
        };
        ways += count;
        let table = (usize::from(puzzle.layers) * puzzle.tiles().len()).saturating_mul(ways);
        require(table <= MAX_TABLE, spanned, "too many moves for this many layers and tiles")?;
        rules.push(MoveRule {
            by,
            cost: cost(given.cost.as_ref(), 1)?,
            on: given
                .on
                .as_ref()
                .map_or(Ok(TileSet::ALL), |symbols| tiles_with(symbols, puzzle))?,
            effects: effects(&given.effects, puzzle.layers)?,
        });
    }
    Ok(rules)
}

fn tiles_with(symbols: &Spanned<String>, puzzle: &Puzzle) -> Checked<TileSet> {
    let tile = |symbol: char| -> Checked<Tile> {
        let tile = u8::try_from(symbol).ok().and_then(|symbol| puzzle.tile_with(symbol));
        tile.ok_or_else(|| (symbols.span(), format!("{symbol} is not among the tiles")))
    };
    symbols.get_ref().chars().map(tile).collect()
}

fn layer_looks(listed: Vec<file::LayerKeys>, layers: Layer) -> Vec<LayerLook> {
    let mut looks: Vec<_> = (0..layers).map(LayerLook::numbered).collect();
    for (look, keys) in looks.iter_mut().zip(listed) {
        let coloured = look.clone().coloured(keys.colour.map_or(look.colour, Into::into));
        *look = LayerLook {
            title: keys.title.unwrap_or_else(|| keys.name.clone()).into(),
            name: keys.name.into(),
            shades: keys.shades.map_or(coloured.shades, |shades| shades.map(Into::into)),
            glyph: keys.glyph,
            ..coloured
        };
    }
    looks
}
