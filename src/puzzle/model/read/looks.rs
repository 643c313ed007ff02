//! Looks for whatever a file gives none, from what it does.

use std::sync::Arc;

use crate::puzzle::model::{
    By, Colour, Effect, Glyph, Layer, LayerLook, Puzzle, Themed, Tile, TileLook,
    colour::{HUES, Tone},
    file::LayerKeys,
};

const BRICK: Themed = Themed(Colour(0xb9_805f), Colour(0x7a_4a32));
const MORTAR: Themed = Themed(Colour(0xf6_e6d8), Colour(0x2a_1a12));
/// A layer for each way to face.
const FACINGS: Layer = 4;

/// The tiles and the moves are read already.
pub(super) fn complete(listed: &[LayerKeys], puzzle: &mut Puzzle) {
    puzzle.hues_by_keys = puzzle.only_sets_bits();
    let facings = (0..FACINGS.min(puzzle.layers)).all(|layer| facing(puzzle, layer).is_some());
    let count = listed.len().max(if facings { FACINGS.into() } else { 0 });
    let look = |layer: usize| layer_look(puzzle, layer as Layer, listed.get(layer));
    puzzle.layer_looks = (0..count).map(look).collect();
    let first = usize::from(puzzle.tile(Tile::GROUND).is_plain());
    let dressed: Vec<_> =
        puzzle.tiles().skip(first).filter(|&it| !puzzle.tile(it).is_wall).collect();
    for (number, tile) in dressed.into_iter().enumerate() {
        Arc::make_mut(&mut puzzle.tiles)[tile.index()].look = tile_look(puzzle, tile, number);
    }
}

/// The one side that a layer can step to, if it has just one.
fn facing(puzzle: &Puzzle, layer: Layer) -> Option<Glyph> {
    let own = puzzle.moves.iter().filter(|rule| puzzle.leave(rule, layer).is_some());
    let steps: Vec<&By> = own.map(|rule| &rule.by).filter(|by| **by != By::Stay).collect();
    match steps[..] {
        [By::Offsets(offsets)] if offsets.len() == 1 => Glyph::pointing(offsets[0]),
        _ => None,
    }
}

fn layer_look(puzzle: &Puzzle, layer: Layer, keys: Option<&LayerKeys>) -> LayerLook {
    let plain = LayerLook::in_hue(puzzle.hue(layer));
    let glyph = keys.and_then(|keys| keys.glyph).or_else(|| facing(puzzle, layer));
    let Some(keys) = keys else { return LayerLook { glyph, ..plain.clone() } };
    let colour = keys.colour.map(Themed::from);
    let shades = keys.shades.map(|shades| shades.map(Into::into)).or(colour.map(Themed::shades));
    LayerLook {
        name: Some(keys.name.clone().into()),
        title: keys.title.clone().map(Into::into),
        colour: colour.unwrap_or(plain.colour),
        shades: shades.unwrap_or(plain.shades),
        glyph,
    }
}

/// `number` counts the tiles that have a look, and gives a hue to one whose rule suggests none.
fn tile_look(puzzle: &Puzzle, tile: Tile, number: usize) -> TileLook {
    let rule = puzzle.tile(tile);
    let look = rule.look.clone();
    if look.pattern.is_some() || look.sign.is_some() || !look.emblem.is_empty() {
        return look;
    }
    let hue = 1 + number % (HUES - 1);
    let jumps = puzzle.moves.iter().any(|it| it.by == By::Same && it.on.contains(tile));
    let (glyph, hue) = match rule.effects.first() {
        _ if rule.warps || jumps => (Glyph::Pad, hue),
        // A key, its door and the layer that it opens share a hue.
        Some(&Effect::Set(bit)) => (Glyph::Key, usize::from(bit) + 1),
        Some(&Effect::Has(bit)) => (Glyph::Door, usize::from(bit) + 1),
        Some(&Effect::Is(layer)) => (Glyph::Door, puzzle.hue(layer)),
        Some(Effect::Rotate(_)) => (Glyph::Switch, hue),
        Some(Effect::Add(1)) if !has_twin_rule(puzzle, tile) => {
            let colour = look.colour.or(Some(BRICK));
            return TileLook { colour, pattern: Some((Glyph::Bricks, MORTAR)), ..look };
        }
        None if rule.cost > 0 => (Glyph::Weight, hue),
        _ => {
            let colour = look.colour.or(Some(Tone::Vivid.of(hue).tinted()));
            return TileLook { colour, lettered: true, ..look };
        }
    };
    TileLook { sign: Some((glyph, Tone::Vivid.of(hue))), ..look }
}

/// Bricks have no letter, so they suit only the first of the tiles with their effects.
fn has_twin_rule(puzzle: &Puzzle, tile: Tile) -> bool {
    let mut earlier = puzzle.tiles().take(tile.index());
    earlier.any(|other| puzzle.tile(other).effects == puzzle.tile(tile).effects)
}
