//! A layer opening. The key rings, flies along an arc to the new layer's thumbnail or pane, which
//! clears outwards from the same cell, and then the doors that it unlocks swing open.

use super::{
    Opening, Picture, Point, Rect, Scene,
    arc::Arc,
    layout::{Pane, Panes},
    picture::Pen,
};
use crate::{
    maze::Cell,
    puzzle::{Glyph, Layer},
};

/// The opacity, out of 255, of the veil over a layer that has not been reached.
const VEIL: f64 = 170.0;
/// A veil is an image of this many pixels a side, smoothed.
const VEIL_PIXELS: usize = 24;

/// Eases from 0 to 1 while an opening plays from the part `from` to the part `to`.
fn phase(opening: Opening, from: f64, to: f64) -> f64 {
    let part = ((opening.part - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

/// From 0, a little past 1 as the key lands, and back.
pub(super) fn thumbnail_scale(opening: Opening) -> f64 {
    1.2 * phase(opening, 0.35, 0.6) - 0.2 * phase(opening, 0.6, 0.8) + f64::EPSILON
}

pub(super) fn draw(scene: &Scene, picture: &mut Picture) {
    for pane in &scene.layout.panes {
        let Some(layer) = pane.layer else { continue };
        let opening = scene.groups[pane.group].opening.filter(|it| it.to.layer == layer);
        picture.clip(Some(pane.view));
        if let Some(opening) = opening {
            draw_clearing(scene, pane, opening, picture);
        } else if scene.is_unreached(pane) {
            draw_veil(scene, pane, &|_| 1.0, picture);
        }
    }
    picture.clip(None);
    for (index, group) in scene.groups.iter().enumerate() {
        if let Some(opening) = group.opening {
            draw_flight(scene, index, opening, picture);
        }
    }
}

fn draw_veil(scene: &Scene, pane: &Pane, cover: &dyn Fn(Point) -> f64, picture: &mut Picture) {
    let (view, [red, green, blue, _]) = (pane.view, scene.palette.background.rgba());
    let along = |line: usize| (line as f64 + 0.5) / VEIL_PIXELS as f64;
    for (index, pixel) in
        picture.image(view, (VEIL_PIXELS, VEIL_PIXELS), true).iter_mut().enumerate()
    {
        let x = view.x + view.width * along(index % VEIL_PIXELS);
        let y = view.y + view.height * along(index / VEIL_PIXELS);
        *pixel = [red, green, blue, (VEIL * cover(Point { x, y }).clamp(0.0, 1.0)) as u8];
    }
}

fn draw_clearing(scene: &Scene, pane: &Pane, opening: Opening, picture: &mut Picture) {
    let (centre, cleared) = (place_in(scene, pane, opening.to.cell), phase(opening, 0.3, 0.8));
    if cleared < 1.0 {
        let reach = pane.view.width + pane.view.height;
        let cover = |at: Point| (at.distance(centre) / reach - cleared * 1.15) / 0.15 + 1.0;
        draw_veil(scene, pane, &cover, picture);
    }
    picture.clip(None);
    let swung = phase(opening, Opening::DOORS_SWING, 1.0);
    for (cell, sign) in scene.landmarks(pane).filter(|_| swung > 0.0) {
        let was_shut = |tile| !scene.admits(pane, tile, opening.from);
        if sign.glyph == Glyph::OpenDoor && scene.grid.tile(cell).is_some_and(was_shut) {
            let side = scene.layout.cell.max(14.0) * (2.4 - 1.2 * swung);
            ring(
                scene.layout.square(pane, cell).centre(),
                side,
                Pen::solid(sign.colour, 3.0),
                picture,
            );
        }
    }
}

fn ring(centre: Point, diameter: f64, pen: Pen, picture: &mut Picture) {
    picture.outline(Rect::around(centre, diameter, diameter), diameter / 2.0, pen);
}

/// A cell's middle, or the nearest point in view.
fn place_in(scene: &Scene, pane: &Pane, cell: Cell) -> Point {
    let (Point { x, y }, view) = (scene.layout.square(pane, cell).centre(), pane.view);
    Point { x: x.min(view.x + view.width).max(view.x), y: y.min(view.y + view.height).max(view.y) }
}

/// The corner of the layer's thumbnail, or the same cell in its pane.
fn landing(scene: &Scene, group: usize, layer: Layer, cell: Cell) -> Option<Point> {
    if !matches!(scene.layout.arrangement.panes, Panes::Focus(_)) {
        return Some(place_in(scene, scene.pane_of(group, layer)?, cell));
    }
    let slots = scene.layout.slots(group, &scene.groups[group].reached);
    // On another page, it goes to the button that leads there.
    let slot = slots.iter().find(|slot| slot.layer == layer).or(slots.last())?.place;
    let width = scene.layout.miniature(slot).width.min(slot.width);
    Some(Point { x: slot.x + width, y: slot.y + 2.0 })
}

fn draw_flight(scene: &Scene, group: usize, opening: Opening, picture: &mut Picture) {
    let (palette, Opening { from, to, .. }) = (scene.palette, opening);
    let (Some(pane), Some(end)) =
        (scene.pane_of(group, from), landing(scene, group, to.layer, to.cell))
    else {
        return;
    };
    let (start, colour) =
        (place_in(scene, pane, to.cell), palette.bright(scene.puzzle(), to.layer));
    let side = scene.layout.cell.max(16.0);
    let spread = phase(opening, 0.0, 0.45);
    if spread < 1.0 {
        ring(start, side * (1.0 + 2.4 * spread), Pen::solid(colour, 6.1 - 6.0 * spread), picture);
    }
    let rim = side * 0.7;
    ring(start, 2.0 * rim, Pen::solid(palette.ground, 6.0), picture);
    ring(start, 2.0 * rim, Pen::solid(colour, 3.0), picture);
    if start.distance(end) <= rim {
        return;
    }
    let start = start.towards(end, rim / start.distance(end));
    // In a pane it stops short, so that the new state stays in sight.
    let apart = matches!(scene.layout.arrangement.panes, Panes::Apart(..));
    let short = if apart { (side * 0.5 + 10.0) / start.distance(end).max(side) } else { 0.0 };
    let end = end.towards(start, short.min(0.5));

    let (arc, flown) = (Arc::over(start, end), phase(opening, 0.08, 0.55));
    picture.curve(arc.up_to(flown), Pen::solid(palette.ground, 6.0));
    picture.curve(arc.up_to(flown), Pen::solid(colour, 3.0));
    // It is largest in the air, and stays as a badge.
    let diameter = 24.0 + 120.0 * flown * (1.0 - flown);
    let at = arc.at(flown);
    picture.disc(at, diameter + 4.0, colour);
    picture.disc(at, diameter, palette.ground);
    let square = Rect::around(at, diameter * 0.74, diameter * 0.74);
    let sign = scene.grid.tile(to.cell).and_then(|tile| scene.sign_in(pane, tile, from));
    if let Some(sign) = sign {
        sign.draw(square, palette, picture);
    } else {
        picture.glyph(scene.puzzle().layer(to.layer).glyph.unwrap_or(Glyph::Burst), square, colour);
    }
}
