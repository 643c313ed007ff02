//! What is written on the cells, over the route: emblems, and each state's time.

use super::{
    Picture, Point, Rect, Scene, Shown,
    arc::Arc,
    ground::{LARGE_CELL, share, tile_shape},
    layout::Pane,
    picture::{SMALLEST_TYPE, Type},
    signs,
};
use crate::{
    maze::Cell,
    puzzle::{Glyph, Tile},
    rules::Node,
    search::Entry,
};

/// A digit's width, as a part of the type size.
const DIGIT: f64 = 0.62;
/// More dots than this in a pane would be a haze, so none is drawn.
const MOST_DOTS: usize = 600;

pub(super) fn draw(scene: &Scene, pane: &Pane, arcs: &[Arc], picture: &mut Picture) {
    if !scene.layout.has_glyphs() {
        signs::draw_landmarks(scene, pane, picture);
        return draw_dots(scene, pane, picture);
    }
    let search = scene.groups[pane.group].search.as_ref();
    for (cell, tile) in scene.visible_cells(pane) {
        let mut timed = false;
        let signed = scene.puzzle().tile(tile).look.sign.is_some();
        let has_room = !signed || scene.layout.cell >= signs::ROOM_FOR_BOTH;
        if let Some(shown) = search.filter(|_| has_room && scene.grid.end_at(cell).is_none()) {
            for entry in scene.bands(pane).filter_map(|layers| scene.entry_in(pane, cell, layers)) {
                timed |= draw_time(scene, pane, (shown, entry), arcs, picture);
                draw_facing(scene, pane, (shown, entry), picture);
            }
        }
        draw_emblem(scene, pane, (cell, tile), timed, picture);
        signs::draw(scene, pane, (cell, tile), timed, picture);
        let marked = scene.marks.stops && scene.is_marked(pane);
        if search.is_some_and(|shown| marked && stops_search(scene, pane, shown, cell, tile)) {
            picture.glyph(Glyph::Cross, tile_shape(scene, pane, cell).0, scene.palette.alert);
        }
    }
}

/// Where a layer is a way to face, a state in the queue or on the route points that way.
fn draw_facing(scene: &Scene, pane: &Pane, (shown, entry): (&Shown, Entry), picture: &mut Picture) {
    let Node { cell, layer } = entry.node();
    let Some(arrow) = scene.puzzle().layer(layer).glyph.filter(|it| it.is_arrow()) else { return };
    let place = share(scene, pane, tile_shape(scene, pane, cell).0, layer);
    let (side, queued) = ((place.width * 0.3).min(place.height), scene.is_queued(pane, entry));
    if side >= 10.0 && (queued || scene.band_count(pane) > 1 || shown.is_on_route(entry)) {
        let colour = if queued { scene.palette.on_strong } else { scene.strong(layer) };
        picture.glyph(arrow, Rect { width: side, height: side, ..place }, colour);
    }
}

/// From afar, an emblem is a dot.
fn draw_dots(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    if scene.layout.cell < 3.0 || !scene.shading.quiet {
        return;
    }
    let has_emblem = |&(_, tile): &(Cell, Tile)| !scene.puzzle().tile(tile).look.emblem.is_empty();
    let cells: Vec<_> = scene.visible_cells(pane).filter(has_emblem).take(MOST_DOTS + 1).collect();
    for &(cell, _) in cells.iter().filter(|_| cells.len() <= MOST_DOTS) {
        picture.fill(scene.layout.square(pane, cell).scaled(0.36), 0.0, scene.palette.muted);
    }
}

/// It makes way for a time by moving into a corner.
fn draw_emblem(
    scene: &Scene,
    pane: &Pane,
    (cell, tile): (Cell, Tile),
    timed: bool,
    picture: &mut Picture,
) {
    let (palette, emblem) = (scene.palette, &scene.puzzle().tile(tile).look.emblem);
    if emblem.is_empty() {
        return;
    }
    let (mut shape, large) = (tile_shape(scene, pane, cell).0, scene.layout.cell >= LARGE_CELL);
    let reached = scene.entry_in(pane, cell, scene.layers_in(pane));
    if timed {
        let side = (shape.width * 0.34).round();
        let corner = shape.inset((side * 0.08).floor());
        // Bands have their times in the corners too, so there it sits between them.
        let y = if scene.band_count(pane) > 1 { shape.centre().y - side / 2.0 } else { corner.y };
        shape = Rect { x: corner.x, y, width: side, height: side };
    }
    if large && reached.is_some() {
        picture.disc(shape.centre(), shape.width * 0.92, palette.ground);
    }
    for (layer, &glyph) in (0..scene.puzzle().layers).cycle().zip(emblem) {
        let colour = match reached {
            _ if large || !scene.shading.quiet => palette.bright(scene.puzzle(), layer),
            Some(_) => palette.on_strong,
            None => palette.closed.mix(palette.muted, 150),
        };
        picture.glyph(glyph, shape, colour);
    }
}

