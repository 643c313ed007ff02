//! Why a link or a save doesn't open.

use crate::{
    language::{Language, Say},
    maze::MAX_SIDE,
    say,
    work::OutOfMemory,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// A checksum cannot tell a lost end from a changed middle.
    Damaged,
    Newer(u32),
    TooLarge,
    /// Its puzzle is unknown, has an error, or has not been downloaded.
    NoPuzzle,
    /// As `name=value`.
    BadParameter(String),
    /// The first move that cannot be made, counted from 1.
    BadRoute(usize),
    OutOfMemory,
}

impl From<OutOfMemory> for LinkError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

impl Say for LinkError {
    fn say(&self, language: Language) -> String {
        let cause = match self {
            Self::Damaged => say!(
                language,
                "The link is cut off or damaged. Ask for it again, or for the maze's text.",
                "链接不完整或已损坏。请让对方重新发送，或直接发送迷宫文本。"
            ),
            Self::Newer(version) => say!(
                language,
                "The link is of version {version}, which is newer than this page. Open it in a newer copy.",
                "链接的版本是 {version}，高于当前页面支持的版本。请用新版页面打开。"
            ),
            Self::TooLarge => say!(
                language,
                "The link is damaged, or holds a maze over the limit of {MAX_SIDE} a side.",
                "链接已损坏，或其中的迷宫超过了每边 {MAX_SIDE} 格的上限。"
            ),
            Self::NoPuzzle => say!(
                language,
                "The link's puzzle could not be loaded. Check the connection and reload, or try a newer copy of the page.",
                "链接中的谜题加载失败。请检查网络后刷新，或换用新版页面。"
            ),
            Self::BadParameter(parameter) => say!(
                language,
                "“{parameter}” in the link is damaged, or needs a newer copy of the page.",
                "链接中的“{parameter}”已损坏，或需要新版页面才能识别。"
            ),
            Self::BadRoute(number) => say!(
                language,
                "Move {number} of the link's route cannot be made. Ask for the link again.",
                "链接中路线的第 {number} 步走不通。请让对方重新发送链接。"
            ),
            Self::OutOfMemory => OutOfMemory.say(language),
        };
        say!(language, "{cause} Its maze was not opened.", "{cause}其中的迷宫没有打开。")
    }
}

/// A part of a link that means nothing to this version, such as one that a chat app added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IgnoredParameter(pub String);

impl Say for IgnoredParameter {
    fn say(&self, language: Language) -> String {
        let Self(parameter) = self;
        say!(language, "Ignored “{parameter}” in the link.", "已忽略链接中的“{parameter}”。")
    }
}
