//! The stage, the camera, and the cells that the user points at.

use crate::{
    maze::{Cell, Direction},
    puzzle::Layer,
    view::{Arrangement, Camera, Layout, Point, Stage},
};

pub(super) struct Viewport {
    stage: Stage,
    arrangement: Arrangement,
    camera: Camera,
    hovered: Option<(Cell, Option<Layer>)>,
    selected: Option<Cell>,
}

impl Viewport {
    pub fn new(stage: Stage, arrangement: Arrangement) -> Self {
        Self { stage, arrangement, camera: Camera::FIT, hovered: None, selected: None }
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.stage, self.arrangement, self.camera)
    }

    pub fn hovered(&self) -> Option<(Cell, Option<Layer>)> {
        self.hovered
    }

    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub fn set_stage(&mut self, stage: Stage) {
        let lengths = [stage.width, stage.height, stage.ratio];
        if lengths.iter().all(|length| (0.1..=20_000.0).contains(length)) {
            self.stage = stage;
        }
    }

    /// A maze of another size starts afresh.
    pub fn arrange(&mut self, arrangement: Arrangement) {
        if arrangement.size == self.arrangement.size {
            self.arrangement = arrangement;
        } else {
            *self = Self::new(self.stage, arrangement);
        }
    }

    pub fn aim(&mut self, camera: Camera) {
        if [camera.zoom, camera.row, camera.column].iter().all(|number| number.is_finite()) {
            self.camera = Layout::new(self.stage, self.arrangement, camera).camera;
        }
    }

    pub fn zoom(&mut self, factor: f64, about: Option<Point>) {
        self.aim(self.layout().zoomed(factor, about));
    }

    pub fn pan(&mut self, from: Point, to: Point) {
        self.aim(self.layout().panned(from, to));
    }

    pub fn reveal(&mut self, cell: Cell) {
        self.aim(self.layout().revealing(cell));
    }

    /// Reveals a cell, near enough to read it.
    pub fn approach(&mut self, cell: Cell) {
        self.aim(self.layout().close_to(cell));
    }

    /// The camera as a link holds it.
    pub fn link_zoom(&self) -> Option<[u32; 3]> {
        let Camera { zoom, row, column } = self.layout().camera;
        let numbers = [zoom * 100.0, row * 10.0, column * 10.0];
        (zoom > 1.0).then(|| numbers.map(|number| number.round() as u32))
    }

    pub fn set_link_zoom(&mut self, numbers: Option<[u32; 3]>) {
        self.aim(numbers.map_or(Camera::FIT, |numbers| {
            let [zoom, row, column] = numbers.map(f64::from);
            Camera { zoom: zoom / 100.0, row: row / 10.0, column: column / 10.0 }
        }));
    }

    pub fn hover(&mut self, hovered: Option<(Cell, Option<Layer>)>) {
        self.hovered = hovered;
    }

    pub fn select(&mut self, cell: Option<Cell>) {
        self.selected = cell.filter(|&cell| self.arrangement.size.contains(cell));
    }

    pub fn select_and_reveal(&mut self, cell: Option<Cell>) {
        self.select(cell);
        if let Some(cell) = self.selected {
            self.reveal(cell);
        }
    }

    /// With no selection, the cursor sets out from `home`.
    pub fn move_cursor(&mut self, direction: Option<Direction>, home: Cell) {
        let from = self.selected.unwrap_or(home);
        let to = direction.map(|direction| from.towards(direction));
        self.select_and_reveal(to.filter(|&to| self.arrangement.size.contains(to)).or(Some(from)));
    }
}
