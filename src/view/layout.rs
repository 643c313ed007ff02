//! Where the panes go on the stage, and which cell lies under a point. Lengths are CSS pixels.

use std::ops::Range;

use serde::Deserialize;

use super::Camera;
use crate::{
    maze::{Cell, Size},
    rules::Layer,
};

/// Below this, tiles give way to one pixel buffer.
const DETAILED_CELL: f64 = 14.0;
const MARGIN: f64 = 8.0;
const GAP: f64 = 12.0;
const LARGEST_FITTED_CELL: f64 = 96.0;
const LARGEST_CELL: f64 = 160.0;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stage {
    pub width: f64,
    pub height: f64,
    /// Device pixels for each CSS pixel.
    pub ratio: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn towards(self, other: Self, part: f64) -> Self {
        Self { x: self.x + (other.x - self.x) * part, y: self.y + (other.y - self.y) * part }
    }

    pub fn distance(self, other: Self) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        Self { x: centre.x - width / 2.0, y: centre.y - height / 2.0, width, height }
    }

    pub fn centre(self) -> Point {
        Point { x: self.x + self.width / 2.0, y: self.y + self.height / 2.0 }
    }

    pub fn inset(self, by: f64) -> Self {
        Self::around(self.centre(), self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.x + self.width).contains(&point.x)
            && (self.y..self.y + self.height).contains(&point.y)
    }
}

/// What must be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrangement {
    pub size: Size,
    /// Searches side by side.
    pub groups: usize,
    /// Panes for each, or `None` for one that merges all layers.
    pub layers: Option<Layer>,
}

/// One drawing of the maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pane {
    pub group: usize,
    /// `None` when it merges all layers.
    pub layer: Option<Layer>,
    pub view: Rect,
    /// Where the maze's top left corner falls.
    pub origin: Point,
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
    /// Around all panes, with their titles and rulers.
    pub bounds: Rect,
}

impl Layout {
    pub fn new(stage: Stage, arrangement: Arrangement, camera: Camera) -> Self {
        let (rows, columns) =
            (f64::from(arrangement.size.rows()), f64::from(arrangement.size.columns()));
        let lettering = (stage.width.min(stage.height * 1.5) / 950.0).clamp(0.85, 1.6);
        let digits = f64::from(arrangement.size.rows().ilog10() + 1);
        let titles = if arrangement.groups > 1 { 2.0 } else { 1.0 };
        let (left, top) = ((7.0 * digits + 7.0) * lettering, (22.0 * titles + 18.0) * lettering);
        let layers = usize::from(arrangement.layers.unwrap_or(1));
        let count = arrangement.groups * layers;

        let room = |across: usize| {
            let share =
                |length: f64, parts: usize| (length - 2.0 * MARGIN + GAP) / parts as f64 - GAP;
            (
                (share(stage.width, across) - left).max(1.0),
                (share(stage.height, count / across) - top).max(1.0),
            )
        };
        let fitted = |across| {
            (room(across).0 / columns)
                .min(room(across).1 / rows)
                .min(LARGEST_FITTED_CELL * lettering.max(1.0))
        };
        // Of equally good arrangements, the last and widest wins.
        let choices = (1..=count).filter(|&across| count.is_multiple_of(across));
        let across = choices.max_by(|&a, &b| fitted(a).total_cmp(&fitted(b))).unwrap_or(1);

        let snap = |length: f64| (length * stage.ratio).round() / stage.ratio;
        let zoom = camera.zoom.min(LARGEST_CELL / fitted(across)).max(1.0);
        let cell = fitted(across) * zoom;
        // Whole device pixels keep tiles sharp and even.
        let cell =
            if cell >= DETAILED_CELL { (cell * stage.ratio).floor() / stage.ratio } else { cell };
        let (width, height) = (room(across).0.min(cell * columns), room(across).1.min(cell * rows));
        let within =
            |middle: f64, seen: f64, whole: f64| middle.min(whole - seen / 2.0).max(seen / 2.0);
        let camera = Camera {
            zoom,
            row: within(camera.row, height / cell, rows),
            column: within(camera.column, width / cell, columns),
        };

        let down = count / across;
        let corner = |length: f64, parts: usize, each: f64| {
            (length - (parts as f64 * (each + GAP) - GAP)) / 2.0
        };
        let panes = (0..count).map(|index| {
            // Two searches in a square stand side by side, each with its layers stacked.
            let (row, column) = (index % down, index / down);
            let x = corner(stage.width, across, left + width)
                + column as f64 * (left + width + GAP)
                + left;
            let y =
                corner(stage.height, down, top + height) + row as f64 * (top + height + GAP) + top;
            let view = Rect { x: snap(x), y: snap(y), width, height };
            let origin = Point {
                x: snap(view.centre().x - camera.column * cell),
                y: snap(view.centre().y - camera.row * cell),
            };
            Pane {
                group: index / layers,
                layer: arrangement.layers.map(|_| (index % layers) as Layer),
                view,
                origin,
            }
        });
        let span = |parts: usize, each: f64| parts as f64 * (each + GAP) - GAP + 2.0 * MARGIN;
        let middle = Point { x: stage.width / 2.0, y: stage.height / 2.0 };
        let bounds = Rect::around(middle, span(across, left + width), span(down, top + height));
        Self { stage, arrangement, camera, cell, lettering, panes: panes.collect(), bounds }
    }

    /// Whether cells are too small for tiles and numbers.
    pub fn is_overview(&self) -> bool {
        self.cell < DETAILED_CELL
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

    /// The camera after zooming about a point, or about the middle of the view.
    pub fn zoomed(&self, factor: f64, about: Option<Point>) -> Camera {
        let zoomed = Self::new(
            self.stage,
            self.arrangement,
            Camera { zoom: self.camera.zoom * factor, ..self.camera },
        );
        let Some((point, hit)) = about.and_then(|point| Some((point, self.hit(point)?))) else {
            return zoomed.camera;
        };
        let (origin, centre) = (self.panes[hit.pane].origin, zoomed.panes[hit.pane].view.centre());
        Camera {
            zoom: zoomed.camera.zoom,
            row: (point.y - origin.y) / self.cell + (centre.y - point.y) / zoomed.cell,
            column: (point.x - origin.x) / self.cell + (centre.x - point.x) / zoomed.cell,
        }
    }

    /// The camera after dragging the maze from one point to another.
    pub fn panned(&self, from: Point, to: Point) -> Camera {
        let Camera { zoom, row, column } = self.camera;
        Camera {
            zoom,
            row: row - (to.y - from.y) / self.cell,
            column: column - (to.x - from.x) / self.cell,
        }
    }

    /// The camera after the least move that shows a cell with some room around it.
    pub fn revealing(&self, cell: Cell) -> Camera {
        let view = self.panes[0].view;
        let near = |middle: f64, line: u16, length: f64| {
            let (line, slack) = (f64::from(line) + 0.5, (length / self.cell / 2.0 - 2.5).max(0.0));
            middle.min(line + slack).max(line - slack)
        };
        let Camera { zoom, row, column } = self.camera;
        Camera {
            zoom,
            row: near(row, cell.row, view.height),
            column: near(column, cell.column, view.width),
        }
    }

    /// Like [`Self::revealing`], but first zooms in on the cell if cells are too small to read.
    pub fn close_to(&self, cell: Cell) -> Camera {
        if self.cell >= 20.0 {
            return self.revealing(cell);
        }
        let (row, column) = (f64::from(cell.row) + 0.5, f64::from(cell.column) + 0.5);
        Camera { zoom: self.camera.zoom * 36.0 / self.cell, row, column }
    }
}
