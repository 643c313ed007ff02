//! Changing the open maze.

use super::App;
use crate::{
    app::{
        analysis::Analysis,
        best_route::BestRoute,
        command::{Draw, Phase},
        document::{Bookmark, Document, Stroke},
        messages::Message,
        pointer::{Action, Pointers},
        searches::EAGER_CELLS,
        settings::{Shape, Tool},
    },
    link::Mode,
    maze::{Grid, Size},
    view::Point,
    work::OutOfMemory,
};

impl App {
    /// Every change to the maze goes through here, so nothing derived from it outlives one.
    pub(super) fn edit<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let old_size = self.grid().size();
        self.end_program();
        // While the analysis holds the grid, a change would have to copy it.
        self.analysis = Analysis::default();
        let result = change(&mut self.document);
        self.analysis = Analysis::new(self.grid());
        (self.drawing, self.messages) = Default::default();
        self.renderer.forget(self.document.take_damage());
        self.playback.stop_finale();
        self.playback.editing = true;
        let size = self.grid().size();
        if size != old_size {
            self.pointers = Pointers::default();
            if size.area() > EAGER_CELLS {
                self.playback.rewind();
            }
        }
        if self.document.is_edited() {
            self.analysis.best_route = BestRoute::after_edit(self.playback.seeks());
        }
        self.layering.forget();
        self.arrange();
        result
    }

    pub(super) fn replace(&mut self, grid: Grid, change: impl FnOnce(&mut Document, Grid)) {
        if grid == **self.grid() {
            self.reopen();
        } else {
            self.edit(|document| change(document, grid));
        }
    }

    /// The maze that is open already stays as it is, with its history and its walk.
    pub(super) fn reopen(&mut self) {
        self.document.count_reopening();
        self.dismiss();
    }

    pub(super) fn rework(&mut self, grid: Result<Grid, OutOfMemory>) {
        match grid {
            Ok(grid) => self.replace(grid, Document::rework),
            Err(error) => self.messages.report(error),
        }
    }

    pub(super) fn resize(&mut self, rows: u32, columns: u32, shift: (i16, i16)) {
        if let Some(size) = self.checked_size(rows, columns) {
            self.rework(self.grid().resized(size, shift));
        }
    }

    pub(super) fn checked_size(&mut self, rows: u32, columns: u32) -> Option<Size> {
        let (puzzle, size) = (self.grid().puzzle(), Size::new(rows as usize, columns as usize));
        let problem = match size.filter(|size| size.area() >= puzzle.least_cells()) {
            Some(size) if puzzle.holds(size.area()) => return Some(size),
            Some(_) => Message::TooManyStates(rows, columns, puzzle.layers),
            None => Message::BadSize(rows, columns),
        };
        self.messages.report(problem);
        None
    }

    pub(super) fn set_parameter(&mut self, index: usize, value: u32) {
        let Some(parameter) = self.grid().puzzle().input.parameters.get(index) else { return };
        let most = self.grid().most_value(index);
        if value > most {
            return self.messages.report(Message::LargeValue(parameter.name.clone(), most));
        }
        self.rework(self.grid().with_value(index, value).ok_or(OutOfMemory));
    }

    pub(super) fn undo_or_redo(&mut self, back: bool) {
        let here = self.snapshot().bookmark();
        if let Some(Bookmark { view, walk }) =
            self.edit(|document| document.undo_or_redo(back, here))
        {
            self.show(view);
            self.retrace(&walk);
        }
    }

    pub(super) fn pointer(&mut self, event: (i32, Phase, Point)) {
        let Self { pointers, viewport, document, settings, .. } = self;
        let Some(action) = pointers.handle(event, viewport, document.grid(), settings) else {
            return;
        };
        self.playback.editing |= matches!(action, Action::Begin(Some(_)));
        let done = self.drawing.follow(action, self.document.grid());
        self.lay_strokes(done);
        match action {
            Action::Tap(Some(cell)) if self.settings.mode == Mode::Walk => {
                self.walk(|walking, grid| walking.go_towards(grid, cell));
            }
            Action::Tap(cell) => self.viewport.select(cell),
            _ => {}
        }
    }

    pub(super) fn apply_at_cursor(&mut self, tool: Tool) {
        let cursor = self.viewport.selected().filter(|_| self.settings.can_edit());
        if let (Some(cell), Some(effect)) = (cursor, tool.effect(Shape::Brush)) {
            let done = self.drawing.dab(effect, cell, self.document.grid());
            self.lay_strokes(done);
        }
    }

    pub(super) fn draw_by_command(&mut self, command: Draw) {
        let Self { drawing, viewport, document, settings, .. } = self;
        if settings.can_edit() {
            let done = drawing.command(command, settings.effect(), document.grid(), viewport);
            self.lay_strokes(done);
        }
    }

    /// Strokes that change nothing don't restart the search.
    pub(super) fn lay_strokes(&mut self, done: Result<(), OutOfMemory>) {
        let mut drawing = std::mem::take(&mut self.drawing);
        for stroke in drawing.take_strokes() {
            if self.document.would_change(&stroke) {
                self.edit(|document| document.stroke(stroke));
            } else if matches!(stroke, Stroke::End) {
                self.document.stroke(stroke);
            }
        }
        match done {
            Ok(()) => self.drawing = drawing,
            Err(error) => self.messages.report(error),
        }
    }
}