fn stops_search(scene: &Scene, pane: &Pane, shown: &Shown, cell: Cell, tile: Tile) -> bool {
    let around = cell.neighbours();
    if scene.is_crowded(pane) {
        let is_reached = |cell| {
            scene.grid.size().contains(cell)
                && shown.reach.first_of_all(shown.moment, 0, cell).is_some()
        };
        return !is_reached(cell) && around.into_iter().any(is_reached);
    }
    // A layer may stand on a tile that it cannot enter, such as the last wall that was broken.
    let is_shut = |&&layer: &&_| {
        !scene.admits(pane, tile, layer) && !shown.moment.is_visited(Node::new(cell, layer))
    };
    scene.layers_in(pane).iter().filter(is_shut).any(|&layer| {
        around.iter().any(|&next| {
            scene.grid.size().contains(next) && shown.moment.is_visited(Node::new(next, layer))
        })
    })
}

/// Writes a state's time, if it fits. It gets a backing where a line passes under it.
pub(super) fn draw_time(
    scene: &Scene,
    pane: &Pane,
    (shown, entry): (&Shown, Entry),
    arcs: &[Arc],
    picture: &mut Picture,
) -> bool {
    let (palette, Node { cell, layer }, side) = (scene.palette, entry.node(), scene.layout.cell);
    let shape = tile_shape(scene, pane, cell).0;
    let (mut place, on_end) = (share(scene, pane, shape, layer), scene.grid.end_at(cell).is_some());
    if on_end {
        // The end's letter has the middle, so the time takes a corner.
        let top = layer == scene.layers_in(pane)[0] && scene.band_count(pane) > 1;
        let (width, height) = (shape.width * 0.7, (shape.height * 0.34).max(SMALLEST_TYPE + 1.0));
        let y = if top { shape.y } else { shape.y + shape.height - height };
        place = Rect { x: shape.x + shape.width - width, y, width, height };
    }
    let queued = scene.is_queued(pane, entry);
    let digits = |number: u32| f64::from(number.max(1).ilog10() + 1);
    let fitting = |letters: f64| ((place.width - 1.0) / (letters * DIGIT)).min(place.height);
    // The estimate matters only while it decides the order of the queue.
    let with_sum = |estimate: u32| digits(entry.time()) + 1.0 + digits(estimate);
    let estimate = (shown.ranking.estimate(entry.node()))
        .filter(|&estimate| queued && !on_end && fitting(with_sum(estimate)) >= SMALLEST_TYPE);
    let letters = estimate.map_or(digits(entry.time()), with_sum);
    // Where one move can cost hundreds, nearly all times are long.
    let is_dear = letters > 3.0 && scene.puzzle().moves.iter().any(|rule| rule.cost >= 100);
    let smallest = if is_dear { 9.0 } else { SMALLEST_TYPE };
    if fitting(letters) < smallest || !scene.has_times(pane) || on_end && side < LARGE_CELL {
        return false;
    }
    // Whole sizes let the browser reuse its letters while the view zooms.
    let font = (fitting(letters) * 0.75).min(side * 0.34).floor().max(smallest);

    let on_route = shown.is_on_route(entry);
    let (backing, ink) = match (queued, on_route) {
        (true, _) => (scene.strong(layer), palette.on_strong),
        (_, true) => (palette.route, palette.on_route),
        _ if on_end => (palette.ground, palette.ink),
        _ => (scene.state_colour(pane, entry), palette.ink),
    };
    let height = (font * 1.45).min(place.height);
    let width = (font * (letters * DIGIT + 0.5)).max(height).min(place.width);
    let mut at = place.centre();
    if on_end {
        at = Point { x: place.x + place.width - width / 2.0, ..at };
    }
    let on_pad = scene.census.twin(cell).is_some();
    if on_route || on_end || on_pad || arcs.iter().any(|arc| arc.passes(at, width)) {
        picture.fill(Rect::around(at, width, height), height / 2.0, backing);
    }
    if !queued || shown.grown(entry) > 0.7 {
        let style =
            Type { bold: (queued || on_route) && side >= LARGE_CELL, ..Type::new(font, ink) };
        match estimate {
            Some(estimate) => picture.text(&format_args!("{}+{estimate}", entry.time()), at, style),
            None => picture.text(&entry.time(), at, style),
        }
    }
    true
}
