//! Passes each command to the parts that it concerns.

use super::App;
use crate::{
    app::{
        command::{Command, Source},
        focus,
        inquiry::{Finding, Inquiry},
        pacing::Pacing,
    },
    link::{Mode, Name, Route, choices_in, open_fragment_with},
    mistakes::counterexample,
    view::{Camera, Point},
};

impl App {
    pub fn command(&mut self, command: Command) {
        self.pacing = Pacing::default();
        match command {
            Command::Settings(settings) => self.configure(settings),
            Command::Stage(stage) => self.viewport.set_stage(stage),

            Command::Load(source, text) => self.load(None, source, &text),
            Command::LoadAs(id, text) => self.load(Some(&id), Source::Pasted, &text),
            Command::Case(index) => self.turn_to_case(index),
            Command::RestoreCases(text, open) => self.restore_cases(&text, open),
            Command::OpenLink(fragment) => match open_fragment_with(&fragment, self.loader) {
                Ok(opened) => self.open_link(opened),
                Err(error) => self.messages.report(error),
            },
            Command::AwaitMaze => self.analysis.inquiry = Inquiry::await_maze(),
            Command::Progress(done) => self.analysis.inquiry.note_progress(done),
            Command::Puzzle(id) => self.open_puzzle(&id),
            Command::Counterexample(algorithm) => {
                if let Some(grid) = counterexample(self.grid().puzzle(), algorithm) {
                    self.open_from_start(grid, true);
                }
            }
            Command::New(rows, columns) => self.open_blank(rows, columns),
            Command::Resize(rows, columns) => self.resize(rows, columns, (0, 0)),
            Command::Edge(edge, add) => {
                let (rows, columns, shift) = self.grid().size().with_edge_moved(edge, add);
                self.resize(rows, columns, shift);
            }
            Command::Clear => self.rework(self.grid().cleared()),
            Command::Parameter(index, value) => self.set_parameter(index, value),
            Command::Undo if self.document.can_undo() => self.undo_or_redo(true),
            Command::Redo if self.document.can_redo() => self.undo_or_redo(false),
            // A walk shows "?" either way, so the change would come as a surprise later.
            Command::HideAnswer(hidden) if !self.snapshot().is_walk_under_way() => {
                self.document.hide_answer(hidden);
            }
            Command::Undo | Command::Redo | Command::HideAnswer(_) => {}
            Command::Rename(name) => self.document.rename(Name::new(&name)),
            Command::SuggestName(name) => self.document.suggest_name(Name::new(&name)),

            Command::Pointer(id, phase, point) => self.pointer((id, phase, point)),
            Command::Zoom(factor, about) => self.viewport.zoom(factor, about),
            Command::Pan(by) => self.viewport.pan(Point::default(), by),
            Command::Fit => self.viewport.aim(Camera::FIT),
            Command::Select(cell) => self.viewport.select_and_reveal(cell),
            Command::Cursor(way) => self.viewport.move_cursor(way, self.document.grid().start()),
            Command::Apply(tool) => self.apply_at_cursor(tool),
            Command::Draw(command) => self.draw_by_command(command),
            Command::Trace(node) => {
                let size = self.grid().size();
                self.analysis.searches.traced = node.filter(|node| size.contains(node.cell));
            }
            Command::Focus(layer) => self.layering.choose(layer),
            Command::FocusBy(by) => self.layering.choose(focus::moved(self.snapshot(), by)),

            Command::Play(true) if self.settings.mode != Mode::Walk => {
                self.playback.play(self.analysis.searches.timeline());
            }
            Command::Play(_) => self.playback.pause(),
            Command::Step(by) => self.go_to(self.snapshot().step().saturating_add_signed(by)),
            Command::Wave(by) => {
                self.go_to(self.analysis.searches.wave_from(self.snapshot().step(), by));
                self.playback.gliding = true;
            }
            Command::Seek(step) => {
                self.seek(step);
                self.playback.note_jump();
            }
            Command::Scrub(step) => self.playback.scrub(step, self.analysis.searches.timeline()),
            Command::Last => {
                self.playback.finish();
                self.playback.note_jump();
            }
            Command::Jump(landmark) => self.jump(landmark),
            Command::FirstDifference => self.jump_to_difference(),
            Command::WrongStep => self.jump_to_wrong_step(),
            Command::EndProgram => self.set_program(None),

            Command::Ask(question) => {
                self.analysis.inquiry =
                    Inquiry::ask(question, self.grid(), self.snapshot().context());
            }
            Command::Breach => {
                if let Some(Finding::Breach { cells, .. }) = self.snapshot().finding().cloned() {
                    self.edit(|document| document.erase(&cells));
                }
            }
            Command::Dismiss => self.dismiss(),

            Command::Go(direction) => self.walk(|walking, grid| walking.go(grid, direction)),
            Command::Walk(intent) => self.walk(|walking, grid| walking.follow(grid, intent)),
            Command::Retrace(text) => {
                self.retrace(&choices_in(&text).map_while(|it| it).collect::<Route>());
            }
            Command::TakeBack => self.walk(|walking, _| walking.take_back()),
            Command::Restart => self.walk(|walking, _| walking.restart()),
            Command::Hint => self.walk(|walking, _| walking.ask_for_hint()),
        }
        self.follow_settings();
    }
}
