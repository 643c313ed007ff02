//! Moving the camera: zooming, panning and bringing a cell into view.

use super::{Camera, Layout, Point};
use crate::maze::Cell;

impl Layout {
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
