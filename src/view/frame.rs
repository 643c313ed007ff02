//! Each pane's title, rulers and edge.

use std::ops::Range;

use super::{
    Picture, Point, Scene,
    ground::LARGE_CELL,
    layout::{Pane, Panes},
    picture::{Align, Pen, SMALLEST_TYPE, Type},
};
use crate::{language::Words, maze::Cell};

pub(super) fn draw(scene: &Scene, picture: &mut Picture) {
    for pane in &scene.layout.panes {
        // Small cells have no gaps to show where the maze ends.
        if scene.layout.cell < LARGE_CELL {
            picture.outline(pane.view.inset(-0.5), 0.0, Pen::solid(scene.palette.edge(), 1.0));
        }
        if let (Panes::Focus(_), Some(layer)) = (scene.layout.arrangement.panes, pane.layer) {
            // The same frame as around its thumbnail.
            picture.outline(pane.view.inset(-1.5), 3.0, Pen::solid(scene.strong(layer), 2.5));
        }
        draw_title(scene, pane, picture);
        draw_rulers(scene, pane, picture);
    }
}

fn draw_title(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let (palette, scale, group) =
        (scene.palette, scene.layout.lettering, &scene.groups[pane.group]);
    let (puzzle, language, at) = (scene.puzzle(), scene.language, pane.title);
    let room_before = |stops: &dyn Fn(&Pane) -> bool| {
        let mut later = scene.layout.panes.iter().filter(|other| other.view.x > at.x);
        later.find(|other| stops(other)).map_or(scene.layout.stage.width, |next| next.view.x)
            - at.x
            - 6.0
    };
    let room = room_before(&|_| true);
    let heading =
        |colour| Type { align: Align::Left, room, ..Type::new(14.0 * scale, colour).bold() };
    let titled = scene.layout.arrangement.panes.has_titles();
    if scene.groups.len() > 1 && pane.leads {
        let room =
            room_before(&|other| other.group != pane.group && other.title.y <= at.y && other.leads);
        let (name, above) =
            (scene.group_name(pane.group), at.y - scale * if titled { 19.0 } else { 10.0 });
        picture.text(&name, Point { y: above, ..at }, Type { room, ..heading(palette.ink) });
    }
    if !titled {
        return;
    }
    let aside = Type { align: Align::After, room, ..Type::new(12.0 * scale, palette.muted) };
    let Some(layer) = pane.layer else {
        let title = Words { en: "All layers", zh: "所有层" };
        picture.text(&puzzle.wording("pane.merged", title, language), at, heading(palette.ink));
        let (key, how) = if scene.band_count(pane) > 1 {
            ("pane.halves", Words { en: "a band for each in each cell", zh: "每格中每层各占一条" })
        } else {
            (
                "pane.first",
                Words {
                    en: "each cell shows the first to arrive", zh: "每格显示最先到达的"
                },
            )
        };
        picture.text(&puzzle.wording(key, how, language), at, aside);
        return;
    };
    let colour = scene.strong(layer).mix(palette.bright(puzzle, layer), 110);
    picture.text(&puzzle.layer_title(layer, language), at, heading(colour));
    let remark = match group.opening {
        Some(opening) if opening.to.layer == layer => {
            Some(Words { en: "a new layer", zh: "新的一层" })
        }
        _ => scene.is_unreached(pane).then_some(Words { en: "not reached", zh: "尚未到达" }),
    };
    if let Some(remark) = remark {
        return picture.text(&remark.get(language), at, aside);
    }
    let mut closed = puzzle.tiles().filter(|&tile| !scene.is_open(pane, tile));
    if let Some(closed) = closed.find_map(|tile| puzzle.tile(tile).look.closed.as_ref()) {
        picture.text(&closed.get(language), at, aside);
    }
}

fn draw_rulers(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let (layout, view) = (scene.layout, pane.view);
    let style = Type::new(SMALLEST_TYPE * layout.lettering, scene.palette.muted);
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
        if pane.rulers.1 && (view.x..=view.x + view.width).contains(&x) {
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
        if pane.rulers.0 && (view.y..=view.y + view.height).contains(&y) {
            let style = Type { align: Align::Right, ..style };
            picture.text(&(row + scene.count_from), Point { x: view.x - 5.0, y }, style);
        }
    }
}
