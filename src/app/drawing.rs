//! The shape under way and the selected region. Gestures and keys go in, and strokes come out.

use super::{
    command::Draw,
    document::Stroke,
    pointer::Action,
    region::Region,
    settings::{Effect, Settings},
    viewport::Viewport,
};
use crate::{
    maze::{Area, Cell, Direction, Grid, Patch, Stamp},
    puzzle::Tile,
    view::Editing,
    work::OutOfMemory,
};

/// A press that is still down, or the keyboard's counterpart of one.
struct Drag {
    effect: Effect,
    from: Cell,
    to: Cell,
    /// If it moves the region, what that hid when the drag began.
    uncovered: Option<Patch>,
}

/// Any edit that it did not make itself replaces it with the default.
#[derive(Default)]
pub(super) struct Drawing {
    drag: Option<Drag>,
    region: Option<Region>,
    strokes: Vec<Stroke>,
}

type Done = Result<(), OutOfMemory>;

impl Drawing {
    /// What the last call asks of the maze.
    pub fn take_strokes(&mut self) -> Vec<Stroke> {
        std::mem::take(&mut self.strokes)
    }

    /// The region, or the one that is being marked out.
    pub fn selected(&self) -> Option<Area> {
        match &self.drag {
            Some(Drag { effect: Effect::Select, from, to, uncovered: None }) => {
                Some(Area::between(*from, *to))
            }
            Some(Drag { effect: Effect::Carry(_), .. }) => None,
            _ => self.region.as_ref().map(Region::area),
        }
    }

    /// Around the line or the rectangle that is being drawn.
    pub fn sketched(&self) -> Option<Area> {
        let drag = self.drag.as_ref()?;
        matches!(drag.effect, Effect::Line(_) | Effect::Rectangle(_))
            .then(|| Area::between(drag.from, drag.to))
    }

    pub fn shown(&self, settings: &Settings, viewport: &Viewport) -> Editing {
        let pointed = viewport.hovered().map(|(cell, _)| cell).or(viewport.selected());
        let fill = match (&self.drag, settings.effect()) {
            (Some(Drag { effect: Effect::Fill(tile), to, .. }), _) => Some((*to, *tile)),
            (None, Some(Effect::Fill(tile))) => pointed.map(|cell| (cell, tile)),
            _ => None,
        };
        Editing { region: self.selected(), sketch: self.sketched(), fill }
    }

    /// Keeps what is drawn so far, and lets go of everything.
    pub fn leave(&mut self) {
        (self.drag, self.region) = (None, None);
        self.strokes.push(Stroke::End);
    }

    pub fn follow(&mut self, action: Action, grid: &Grid) -> Done {
        match action {
            Action::Begin(Some((effect, cell))) => self.begin(effect, cell, grid)?,
            Action::Begin(None) | Action::EndStroke => self.finish(grid)?,
            Action::Stroke(effect, from, to) => self.extend(effect, from, to, grid)?,
            Action::CancelStroke => self.cancel(),
            Action::Tap(_) => self.leave(),
        }
        Ok(())
    }

    /// Uses a brush once, whatever the shape.
    pub fn dab(&mut self, effect: Effect, cell: Cell, grid: &Grid) -> Done {
        self.begin(effect, cell, grid)?;
        self.finish(grid)
    }

    pub fn command(
        &mut self,
        command: Draw,
        effect: Option<Effect>,
        grid: &Grid,
        viewport: &mut Viewport,
    ) -> Done {
        match command {
            Draw::Enter if self.drag.is_some() => return self.finish(grid),
            Draw::Enter if self.region.is_some() => self.leave(),
            Draw::Enter => {
                if let (Some(effect), Some(cell)) = (effect, viewport.selected()) {
                    self.begin(effect, cell, grid)?;
                    if self.sketched().is_none() && self.selected().is_none() {
                        self.finish(grid)?;
                    }
                }
            }
            Draw::Arrow(way, shift) => self.arrow(way, effect.filter(|_| shift), grid, viewport)?,
            Draw::Escape => {
                self.cancel();
                self.region = None;
            }
            Draw::SelectAll => {
                self.leave();
                self.region = Some(Region::select(grid, Area::whole(grid.size()))?);
            }
            Draw::Flip(sideways) => {
                if let Some(region) = self.settled_region(grid)?
                    && region.flip(sideways)
                {
                    let stamp = region.stamp(None);
                    self.commit(stamp);
                }
            }
            Draw::Delete => {
                self.settled_region(grid)?;
                if let Some(region) = self.region.take() {
                    self.commit(region.delete(grid));
                }
            }
            Draw::Paste(text) => self.paste(&text, grid, viewport)?,
        }
        Ok(())
    }

    fn begin(&mut self, effect: Effect, cell: Cell, grid: &Grid) -> Done {
        let selected = self.settled_region(grid)?.map(|region| region.area());
        let lifted = match effect {
            Effect::Select => selected.is_some_and(|area| area.contains(cell)),
            Effect::Carry(_) => {
                self.region = Some(Region::select(grid, Area::between(cell, cell))?);
                true
            }
            _ => {
                self.region = None;
                false
            }
        };
        let uncovered =
            self.region.as_ref().filter(|_| lifted).map(|region| region.under().clone());
        self.drag = Some(Drag { effect, from: cell, to: cell, uncovered });
        self.extend(effect, cell, cell, grid)
    }

