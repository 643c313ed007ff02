//! The maze close up: a tile for each cell, and a chip with its time for each state.

use super::{
    Picture, Point, Rect, Scene, Shown,
    layout::Pane,
    picture::{Pen, Type},
};
use crate::{
    maze::{Cell, Direction},
    puzzle::{Colour, Glyph, Layer, Tile},
    rules::Node,
    search::Entry,
};

const SMALLEST_TYPE: f64 = 8.0;
/// A digit's width, as a part of the type size.
const DIGIT: f64 = 0.6;

/// A cell's square less the gap between tiles, and its corner radius.
pub(super) fn tile_shape(scene: &Scene, pane: &Pane, cell: Cell) -> (Rect, f64) {
    let (square, ratio) = (scene.layout.square(pane, cell), scene.layout.stage.ratio);
    let gap = (square.width * 0.045 * ratio).round().max(1.0) / ratio;
    let lead = (gap * ratio / 2.0).floor() / ratio;
    let side = square.width - gap;
    // Square corners are much quicker to fill, and small tiles are many.
    let radius = if square.width < 32.0 { 0.0 } else { side * 0.12 };
    (Rect { x: square.x + lead, y: square.y + lead, width: side, height: side }, radius)
}

/// A state's share of its tile: all of it, or in a merged pane a band for each layer.
pub(super) fn share(scene: &Scene, pane: &Pane, tile: Rect, layer: Layer) -> Rect {
    let layers = scene.layers_in(pane);
    let height = tile.height / layers.len() as f64;
    Rect { y: tile.y + f64::from(layer - layers.start) * height, height, ..tile }
}

pub(super) fn draw_ground(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let (palette, group) = (scene.palette, &scene.groups[pane.group]);
    let visited = |cell, layer| {
        group.search.is_some_and(|shown| shown.moment.is_visited(Node::new(cell, layer)))
    };
    for (cell, tile) in scene.visible_cells(pane) {
        let (shape, radius) = tile_shape(scene, pane, cell);
        let open = scene.is_open(pane, tile);
        // A coloured tile keeps its colour when visited, and shows that by the chip alone.
        let look = &scene.puzzle().tile(tile).look;
        let plain = look.colour.is_none();
        let tinted = |layer: &Layer| plain && visited(cell, *layer);
        let whole = pane.layer.filter(tinted).map(|layer| scene.tint(layer));
        picture.fill(shape, radius, whole.unwrap_or(palette.tile(scene.puzzle(), tile, open)));
        for layer in scene.layers_in(pane).filter(|layer| pane.layer.is_none() && tinted(layer)) {
            picture.fill(share(scene, pane, shape, layer), radius * 0.6, scene.tint(layer));
        }
        let pattern = |colour: Colour| {
            if open {
                colour
            } else {
                palette.tile(scene.puzzle(), tile, true).mix(palette.wall, 90)
            }
        };
        if let Some((glyph, colour)) = look.pattern {
            picture.glyph(glyph, shape, pattern(colour.get(palette.dark)));
        }
        if look.lettered {
            let corner = Point { x: shape.x + shape.width * 0.2, y: shape.y + shape.width * 0.2 };
            let style = Type::new(shape.width * 0.36, pattern(palette.ink)).bold();
            picture.text(&char::from(scene.puzzle().tile(tile).symbol), corner, style);
        }
    }
}

pub(super) fn draw_states(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let group = &scene.groups[pane.group];
    for (cell, tile) in scene.visible_cells(pane) {
        let (shape, radius) = tile_shape(scene, pane, cell);
        for (layer, &glyph) in
            (0..scene.puzzle().layers).cycle().zip(&scene.puzzle().tile(tile).look.emblem)
        {
            picture.glyph(glyph, shape, scene.strong(layer));
        }
        let Some(shown) = &group.search else { continue };
        let entries =
            scene.layers_in(pane).filter_map(|layer| shown.moment.entry(Node::new(cell, layer)));
        if let Some(entry) = entries.clone().find(|entry| !entry.left_by(shown.moment.step())) {
            let (colour, width) = (scene.strong(entry.node().layer), (shape.width * 0.06).max(1.5));
            let pen = Pen { colour, width, dash: shape.width * 0.16 };
            picture.outline(scaled(shape.inset(width / 2.0), shown.grown(entry)), radius, pen);
        }
        for entry in entries.filter(|_| scene.grid.end_at(cell).is_none()) {
            draw_chip(scene, pane, shown, entry, picture);
        }
        if scene.marks.stops
            && scene.is_marked(pane)
            && stops_search(scene, pane, shown, cell, tile)
        {
            picture.glyph(Glyph::Cross, shape, scene.palette.route);
        }
    }
}

