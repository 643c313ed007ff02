//! Opening another maze: from a text, a link, a save, a puzzle or the second module.

use std::sync::Arc;

use super::App;
use crate::{
    app::{
        command::Source,
        document::{Document, Properties},
        inquiry::{Awaited, Finding, Inquiry},
        messages::Message,
        sample::blank_sample,
        settings::Settings,
    },
    format::parse_cases,
    language::Say,
    link::{LinkError, Mode, Name, Opened, View, find_fragment, open_fragment_with, unpack_with},
    maze::Grid,
    mistakes::Algorithm,
    puzzle::Origin,
    view::Camera,
    work::OutOfMemory,
};

impl App {
    fn open(&mut self, grid: Grid, stock: bool) {
        if grid == **self.grid() {
            self.end_program();
            self.reopen();
        } else {
            self.open_another(grid, stock);
        }
    }

    /// It is another maze even if it has the same cells.
    fn open_another(&mut self, grid: Grid, stock: bool) {
        let bookmark = Some(self.snapshot().bookmark());
        let properties = Properties { stock, answer_hidden: false };
        self.edit(|document| document.open(grid, properties, bookmark));
    }

    /// The same cells under another name are another maze, such as a duplicate.
    fn open_named(&mut self, grid: Grid, stock: bool, name: Name) {
        if name == *self.name() {
            self.open(grid, stock);
        } else {
            self.open_another(grid, stock);
        }
        self.document.suggest_name(name);
    }

    pub(super) fn open_from_start(&mut self, grid: Grid, stock: bool) {
        self.open(grid, stock);
        self.look_from_start();
    }

    fn look_from_start(&mut self) {
        self.playback.rewind();
        self.viewport.aim(Camera::FIT);
    }

    pub(super) fn open_puzzle(&mut self, id: &str) {
        if id == self.grid().puzzle().id {
            return self.dismiss();
        }
        if self.document.has_left(id) {
            let here = self.snapshot().bookmark();
            if let Some(left) = self.edit(|document| document.return_to(id, here)) {
                self.show(View { mode: self.settings.mode, ..left.view });
                self.retrace(&left.walk);
            }
            return;
        }
        let Some(puzzle) = (self.loader)(Origin::Id(id)) else {
            return self.messages.report(Message::NoPuzzle);
        };
        let sample = Grid::sample(&puzzle);
        let is_bad = sample.is_none() && puzzle.maze("sample").is_some();
        match sample.map_or_else(|| blank_sample(&puzzle), Ok) {
            Ok(grid) => {
                self.open_from_start(grid, true);
                self.messages.note(is_bad.then_some(Message::BadSample));
            }
            Err(error) => self.messages.report(error),
        }
    }

    pub(super) fn open_blank(&mut self, rows: u32, columns: u32) {
        let Some(size) = self.checked_size(rows, columns) else { return };
        match Grid::blank(self.grid().puzzle(), size) {
            Ok(grid) => {
                self.open_another(grid, true);
                self.look_from_start();
            }
            Err(error) => self.messages.report(error),
        }
    }

    /// With no id, the text is of the open puzzle.
    pub(super) fn load(&mut self, id: Option<&str>, source: Source, text: &str) {
        let open = Some(Arc::clone(self.grid().puzzle()));
        let Some(puzzle) = id.map_or(open, |id| (self.loader)(Origin::Id(id))) else {
            return self.messages.report(Message::NoPuzzle);
        };
        let link = find_fragment(text).map(|link| open_fragment_with(link, self.loader));
        if let Some(Ok(opened)) = link {
            self.open_link(opened);
            return self.messages.note(text.trim().contains('\n').then_some(Message::LinkInText));
        }
        // What looks like a link of ours may be any address in a post around a maze.
        match (parse_cases(&puzzle, text), link) {
            (Ok(parsed), _) => {
                self.open_cases(source, parsed.grids);
                self.messages.note_reading(parsed.notes);
            }
            (_, Some(Err(error))) => self.messages.report(error),
            (Err(error), _) if source == Source::Typed => {
                self.messages.report(error.for_typed_text());
            }
            (Err(error), _) => self.messages.report(error),
        }
    }

    /// Opens the cases of a text that was read elsewhere. `None` if memory ran out on their way.
    pub fn receive_cases(&mut self, cases: Option<Vec<Grid>>) {
        self.dismiss();
        match cases {
            Some(grids) => self.open_cases(Source::Pasted, grids),
            None => self.messages.report(OutOfMemory),
        }
        self.follow_settings();
    }

    /// Why such a text has no case.
    pub fn receive_problem(&mut self, problem: impl Say + 'static) {
        self.dismiss();
        self.messages.report(problem);
    }

    /// A note on such a text.
    pub fn receive_note(&mut self, note: impl Say + 'static, is_warning: bool) {
        self.messages.add_note(is_warning, Box::new(note));
    }

