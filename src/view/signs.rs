//! Keys, doors and the like on the cells of a pane.

use super::{
    Picture, Rect, Scene,
    ground::{LARGE_CELL, tile_shape},
    layout::Pane,
};
use crate::{maze::Cell, puzzle::Tile};

/// A smaller cell has room for a sign or a time.
pub(super) const ROOM_FOR_BOTH: f64 = 38.0;
/// From afar, so few signs are drawn larger than their cells, with their letters.
const MOST_ENLARGED: usize = 60;

/// It makes way for a time by moving into a corner.
pub(super) fn draw(
    scene: &Scene,
    pane: &Pane,
    (cell, tile): (Cell, Tile),
    timed: bool,
    picture: &mut Picture,
) {
    let Some(sign) = scene.sign(pane, tile) else { return };
    let shape = tile_shape(scene, pane, cell).0;
    let mut square = shape.scaled(if shape.width >= LARGE_CELL { 0.74 } else { 0.9 });
    if timed {
        let side = (shape.width * 0.36).max(13.0).round();
        let y =
            if scene.band_count(pane) > 1 { shape.centre().y - side / 2.0 } else { shape.y + 2.0 };
        square = Rect { x: shape.x + 2.0, y, width: side, height: side };
        picture.fill(square.inset(-0.5), square.width * 0.22, scene.palette.ground);
    } else if scene.entry_in(pane, cell, scene.layers_in(pane)).is_some() {
        sign.draw_halo(square, scene.palette, picture);
    }
    sign.draw(square, scene.palette, picture);
}

/// Where cells are too small for glyphs, the few signs that still matter in a layer.
pub(super) fn draw_landmarks(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let few = scene.census.landmarks.len() <= MOST_ENLARGED;
    let roomy = few && pane.view.width.max(pane.view.height) >= 260.0;
    let side = scene.layout.cell.max(if roomy { 14.0 } else { 7.0 }).round();
    for (cell, sign) in scene.landmarks(pane) {
        let square = Rect::around(scene.layout.square(pane, cell).centre(), side, side);
        sign.draw_halo(square, scene.palette, picture);
        sign.draw(square, scene.palette, picture);
    }
}
