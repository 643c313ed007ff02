//! Mouse, pen and fingers: drawing, dragging an end or an item, panning, pinching and tapping.

use super::{
    command::Phase,
    settings::{Effect, Settings, Shape, Tool},
    viewport::Viewport,
};
use crate::{
    maze::{Cell, Grid},
    puzzle::Tile,
    view::{Hit, Layout, Point},
};

/// A press that moves less than this is a tap. A finger rolls about 10 pixels.
const TAP_SLACK: f64 = 12.0;
/// From afar an end's disc is larger than its cell, and a brush can grab all of it.
const SMALLEST_DISC: f64 = 7.0;
/// In smaller cells a finger cannot aim at an end, so with Inspect it means to pan.
const FINGERTIP: f64 = 32.0;

/// What a gesture asks of the maze. It moves the camera itself.
#[derive(Clone, Copy)]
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
        /// The cell of an end or an item that was pressed and hasn't moved.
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
    pub fn handle(
        &mut self,
        (id, phase, point): (i32, Phase, Point),
        viewport: &mut Viewport,
        grid: &Grid,
        settings: &Settings,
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
                return Some(self.press(phase, point, &layout, grid, settings));
            }
            (Phase::Move, Some(index)) => return self.drag(index, point, viewport),
            (Phase::Move, None) => {
                viewport.hover(layout.hit(point).map(|hit| (hit.cell, hit.layer)));
            }
            (Phase::Release | Phase::Cancel, Some(index)) => {
                self.down.remove(index);
                return self.down.is_empty().then(|| self.release(phase, point, &layout));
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
        settings: &Settings,
    ) -> Action {
        if self.down.len() == 2 {
            // The first finger of a pinch lands a moment early, and must leave no paint.
            self.gesture = Gesture::Pan;
            return Action::CancelStroke;
        }
        self.gesture = if phase == Phase::Press { Gesture::Tap(point) } else { Gesture::Pan };
        let Some(Hit { pane, cell, .. }) = layout.hit(point).filter(|_| settings.can_edit()) else {
            return Action::Begin(None);
        };
        let (effect, held) = match (phase, grabbed(point, cell, layout, grid, settings.effect())) {
            (Phase::PressToErase, _) if settings.shape == Shape::Region => {
                (Some(Effect::Paint(Tile::GROUND)), None)
            }
            (Phase::PressToErase, _) => (Tool::Erase.effect(settings.shape), None),
            (Phase::Press, Some((effect, held))) => (Some(effect), held),
            (Phase::Press, None) => (settings.effect(), None),
            _ => (None, None),
        };
        if let Some(effect) = effect {
            self.gesture = Gesture::Stroke { effect, pane, last: cell, held };
        }
        Action::Begin(effect.map(|effect| (effect, held.unwrap_or(cell))))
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

    fn release(&mut self, phase: Phase, at: Point, layout: &Layout) -> Action {
        match (std::mem::take(&mut self.gesture), phase) {
            (Gesture::Stroke { held: Some(cell), .. }, Phase::Release) => Action::Tap(Some(cell)),
            (Gesture::Tap(point), Phase::Release) => {
                Action::Tap(layout.hit(point).map(|hit| hit.cell))
            }
            // A fill is only a preview until it is let go on the maze.
            (Gesture::Stroke { effect: Effect::Fill(_), .. }, _)
                if phase == Phase::Cancel || layout.hit(at).is_none() =>
            {
                Action::CancelStroke
            }
            _ => Action::EndStroke,
        }
    }
}

/// What a press takes hold of, and the cell that it means if it turns out to be a tap.
/// Inspect takes a thing only by its disc. A shape takes none, so that it can begin anywhere.
fn grabbed(
    point: Point,
    cell: Cell,
    layout: &Layout,
    grid: &Grid,
    effect: Option<Effect>,
) -> Option<(Effect, Option<Cell>)> {
    let near = |cell: Cell, radius: f64| {
        let mut centres = layout.panes.iter().map(|pane| layout.square(pane, cell).centre());
        centres.any(|centre| centre.distance(point) < radius)
    };
    let place = |cell| grid.symbol_at(cell).map(|end| (Effect::Place(end), Some(cell)));
    let on_item = !grid.puzzle().tile(grid.tile(cell)?).look.emblem.is_empty();
    match effect {
        None if layout.cell >= FINGERTIP && near(cell, layout.cell / 3.0) => {
            place(cell).or(on_item.then_some((Effect::Carry(None), Some(cell))))
        }
        Some(Effect::Paint(Tile::GROUND)) if grid.spare_end_at(cell).is_some() => None,
        // From afar, a stroke would begin on an item by chance.
        Some(Effect::Paint(tile)) if on_item && tile != Tile::GROUND && !layout.is_overview() => {
            Some((Effect::Carry(Some(tile)), None))
        }
        Some(Effect::Paint(_) | Effect::Place(_)) => place(cell).or_else(|| {
            place(grid.all_placed_ends().map(|end| end.1).find(|&end| near(end, SMALLEST_DISC))?)
        }),
        _ => None,
    }
}
