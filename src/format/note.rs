//! What the reader repaired, skipped or chose.

use super::{alphabet::Phrase, place::position};
use crate::{
    language::{Language, Say},
    maze::{Cell, Size},
    say,
};

/// Something that the user should know about how their text was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(pub(super) Remark);

/// The numbers are lines of the text, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    #[cfg(feature = "cli")]
    Encoding {
        name: &'static str,
        guessed: bool,
    },
    /// `sized`: a size line vouches that no row was skipped.
    Surroundings {
        first: usize,
        last: usize,
        sized: bool,
    },
    /// The same, for several cases.
    Cases {
        count: usize,
        first: usize,
        last: usize,
        sized: bool,
    },
    /// A parameter that the text lacks, and the value that it kept.
    KeptValue(String, u32, usize),
    UnusedValue(usize),
    Copy(usize),
    /// Rows on one line, with no size line.
    Split(Size),
    LineNumbers(usize),
    LookAlikes(usize),
    Case(usize),
    Ellipses(usize),
    Map,
    /// The start and the target.
    ChosenEnds([Phrase; 2], [Cell; 2]),
    /// An end, and the tile that it replaced.
    Covered([Phrase; 2]),
}

impl Note {
    /// Whether something was guessed, or skipped unchecked, so that the user should look at the maze.
    pub fn is_warning(&self) -> bool {
        match self.0 {
            #[cfg(feature = "cli")]
            Remark::Encoding { guessed, .. } => guessed,
            Remark::Surroundings { sized, .. } | Remark::Cases { sized, .. } => !sized,
            Remark::Split(_)
            | Remark::KeptValue(..)
            | Remark::UnusedValue(_)
            | Remark::Ellipses(_)
            | Remark::ChosenEnds(..)
            | Remark::Covered(_) => true,
            Remark::Copy(_)
            | Remark::LineNumbers(_)
            | Remark::LookAlikes(_)
            | Remark::Case(_)
            | Remark::Map => false,
        }
    }
}

impl Say for Note {
    fn say(&self, language: Language) -> String {
        self.say_counting_from(1, language)
    }

    fn say_counting_from(&self, first: u32, language: Language) -> String {
        match &self.0 {
            #[cfg(feature = "cli")]
            Remark::Encoding { name, .. } => {
                say!(language, "Read the file as {name}.", "已按 {name} 编码读取文件。")
            }
            Remark::Surroundings { first, last, .. } if first == last => say!(
                language,
                "Took the maze from line {first} and skipped the text around it.",
                "迷宫取自第 {first} 行，已跳过前后的文字。"
            ),
            Remark::Surroundings { first, last, .. } => say!(
                language,
                "Took the maze from lines {first} to {last} and skipped the text around it.",
                "迷宫取自第 {first} 至 {last} 行，已跳过前后的文字。"
            ),
            Remark::Cases { count, first, last, .. } => say!(
                language,
                "Took {count} cases from lines {first} to {last} and skipped the text around them.",
                "从第 {first} 至 {last} 行读到 {count} 组数据，已跳过其余文字。"
            ),
            Remark::KeptValue(name, value, line) => say!(
                language,
                "The maze at line {line} gives no {name}, so {name} = {value} is used.",
                "第 {line} 行的迷宫没有给出 {name}，已按 {name} = {value} 处理。"
            ),
            Remark::UnusedValue(line) => say!(
                language,
                "Skipped a value at line {line} that this puzzle does not use.",
                "第 {line} 行有一个本题用不到的数值，已跳过。"
            ),
            Remark::Copy(line) => say!(
                language,
                "Skipped a copy of the same maze at line {line}.",
                "第 {line} 行起是同一个迷宫，已跳过。"
            ),
            Remark::Split(size) => {
                let (rows, columns) = (size.rows(), size.columns());
                say!(
                    language,
                    "Split one line into {rows} rows of {columns}.",
                    "已将一行文本拆分为 {rows} 行 {columns} 列。"
                )
            }
            Remark::LineNumbers(line) => say!(
                language,
                "Ignored line numbers (first at line {line}).",
                "已忽略行号（首次出现在第 {line} 行）。"
            ),
            Remark::LookAlikes(line) => say!(
                language,
                "Read full-width or look-alike characters as plain ones (first at line {line}).",
                "已将全角或形近字符读作半角字符（首次出现在第 {line} 行）。"
            ),
            Remark::Case(line) => say!(
                language,
                "Corrected the case of letters (first at line {line}).",
                "已更正字母的大小写（首次出现在第 {line} 行）。"
            ),
            Remark::Ellipses(line) => say!(
                language,
                "Turned each … back into dots to fill its row (first at line {line}).",
                "已按行宽将 … 还原为点（首次出现在第 {line} 行）。"
            ),
            Remark::Map => {
                let cell = if first == 0 { ["y", "x"] } else { ["y+1", "x+1"] };
                let [row, column] = cell;
                say!(
                    language,
                    "Read a MovingAI map: . G S are open ground, and @ O T W are walls. A .scen file's x,y is row {row}, column {column} here.",
                    "已按 MovingAI 地图读取：. G S 是空地，@ O T W 是障碍。.scen 文件中的 x,y 在这里是第 {row} 行第 {column} 列。"
                )
            }
            Remark::ChosenEnds(names, cells) => {
                let [start, target] = names.each_ref().map(|name| name.say(language));
                let [from, to] = cells.map(|cell| position(cell, first, language));
                say!(
                    language,
                    "Placed the ends far apart: {start} at {from} and {target} at {to}.",
                    "已选取相距较远的起点和终点：{start} 在{from}，{target} 在{to}。"
                )
            }
            Remark::Covered(names) => {
                let [end, tile] = names.each_ref().map(|name| name.say(language));
                say!(
                    language,
                    "The {tile} under {end} became open ground.",
                    "{end} 所在格原为 {tile}，已改为空地。"
                )
            }
        }
    }
}
