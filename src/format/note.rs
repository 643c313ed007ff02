//! What the reader repaired, skipped or chose.

use super::messages::{letter, position};
use crate::{
    language::{Language, Say},
    maze::{Cell, End, Size, Tile},
    say,
};

/// Something that the user should know about how their text was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(pub(super) Remark);

/// The numbers are lines, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    #[cfg(feature = "cli")]
    Encoding(&'static str),
    Surroundings(usize, usize),
    Copy(usize),
    NoHeader(Size),
    Repaired(Repair, usize),
    Map,
    ChosenEnds(Cell, Cell),
    Covered(End, Tile),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Repair {
    Spacing,
    Punctuation,
    Labels,
    LineNumbers,
    Split,
    Markup,
    LookAlikes,
    Case,
    Ellipses,
}

impl Say for Note {
    fn say(&self, language: Language) -> String {
        match self.0 {
            #[cfg(feature = "cli")]
            Remark::Encoding(name) => {
                say!(language, "Read the file as {name}.", "已按 {name} 编码读取文件。")
            }
            Remark::Surroundings(first, last) if first == last => say!(
                language,
                "Took the maze from line {first} and skipped the text around it.",
                "迷宫取自第 {first} 行，已跳过前后的文字。"
            ),
            Remark::Surroundings(first, last) => say!(
                language,
                "Took the maze from lines {first} to {last} and skipped the text around it.",
                "迷宫取自第 {first} 至 {last} 行，已跳过前后的文字。"
            ),
            Remark::Copy(line) => say!(
                language,
                "Skipped a copy of the same maze at line {line}.",
                "第 {line} 行起是同一个迷宫，已跳过。"
            ),
            Remark::NoHeader(size) => {
                let (rows, columns) = (size.rows(), size.columns());
                say!(
                    language,
                    "There is no size line, so the rows gave the size: {rows}×{columns}.",
                    "没有尺寸行，已按内容读作 {rows} 行 {columns} 列。"
                )
            }
            Remark::Repaired(repair, line) => {
                let what = repair.say(language);
                say!(
                    language,
                    "{what} (first at line {line}).",
                    "{what}（首次出现在第 {line} 行）。"
                )
            }
            Remark::Map => say!(
                language,
                "Read a MovingAI map: . G S are open ground, and @ O T W are walls.",
                "已按 MovingAI 地图读取：. G S 是空地，@ O T W 是障碍。"
            ),
            Remark::ChosenEnds(start, target) => {
                let (start, target) = (position(start, language), position(target, language));
                say!(
                    language,
                    "Placed the ends far apart: S at {start} and T at {target}.",
                    "已选取相距较远的起点和终点：S 在{start}，T 在{target}。"
                )
            }
            Remark::Covered(end, tile) => {
                let (end, tile) = (letter(end), char::from(tile.symbol()));
                say!(
                    language,
                    "The {tile} under {end} became open ground.",
                    "{end} 所在格原为 {tile}，已改为空地。"
                )
            }
        }
    }
}

impl Say for Repair {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Spacing => say!(
                language,
                "Ignored spaces, blank lines or invisible characters",
                "已忽略空格、空行或不可见字符"
            ),
            Self::Punctuation => say!(
                language,
                "Ignored commas, quotes, brackets or other separators",
                "已忽略逗号、引号、括号等分隔符"
            ),
            Self::Labels => say!(
                language,
                "Skipped labels, comments or rules beside the rows",
                "已跳过各行旁的标签、注释或分隔线"
            ),
            Self::LineNumbers => say!(language, "Ignored line numbers", "已忽略行号"),
            Self::Split => say!(language, "Split a line into rows", "已将连在一起的内容拆分成行"),
            Self::Markup => {
                say!(language, "Decoded HTML or backslash escapes", "已还原 HTML 标记或反斜杠转义")
            }
            Self::LookAlikes => say!(
                language,
                "Read full-width or look-alike characters as plain ones",
                "已将全角或形近字符读作半角字符"
            ),
            Self::Case => {
                say!(language, "Read s, t and W as S, T and w", "已将 s、t、W 读作 S、T、w")
            }
            Self::Ellipses => say!(
                language,
                "Turned each … back into dots to fill its row",
                "已按行宽将 … 还原为点"
            ),
        }
    }
}
