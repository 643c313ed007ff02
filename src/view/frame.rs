//! Each pane's title and rulers.

use std::ops::Range;

use super::{
    Picture, Point, Scene,
    layout::Pane,
    picture::{Align, Type},
};
use crate::{language::Words, maze::Cell};

pub(super) fn draw(scene: &Scene, picture: &mut Picture) {
    for pane in &scene.layout.panes {
        draw_title(scene, pane, picture);
        draw_rulers(scene, pane, picture);
    }
}

fn draw_title(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let (palette, scale, group) =
        (scene.palette, scene.layout.lettering, &scene.groups[pane.group]);
    let line =
        |above: f64| Point { x: pane.view.x, y: pane.view.y - (29.0 + 22.0 * above) * scale };
    let next_pane = scene.layout.panes.iter().map(|other| other.view.x).find(|&x| x > pane.view.x);
    let room = next_pane.unwrap_or(scene.layout.stage.width) - pane.view.x - 8.0;
    let (puzzle, language) = (scene.puzzle(), scene.language);
    let heading =
        |colour| Type { align: Align::Left, room, ..Type::new(16.0 * scale, colour).bold() };
    if scene.groups.len() > 1 && pane.shows(0) {
        picture.text(&group.algorithm.row().name.get(language), line(1.0), heading(palette.ink));
    }
    let aside = Type { align: Align::After, room, ..Type::new(13.0 * scale, palette.muted) };
    let Some(layer) = pane.layer else {
        let title = Words { en: "All layers", zh: "所有层" };
        let bands = Words { en: "a band for each in each cell", zh: "每格中每层各占一条" };
        picture.text(
            &puzzle.wording("pane.merged", title, language),
            line(0.0),
            heading(palette.ink),
        );
        picture.text(&puzzle.wording("pane.halves", bands, language), line(0.0), aside);
        return;
    };
    picture.text(&puzzle.layer(layer).title.get(language), line(0.0), heading(scene.strong(layer)));
    let mut closed = puzzle.tiles().filter(|&tile| !scene.is_open(pane, tile));
    if let Some(closed) = closed.find_map(|tile| puzzle.tile(tile).look.closed.as_ref()) {
        picture.text(&closed.get(language), line(0.0), aside);
    }
}

fn draw_rulers(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let (layout, view) = (scene.layout, pane.view);
    let style = Type::new(11.0 * layout.lettering, scene.palette.muted);
    let (rows, columns) = layout.visible(pane);
    let numbered = |lines: Range<u16>, room: f64| {
        let round = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
        let every = round
            .into_iter()
            .find(|&every| f64::from(every) * layout.cell >= room * layout.lettering);
        lines.filter(move |line| {
            every.is_some_and(|every| (line + scene.count_from).is_multiple_of(every))
        })
    };
    let digits = f64::from(columns.end.ilog10() + 1);
    for column in numbered(columns, digits * 7.0 + if layout.is_overview() { 20.0 } else { 6.0 }) {
        let x = layout.square(pane, Cell::new(0, column)).centre().x;
        if (view.x..=view.x + view.width).contains(&x) {
            let x = x.min(layout.stage.width - digits * 4.0 * layout.lettering);
            picture.text(
                &(column + scene.count_from),
                Point { x, y: view.y - 8.0 * layout.lettering },
                style,
            );
        }
    }
    for row in numbered(rows, if layout.is_overview() { 34.0 } else { 14.0 }) {
        let y = layout.square(pane, Cell::new(row, 0)).centre().y;
        if (view.y..=view.y + view.height).contains(&y) {
            let style = Type { align: Align::Right, ..style };
            picture.text(&(row + scene.count_from), Point { x: view.x - 5.0, y }, style);
        }
    }
}
