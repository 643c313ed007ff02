//! The parts of the page's state, and keeping them in step with the settings.

use std::rc::Rc;

use crate::{
    app::{
        analysis::Analysis, document::Document, drawing::Drawing, focus, layering::Layering,
        messages::Messages, pacing::Pacing, playback::Playback, pointer::Pointers,
        renderer::Renderer, settings::Settings, snapshot::Snapshot, viewport::Viewport,
    },
    link::Mode,
    maze::Grid,
    puzzle::{self, Loader},
    view::{Arrangement, Panes, Stage},
    work::OutOfMemory,
};

pub struct App {
    pub(super) loader: Loader,
    pub(super) settings: Settings,
    pub(super) document: Document,
    pub(super) drawing: Drawing,
    pub(super) analysis: Analysis,
    pub(super) playback: Playback,
    pub(super) viewport: Viewport,
    pub(super) layering: Layering,
    pub(super) pointers: Pointers,
    pub(super) messages: Messages,
    pub(super) pacing: Pacing,
    pub(super) renderer: Renderer,
}

impl App {
    pub fn new(grid: Grid) -> Self {
        Self::with_loader(grid, puzzle::load)
    }

    pub fn with_loader(grid: Grid, loader: Loader) -> Self {
        let (settings, document) = (Settings::default(), Document::new(grid));
        let stage = Stage { width: 960.0, height: 600.0, ratio: 1.0 };
        let arrangement =
            Arrangement { size: document.grid().size(), groups: 1, panes: Panes::Merged };
        let mut app = Self {
            analysis: Analysis::new(document.grid()),
            viewport: Viewport::new(stage, arrangement),
            layering: Layering::new(document.grid()),
            loader,
            settings,
            document,
            drawing: Drawing::default(),
            playback: Playback::default(),
            pointers: Pointers::default(),
            messages: Messages::default(),
            pacing: Pacing::default(),
            renderer: Renderer::default(),
        };
        app.follow_settings();
        app
    }

    pub fn grid(&self) -> &Rc<Grid> {
        self.document.grid()
    }

    pub(super) fn snapshot(&self) -> Snapshot<'_> {
        let Self { settings, document, drawing, analysis, playback, viewport, layering, .. } = self;
        Snapshot { settings, document, drawing, analysis, playback, viewport, layering }
    }

    pub(super) fn arrange(&mut self) {
        self.layering.catch_up(self.document.grid(), self.document.in_stroke());
        self.viewport.arrange(focus::arrangement(self.snapshot()));
    }

    /// Gives the mode its panes, and its searches or its walk. Does nothing if it has them.
    pub(super) fn follow_settings(&mut self) {
        self.settings.fit(self.document.grid().puzzle());
        self.arrange();
        let grid = self.document.grid();
        let (algorithms, requested) = (self.settings.algorithms(), self.playback.has_started());
        if let Err(error) = self.analysis.searches.choose(grid, &algorithms, requested) {
            self.give_up(error);
        }
        if self.settings.mode == Mode::Walk && self.analysis.walking.is_none() {
            self.follow_walker();
        }
    }

    pub(super) fn configure(&mut self, settings: Settings) {
        // Also true of a click on the brush that is chosen already.
        if settings == (Settings { tool: settings.tool, shape: settings.shape, ..self.settings }) {
            self.playback.editing = settings.effect().is_some();
        }
        let old = self.settings.algorithms();
        if (settings.algorithm, settings.form) != (self.settings.algorithm, self.settings.form) {
            self.set_program(None);
        }
        if settings.effect() != self.settings.effect() || !settings.can_edit() {
            self.drawing.leave();
            self.lay_strokes(Ok(()));
        }
        let puzzle = self.document.grid().puzzle();
        self.settings.change(settings.with_distinct_rival(&self.settings, puzzle));
        self.settings.fit(puzzle);
        if self.settings.algorithms() == old {
            return;
        }
        self.playback.stop_finale();
        // The step in view may be the last of another algorithm's search.
        if self.document.properties().answer_hidden {
            self.playback.rewind();
        }
        self.follow_settings();
        if settings.mode == Mode::Walk {
            self.playback.pause();
            self.follow_walker();
        }
    }

    /// The searches hold nearly all the memory, and the maze needs none of them.
    pub(super) fn give_up(&mut self, error: OutOfMemory) {
        self.analysis.searches.stop();
        self.playback.rewind();
        self.messages.report(error);
    }

    pub(super) fn dismiss(&mut self) {
        (self.analysis.inquiry, self.messages) = Default::default();
    }
}
