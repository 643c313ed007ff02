//! What an edit shows before it is made: the region, a shape's extent, and where a fill would go.

use super::{
    Editing, Picture, Point, Rect, Scene,
    layout::Pane,
    picture::{Pen, Type},
};
use crate::{
    maze::{Area, Cell},
    puzzle::Tile,
};

/// A fill's preview is worked out in every frame, so it looks only this many cells each way.
const FILL_REACH: i16 = 128;

pub(super) fn draw(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let (Editing { region, sketch, fill }, palette) = (scene.marks.editing, scene.palette);
    if let Some((from, tile)) = fill {
        draw_fill(scene, pane, from, tile, picture);
    }
    let Some(area) = region.or(sketch) else { return };
    picture.clip(Some(pane.view.inset(-3.0)));
    let shape = rect(scene, pane, area);
    if region.is_some() {
        picture.outline(shape, 0.0, Pen::solid(palette.ground, 4.0));
        picture.outline(shape, 0.0, Pen { colour: palette.ink, width: 2.0, dash: 7.0 });
    }
    if sketch.is_some() {
        let (view, width) =
            (pane.view, 22.0 + 7.0 * f64::from((area.rows() * area.columns()).ilog10() + 2));
        let centre = Point {
            x: shape.centre().x.min(view.x + view.width - width / 2.0).max(view.x + width / 2.0),
            y: (shape.y - 12.0).max(view.y + 10.0),
        };
        picture.fill(Rect::around(centre, width, 18.0), 9.0, palette.ink);
        let size = format_args!("{}×{}", area.rows(), area.columns());
        picture.text(&size, centre, Type::new(12.0, palette.ground).bold());
    }
}

fn rect(scene: &Scene, pane: &Pane, area: Area) -> Rect {
    let Rect { x, y, width, height } = scene.layout.square(pane, area.first);
    Rect { x, y, width: width * area.columns() as f64, height: height * area.rows() as f64 }
}

/// A stripe of the tile's colour along each row, so that what it would cover still shows.
fn draw_fill(scene: &Scene, pane: &Pane, from: Cell, tile: Tile, picture: &mut Picture) {
    let maze = scene.grid.size();
    let corner = |by| Area::between(from, from).moved_within((by, by), maze).first;
    let near = Area::between(corner(-FILL_REACH), corner(FILL_REACH));
    let Ok(mut patch) = scene.grid.patch(near) else { return };
    let (colour, side) = (scene.palette.tile(scene.puzzle(), tile, true), scene.layout.cell);
    let (rows, _) = scene.layout.visible(pane);
    picture.clip(Some(pane.view));
    patch.flood(from, tile, &mut |run| {
        if rows.contains(&run.first.row) {
            picture.fill(rect(scene, pane, run).inset(side * 0.33), 0.0, colour);
        }
    });
}
