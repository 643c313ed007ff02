//! All the parts, borrowed together, and what follows from more than one of them.

use super::{
    analysis::Analysis,
    document::{Bookmark, Document},
    drawing::Drawing,
    inquiry::{Context, Finding},
    layering::Layering,
    playback::{Pace, Playback, Timeline, rate},
    program::Program,
    settings::Settings,
    viewport::Viewport,
    walking::Walking,
    watched::Watched,
};
use crate::{
    explain::WrongStep,
    link::{Mode, Route, View},
    maze::Grid,
    view::Shading,
};

/// In a maze of so many cells, single states are too small to watch.
const LARGE_MAZE: usize = 20 * 20;

#[derive(Clone, Copy)]
pub(super) struct Snapshot<'a> {
    pub settings: &'a Settings,
    pub document: &'a Document,
    pub drawing: &'a Drawing,
    pub analysis: &'a Analysis,
    pub playback: &'a Playback,
    pub viewport: &'a Viewport,
    pub layering: &'a Layering,
}

impl<'a> Snapshot<'a> {
    pub fn grid(self) -> &'a Grid {
        self.document.grid()
    }

    pub fn searches(self) -> &'a [Watched] {
        self.analysis.searches.running()
    }

    /// The program, while it is in view.
    pub fn program(self) -> Option<&'a Program> {
        self.analysis
            .searches
            .program()
            .map(|it| &**it)
            .filter(|_| self.settings.mode != Mode::Walk)
    }

    /// The program's wrong step. It tells of the best route, so it is hidden with the answer.
    pub fn wrong_step(self) -> Option<WrongStep> {
        self.program()?.wrong_step.filter(|_| !self.answer_hidden())
    }

    /// The same, if it is the step in view.
    pub fn wrong_step_in_view(self) -> Option<WrongStep> {
        self.wrong_step().filter(|wrong| wrong.step == self.step())
    }

    /// The walk, while it is in view.
    pub fn walking(self) -> Option<&'a Walking> {
        self.analysis.walking.as_ref().filter(|_| self.settings.mode == Mode::Walk)
    }

    /// The moves of the walk, in view or not.
    pub fn walked(self) -> Route {
        self.analysis
            .walking
            .as_ref()
            .map(|walking| walking.walk.route(self.grid()))
            .unwrap_or_default()
    }

    pub fn is_walk_under_way(self) -> bool {
        self.walking().is_some_and(|walking| !walking.walk.has_arrived(self.grid()))
    }

    pub fn answer_hidden(self) -> bool {
        self.document.properties().answer_hidden || self.is_walk_under_way()
    }

    /// The search whose final route is shown, while the user is editing at step 0.
    pub fn best_route(self) -> Option<&'a Watched> {
        let Analysis { best_route, searches, .. } = self.analysis;
        let wanted = self.step() == 0 && !self.playback.is_playing() && searches.traced.is_none();
        let found = best_route.search(self.searches(), self.playback.seeks());
        found.filter(|_| wanted && !self.answer_hidden())
    }

    pub fn timeline(self) -> Timeline {
        self.analysis.searches.timeline()
    }

    pub fn step(self) -> u32 {
        self.playback.step(self.timeline())
    }

    /// Steps a second at a setting of the speed.
    pub fn rate(self, speed: i32) -> f64 {
        let Timeline { steps, complete } = self.timeline();
        rate(speed, if complete { steps } else { steps.max(self.grid().size().area() as u32) })
    }

    /// Whether waves suit the maze and its search better than single states.
    pub fn suits_waves(self) -> bool {
        let leader = self.analysis.searches.leader();
        self.grid().size().area() >= LARGE_MAZE
            && leader.is_none_or(|search| search.waves.is_in_order())
    }

    pub fn pace(self) -> Pace {
        let Settings { speed, waves, .. } = *self.settings;
        if !(speed > 0 && waves || speed == 0 && self.suits_waves()) {
            return Pace { rate: self.rate(speed), by_waves: false };
        }
        let (size, leader) = (self.grid().size(), self.analysis.searches.leader());
        let recorded = leader.map_or(0, |search| search.latest(search.steps()));
        let guess = if self.timeline().complete { 0 } else { size.rows() + size.columns() };
        Pace { rate: rate(speed, recorded.max(guess.into())), by_waves: true }
    }

    pub fn shading(self) -> Shading {
        let (step, searches) = (self.step(), self.searches());
        let started = !searches.is_empty() && (step > 0 || self.playback.is_playing());
        Shading {
            latest: searches.iter().map(|search| search.latest(step)).max().unwrap_or(0),
            quiet: started && !self.playback.editing,
        }
    }

    pub fn context(self) -> Context {
        Context {
            algorithms: self.analysis.searches.sides(&self.settings.algorithms()),
            seeks: self.playback.seeks(),
            answer_hidden: self.answer_hidden(),
        }
    }

    pub fn finding(self) -> Option<&'a Finding> {
        self.analysis.inquiry.finding(&self.context())
    }

    /// What a link to this moment holds beside the maze. With a program in view, it is the other
    /// search alone, which is true even where the run is left out or cannot be read.
    pub fn view(self) -> View {
        let Settings { mode, algorithm, form, rival, merged, .. } = *self.settings;
        let (mode, algorithm, form) = if self.program().is_some() {
            (Mode::Watch, rival, 0)
        } else {
            (mode, algorithm, form)
        };
        let (hide_answer, step, zoom) =
            (self.answer_hidden(), self.step(), self.viewport.link_zoom());
        View { mode, algorithm, form, rival, merged, hide_answer, step, zoom, ..View::default() }
    }

    pub fn bookmark(self) -> Bookmark {
        Bookmark { view: self.view(), walk: self.walked() }
    }
}
