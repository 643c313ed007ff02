//! Where the panes go on the stage, and which cell lies under a point. Lengths are CSS pixels.

use std::ops::Range;

use serde::Deserialize;

use super::{Camera, Point, Rect};
use crate::{
    maze::{Cell, Size},
    puzzle::Layer,
    rules::FEW_LAYERS,
};

/// Below this, a time of two digits doesn't fit.
const DETAILED_CELL: f64 = 15.0;
/// Below this, the maze is drawn from blocks of cells.
const NEAR_CELL: f64 = 6.0;
/// Smaller cells than `DETAILED_CELL` have glyphs only while so few are in view.
const MOST_SMALL_GLYPHS: f64 = 4000.0;
const MARGIN: f64 = 8.0;
const GAP: f64 = 22.0;
/// The width that a title would like, however narrow its pane.
const TITLE_WIDTH: f64 = 170.0;
/// The same for the strip.
const STRIP_WIDTH: f64 = 640.0;
const LEAST_TITLE_WIDTH: f64 = 56.0;
const LARGEST_FITTED_CELL: f64 = 128.0;
const LARGEST_CELL: f64 = 160.0;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stage {
    pub width: f64,
    pub height: f64,
    /// Device pixels for each CSS pixel.
    pub ratio: f64,
}

/// What must be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrangement {
    pub size: Size,
    /// Searches side by side.
    pub groups: usize,
    pub panes: Panes,
}

/// The panes of each search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panes {
    /// One for each of the first so many of these layers.
    Apart([Layer; FEW_LAYERS], usize),
    Merged,
    /// A merged one and this layer's, over a strip of thumbnails.
    Focus(Layer),
}

impl Panes {
    pub fn apart(layers: &[Layer]) -> Self {
        Self::Apart(std::array::from_fn(|index| layers[index % layers.len()]), layers.len())
    }

    fn count(self) -> usize {
        match self {
            Self::Apart(_, count) => count,
            Self::Merged => 1,
            Self::Focus(_) => 2,
        }
    }

    fn layer(self, index: usize) -> Option<Layer> {
        match self {
            Self::Apart(layers, _) => Some(layers[index]),
            Self::Focus(layer) if index == 1 => Some(layer),
            _ => None,
        }
    }

    /// A maze of one layer has nothing to tell apart.
    pub(super) fn has_titles(self) -> bool {
        !matches!(self, Self::Apart(_, 1))
    }
}

/// Room for thumbnails, under the panes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strip {
    pub area: Rect,
    /// The height of its heading.
    pub heading: f64,
    /// A cell's side in a thumbnail.
    pub cell: f64,
}

impl Strip {
    /// Its place is still to be set.
    fn new(stage: Stage, size: Size, lettering: f64) -> Self {
        let (rows, columns) = (f64::from(size.rows()), f64::from(size.columns()));
        let tallest = (stage.height * 0.125).clamp(30.0, 68.0 * lettering);
        let cell = (tallest / rows).min(1.6 * tallest / columns).min(DETAILED_CELL - 1.0);
        // Whole device pixels keep the cells even, where that costs little room.
        let pixels = cell * stage.ratio;
        let cell = if pixels >= 1.75 { (pixels + 0.25).floor() / stage.ratio } else { cell };
        let heading = (26.0 * lettering).round();
        let height = heading + (cell * rows).max(20.0) + 17.0 * lettering;
        Self { area: Rect { x: 0.0, y: 0.0, width: 0.0, height }, heading, cell }
    }
}

/// One drawing of the maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pane {
    pub group: usize,
    /// `None` when it merges all layers.
    pub layer: Option<Layer>,
    /// Whether it is its search's first.
    pub leads: bool,
    pub view: Rect,
    /// Where the maze's top left corner falls.
    pub origin: Point,
    /// Where its title begins.
    pub title: Point,
    /// Whether its rows and its columns are numbered. Only the outer edges are, where no arc passes.
    pub rulers: (bool, bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub pane: usize,
    pub cell: Cell,
    pub layer: Option<Layer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub stage: Stage,
    pub arrangement: Arrangement,
    /// The camera, brought within its bounds.
    pub camera: Camera,
    /// A cell's side.
    pub cell: f64,
    /// The size of titles and rulers. It grows on a projector-sized stage.
    pub lettering: f64,
    pub panes: Vec<Pane>,
    pub strip: Option<Strip>,
    /// Around all panes, with their titles, rulers and strip.
    pub bounds: Rect,
}

