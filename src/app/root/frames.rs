//! What happens in each frame: background work, and then animation.

use super::App;
use crate::{
    app::{focus, searches::EAGER_CELLS},
    work::OutOfMemory,
};

impl App {
    /// Works for a part of a frame, moves animations on, and says whether there is more to do or
    /// to show. The clock is in milliseconds.
    pub fn tick(&mut self, clock: &mut dyn FnMut() -> f64) -> bool {
        let (now, small) = (clock(), self.grid().size().area() <= EAGER_CELLS);
        loop {
            let answer_is_near = small && self.analysis.answer.progress().is_some();
            let deadline = self.pacing.deadline(now, answer_is_near, self.playback.is_playing());
            match self.work() {
                Ok(true) if clock() < deadline => {}
                Ok(working) => return self.animate(now) | working,
                Err(error) => self.give_up(error),
            }
        }
    }

    /// Does one slice. False if there was nothing to do.
    fn work(&mut self) -> Result<bool, OutOfMemory> {
        if self.analysis.work(self.document.grid())? {
            return Ok(true);
        }
        let (asked, context) = (self.analysis.inquiry.is_working(), self.snapshot().context());
        if let Some(finding) = self.analysis.inquiry.work(&context)? {
            self.present(finding);
            self.follow_settings();
        }
        Ok(asked)
    }

    /// Says whether anything will still move.
    fn animate(&mut self, now: f64) -> bool {
        let state = self.snapshot();
        let (pace, hidden) = (state.pace(), state.answer_hidden());
        let (searches, playback) = (&mut self.analysis.searches, &mut self.playback);
        let timeline = searches.timeline();
        let seconds =
            playback.advance(now, pace, timeline, &|step, by| searches.wave_from(step, by));
        if let Some(step) = playback.take_jump(timeline) {
            self.viewport.reveal(searches.cell_at(step).unwrap_or(self.document.grid().start()));
        }
        playback.finale = (playback.finale.filter(|_| !self.settings.reduced_motion))
            .and_then(|moves| searches.finale_after(moves, seconds));
        let shown = searches.show(self.document.grid(), playback, now, hidden);
        let moving = playback.is_playing() || playback.is_racing() || playback.finale.is_some();
        self.arrange();
        let openings = focus::openings(self.snapshot());
        self.layering.animate(openings, now, self.settings.reduced_motion) || moving || !shown
    }
}
