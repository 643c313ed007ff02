//! Mouse, pen and fingers: painting, dragging an end, panning, pinching and tapping.

use super::{App, Phase, editing::Effect};
use crate::{
    maze::{Cell, Editor, Tile},
    view::{Hit, Point},
};

/// A press that moves less than this is a tap.
const TAP_SLACK: f64 = 6.0;

#[derive(Clone, Copy, Debug, Default)]
enum Gesture {
    #[default]
    None,
    Stroke {
        effect: Effect,
        pane: usize,
        last: Cell,
    },
    /// `tap` is where it began, for as long as it could still be a tap.
    Pan {
        tap: Option<Point>,
    },
}

#[derive(Debug, Default)]
pub(super) struct Pointers {
    /// At most two, by id.
    down: Vec<(i32, Point)>,
    gesture: Gesture,
    /// The cell of an end that was pressed and hasn't moved.
    held_end: Option<Cell>,
}

impl Pointers {
    pub fn forget(&mut self) {
        *self = Self::default();
    }
}

impl App {
    pub(super) fn pointer(&mut self, id: i32, phase: Phase, point: Point) {
        if !(point.x.is_finite() && point.y.is_finite()) {
            return;
        }
        let index = self.pointers.down.iter().position(|down| down.0 == id);
        match (phase, index) {
            (Phase::Press | Phase::PressToErase | Phase::PressToPan, None) => {
                self.press(id, phase, point);
            }
            (Phase::Move, Some(index)) => self.drag(index, point),
            (Phase::Move, None) => {
                self.hovered = self.layout().hit(point).map(|hit| (hit.cell, hit.layer));
            }
            (Phase::Release | Phase::Cancel, Some(index)) => {
                self.release(index, phase == Phase::Release);
            }
            (Phase::Cancel, None) => self.hovered = None,
            _ => {}
        }
    }

    fn press(&mut self, id: i32, phase: Phase, point: Point) {
        if self.pointers.down.len() == 2 {
            return;
        }
        self.pointers.down.push((id, point));
        if self.pointers.down.len() == 2 {
            // The first finger of a pinch lands a moment early, and must leave no paint.
            if self.editor.in_stroke() {
                self.edit(Editor::cancel_stroke);
            }
            (self.pointers.gesture, self.pointers.held_end) = (Gesture::Pan { tap: None }, None);
            return;
        }
        self.editor.end_stroke();
        self.pointers.gesture = Gesture::Pan { tap: (phase == Phase::Press).then_some(point) };
        let Some(Hit { pane, cell, .. }) =
            self.layout().hit(point).filter(|_| self.walking.is_none() && !self.settings.read_only)
        else {
            return;
        };
        let effect = match (phase, self.grid().end_at(cell).or_else(|| self.end_near(point))) {
            (Phase::PressToErase, _) => Some(Effect::Paint(Tile::Open)),
            (Phase::Press, Some(end)) => {
                self.pointers.held_end = Some(self.grid().end(end));
                self.pointers.gesture =
                    Gesture::Stroke { effect: Effect::Place(end), pane, last: cell };
                return;
            }
            (Phase::Press, None) => self.settings.tool.effect(),
            _ => None,
        };
        if let Some(effect) = effect {
            self.pointers.gesture = Gesture::Stroke { effect, pane, last: cell };
            self.stroke(effect, cell, cell);
        }
    }

    /// From afar an end's disc is larger than its cell, and all of it can be grabbed.
    fn end_near(&self, point: Point) -> Option<crate::maze::End> {
        let (layout, grid) = (self.layout(), self.grid());
        let under = |&cell: &Cell| {
            layout.panes.iter().any(|pane| layout.square(pane, cell).centre().distance(point) < 7.0)
        };
        grid.end_at([grid.start(), grid.target()].into_iter().find(under)?)
    }

    fn drag(&mut self, index: usize, point: Point) {
        let layout = self.layout();
        let from = std::mem::replace(&mut self.pointers.down[index].1, point);
        if let Some(&(_, other)) = self.pointers.down.get(1 - index) {
            let middle = point.towards(other, 0.5);
            self.aim(layout.panned(from.towards(other, 0.5), middle));
            self.aim(self.layout().zoomed(
                point.distance(other).max(1.0) / from.distance(other).max(1.0),
                Some(middle),
            ));
            return;
        }
        match self.pointers.gesture {
            Gesture::Stroke { effect, pane, last } => {
                // A stroke stays in the pane where it began, and pauses while it is outside.
                let Some(view) = layout.panes.get(pane) else { return };
                let cell = layout.nearest_cell(view, point);
                self.pointers.gesture = Gesture::Stroke { effect, pane, last: cell };
                self.hovered = Some((cell, view.layer));
                let outside = !view.view.contains(from) && !view.view.contains(point);
                if cell != last && !(outside && matches!(effect, Effect::Paint(_))) {
                    self.pointers.held_end = None;
                    self.stroke(effect, last, cell);
                }
            }
            Gesture::Pan { tap } => {
                self.pointers.gesture =
                    Gesture::Pan { tap: tap.filter(|tap| tap.distance(point) < TAP_SLACK) };
                self.aim(layout.panned(from, point));
            }
            Gesture::None => {}
        }
    }

    fn release(&mut self, index: usize, completed: bool) {
        self.pointers.down.remove(index);
        if !self.pointers.down.is_empty() {
            return;
        }
        self.editor.end_stroke();
        match (std::mem::take(&mut self.pointers.gesture), self.pointers.held_end.take()) {
            (_, Some(cell)) if completed => self.selected = Some(cell),
            (Gesture::Pan { tap: Some(point) }, _) if completed => self.tap(point),
            _ => {}
        }
    }

    fn tap(&mut self, point: Point) {
        let cell = self.layout().hit(point).map(|hit| hit.cell);
        if self.walking.is_none() {
            self.selected = cell;
        } else if let Some(cell) = cell {
            self.walk(|walking, grid| walking.go_towards(grid, cell));
        }
    }
}
