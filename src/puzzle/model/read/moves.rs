//! `[[moves]]`.

use toml::Spanned;

use super::numbers::{MAX_SIDE, cost, effects};
use crate::puzzle::model::{
    By, Layer, MoveRule, Puzzle, TileSet,
    error::{Checked, require},
    file::{self, Pattern},
};

const EIGHT: [(i16, i16); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

pub(super) fn add(
    listed: &[Spanned<file::Move>],
    layers: Layer,
    puzzle: &mut Puzzle,
) -> Checked<()> {
    if listed.is_empty() {
        puzzle.moves.push(MoveRule {
            by: By::Sides,
            cost: 1,
            on: TileSet::ALL,
            effects: Vec::new(),
        });
    }
    for spanned in listed {
        let given = spanned.get_ref();
        let on =
            given.on.as_ref().map_or(Ok(TileSet::ALL), |symbols| tiles_with(symbols, puzzle))?;
        puzzle.moves.push(MoveRule {
            by: by(spanned)?,
            cost: cost(given.cost.as_ref(), 1)?,
            on,
            effects: effects(&given.effects, layers)?,
        });
        require!(
            puzzle.has_small_table(layers),
            spanned,
            "too many moves for this many layers and tiles",
            "层数和格子种类这么多时，走法不能这么多"
        );
    }
    Ok(())
}

fn by(given: &Spanned<file::Move>) -> Checked<By> {
    Ok(match &given.get_ref().by {
        file::By::Named(Pattern::Four) => By::Sides,
        file::By::Named(Pattern::Eight) => By::Offsets(EIGHT.to_vec()),
        file::By::Named(Pattern::Stay) => By::Stay,
        file::By::Named(Pattern::Same) => By::Same,
        file::By::Offsets(offsets) => {
            let most = MAX_SIDE - 1;
            let fits = |&(down, across): &(i16, i16)| {
                (1..=most).contains(&down.unsigned_abs().max(across.unsigned_abs()))
            };
            require!(
                offsets.iter().all(fits),
                given,
                "an offset goes 1 to {most} cells",
                "偏移量只能是 1 到 {most} 格"
            );
            By::Offsets(offsets.clone())
        }
    })
}

fn tiles_with(symbols: &Spanned<String>, puzzle: &Puzzle) -> Checked<TileSet> {
    let tile = |symbol: char| {
        let tile = u8::try_from(symbol).ok().and_then(|symbol| puzzle.tile_under(symbol));
        require!(
            tile.is_some(),
            symbols,
            "{symbol} is not among the tiles",
            "[tiles] 里没有 {symbol}"
        );
        Ok(tile)
    };
    symbols.get_ref().chars().map(tile).filter_map(Result::transpose).collect()
}

/// Whether the letters `URDL` can spell any route.
pub(super) fn spells_routes(puzzle: &Puzzle) -> bool {
    matches!(puzzle.moves.as_slice(), [MoveRule { by: By::Sides, .. }])
        && puzzle.first.len() == 1
        && !puzzle.tiles().any(|tile| puzzle.tile(tile).warps)
}
