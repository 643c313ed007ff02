//! Putting a learner's own run on the stage, and taking it off.

use std::rc::Rc;

use super::App;
use crate::{
    app::{
        command::Command,
        program::Program,
        settings::{Settings, Shape, Tool},
    },
    link::{Mode, decode_run},
    mistakes::Algorithm,
};

impl App {
    /// Puts a run on the open maze beside a right search, at its wrong step or else its start.
    /// False if the bytes are no such run.
    pub fn watch_program(&mut self, run: &[u8]) -> bool {
        let Some((replay, wrong_step)) = decode_run(run, self.grid()) else { return false };
        let number = self.playback.seeks();
        self.set_program(Some(Rc::new(Program { number, replay, wrong_step })));
        // A click with a brush would change the maze, and so end the run.
        let (tool, shape) = (Tool::Inspect, Shape::Brush);
        let (mode, rival) = (Mode::Compare, Algorithm::Dijkstra);
        self.configure(Settings { mode, rival, tool, shape, ..self.settings });
        self.seek(0);
        self.follow_settings();
        if self.snapshot().wrong_step().is_some() {
            self.command(Command::WrongStep);
        }
        true
    }

    /// The value of `run=` in the link that opened the maze, and that link's step. Given only once.
    pub fn take_linked_run(&mut self) -> Option<(String, u32)> {
        self.analysis.linked_run.take()
    }

    pub(super) fn set_program(&mut self, program: Option<Rc<Program>>) {
        if program.is_none() && self.analysis.searches.program().is_none() {
            return;
        }
        // The step in view may be the last of the search that takes its place.
        if self.document.properties().answer_hidden {
            self.playback.rewind();
        }
        self.playback.stop_finale();
        self.layering.forget();
        if let Some(program) = &program {
            self.layering.catch_up(self.document.grid(), false);
            let pushed = program.replay.pushes.iter().map(|push| push.state);
            for state in pushed.chain(program.wrong_step.map(|wrong| wrong.state)) {
                self.layering.include(state.node.layer);
            }
        }
        self.analysis.searches.set_program(program);
    }

    pub(super) fn end_program(&mut self) {
        if self.analysis.searches.program().is_some() {
            self.set_program(None);
            self.settings.separate_rivals();
        }
    }
}
