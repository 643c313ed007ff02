//! Commands that change the maze.

use super::{App, EAGER_CELLS, Finding, Source, Tool};
use crate::{
    format::parse,
    language::{Language, Say},
    lessons::counterexample,
    link::{find_fragment, open_fragment},
    maze::{Cell, Damage, Editor, End, Grid, MAX_SIDE, Size, Tile},
    say,
    search::Algorithm,
    view::Camera,
    work::OutOfMemory,
};

struct BadSize(u32, u32);

impl Say for BadSize {
    fn say(&self, language: Language) -> String {
        let Self(rows, columns) = self;
        say!(
            language,
            "A maze cannot be {rows} × {columns}: each side is from 1 to {MAX_SIDE}, and S and T need a cell each.",
            "迷宫不能是 {rows} × {columns}：每边为 1 到 {MAX_SIDE} 格，且 S 和 T 各占一格。"
        )
    }
}

struct LinkInText;

impl Say for LinkInText {
    fn say(&self, language: Language) -> String {
        say!(
            language,
            "Opened the link in the text, and skipped the rest.",
            "已打开文本中的链接，其余内容已跳过。"
        )
    }
}

/// What a tool does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Paint(Tile),
    Place(End),
}

impl Tool {
    pub(super) fn effect(self) -> Option<Effect> {
        Some(match self {
            Self::Inspect => return None,
            Self::Wall => Effect::Paint(Tile::Wall),
            Self::Pool => Effect::Paint(Tile::Pool),
            Self::Lava => Effect::Paint(Tile::Lava),
            Self::Item => Effect::Paint(Tile::Item),
            Self::Erase => Effect::Paint(Tile::Open),
            Self::Start => Effect::Place(End::Start),
            Self::Target => Effect::Place(End::Target),
        })
    }
}

impl App {
    /// Every change to the maze goes through here, so nothing stale outlives one.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Editor)) {
        let old_size = self.grid().size();
        self.forget_work();
        change(&mut self.editor);
        let damage = self.editor.take_damage();
        self.revision += 1;
        self.ours = false;
        self.document += u32::from(damage == Damage::Everything);
        self.terrain.forget(damage);
        let size = self.grid().size();
        if size != old_size {
            (self.camera, self.selected, self.hovered) = (Camera::FIT, None, None);
            self.pointers.forget();
            if size.area() > EAGER_CELLS {
                self.rewind();
            }
        }
        self.clear_messages();
        self.begin_work();
    }

    pub(super) fn rewind(&mut self) {
        self.playback.rewind();
        self.search_requested = false;
    }

    pub(super) fn replace(&mut self, grid: Grid, source: Source) {
        if source == Source::Example {
            self.rewind();
            self.camera = Camera::FIT;
        }
        if grid == **self.grid() {
            self.reopenings += 1;
            return self.clear_messages();
        }
        let document = self.document;
        self.edit(|editor| editor.replace(grid));
        self.ours = source == Source::Example;
        if source == Source::Typed {
            self.document = document;
        }
    }

    pub(super) fn load(&mut self, source: Source, text: &str) {
        let link = find_fragment(text).map(open_fragment);
        if let Some(Ok(opened)) = link {
            self.show_link(opened);
            if text.trim().contains('\n') {
                self.notes.push(Box::new(LinkInText));
            }
            return;
        }
        // What looks like a link of ours may be any address in a post around a maze.
        match (parse(text), link) {
            (Ok(parsed), _) => {
                self.replace(parsed.grid, source);
                self.notes
                    .extend(parsed.notes.into_iter().map(|note| Box::new(note) as Box<dyn Say>));
            }
            (_, Some(Err(error))) => self.report(error),
            (Err(error), _) => self.report(error),
        }
    }

    pub(super) fn show_counterexample(&mut self, algorithm: Algorithm) {
        if let Some(grid) = counterexample(algorithm) {
            self.replace(grid, Source::Example);
        }
    }

    pub(super) fn checked_size(&mut self, rows: u32, columns: u32) -> Option<Size> {
        let size = Size::new(rows as usize, columns as usize);
        if size.is_none() {
            self.report(BadSize(rows, columns));
        }
        size
    }

    fn replace_with(&mut self, grid: Result<Grid, OutOfMemory>) {
        match grid {
            Ok(grid) => self.replace(grid, Source::Pasted),
            Err(error) => self.report(error),
        }
    }

    pub(super) fn resize(&mut self, rows: u32, columns: u32) {
        if let Some(size) = self.checked_size(rows, columns) {
            self.replace_with(self.grid().resized(size));
        }
    }

    pub(super) fn clear(&mut self) {
        self.replace_with(self.grid().cleared());
    }

    /// Adds to the stroke under way. Cells that it wouldn't change don't restart the search.
    pub(super) fn stroke(&mut self, effect: Effect, from: Cell, to: Cell) {
        let grid = self.grid();
        match effect {
            Effect::Paint(tile) => {
                if from
                    .line_to(to)
                    .any(|cell| grid.tile(cell) != Some(tile) && grid.end_at(cell).is_none())
                {
                    self.edit(|editor| from.line_to(to).for_each(|cell| editor.paint(cell, tile)));
                }
            }
            Effect::Place(end) => {
                if grid.end_at(to).is_none() {
                    self.edit(|editor| editor.drag(end, to));
                }
            }
        }
    }

    pub(super) fn apply_at_cursor(&mut self, tool: Tool) {
        if let (Some(cell), Some(effect), None) = (self.selected, tool.effect(), &self.walking) {
            self.editor.end_stroke();
            self.stroke(effect, cell, cell);
            self.editor.end_stroke();
        }
    }

    pub(super) fn breach(&mut self) {
        if let Some(Finding::Breach(cells)) = self.finding.take() {
            self.edit(|editor| {
                editor.end_stroke();
                for cell in cells {
                    editor.paint(cell, Tile::Open);
                }
                editor.end_stroke();
            });
        }
    }
}
