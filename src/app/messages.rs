//! The current error or notes, kept unsaid so that they follow the language.

use crate::{
    format::Note,
    language::{Language, Say},
    maze::MAX_SIDE,
    puzzle::MAX_STATES,
    say,
};

#[derive(Default)]
pub(super) struct Messages {
    problem: Option<Box<dyn Say>>,
    notes: Vec<Box<dyn Say>>,
    has_warning: bool,
}

impl Messages {
    /// Replaces every earlier message.
    pub fn report(&mut self, problem: impl Say + 'static) {
        *self = Self { problem: Some(Box::new(problem)), ..Self::default() };
    }

    /// Adds notes that say that something was skipped or guessed.
    pub fn note<Warning: Say + 'static>(&mut self, notes: impl IntoIterator<Item = Warning>) {
        for note in notes {
            self.add_note(true, Box::new(note));
        }
    }

    /// Adds the reader's notes, of which only some are warnings.
    pub fn note_reading(&mut self, notes: Vec<Note>) {
        for note in notes {
            self.add_note(note.is_warning(), Box::new(note));
        }
    }

    pub fn add_note(&mut self, is_warning: bool, note: Box<dyn Say>) {
        self.has_warning |= is_warning;
        self.notes.push(note);
    }

    /// `first` is the number of the maze's first row and column.
    pub fn problem(&self, first: u32, language: Language) -> Option<String> {
        self.problem.as_ref().map(|problem| problem.say_counting_from(first, language))
    }

    pub fn notes(&self, first: u32, language: Language) -> Vec<String> {
        self.notes.iter().map(|note| note.say_counting_from(first, language)).collect()
    }

    pub fn has_warning(&self) -> bool {
        self.has_warning
    }
}

pub(super) enum Message {
    BadSize(u32, u32),
    /// Rows, columns and layers.
    TooManyStates(u32, u32, u16),
    /// A parameter's name, and the most that it can be.
    LargeValue(String, u32),
    LinkInText,
    DamagedSave,
    NoPuzzle,
    BadSample,
}

impl Say for Message {
    fn say(&self, language: Language) -> String {
        match self {
            Self::BadSize(rows, columns) => say!(
                language,
                "A maze cannot be {rows} × {columns}: each side is from 1 to {MAX_SIDE}, and a start and a target cannot share a cell.",
                "迷宫不能是 {rows} × {columns}：每边为 1 到 {MAX_SIDE} 格，且起点和终点不能在同一格。"
            ),
            Self::TooManyStates(rows, columns, layers) => {
                let most = MAX_STATES / usize::from(*layers);
                say!(
                    language,
                    "{rows} × {columns} makes too many states. With {layers} layers, a maze has at most {most} cells.",
                    "{rows} × {columns} 的状态太多了：有 {layers} 层时，迷宫最多 {most} 格。"
                )
            }
            Self::LargeValue(name, most) => say!(
                language,
                "In this maze {name} can be at most {most}: each one more is another layer of states.",
                "这个迷宫里 {name} 最大只能是 {most}：每加 1 就多一层状态。"
            ),
            Self::LinkInText => say!(
                language,
                "Opened the link in the text, and skipped the rest.",
                "已打开文本中的链接，其余内容已跳过。"
            ),
            Self::NoPuzzle => say!(
                language,
                "The puzzle could not be loaded. Check the connection, and reload.",
                "谜题加载失败。请检查网络后刷新。"
            ),
            Self::BadSample => say!(
                language,
                "The file's sample is not a maze of this puzzle, so this one is blank.",
                "文件里的 sample 不是这个谜题的迷宫，所以打开了一个空白迷宫。"
            ),
            Self::DamagedSave => say!(
                language,
                "That saved maze is damaged, and was not opened.",
                "保存的迷宫已损坏，无法打开。"
            ),
        }
    }
}
