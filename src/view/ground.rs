//! Each cell's colour and pattern, from near enough to tell cells apart.

use super::{
    Picture, Point, Rect, Scene,
    layout::Pane,
    picture::{SMALLEST_TYPE, Type},
};
use crate::{
    maze::Cell,
    puzzle::{Colour, Glyph, Layer, Tile},
    search::Entry,
};

/// Smaller tiles are too many to fill one by one, and are painted as an image.
pub(super) const LARGE_CELL: f64 = 24.0;

/// A cell's square less the gap between tiles, and its corner radius.
pub(super) fn tile_shape(scene: &Scene, pane: &Pane, cell: Cell) -> (Rect, f64) {
    let (square, ratio) = (scene.layout.square(pane, cell), scene.layout.stage.ratio);
    if square.width < LARGE_CELL {
        return (square, 0.0);
    }
    let gap = (square.width * 0.04 * ratio).round().max(1.0) / ratio;
    let lead = (gap * ratio / 2.0).floor() / ratio;
    let side = square.width - gap;
    // Square corners are much quicker to fill.
    let radius = if square.width < 36.0 { 0.0 } else { side * 0.1 };
    (Rect { x: square.x + lead, y: square.y + lead, width: side, height: side }, radius)
}

/// A state's share of its tile: all of it, or in a merged pane its layer's band.
pub(super) fn share(scene: &Scene, pane: &Pane, tile: Rect, layer: Layer) -> Rect {
    let bands = scene.band_count(pane);
    let height = tile.height / f64::from(bands);
    let band = scene.layers_in(pane).iter().take(bands.into()).position(|&own| own == layer);
    Rect { y: tile.y + band.unwrap_or(0) as f64 * height, height, ..tile }
}

/// The colour of a band of a cell, if it is not its tile's, and the state that it stands for.
fn band_colour(
    scene: &Scene,
    pane: &Pane,
    (cell, tile): (Cell, Tile),
    layers: &[Layer],
) -> Option<(Colour, Option<Entry>)> {
    let Some(entry) = scene.entry_in(pane, cell, layers) else {
        let closed = scene.shading.quiet && !scene.admits_any(pane, tile, layers);
        return closed.then_some((scene.palette.closed, None));
    };
    let queued = scene.is_queued(pane, entry);
    let colour = scene.state_colour(pane, entry);
    // With no room for its drawing, an obstacle shows through the shade.
    let shows = scene.layout.cell < LARGE_CELL && scene.puzzle().tile(tile).look.is_obstacle();
    let colour = if shows && !queued { colour.mix(scene.palette.wall, 80) } else { colour };
    (queued || scene.takes_shade(tile)).then(|| (colour, Some(entry).filter(|_| queued)))
}

fn tile_colours(scene: &Scene, pane: &Pane) -> Vec<Colour> {
    scene.puzzle().tiles().map(|tile| scene.tile_colour(pane, tile)).collect()
}

pub(super) fn draw(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    if scene.layout.cell >= LARGE_CELL {
        draw_tiles(scene, pane, picture);
    } else {
        draw_image(scene, pane, picture);
    }
    if scene.layout.has_glyphs() {
        draw_patterns(scene, pane, picture);
    }
    if scene.is_crowded(pane) {
        draw_waiting(scene, pane, picture);
    }
}

/// A dot where a later layer has a state in the queue, on a cell that shows an earlier one.
fn draw_waiting(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let (side, palette) = (scene.layout.cell, scene.palette);
    for (cell, _) in scene.visible_cells(pane) {
        let Some(layer) = scene.groups[pane.group].overlay.at(cell).waiting else { continue };
        let shown = scene.entry_in(pane, cell, scene.layers_in(pane));
        if shown.is_some_and(|entry| scene.is_queued(pane, entry)) {
            continue;
        }
        let (shape, colour) = (tile_shape(scene, pane, cell).0, scene.strong(layer));
        if side < LARGE_CELL {
            picture.fill(shape.scaled(0.34), 0.0, colour);
            continue;
        }
        let dot = (side * 0.22).round();
        let corner = Point { x: shape.x + shape.width - dot * 0.75, y: shape.y + dot * 0.75 };
        picture.fill(Rect::around(corner, dot + 2.0, dot + 2.0), dot * 0.3, palette.ground);
        picture.fill(Rect::around(corner, dot, dot), dot * 0.2, colour);
    }
}

