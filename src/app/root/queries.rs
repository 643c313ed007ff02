//! What the page reads, and the copies that it takes figures from.

use super::App;
use crate::{
    app::{
        descriptor::{Descriptor, LayerInfo},
        region,
        renderer::palette,
        settings::{Settings, Tool},
        snapshot::Snapshot,
        status::Status,
        watched::Watched,
    },
    format::judge_input,
    language::Language,
    link::{Name, Route, View},
    maze::Grid,
    mistakes::CodeLine,
    puzzle::Layer,
    rules::Node,
    view::{Layout, Palette, Picture},
};

impl App {
    pub fn status(&self) -> Status {
        Status::of(self.snapshot(), &self.messages)
    }

    pub fn draw(&mut self) -> &Picture {
        let Self { settings, document, drawing, analysis, playback, viewport, layering, .. } = self;
        let state =
            Snapshot { settings, document, drawing, analysis, playback, viewport, layering };
        self.renderer.draw(state)
    }

    pub fn language(&self) -> Language {
        self.settings.language
    }

    pub fn name(&self) -> &Name {
        self.document.name()
    }

    pub fn layout(&self) -> Layout {
        self.viewport.layout()
    }

    pub fn palette(&self) -> &'static Palette {
        palette(&self.settings)
    }

    /// What a link to this moment holds beside the maze.
    pub fn view(&self, embed: bool) -> View {
        View { embed, ..self.snapshot().view() }
    }

    pub fn descriptor(&self) -> Descriptor {
        Descriptor::of(self.grid().puzzle(), self.settings.language, self.palette())
    }

    pub fn layer_info(&self, layer: Layer) -> LayerInfo {
        let puzzle = self.grid().puzzle();
        LayerInfo::of(puzzle, layer.min(puzzle.layers - 1), self.settings.language, self.palette())
    }

    /// Each search's pseudocode, marked with what the step in view ran.
    pub fn pseudocode(&self) -> Vec<Vec<CodeLine>> {
        let state = self.snapshot();
        let listing = |search: &Watched| {
            search.pseudocode(state.grid(), state.step(), self.settings.language)
        };
        state.searches().iter().map(listing).collect()
    }

    /// The judge's input, with every case.
    pub fn input(&self) -> String {
        match self.document.cases() {
            Some(_) => judge_input(&self.document.all_cases().cloned().collect::<Vec<_>>()),
            None => judge_input(std::slice::from_ref(self.grid())),
        }
    }

    /// For [`Draw::Paste`](crate::app::Draw::Paste).
    pub fn region_text(&self) -> Option<String> {
        self.drawing.selected().map(|area| region::text(self.grid(), area))
    }

    /// The walk, in view or not.
    pub fn walked(&self) -> Route {
        self.snapshot().walked()
    }

    /// The first search's route as it is drawn. Empty until it has one, and while the answer is hidden.
    pub fn route(&self) -> Vec<Node> {
        let state = self.snapshot();
        let search = state.searches().first().filter(|_| !state.answer_hidden());
        search.map(|search| search.drawn_route(&self.layering.census)).unwrap_or_default()
    }

    /// For the timeline: at each of `points` even steps, the queue's size in each layer of each search.
    pub fn queue_plot(&self, points: u32) -> Vec<u32> {
        self.analysis.searches.queue_plot(points, &self.layering.census.layers)
    }

    /// The same maze, searches and walk for figures to be taken from, or the bare maze in one pane.
    pub fn copy(&self, bare: bool) -> Self {
        let mut copy = Self::with_loader(Grid::clone(self.grid()), self.loader);
        copy.settings = Settings {
            tool: Tool::Inspect,
            read_only: true,
            reduced_motion: true,
            ..self.settings
        };
        copy.document.rename(self.name().clone());
        copy.document.hide_answer(bare || self.snapshot().answer_hidden());
        if bare {
            copy.show(View { merged: true, ..View::default() });
            copy.analysis.searches.stop();
        } else {
            copy.set_program(self.analysis.searches.program().cloned());
            copy.follow_settings();
            copy.retrace(&self.walked());
        }
        copy
    }

    /// Looks at the part of the maze that another is looking at.
    pub fn aim_as(&mut self, other: &Self) {
        self.layering.choose(other.layering.chosen());
        self.arrange();
        self.viewport.aim(other.layout().camera);
    }
}
