//! The strip of thumbnails: one for each layer that has been reached.

use super::{
    Layout, Picture, Point, Rect, Scene, Terrain, ground,
    layout::{Pane, Panes},
    opening, overview,
    picture::{Align, Pen, SMALLEST_TYPE, Type},
    route,
    slots::Slot,
};
use crate::{language::Words, puzzle::Glyph};

/// In narrow letters. A longer name loses the commas of its list.
const LONGEST_NAME: usize = 14;
/// Each thumbnail gets this part of the work that a pane may do.
const SHARE: usize = 16;

pub(super) fn draw(scene: &Scene, terrain: &mut Terrain, picture: &mut Picture) {
    let (layout, palette) = (scene.layout, scene.palette);
    let Panes::Focus(focus) = layout.arrangement.panes else { return };
    for (index, group) in scene.groups.iter().enumerate() {
        let Some(tray) = layout.tray(index) else { continue };
        draw_heading(scene, index, tray, picture);
        let current = group.search.and_then(|shown| shown.current());
        let current = current.or(group.walker.map(|walker| walker.hop.to));
        for slot in layout.slots(index, &group.reached) {
            if slot.more != 0 {
                draw_pager(scene, slot, picture);
                continue;
            }
            let whole = layout.miniature(slot.place);
            let grown = (group.opening.filter(|opening| opening.to.layer == slot.layer))
                .map_or(1.0, opening::thumbnail_scale);
            if grown < 1.0 {
                picture.outline(whole, 2.0, Pen { colour: palette.muted, width: 1.0, dash: 5.0 });
            }
            if grown < 0.1 {
                continue;
            }
            let (view, colour) = (whole.scaled(grown), scene.strong(slot.layer));
            draw_thumbnail(scene, index, slot, view, terrain, picture);
            if slot.layer == focus {
                picture.outline(view.inset(-2.0), 3.0, Pen::solid(colour, 3.0));
            }
            if let Some(node) = current.filter(|node| node.layer == slot.layer) {
                let cell = view.width / f64::from(scene.grid.size().columns());
                let along = |line: u16| (f64::from(line) + 0.5) * cell;
                let at =
                    Point { x: view.x + along(node.cell.column), y: view.y + along(node.cell.row) };
                let ring = Rect::around(at, cell.max(6.0), cell.max(6.0));
                picture.outline(ring, 1.0, Pen::solid(palette.ink, 1.5));
            }
            draw_name(scene, slot, slot.layer == focus, picture);
        }
    }
}

fn draw_heading(scene: &Scene, group: usize, tray: Rect, picture: &mut Picture) {
    let (scale, palette) = (scene.layout.lettering, scene.palette);
    let count = scene.groups[group].reached.len();
    let words = if count == 1 {
        Words { en: "layer so far", zh: "层已到达" }
    } else {
        Words { en: "layers so far", zh: "层已到达" }
    };
    let style =
        Type { align: Align::Left, room: tray.width, ..Type::new(12.0 * scale, palette.ink) };
    let at = Point { x: tray.x, y: tray.y - 12.0 * scale };
    picture.text(&format_args!("{count} {}", words.get(scene.language)), at, style.bold());
    if scene.groups.len() > 1 {
        let style = Type { align: Align::After, colour: palette.muted, ..style };
        picture.text(&scene.group_name(group), at, style);
    }
}

fn draw_name(scene: &Scene, slot: Slot, focused: bool, picture: &mut Picture) {
    let (place, scale) = (slot.place, scene.layout.lettering);
    let mut name = scene.puzzle().layer_name(slot.layer, scene.language);
    if name.chars().map(|it| if it.is_ascii() { 1 } else { 2 }).sum::<usize>() > LONGEST_NAME {
        name = name.replace(", ", "").replace("、", "");
    }
    let colour = if focused { scene.strong(slot.layer) } else { scene.palette.muted };
    let style = Type::new(SMALLEST_TYPE * scale, colour);
    let at = Point { x: place.x, y: place.y + place.height - 6.0 * scale };
    picture.text(&name, at, Type { align: Align::Left, room: place.width, bold: focused, ..style });
}

fn draw_pager(scene: &Scene, Slot { place, more, .. }: Slot, picture: &mut Picture) {
    let (palette, middle) = (scene.palette, place.centre());
    picture.fill(place, 6.0, palette.closed);
    let arrow = Rect::around(Point { y: middle.y - 8.0, ..middle }, 18.0, 18.0);
    picture.glyph(if more < 0 { Glyph::Left } else { Glyph::Right }, arrow, palette.ink);
    let style = Type::new(SMALLEST_TYPE, palette.ink);
    picture.text(&more.unsigned_abs(), Point { y: middle.y + 9.0, ..middle }, style);
}

/// The layer's pane, whole and small.
fn draw_thumbnail(
    scene: &Scene,
    group: usize,
    slot: Slot,
    view: Rect,
    terrain: &mut Terrain,
    picture: &mut Picture,
) {
    let (palette, origin) = (scene.palette, Point { x: view.x, y: view.y });
    let pane = Pane { group, layer: Some(slot.layer), view, origin, ..scene.layout.panes[0] };
    let cell = view.width / f64::from(scene.grid.size().columns());
    let layout = Layout { cell, panes: vec![pane], ..*scene.layout };
    let scene = &Scene { layout: &layout, small: true, ..*scene };
    picture.clip(Some(view));
    if cell >= 1.0 {
        ground::draw_image(scene, &pane, picture);
        route::draw_thread(scene, &pane, picture);
    } else {
        overview::draw(scene, &pane, SHARE, terrain, picture);
    }
    for (place, sign) in scene.landmarks(&pane).filter(|found| !found.1.is_spent()) {
        let (centre, side) = (layout.square(&pane, place).centre(), cell.max(3.0));
        let radius = if sign.glyph == Glyph::Door { 0.0 } else { side / 2.0 };
        picture.fill(Rect::around(centre, side, side), radius, sign.colour);
    }
    picture.clip(None);
    picture.outline(view.inset(-0.5), 0.0, Pen::solid(palette.edge(), 1.0));
}
