//! Mouse, pen and fingers: painting, dragging an end, panning, pinching and tapping.

use super::{
    command::Phase,
    settings::{Effect, Tool},
    viewport::Viewport,
};
use crate::{
    maze::{Cell, End, Grid},
    puzzle::Tile,
    view::{Hit, Layout, Point},
};

/// A press that moves less than this is a tap. A finger rolls about 10 pixels.
const TAP_SLACK: f64 = 12.0;
/// From afar an end's disc is larger than its cell, and a brush can grab all of it.
const SMALLEST_DISC: f64 = 7.0;
/// In smaller cells a finger cannot aim at an end, so with Select it means to pan.
const FINGERTIP: f64 = 32.0;

/// What a gesture asks of the maze. It moves the camera itself.
pub(super) enum Action {
    /// Ends any stroke, and begins one if there is a cell to change.
    Begin(Option<(Effect, Cell)>),
    Stroke(Effect, Cell, Cell),
    CancelStroke,
    EndStroke,
    Tap(Option<Cell>),
}

#[derive(Clone, Copy, Debug, Default)]
enum Gesture {
    #[default]
    Pan,
    /// A press that has not moved far from here.
    Tap(Point),
    Stroke {
        effect: Effect,
        pane: usize,
        last: Cell,
        /// The cell of an end that was pressed and hasn't moved.
        held: Option<Cell>,
    },
}

#[derive(Debug, Default)]
pub(super) struct Pointers {
    /// At most two, by id.
    down: Vec<(i32, Point)>,
    gesture: Gesture,
}

impl Pointers {
    /// With no tool, the pointer only looks.
    pub fn handle(
        &mut self,
        (id, phase, point): (i32, Phase, Point),
        viewport: &mut Viewport,
        grid: &Grid,
        tool: Option<Tool>,
    ) -> Option<Action> {
        if !(point.x.is_finite() && point.y.is_finite()) {
            return None;
        }
        let layout = viewport.layout();
        match (phase, self.down.iter().position(|down| down.0 == id)) {
            (Phase::Press | Phase::PressToErase | Phase::PressToPan, None)
                if self.down.len() < 2 =>
            {
                self.down.push((id, point));
                return Some(self.press(phase, point, &layout, grid, tool));
            }
            (Phase::Move, Some(index)) => return self.drag(index, point, viewport),
            (Phase::Move, None) => {
                viewport.hover(layout.hit(point).map(|hit| (hit.cell, hit.layer)));
            }
            (Phase::Release | Phase::Cancel, Some(index)) => {
                self.down.remove(index);
                return self.down.is_empty().then(|| self.release(phase, &layout));
            }
            (Phase::Cancel, None) => viewport.hover(None),
            _ => {}
        }
        None
    }

    fn press(
        &mut self,
        phase: Phase,
        point: Point,
        layout: &Layout,
        grid: &Grid,
        tool: Option<Tool>,
    ) -> Action {
        if self.down.len() == 2 {
            // The first finger of a pinch lands a moment early, and must leave no paint.
            self.gesture = Gesture::Pan;
            return Action::CancelStroke;
        }
        self.gesture = if phase == Phase::Press { Gesture::Tap(point) } else { Gesture::Pan };
        let (Some(Hit { pane, cell, .. }), Some(tool)) = (layout.hit(point), tool) else {
            return Action::Begin(None);
        };
        let (effect, held) = match (phase, grabbed_end(point, cell, layout, grid, tool)) {
            (Phase::PressToErase, _) => (Some(Effect::Paint(Tile::GROUND)), None),
            (Phase::Press, Some(end)) => (Some(Effect::Place(end)), Some(grid.end(end))),
            (Phase::Press, None) => (tool.effect(), None),
            _ => (None, None),
        };
        if let Some(effect) = effect {
            self.gesture = Gesture::Stroke { effect, pane, last: cell, held };
        }
        Action::Begin(effect.filter(|_| held.is_none()).map(|effect| (effect, cell)))
    }

    fn drag(&mut self, index: usize, point: Point, viewport: &mut Viewport) -> Option<Action> {
        let from = std::mem::replace(&mut self.down[index].1, point);
        if let Some(&(_, other)) = self.down.get(1 - index) {
            let middle = point.towards(other, 0.5);
            let factor = point.distance(other).max(1.0) / from.distance(other).max(1.0);
            viewport.pan(from.towards(other, 0.5), middle);
            viewport.zoom(factor, Some(middle));
            return None;
        }
        match self.gesture {
            Gesture::Stroke { effect, pane, last, held } => {
                // A stroke stays in the pane where it began, and pauses while it is outside.
                let layout = viewport.layout();
                let view = layout.panes.get(pane)?;
                let cell = layout.nearest_cell(view, point);
                viewport.hover(Some((cell, view.layer)));
                let held = held.filter(|_| cell == last);
                self.gesture = Gesture::Stroke { effect, pane, last: cell, held };
                let outside = !view.view.contains(from) && !view.view.contains(point);
                let paused = outside && matches!(effect, Effect::Paint(_));
                return (cell != last && !paused).then_some(Action::Stroke(effect, last, cell));
            }
            Gesture::Tap(pressed) if pressed.distance(point) < TAP_SLACK => {}
            Gesture::Tap(pressed) => {
                self.gesture = Gesture::Pan;
                viewport.pan(pressed, point);
            }
            Gesture::Pan => viewport.pan(from, point),
        }
        None
    }

    fn release(&mut self, phase: Phase, layout: &Layout) -> Action {
        match (std::mem::take(&mut self.gesture), phase) {
            (Gesture::Stroke { held: Some(cell), .. }, Phase::Release) => Action::Tap(Some(cell)),
            (Gesture::Tap(point), Phase::Release) => {
                Action::Tap(layout.hit(point).map(|hit| hit.cell))
            }
            _ => Action::EndStroke,
        }
    }
}

/// The end that a press in a cell takes hold of. Select takes one only by its disc.
fn grabbed_end(point: Point, cell: Cell, layout: &Layout, grid: &Grid, tool: Tool) -> Option<End> {
    let within = |radius: f64| {
        let near = |&end: &Cell| {
            let mut centres = layout.panes.iter().map(|pane| layout.square(pane, end).centre());
            centres.any(|centre| centre.distance(point) < radius)
        };
        grid.end_at([grid.start(), grid.target()].into_iter().find(near)?)
    };
    if tool == Tool::Inspect {
        within(layout.cell / 3.0).filter(|_| layout.cell >= FINGERTIP)
    } else {
        grid.end_at(cell).or_else(|| within(SMALLEST_DISC))
    }
}