/// One way to set the panes out, row by row.
#[derive(Clone, Copy)]
struct Tiling {
    across: usize,
    down: usize,
    /// The rows that one search takes up.
    rows_each: usize,
    /// Room for the rows' ruler, the columns' ruler, a title and a search's name.
    left: f64,
    ruler: f64,
    title: f64,
    name: f64,
}

impl Tiling {
    /// `None` if a search would begin in the middle of a row and end in another, or two places stay empty.
    fn new(arrangement: Arrangement, across: usize, lettering: f64) -> Option<Self> {
        let (groups, layers) = (arrangement.groups, arrangement.panes.count());
        let digits = f64::from(arrangement.size.rows().ilog10() + 1);
        let name = if groups > 1 { 19.0 } else { 0.0 };
        let title = if arrangement.panes.has_titles() { 18.0 } else { 0.0 };
        let [left, ruler, title, name] =
            [7.0 * digits + 7.0, 17.0, title, name].map(|length| length * lettering);
        let (down, rows_each) = ((groups * layers).div_ceil(across), layers.div_ceil(across));
        let is_full = down * across <= groups * layers + 1;
        (groups == 1 && is_full || across.is_multiple_of(layers) || layers.is_multiple_of(across))
            .then_some(Self { across, down, rows_each, left, ruler, title, name })
    }

    /// A search's second and last row has its titles below, out of the way of arcs.
    fn is_titled_below(self, row: usize) -> bool {
        self.rows_each == 2 && row % 2 == 1
    }

    /// Where a pane's view begins, from the top left corner of them all.
    fn offset(self, row: usize, column: usize, (width, height): (f64, f64)) -> Point {
        let titles = row + usize::from(!self.is_titled_below(row));
        Point {
            x: self.left + column as f64 * (width + GAP),
            y: row as f64 * (height + GAP / 2.0)
                + titles as f64 * self.title
                + (row / self.rows_each + 1) as f64 * (self.name + self.ruler),
        }
    }

    /// The width and height of all panes, with views of this size.
    fn span(self, view: (f64, f64)) -> (f64, f64) {
        let last = self.offset(self.down - 1, self.across - 1, view);
        let foot = if self.is_titled_below(self.down - 1) { self.title } else { 0.0 };
        (last.x + view.0, last.y + view.1 + foot)
    }

    /// The largest view that each pane can have.
    fn room(self, stage: Stage) -> (f64, f64) {
        let (width, height) = self.span((0.0, 0.0));
        let share = |length: f64, panes: usize| ((length - 2.0 * MARGIN) / panes as f64).max(1.0);
        (share(stage.width - width, self.across), share(stage.height - height, self.down))
    }
}

