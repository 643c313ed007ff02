//! Moving along the timeline, to a step or to what a finding speaks of.

use super::App;
use crate::{
    app::{
        command::Landmark,
        difference::first_difference,
        inquiry::{Finding, Inquiry},
    },
    explain::WrongStep,
    view::Camera,
};

impl App {
    pub(super) fn seek(&mut self, step: u32) {
        self.playback.seek(step, self.analysis.searches.timeline());
    }

    pub(super) fn go_to(&mut self, to: u32) {
        let (from, timeline) = (self.snapshot().step(), self.snapshot().timeline());
        self.seek(to);
        if timeline.complete && from < timeline.steps && to >= timeline.steps {
            self.playback.finish();
        }
        self.playback.note_jump();
    }

    pub(super) fn jump(&mut self, landmark: Landmark) {
        let state = self.snapshot();
        if landmark == Landmark::Route && state.answer_hidden() {
            return self.present(Finding::Withheld);
        }
        self.go_to_found(self.analysis.searches.next(landmark, state.step()), Finding::NoneLeft);
    }

    pub(super) fn jump_to_difference(&mut self) {
        let state = self.snapshot();
        if state.answer_hidden() {
            return self.present(Finding::Withheld);
        }
        self.go_to_found(first_difference(state.searches()), Finding::Alike);
    }

    /// With no step it says `otherwise`, unless the step may still be recorded.
    fn go_to_found(&mut self, step: Option<u32>, otherwise: Finding) {
        let state = self.snapshot();
        match step {
            Some(step) => self.go_to(step),
            None if state.timeline().complete => self.present(otherwise),
            None => self.seek(state.step()),
        }
    }

    pub(super) fn jump_to_wrong_step(&mut self) {
        let state = self.snapshot();
        if let Some(WrongStep { step, state, .. }) = state.wrong_step() {
            self.seek(step);
            self.layering.choose(None);
            self.viewport.approach(state.node.cell);
            self.present(Finding::WrongStep(step));
        } else if state.answer_hidden() {
            self.present(Finding::Withheld);
        }
    }

    /// Goes to what a finding speaks of, and shows it.
    pub(super) fn present(&mut self, finding: Finding) {
        if let Finding::Fault { fault: Some(fault), .. } = finding {
            self.seek(fault.step);
            self.viewport.approach(fault.node.cell);
        } else if matches!(finding, Finding::Breach { .. }) {
            self.playback.finish();
            self.viewport.aim(Camera::FIT);
        }
        self.analysis.inquiry = Inquiry::Found(finding, self.snapshot().context());
    }
}