fn scaled(rect: Rect, scale: f64) -> Rect {
    Rect::around(rect.centre(), rect.width * scale, rect.height * scale)
}

fn stops_search(scene: &Scene, pane: &Pane, shown: &Shown, cell: Cell, tile: Tile) -> bool {
    let around = Direction::ALL.map(|direction| cell.towards(direction));
    scene.layers_in(pane).filter(|&layer| !scene.admits(pane, tile, layer)).any(|layer| {
        around.iter().any(|&next| {
            scene.grid.size().contains(next) && shown.moment.is_visited(Node::new(next, layer))
        })
    })
}

/// A state's time on a backing that the route passes under.
pub(super) fn draw_chip(
    scene: &Scene,
    pane: &Pane,
    shown: &Shown,
    entry: Entry,
    picture: &mut Picture,
) {
    let (palette, Node { cell, layer }) = (scene.palette, entry.node());
    let (shape, _) = tile_shape(scene, pane, cell);
    let queued = !entry.left_by(shown.moment.step());
    let on_route = !queued && shown.is_on_route(entry);
    let (backing, ink) = match (queued, on_route) {
        (true, _) => (scene.strong(layer), palette.on_strong),
        (_, true) => (palette.route, palette.on_route),
        _ => (scene.tint(layer), palette.ink),
    };
    // In a merged pane, a chip keeps clear of the outline around its cell.
    let margin = if queued && pane.layer.is_none() { shape.width * 0.07 } else { 0.0 };
    let mut place = share(scene, pane, shape.inset(margin), layer);
    let on_end = scene.grid.end_at(cell).is_some();
    if on_end {
        // The end's letter has the middle, so the time takes a corner.
        let y =
            if pane.layer.is_none() && layer == 0 { shape.y } else { shape.y + shape.height * 0.6 };
        place = Rect {
            x: shape.x + shape.width * 0.36,
            y,
            width: shape.width * 0.68,
            height: shape.height * 0.4,
        };
    }
    // The estimate matters only while it decides the order of the queue.
    let estimate = shown.ranking.estimate(cell).filter(|_| queued && !on_end);
    let (sum, estimate) = (estimate.is_some(), estimate.unwrap_or(0));
    let digits = |number: u32| f64::from(number.max(1).ilog10() + 1);
    let fitting = |letters: f64| {
        (place.width * 0.8 / (letters * DIGIT + 0.2))
            .min(shape.width * 0.36)
            .min(place.height * 0.7)
    };
    let with_sum = digits(entry.time()) + 1.0 + digits(estimate);
    let sum = sum && fitting(with_sum) >= SMALLEST_TYPE + 1.0;
    let letters = if sum { with_sum } else { digits(entry.time()) };
    let size = fitting(letters);
    let legible = size >= SMALLEST_TYPE;
    if on_end && !legible {
        return;
    }

    let height = (size * 1.5).max(shape.width * 0.4).min(place.height * 0.86);
    let width = if legible { size * (letters * DIGIT + 0.5) } else { 0.0 };
    let width = width.max(height);
    let grown = if queued { shown.grown(entry) } else { 1.0 };
    let chip = scaled(Rect::around(place.centre(), width, height), grown);
    let same_as_ground =
        scene.grid.tile(cell).is_some_and(|tile| scene.puzzle().tile(tile).look.colour.is_none());
    // In a merged pane the other layer's route may run under it.
    if queued || on_route || on_end || !same_as_ground || pane.layer.is_none() {
        picture.fill(chip, chip.height / 2.0, backing);
    }
    if legible && grown > 0.7 {
        let (at, style) =
            (place.centre(), Type { bold: queued || on_route, ..Type::new(size, ink) });
        if sum {
            picture.text(&format_args!("{}+{estimate}", entry.time()), at, style);
        } else {
            picture.text(&entry.time(), at, style);
        }
    }
}