    /// Typing shows the case that it changed.
    fn open_cases(&mut self, source: Source, mut grids: Vec<Grid>) {
        let (open, old) =
            (self.document.cases().map_or(0, |it| it.open), self.document.all_cases());
        let (last, is_as_many) = (grids.len() - 1, old.len() == grids.len());
        let changed: Vec<usize> =
            old.zip(&grids).enumerate().filter(|(_, it)| it.0 != it.1).map(|it| it.0).collect();
        let is_typed = source == Source::Typed;
        if is_as_many && changed.iter().all(|&index| index == open && (is_typed || last == 0)) {
            let grid = grids.swap_remove(open);
            return match source {
                Source::Typed => self.replace(grid, Document::retype),
                Source::Pasted => self.open(grid, false),
                Source::Example => self.open_from_start(grid, true),
            };
        }
        let shown = if is_typed { changed.first().copied().unwrap_or(last).min(last) } else { 0 };
        let answer_hidden = is_typed && self.document.properties().answer_hidden;
        let properties = Properties { stock: source == Source::Example, answer_hidden };
        let bookmark = (!is_typed).then(|| self.snapshot().bookmark());
        self.edit(|document| document.open(grids[shown].clone(), properties, bookmark));
        self.document.set_cases(grids, shown);
        if source == Source::Example {
            self.look_from_start();
        }
    }

    pub(super) fn restore_cases(&mut self, text: &str, open: usize) {
        let grids = parse_cases(self.grid().puzzle(), text).unwrap_or_default().grids;
        if grids.get(open) == Some(self.grid()) {
            self.document.set_cases(grids, open);
        }
    }

    pub(super) fn turn_to_case(&mut self, index: usize) {
        if self.document.cases().is_some_and(|cases| index != cases.open && index < cases.count) {
            let here = self.snapshot().bookmark();
            let left = self.edit(|document| document.turn_to_case(index, here));
            self.look_from_start();
            self.retrace(&left.map(|left| left.walk).unwrap_or_default());
        }
    }

    pub(super) fn open_link(&mut self, Opened { grid, name, view, route, run, ignored }: Opened) {
        if name.is_empty() {
            self.open(grid, false);
        } else {
            self.open_named(grid, false, name);
        }
        self.document.hide_answer(view.hide_answer);
        let rival = if view.mode == Mode::Compare { view.rival } else { self.settings.rival };
        self.show(View { rival, ..view });
        self.retrace(&route);
        self.analysis.linked_run = run.map(|run| (run, view.step));
        self.messages.note(ignored);
    }

    /// Opens a save. The first maze of a visit has nothing before it to undo to.
    pub fn restore(&mut self, packed: &[u8], properties: Properties, name: &str) {
        let Properties { stock, answer_hidden } = properties;
        let first = self.document.revision() == 0;
        match unpack_with(packed, self.loader) {
            Ok(grid) => {
                self.open_named(grid, stock, Name::new(name));
                self.look_from_start();
                self.document.hide_answer(answer_hidden);
                if first {
                    self.document.forget_history();
                }
                self.follow_settings();
            }
            Err(LinkError::OutOfMemory) => self.messages.report(OutOfMemory),
            Err(LinkError::NoPuzzle) => self.messages.report(Message::NoPuzzle),
            Err(_) => self.messages.report(Message::DamagedSave),
        }
    }

    pub(super) fn show(
        &mut self,
        View { mode, algorithm, form, rival, merged, step, zoom, .. }: View,
    ) {
        self.settings.change(Settings { mode, algorithm, form, rival, merged, ..self.settings });
        self.playback.rewind();
        self.follow_settings();
        if step > 0 {
            self.seek(step);
        }
        self.viewport.set_link_zoom(zoom);
        self.follow_walker();
    }

    /// Takes the maze that [`Status::awaited`](crate::app::Status::awaited) stands for. `None` if there is no such maze.
    pub fn receive(&mut self, maze: Option<Grid>) {
        let Some(Awaited { form, shrinks }) = self.analysis.inquiry.awaited() else { return };
        self.analysis.inquiry = Inquiry::Idle;
        if let Some(form) = form.filter(|_| shrinks) {
            self.take_shrunk(form.algorithm, maze);
        } else if form.is_some() {
            let cells = maze.as_ref().map(|changed| self.grid().differences(changed));
            let is_late = maze.as_ref().is_some_and(|it| it.puzzle() != self.grid().puzzle());
            if let Some(changed) = maze {
                self.replace(changed, Document::rework);
            }
            self.present(if is_late { Finding::JustLate } else { Finding::Exposed(cells) });
        } else if let Some(maze) = maze {
            self.open_from_start(maze, true);
        }
        self.follow_settings();
    }

    /// With no maze, the open one doesn't break the search.
    fn take_shrunk(&mut self, algorithm: Algorithm, maze: Option<Grid>) {
        let Some(grid) = maze else {
            return self.present(Finding::Fault { algorithm, fault: None });
        };
        let (size, changed) = (self.grid().size(), grid != **self.grid());
        self.open_from_start(grid, self.document.properties().stock);
        self.present(Finding::Shrunk { rows: size.rows(), columns: size.columns(), changed });
    }
}
