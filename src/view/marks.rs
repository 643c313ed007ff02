//! What sits on top at every zoom: the ends, the current state, pointers and Applese itself.

use std::ops::Range;

use super::{
    Picture, Rect, Scene, Shown, Walker,
    arc::Arc,
    ground::tile_shape,
    layout::{Pane, Panes},
    picture::{Pen, SMALLEST_TYPE, Type},
    route::{is_leap, switch_arc},
    tiles,
};
use crate::{
    maze::{Cell, End},
    puzzle::Glyph,
    rules::{Hop, MoveKind, Node},
};

/// The least size of a mark, so that it can be found from afar.
const SMALLEST_MARK: f64 = 16.0;
/// More starts and targets than this would cover the view.
const MOST_ENDS: usize = 4000;

pub(super) fn draw(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let (palette, marks, side) = (scene.palette, &scene.marks, scene.layout.cell);
    let search = scene.groups[pane.group].search.as_ref();
    // From afar a mark is larger than its cell, and may hang over the maze's edge.
    picture.clip(Some(pane.view.inset(if scene.layout.is_overview() {
        -SMALLEST_MARK * 0.8
    } else {
        0.0
    })));
    let (rows, columns) = scene.layout.visible(pane);
    // A mark just outside the view still hangs into it.
    let margin = (SMALLEST_MARK / side) as u16 + 1;
    let near = |line: u16, lines: &Range<u16>| {
        line + margin >= lines.start && line < lines.end.saturating_add(margin)
    };
    let few = scene.grid.all_ends().nth(2).is_none();
    let ends = scene
        .grid
        .all_ends()
        .filter(|(_, cell)| few || near(cell.row, &rows) && near(cell.column, &columns));
    for (end, cell) in ends.take(MOST_ENDS) {
        let colour = if end == End::Start { palette.start } else { palette.target };
        let letter = scene.puzzle().end_letter(end);
        let mut centre = tile_shape(scene, pane, cell).0.centre();
        let mut diameter = (side * 0.58).max(SMALLEST_MARK.min(side.max(15.0)));
        if End::BOTH.iter().all(|&end| scene.grid.is_end(end, cell)) {
            diameter *= 0.7;
            centre.x += diameter * if end == End::Start { -0.56 } else { 0.56 };
        }
        // The rim sets it off from a shade of the same lightness.
        picture.disc(centre, diameter + (side * 0.05).max(2.0), palette.on_strong);
        picture.disc(centre, diameter, colour);
        let font = (diameter * 0.62).floor().max(SMALLEST_TYPE);
        picture.text(&letter, centre, Type::new(font, palette.on_strong).bold());
        let Some(shown) = search else { continue };
        for entry in scene.bands(pane).filter_map(|layers| scene.entry_in(pane, cell, layers)) {
            tiles::draw_time(scene, pane, (shown, entry), &[], picture);
        }
    }

    let width = (side * 0.07).max(2.0);
    let mut ring = |cell: Cell, pen: Pen| {
        let (shape, radius) = tile_shape(scene, pane, cell);
        // It goes around an end's disc, and not over its letter.
        let least = SMALLEST_MARK * if scene.grid.end_at(cell).is_some() { 1.2 } else { 0.7 };
        let side = (shape.width - pen.width / 2.0).max(least);
        let shape = Rect::around(shape.centre(), side, side);
        picture.outline(shape, radius, Pen::solid(palette.ground, pen.width + 2.0));
        picture.outline(shape, radius, pen);
    };
    let in_pane = |node: &Node| pane.shows(node.layer);
    if let Some(node) = search.and_then(Shown::current).filter(in_pane) {
        ring(node.cell, Pen::solid(palette.ink, width));
    }
    if let Some(cell) = marks.selected {
        ring(cell, Pen::solid(palette.target, width));
    }
    let wrong_step = marks.wrong_step.filter(|_| scene.groups[pane.group].algorithm.is_none());
    let alert = wrong_step.or(marks.alert.filter(|_| scene.is_marked(pane))).filter(in_pane);
    for cell in distinct_in_view(scene, pane, marks.to_clear).chain(alert.map(|node| node.cell)) {
        ring(cell, Pen::solid(palette.alert, width * 1.4));
    }
    if let Some((cell, layer)) = marks.pointed {
        // The same cell in the other layer gets a lighter ring, which shows that the two are one.
        let own = layer.is_none_or(|layer| pane.shows(layer));
        ring(
            cell,
            Pen { colour: palette.target, width: width * 0.7, dash: if own { 0.0 } else { width } },
        );
    }
}

/// A line of thousands of cells would otherwise cost each frame as many rings, most on top of each other.
fn distinct_in_view(scene: &Scene, pane: &Pane, cells: &[Cell]) -> impl Iterator<Item = Cell> {
    const LEAST_PIXELS_APART: f64 = 3.0;
    let (rows, columns) = scene.layout.visible(pane);
    let mut last = None;
    cells.iter().copied().filter(move |&cell| {
        let centre = scene.layout.square(pane, cell).centre();
        let is_distinct = rows.contains(&cell.row)
            && columns.contains(&cell.column)
            && last.is_none_or(|last| centre.distance(last) >= LEAST_PIXELS_APART);
        if is_distinct {
            last = Some(centre);
        }
        is_distinct
    })
}

pub(super) fn draw_walkers(scene: &Scene, picture: &mut Picture) {
    for pane in &scene.layout.panes {
        if let Some(walker) = scene.groups[pane.group].walker {
            draw_walker(scene, pane, leg_of(scene, walker), picture);
        }
    }
}

/// A warp is walked in two legs: on to the pad, and through the air.
fn leg_of(scene: &Scene, walker: Walker) -> Walker {
    let Hop { from, to } = walker.hop;
    let legs: Vec<Hop> = scene.census.hops(MoveKind::Warp, from, to).collect();
    let done = walker.part * legs.len() as f64;
    let leg = legs.iter().rev().nth(done as usize).filter(|_| is_leap(walker.hop));
    leg.map_or(walker, |&hop| Walker { hop, part: done.fract() })
}

fn draw_walker(scene: &Scene, pane: &Pane, Walker { hop, part }: Walker, picture: &mut Picture) {
    let layer = if part < 0.5 { hop.from.layer } else { hop.to.layer };
    if !pane.shows(layer) {
        return;
    }
    let switching = hop.from.layer != hop.to.layer;
    let apart = matches!(scene.layout.arrangement.panes, Panes::Apart(..));
    let centre =
        if let Some(arc) = switch_arc(scene, pane.group, hop).filter(|_| switching && apart) {
            arc.at(part)
        } else {
            let [from, to] =
                [hop.from, hop.to].map(|node| scene.layout.square(pane, node.cell).centre());
            let centre =
                if is_leap(hop) { Arc::over(from, to).at(part) } else { from.towards(to, part) };
            if !pane.view.contains(centre) {
                return;
            }
            centre
        };
    // It swells as it switches, so that the change is seen in a merged pane too.
    let swell = if switching { 1.0 + 2.0 * part * (1.0 - part) } else { 1.0 };
    let diameter = (scene.layout.cell * 0.82).max(SMALLEST_MARK * 1.4) * swell;
    picture.disc(centre, diameter, scene.palette.ground);
    picture.disc(centre, diameter * 0.9, scene.strong(layer));
    let glyph = scene.puzzle().layer(layer).glyph.unwrap_or(Glyph::Face);
    picture.glyph(glyph, Rect::around(centre, diameter, diameter), scene.palette.on_strong);
}
