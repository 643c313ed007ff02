//! The overlay that points from each state to its parent.

use super::{Picture, Point, Scene, ground::share, layout::Pane, picture::Pen};
use crate::{rules::MoveKind, search::Entry};

pub(super) fn draw(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let (layout, palette, side) = (scene.layout, scene.palette, scene.layout.cell);
    let wanted = scene.arrows && layout.has_glyphs();
    let Some(shown) = scene.groups[pane.group].search.filter(|_| wanted) else { return };
    // Where cells have times, an arrow keeps to the edge between them.
    let (tail, tip, barb) =
        if scene.has_times(pane) { (0.34, 0.68, 0.1) } else { (-0.25, 0.32, 0.2) };
    let width = if side < 36.0 { 1.0 } else { side * 0.028 };
    // Those on the ground's shades, and those on the queue's colour.
    let mut pieces = [Vec::new(), Vec::new()];
    for (cell, _) in scene.visible_cells(pane) {
        for entry in scene.bands(pane).filter_map(|layers| scene.entry_in(pane, cell, layers)) {
            let recording = shown.moment.recording();
            let Some(parent) = recording.parent(entry).map(Entry::node) else {
                continue;
            };
            let place = share(scene, pane, layout.square(pane, cell), entry.node().layer);
            if entry.changes_layer() {
                let dot = (side * 0.2).max(4.0);
                let corner = Point { x: place.x + side - dot, y: place.y + dot };
                picture.disc(corner, dot * 1.4, palette.ground);
                picture.disc(corner, dot, scene.strong(parent.layer));
            }
            let (from, own) = (place.centre(), layout.square(pane, cell).centre());
            let warped = entry.kind() == Some(MoveKind::Warp);
            let twin = warped.then(|| scene.census.twin(cell)).flatten();
            let to = layout.square(pane, twin.unwrap_or(parent.cell)).centre();
            let length = own.distance(to) / side;
            if length == 0.0 {
                continue;
            }
            let (x, y) = ((to.x - own.x) / length, (to.y - own.y) / length);
            // Between times, a slanting arrow moves out to where it leaves the cell.
            let slants = scene.has_times(pane) && x != 0.0 && y != 0.0;
            let out = if slants { 0.5 * (side / x.abs().max(y.abs()) - 1.0) } else { 0.0 };
            let at = |along: f64, aside: f64| Point {
                x: from.x + x * (along + out) - y * aside,
                y: from.y + y * (along + out) + x * aside,
            };
            let ends = [at(tail, 0.0), at(tip - barb, barb), at(tip - barb, -barb)];
            let on_strong = scene.is_queued(pane, entry) && !scene.has_times(pane);
            pieces[usize::from(on_strong)].extend(ends.map(|end| [end, at(tip, 0.0)]));
        }
    }
    // One long path is slower to paint than many short ones.
    for (pieces, colour) in pieces.iter().zip([palette.ink, palette.on_strong]) {
        pieces.chunks(96).for_each(|pieces| picture.line(pieces, Pen::solid(colour, width)));
    }
}
