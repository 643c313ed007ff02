//! Walking by hand, with the camera and the focus following.

use super::App;
use crate::{app::walking::Walking, explain::Choice, link::Mode, maze::Grid};

impl App {
    pub(super) fn walk(&mut self, act: impl FnOnce(&mut Walking, &Grid)) {
        if self.settings.mode == Mode::Walk {
            self.change_walk(act);
        }
    }

    pub(super) fn follow_walker(&mut self) {
        self.walk(|_, _| {});
    }

    pub(super) fn retrace(&mut self, moves: &[Choice]) {
        if !moves.is_empty() {
            self.change_walk(|walking, grid| walking.retrace(grid, moves));
        }
    }

    fn change_walk(&mut self, act: impl FnOnce(&mut Walking, &Grid)) {
        match self.analysis.begin_walk(self.document.grid()) {
            Ok(walking) => {
                let before = walking.walk.here();
                act(walking, self.document.grid());
                if walking.walk.here() != before {
                    self.layering.choose(None);
                }
                if self.settings.mode == Mode::Walk {
                    self.viewport.approach(walking.walk.here().cell);
                }
            }
            Err(error) => self.messages.report(error),
        }
    }
}