    fn extend(&mut self, effect: Effect, last: Cell, to: Cell, grid: &Grid) -> Done {
        let stroke = match (effect, &mut self.drag) {
            (Effect::Paint(tile), _) => Stroke::Paint(tile, last, to),
            (_, None) => return Ok(()),
            (_, Some(drag)) => {
                drag.to = to;
                match (drag.effect, &drag.uncovered, &mut self.region) {
                    (Effect::Place(end), ..) => Stroke::Place(end, drag.from, to),
                    (Effect::Line(tile), ..) => Stroke::Line(tile, drag.from, to),
                    (Effect::Rectangle(tile), ..) => {
                        let patch = Patch::filled(Area::between(drag.from, to), tile)?;
                        Stroke::Stamp(Stamp::around(grid.placed_ends(), patch))
                    }
                    // An item would be lost under an end.
                    (Effect::Carry(_), ..) if grid.symbol_at(to).is_some() => return Ok(()),
                    (_, Some(uncovered), Some(region)) => {
                        let area =
                            uncovered.area.moved_within(drag.from.offset_to(to), grid.size());
                        if area == region.area() || !region.move_to(grid, area)? {
                            return Ok(());
                        }
                        Stroke::Stamp(region.stamp(Some(uncovered)))
                    }
                    _ => return Ok(()),
                }
            }
        };
        self.strokes.push(stroke);
        Ok(())
    }

    fn finish(&mut self, grid: &Grid) -> Done {
        self.strokes.push(Stroke::End);
        let Some(Drag { effect, from, to, uncovered }) = self.drag.take() else { return Ok(()) };
        match effect {
            Effect::Fill(tile) => self.commit(fill(grid, to, tile)?),
            Effect::Carry(brush) => {
                self.region = None;
                if let Some(tile) = brush.filter(|_| from == to) {
                    self.strokes.extend([Stroke::Paint(tile, to, to), Stroke::End]);
                }
            }
            // A click beside a region only lets go of it.
            Effect::Select if uncovered.is_none() => {
                let had_none = self.region.take().is_none();
                if had_none || from != to {
                    self.region = Some(Region::select(grid, Area::between(from, to))?);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn cancel(&mut self) {
        self.strokes.push(Stroke::Cancel);
        let Some(Drag { effect, uncovered: Some(uncovered), .. }) = self.drag.take() else {
            return;
        };
        self.region.take_if(|region| effect != Effect::Select || region.area() != uncovered.area);
    }

    /// Ends any drag first. A fill is dropped, since it would change the grid under the caller.
    fn settled_region(&mut self, grid: &Grid) -> Result<Option<&mut Region>, OutOfMemory> {
        self.drag.take_if(|drag| matches!(drag.effect, Effect::Fill(_)));
        if let Some(Drag { effect: Effect::Carry(brush), .. }) = &mut self.drag {
            *brush = None;
        }
        self.finish(grid)?;
        Ok(self.region.as_mut())
    }

    fn commit(&mut self, stamp: Stamp) {
        self.strokes.extend([Stroke::Stamp(stamp), Stroke::End]);
    }

    /// Moves the region, or else the cursor with the shape under way. With an effect, begins one.
    fn arrow(
        &mut self,
        way: Direction,
        effect: Option<Effect>,
        grid: &Grid,
        viewport: &mut Viewport,
    ) -> Done {
        viewport.hover(None);
        let (cursor, size) = (viewport.selected().unwrap_or(grid.start()), grid.size());
        if let Some(effect @ (Effect::Line(_) | Effect::Rectangle(_) | Effect::Select)) = effect
            && self.drag.is_none()
        {
            self.region = None;
            self.begin(effect, cursor, grid)?;
        }
        if let (None, Some(region)) = (&self.drag, &mut self.region) {
            let (uncovered, area) =
                (region.under().clone(), region.area().moved_within(way.offset(), size));
            if region.move_to(grid, area)? {
                let stamp = region.stamp(Some(&uncovered));
                self.commit(stamp);
                let by = uncovered.area.first.offset_to(area.first);
                viewport.select(viewport.selected().map(|cell| cell.moved(by)));
                let backwards = matches!(way, Direction::Up | Direction::Left);
                viewport.reveal(if backwards { area.first } else { area.last });
            }
            return Ok(());
        }
        viewport.move_cursor(Some(way), grid.start());
        match (&self.drag, viewport.selected()) {
            (Some(drag), Some(to)) => self.extend(drag.effect, cursor, to, grid),
            _ => Ok(()),
        }
    }

    /// At the pointer, the region, the cursor or the corner of the view, whichever there is first.
    fn paste(&mut self, text: &str, grid: &Grid, viewport: &mut Viewport) -> Done {
        let selected = self.settled_region(grid)?.map(|region| region.area());
        let layout = viewport.layout();
        let (rows, columns) = layout.visible(&layout.panes[0]);
        let corner = |new: Area| {
            // A copy that lay right on its original could not be seen.
            let beside = |old: Area| {
                let alike = (old.rows(), old.columns()) == (new.rows(), new.columns());
                old.first.moved((alike.into(), alike.into()))
            };
            (viewport.hovered().map(|(cell, _)| cell))
                .or(selected.map(beside))
                .or(viewport.selected())
                .unwrap_or(Cell::new(rows.start, columns.start))
        };
        if let Some(region) = Region::read(grid, text, corner)? {
            self.commit(region.stamp(None));
            viewport.reveal(region.area().first);
            self.region = Some(region);
        }
        Ok(())
    }
}

/// It holds only the area that changes, so that a small fill is small to undo.
fn fill(grid: &Grid, from: Cell, tile: Tile) -> Result<Stamp, OutOfMemory> {
    let (mut all, mut changed) = (grid.patch(Area::whole(grid.size()))?, Area::between(from, from));
    all.flood(from, tile, &mut |run| {
        changed.first = Area::between(changed.first, run.first).first;
        changed.last = Area::between(changed.last, run.last).last;
    });
    Ok(Stamp::around(grid.placed_ends(), Patch::cut(changed, all.area, &all.tiles)?))
}