fn draw_tiles(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let (shown, colours) = (scene.groups[pane.group].search, tile_colours(scene, pane));
    for (cell, tile) in scene.visible_cells(pane) {
        let (shape, radius) = tile_shape(scene, pane, cell);
        let mut covered = false;
        for layers in scene.bands(pane) {
            let (place, plain) = (share(scene, pane, shape, layers[0]), colours[tile.index()]);
            let (colour, queued) =
                band_colour(scene, pane, (cell, tile), layers).unwrap_or((plain, None));
            let grown = shown.zip(queued).map_or(1.0, |(shown, entry)| shown.grown(entry));
            let whole = place == shape && grown >= 1.0;
            if !covered {
                picture.fill(shape, radius, if whole { colour } else { plain });
            }
            if !whole && colour != plain {
                picture.fill(place.scaled(grown), radius, colour);
            }
            covered = true;
        }
    }
}

pub(super) fn draw_image(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let colours = tile_colours(scene, pane);
    let (layout, bands) = (scene.layout, usize::from(scene.band_count(pane)));
    let (rows, columns) = layout.visible(pane);
    let (across, corner) =
        (columns.len(), layout.square(pane, Cell::new(rows.start, columns.start)));
    let place = Rect {
        width: across as f64 * layout.cell,
        height: rows.len() as f64 * layout.cell,
        ..corner
    };
    let pixels = picture.image(place, (across, rows.len() * bands), false);
    for (index, (cell, tile)) in scene.visible_cells(pane).enumerate() {
        for (band, layers) in scene.bands(pane).enumerate() {
            let colour = band_colour(scene, pane, (cell, tile), layers);
            pixels[(index / across * bands + band) * across + index % across] =
                colour.map_or(colours[tile.index()], |(colour, _)| colour).rgba();
        }
    }
    if layout.is_overview() || scene.small {
        return;
    }
    let (hair, colour) = (1.0 / layout.stage.ratio, scene.palette.background);
    for row in 1..=rows.len() {
        let y = place.y + row as f64 * layout.cell - hair;
        picture.fill(Rect { y, height: hair, ..place }, 0.0, colour);
    }
    for column in 1..=across {
        let x = place.x + column as f64 * layout.cell - hair;
        picture.fill(Rect { x, width: hair, ..place }, 0.0, colour);
    }
}

fn draw_patterns(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let (palette, quiet, side) = (scene.palette, scene.shading.quiet, scene.layout.cell);
    for (cell, tile) in scene.visible_cells(pane) {
        let rule = scene.puzzle().tile(tile);
        // Without its colour, a wall is told from a visited cell by its hatching.
        let hatched = rule.is_wall && quiet && side >= LARGE_CELL;
        if !(hatched || rule.look.pattern.is_some() || rule.look.lettered) {
            continue;
        }
        let (shape, open) = (tile_shape(scene, pane, cell).0, scene.is_open(pane, tile));
        let reached = scene.entry_in(pane, cell, scene.layers_in(pane)).is_some();
        // A small tile, or a band, has room for a time or a pattern.
        let cramped = side < LARGE_CELL || quiet && scene.band_count(pane) > 1;
        let crowded = reached && !scene.layout.is_overview() && cramped;
        let own = palette.tile(scene.puzzle(), tile, true);
        let ink = |vivid: Colour| match (quiet, open) {
            (false, true) => vivid,
            (false, false) => own.mix(palette.wall, 90),
            (true, false) => palette.closed.mix(palette.ink, 56),
            (true, true) if reached => palette.on_strong,
            (true, true) => own,
        };
        if hatched {
            picture.glyph(Glyph::Hatch, shape, palette.closed.mix(palette.ink, 30));
        } else if let Some((glyph, colour)) = rule.look.pattern.filter(|_| !crowded) {
            // To stand in a wall is to have broken it.
            if !(glyph == Glyph::Bricks && reached && quiet) {
                picture.glyph(glyph, shape, ink(colour.get(palette.dark)));
            } else if side >= LARGE_CELL {
                picture.glyph(Glyph::Rubble, shape, palette.on_strong);
            }
        }
        if rule.look.lettered && !crowded && !scene.layout.is_overview() {
            let font = (side * 0.3).floor().max(SMALLEST_TYPE);
            let corner = Point { x: shape.x + font * 0.6, y: shape.y + font * 0.65 };
            let colour = if open { palette.ink } else { ink(palette.ink) };
            picture.text(&char::from(rule.symbol), corner, Type::new(font, colour).bold());
        }
    }
}