impl Layout {
    pub fn new(stage: Stage, arrangement: Arrangement, camera: Camera) -> Self {
        let (rows, columns) =
            (f64::from(arrangement.size.rows()), f64::from(arrangement.size.columns()));
        let lettering = (stage.width.min(stage.height * 1.5) / 950.0).clamp(1.0, 1.6);
        let layers = arrangement.panes.count();
        let strip = matches!(arrangement.panes, Panes::Focus(_))
            .then(|| Strip::new(stage, arrangement.size, lettering));
        let above =
            Stage { height: stage.height - strip.map_or(0.0, |it| it.area.height), ..stage };
        let count = arrangement.groups * layers;
        let fitted = |tiling: &Tiling| {
            let (width, height) = tiling.room(above);
            (width / columns).min(height / rows).min(LARGEST_FITTED_CELL * lettering)
        };
        // Cells of half the size are better than titles with no room.
        let merit = |tiling: &Tiling| {
            fitted(tiling) * if tiling.room(above).0 < LEAST_TITLE_WIDTH { 0.4 } else { 1.0 }
        };
        // Of equally good tilings, the last and widest wins.
        let tiling = (1..=count)
            .filter_map(|across| Tiling::new(arrangement, across, lettering))
            .max_by(|a, b| merit(a).total_cmp(&merit(b)))
            .expect("there is a pane");

        let zoom = camera.zoom.min(LARGEST_CELL / fitted(&tiling)).max(1.0);
        let cell = fitted(&tiling) * zoom;
        // Whole device pixels keep tiles sharp and even.
        let cell =
            if cell >= DETAILED_CELL { (cell * stage.ratio).floor() / stage.ratio } else { cell };
        let snap = |length: f64| (length * stage.ratio).round() / stage.ratio;
        let room = tiling.room(above);
        let (width, height) = (room.0.min(cell * columns), room.1.min(cell * rows));
        let within =
            |middle: f64, seen: f64, whole: f64| middle.min(whole - seen / 2.0).max(seen / 2.0);
        let camera = Camera {
            zoom,
            row: within(camera.row, height / cell, rows),
            column: within(camera.column, width / cell, columns),
        };

        let titled = count > 1 || arrangement.panes.has_titles();
        let slot =
            (width.max(room.0.min(if titled { TITLE_WIDTH * lettering } else { 0.0 })), height);
        let span = tiling.span(slot);
        let all =
            Rect::around(Point { x: stage.width / 2.0, y: above.height / 2.0 }, span.0, span.1);
        let panes = (0..count).map(|index| {
            let (row, column) = (index / tiling.across, index % tiling.across);
            let offset = tiling.offset(row, column, slot);
            let view = Rect { x: snap(all.x + offset.x), y: snap(all.y + offset.y), width, height };
            let origin = Point {
                x: snap(view.centre().x - camera.column * cell),
                y: snap(view.centre().y - camera.row * cell),
            };
            let rulers = (column == 0, row % tiling.rows_each == 0);
            let y = if tiling.is_titled_below(row) {
                view.y + height + tiling.title * 0.65
            } else {
                view.y - tiling.title * 0.5 - if rulers.1 { tiling.ruler } else { 0.0 }
            };
            Pane {
                group: index / layers,
                layer: arrangement.panes.layer(index % layers),
                leads: index % layers == 0,
                view,
                origin,
                title: Point { x: view.x, y },
                rulers,
            }
        });
        let strip = strip.map(|strip| {
            let width =
                (all.width - tiling.left).max((stage.width - 4.0 * MARGIN).min(STRIP_WIDTH));
            let x = (all.x + tiling.left).min((stage.width + tiling.left - width) / 2.0);
            Strip { area: Rect { x, y: snap(all.y + all.height), width, ..strip.area }, ..strip }
        });
        let bounds = strip.map_or(all, |Strip { area, .. }| {
            let x = all.x.min(area.x);
            let width = (all.x + all.width).max(area.x + area.width) - x;
            Rect { x, width, height: all.height + area.height, ..all }
        });
        Self {
            stage,
            arrangement,
            camera,
            cell,
            lettering,
            panes: panes.collect(),
            strip,
            bounds: bounds.inset(-MARGIN),
        }
    }

    /// Whether cells are too small for numbers.
    pub fn is_overview(&self) -> bool {
        self.cell < DETAILED_CELL
    }

    pub(super) fn is_far(&self) -> bool {
        self.cell < NEAR_CELL
    }

    /// Whether cells have patterns, emblems and arrows.
    pub fn has_glyphs(&self) -> bool {
        let Rect { width, height, .. } = self.panes[0].view;
        let cells = width * height * self.panes.len() as f64 / self.cell.powi(2);
        !self.is_overview() || self.cell >= 7.0 && cells <= MOST_SMALL_GLYPHS
    }

    /// Whether a merged pane can split each cell between so many layers.
    pub fn has_room_for_bands(&self, layers: Layer) -> bool {
        self.cell >= 4.0 * f64::from(layers)
    }

    pub fn square(&self, pane: &Pane, cell: Cell) -> Rect {
        let x = pane.origin.x + f64::from(cell.column) * self.cell;
        let y = pane.origin.y + f64::from(cell.row) * self.cell;
        Rect { x, y, width: self.cell, height: self.cell }
    }

    /// The rows and the columns of which any part is in view.
    pub fn visible(&self, pane: &Pane) -> (Range<u16>, Range<u16>) {
        let Rect { x, y, width, height } = pane.view;
        let first = self.nearest_cell(pane, Point { x, y });
        let last = self.nearest_cell(pane, Point { x: x + width, y: y + height });
        (first.row..last.row + 1, first.column..last.column + 1)
    }

    /// The cell in view that is nearest to a point anywhere.
    pub fn nearest_cell(&self, pane: &Pane, point: Point) -> Cell {
        let (view, last) = (pane.view, self.arrangement.size.last_cell());
        let line = |at: f64, low: f64, length: f64, origin: f64| {
            (at.min(low + length - 0.01).max(low) - origin) / self.cell
        };
        Cell::new(
            (line(point.y, view.y, view.height, pane.origin.y) as u16).min(last.row),
            (line(point.x, view.x, view.width, pane.origin.x) as u16).min(last.column),
        )
    }

    pub fn hit(&self, point: Point) -> Option<Hit> {
        let (index, pane) =
            self.panes.iter().enumerate().find(|(_, pane)| pane.view.contains(point))?;
        Some(Hit { pane: index, cell: self.nearest_cell(pane, point), layer: pane.layer })
    }
}
