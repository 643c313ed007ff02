//! Links and saves, in and out.

use super::{App, Settings, Source};
use crate::{
    language::{Language, Say},
    link::{LinkError, Mode, Opened, View, open_fragment, unpack},
    say,
    view::Camera,
    work::OutOfMemory,
};

struct DamagedSave;

impl Say for DamagedSave {
    fn say(&self, language: Language) -> String {
        say!(
            language,
            "That saved maze is damaged, and was not opened.",
            "保存的迷宫已损坏，无法打开。"
        )
    }
}

impl App {
    pub(super) fn open_link(&mut self, fragment: &str) {
        match open_fragment(fragment) {
            Ok(opened) => self.show_link(opened),
            Err(error) => self.report(error),
        }
    }

    pub(super) fn show_link(&mut self, Opened { grid, view, ignored }: Opened) {
        let View { mode, algorithm, merged, hide_answer, .. } = view;
        let rival = if mode == Mode::Compare { view.rival } else { self.settings.rival };
        self.configure(Settings { mode, algorithm, rival, merged, hide_answer, ..self.settings });
        self.replace(grid, Source::Pasted);
        self.rewind();
        if view.step > 0 {
            self.seek(view.step);
        }
        let zoom = view.zoom.map(|numbers| numbers.map(f64::from));
        self.aim(zoom.map_or(Camera::FIT, |[zoom, row, column]| Camera {
            zoom: zoom / 100.0,
            row: row / 10.0,
            column: column / 10.0,
        }));
        self.follow_walker();
        self.notes.extend(ignored.map(|note| Box::new(note) as Box<dyn Say>));
    }

    /// What a link to this moment holds beside the maze.
    pub fn view(&self, embed: bool) -> View {
        let Settings { mode, algorithm, rival, merged, hide_answer, .. } = self.settings;
        let Camera { zoom, row, column } = self.layout().camera;
        let numbers = [zoom * 100.0, row * 10.0, column * 10.0].map(|number| number.round() as u32);
        let (step, zoom) = (self.current_step(), (zoom > 1.0).then_some(numbers));
        View { mode, algorithm, rival, merged, hide_answer, step, zoom, embed }
    }

    /// Opens a save. The first maze of a visit has nothing before it to undo to.
    pub fn restore(&mut self, packed: &[u8], source: Source) {
        match unpack(packed) {
            Ok(grid) if self.revision == 0 && grid != **self.grid() => {
                self.replace(grid, source);
                self.editor.forget_history();
            }
            Ok(grid) => self.replace(grid, source),
            Err(LinkError::OutOfMemory) => self.report(OutOfMemory),
            Err(_) => self.report(DamagedSave),
        }
    }
}
