//! The current error or notes, kept unsaid so that they follow the language.

use crate::{
    language::{Language, Say},
    maze::MAX_SIDE,
    say,
};

#[derive(Default)]
pub(super) struct Messages {
    problem: Option<Box<dyn Say>>,
    notes: Vec<Box<dyn Say>>,
}

impl Messages {
    /// Replaces every earlier message.
    pub fn report(&mut self, problem: impl Say + 'static) {
        *self = Self { problem: Some(Box::new(problem)), notes: Vec::new() };
    }

    pub fn note<Note: Say + 'static>(&mut self, notes: impl IntoIterator<Item = Note>) {
        self.notes.extend(notes.into_iter().map(|note| Box::new(note) as Box<dyn Say>));
    }

    pub fn problem(&self, language: Language) -> Option<String> {
        self.problem.as_ref().map(|problem| problem.say(language))
    }

    pub fn notes(&self, language: Language) -> Vec<String> {
        self.notes.iter().map(|note| note.say(language)).collect()
    }
}

pub(super) enum Message {
    BadSize(u32, u32),
    LinkInText,
    DamagedSave,
}

impl Say for Message {
    fn say(&self, language: Language) -> String {
        match self {
            Self::BadSize(rows, columns) => say!(
                language,
                "A maze cannot be {rows} × {columns}: each side is from 1 to {MAX_SIDE}, and S and T need a cell each.",
                "迷宫不能是 {rows} × {columns}：每边为 1 到 {MAX_SIDE} 格，且 S 和 T 各占一格。"
            ),
            Self::LinkInText => say!(
                language,
                "Opened the link in the text, and skipped the rest.",
                "已打开文本中的链接，其余内容已跳过。"
            ),
            Self::DamagedSave => say!(
                language,
                "That saved maze is damaged, and was not opened.",
                "保存的迷宫已损坏，无法打开。"
            ),
        }
    }
}
