//! Commands that move along the timeline, and the passing of time.

use std::rc::Rc;

use super::{
    App, Finding, Landmark, Mode,
    playback::{Timeline, rate},
    watched::Watched,
};
use crate::search::Entry;

impl App {
    pub(super) fn timeline(&self) -> Timeline {
        let steps = self.searches.iter().map(Watched::steps);
        let unfinished =
            self.searches.iter().filter(|search| !search.run.is_done()).map(Watched::steps).min();
        let complete = unfinished.is_none() && !self.searches.is_empty();
        Timeline { steps: unfinished.or(steps.max()).unwrap_or(0), complete }
    }

    pub(super) fn current_step(&self) -> u32 {
        self.playback.step(self.timeline())
    }

    /// Steps a second at a setting of the speed.
    pub(super) fn rate(&self, speed: i32) -> f64 {
        let Timeline { steps, complete } = self.timeline();
        rate(speed, if complete { steps } else { steps.max(self.grid().size().area() as u32) })
    }

    fn request_search(&mut self) {
        self.finding.take_if(|finding| {
            matches!(
                finding,
                Finding::NoneLeft | Finding::Breach(_) | Finding::Fault { fault: Some(_), .. }
            )
        });
        if self.searches.is_empty() {
            self.search_requested = true;
            self.begin_mode();
        }
    }

    pub(super) fn play(&mut self, playing: bool) {
        if playing && self.settings.mode != Mode::Walk {
            self.request_search();
            self.playback.play(self.timeline());
        } else {
            self.playback.pause();
        }
    }

    pub(super) fn seek(&mut self, step: u32) {
        self.request_search();
        self.playback.seek(step, self.timeline());
    }

    pub(super) fn go_to_last(&mut self) {
        self.request_search();
        self.playback.finish();
    }

    pub(super) fn step(&mut self, by: i32) {
        let (from, timeline) = (self.current_step(), self.timeline());
        let to = from.saturating_add_signed(by);
        self.seek(to);
        if timeline.complete && from < timeline.steps && to >= timeline.steps {
            self.playback.finish();
        }
        if let Some(entry) =
            self.searches.first().and_then(|search| search.run.recording().taken_at(to))
        {
            self.aim(self.layout().revealing(entry.node().cell));
        }
    }

    pub(super) fn jump(&mut self, landmark: Landmark) {
        let from = self.current_step();
        match self.searches.iter().filter_map(|search| search.next(landmark, from)).min() {
            Some(to) => self.step((to - from) as i32),
            None if self.timeline().complete => self.finding = Some(Finding::NoneLeft),
            None => self.request_search(),
        }
    }

    /// Says whether anything will still move.
    pub(super) fn animate(&mut self, now: f64) -> bool {
        let seconds = self.playback.advance(now, self.rate(self.settings.speed), self.timeline());
        if self.searches.iter().all(Watched::is_settled) {
            self.playback.finale =
                self.playback.finale.and_then(|time| self.finale_after(time, seconds));
        }
        let (grid, step, resting) =
            (Rc::clone(self.grid()), self.current_step(), self.playback.is_resting(now));
        let mut moving = self.playback.is_playing() || self.playback.finale.is_some();
        for search in &mut self.searches {
            moving |= !search.show(&grid, step, self.traced, resting);
        }
        moving
    }

    /// The walk takes about five seconds, lingers on each of a few switches, and rests on the target.
    fn finale_after(&self, time: f64, seconds: f64) -> Option<f64> {
        let longest =
            self.searches.iter().filter_map(|search| search.run.goal().map(Entry::time)).max()?;
        let pace = (f64::from(longest) / 5.0).max(5.0);
        let lingers = |search: &Watched| {
            let switching = search
                .walker(time)
                .is_some_and(|walker| walker.hop.from.layer != walker.hop.to.layer);
            switching && search.route.switches() <= 6
        };
        let time = time + seconds * if self.searches.iter().any(lingers) { 1.8 } else { pace };
        (!self.settings.reduced_motion && time < f64::from(longest) + pace * 0.6).then_some(time)
    }
}
