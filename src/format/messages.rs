//! The wording of each cause of an error.

use super::{MAX_TEXT_BYTES, error::Cause};
use crate::{
    language::{Language, Say},
    maze::{Cell, End, MAX_SIDE},
    say,
    work::OutOfMemory,
};

pub(super) fn letter(end: End) -> char {
    match end {
        End::Start => 'S',
        End::Target => 'T',
    }
}

pub(super) fn position(cell: Cell, language: Language) -> String {
    let (row, column) = (u32::from(cell.row) + 1, u32::from(cell.column) + 1);
    say!(language, "row {row}, column {column}", "第 {row} 行第 {column} 列")
}

fn name(end: End, language: Language) -> String {
    match end {
        End::Start => say!(language, "start (S)", "起点 S"),
        End::Target => say!(language, "target (T)", "终点 T"),
    }
}

/// Characters that could be invisible, or could command a terminal, are shown by number.
fn shown(symbol: char, language: Language) -> String {
    let number = symbol as u32;
    match symbol {
        ' ' => say!(language, "A space", "空格"),
        '\t' => say!(language, "A tab", "制表符"),
        '!'..='~' => say!(language, "\"{symbol}\"", "“{symbol}”"),
        '\0'..='\u{a0}'
        | '\u{2000}'..='\u{200f}'
        | '\u{2028}'..='\u{202f}'
        | '\u{2060}'..='\u{206f}' => format!("U+{number:04X}"),
        _ => say!(language, "\"{symbol}\" (U+{number:04X})", "“{symbol}”（U+{number:04X}）"),
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

impl Say for Cause {
    #[expect(clippy::too_many_lines, reason = "a table of sentences")]
    fn say(&self, language: Language) -> String {
        match *self {
            Self::TooLong => {
                let limit = MAX_TEXT_BYTES >> 20;
                say!(
                    language,
                    "The text is over the limit of {limit} MiB. Keep only the maze.",
                    "文本超过了 {limit} MiB 的上限。请只保留迷宫。"
                )
            }
            Self::TooLarge => say!(
                language,
                "The maze is over the limit of {MAX_SIDE} cells a side. Use a smaller one.",
                "迷宫超过了每边 {MAX_SIDE} 格的上限。请改用小一些的迷宫。"
            ),
            Self::TooSmall => say!(
                language,
                "A maze needs at least two cells, for S and T.",
                "迷宫至少需要两格，用来放 S 和 T。"
            ),
            Self::OutOfMemory => OutOfMemory.say(language),
            Self::NoMaze => say!(
                language,
                "There is no maze in the text. Give a size line such as \"2 3\", then rows of . # ~ w @ with one S and one T.",
                "文本中没有迷宫。请先写一行尺寸（如“2 3”），再用 . # ~ w @ 写出各行，其中 S 和 T 各一个。"
            ),
            Self::SecondMaze => say!(
                language,
                "A second maze starts here. Keep only one.",
                "从这里开始是第二个迷宫。请只保留一个。"
            ),
            Self::BadHeader => say!(
                language,
                "The size line has three numbers. Give only rows and columns.",
                "尺寸行有三个数。请只写行数和列数。"
            ),
            Self::SwappedHeader { rows, columns } => say!(
                language,
                "The size line looks swapped: rows come first. Write \"{rows} {columns}\".",
                "行数和列数似乎写反了：行数在前。请改为“{rows} {columns}”。"
            ),
            Self::MissingRows { declared, found } => {
                let s = plural(declared);
                say!(
                    language,
                    "{declared} row{s} declared, {found} found. Add what is missing or correct the size.",
                    "声明了 {declared} 行，只找到 {found} 行。请补上缺少的行，或修改尺寸。"
                )
            }
            Self::ExtraRows { declared, found } => {
                let s = plural(declared);
                say!(
                    language,
                    "{declared} row{s} declared, {found} found. Remove what is extra or correct the size.",
                    "声明了 {declared} 行，却找到 {found} 行。请删去多余的行，或修改尺寸。"
                )
            }
            Self::RowLength { found, width, at_least: true } => say!(
                language,
                "This row has at least {found} cells, not {width}, since each … is two or more dots. Type the dots out.",
                "每个 … 至少代表两个点，所以这一行至少有 {found} 格，应为 {width} 格。请把点逐个写出。"
            ),
            Self::RowLength { found, width, .. } if found < width => {
                let s = plural(found);
                say!(
                    language,
                    "This row has {found} cell{s}, not {width}. Add what is missing. If it came from a web page, Markdown may have swallowed a ~.",
                    "这一行有 {found} 格，应为 {width} 格。请补上缺少的格子。如果是从网页复制的，~ 可能被 Markdown 吞掉了。"
                )
            }
            Self::RowLength { found, width, .. } | Self::MapRowLength { found, width } => {
                let s = plural(found);
                say!(
                    language,
                    "This row has {found} cell{s}, not {width}. Correct the row or the size.",
                    "这一行有 {found} 格，应为 {width} 格。请修改这一行或尺寸。"
                )
            }
            Self::UnknownSymbol(symbol) => {
                let symbol = shown(symbol, language);
                say!(
                    language,
                    "{symbol} is not a maze symbol. Use . (open ground), # (wall), ~ (pool), w (lava), @ (item), S (start) or T (target).",
                    "{symbol}不是迷宫符号。请使用 .（空地）、#（障碍）、~（水池）、w（岩浆）、@（道具）、S（起点）或 T（终点）。"
                )
            }
            Self::EmptyCell => say!(
                language,
                "A cell is empty. Write . for open ground.",
                "这里有一格是空的。空地请写成“.”。"
            ),
            Self::BadLineNumber => say!(
                language,
                "This line number does not follow the one before. Check for a missing row, or remove the numbers.",
                "这个行号与上一行不连续。请检查是否漏了一行，或删去行号。"
            ),
            Self::AmbiguousEllipses => say!(
                language,
                "The … in this row can be filled in more than one way. Type the dots out.",
                "这一行的几处 … 有不止一种还原方式。请把点逐个写出。"
            ),
            Self::UnknownWidth => say!(
                language,
                "This row is ambiguous: nothing shows how many dots … stands for. Add a size line, or type the dots out.",
                "这一行有歧义：无法确定 … 代表几个点。请加上尺寸行，或把点逐个写出。"
            ),
            Self::AmbiguousFence => say!(
                language,
                "These ~ could be a row of pools or a Markdown fence. Add a size line.",
                "这些 ~ 既可能是一行水池，也可能是 Markdown 代码块的标记。请加上尺寸行。"
            ),
            Self::NoEnd(end) => {
                let end = name(end, language);
                say!(language, "The maze has no {end}. Add one.", "迷宫缺少{end}。请加上一个。")
            }
            Self::SecondEnd(end) => {
                let end = name(end, language);
                say!(
                    language,
                    "This is a second {end}. Keep only one.",
                    "这是第二个{end}。请只保留一个。"
                )
            }
            Self::EndOutside(end, cell, size) => {
                let (end, cell) = (name(end, language), position(cell, language));
                let last = position(size.last_cell(), language);
                say!(
                    language,
                    "The {end} at {cell} is outside the maze, which ends at {last}.",
                    "{end}（{cell}）在迷宫之外，迷宫只到{last}。"
                )
            }
            Self::EndOnWall(end, cell) => {
                let (end, cell) = (name(end, language), position(cell, language));
                say!(
                    language,
                    "The {end} at {cell} is on a wall. Choose another cell.",
                    "{end}（{cell}）在障碍上。请换一格。"
                )
            }
            Self::EndWalledIn(end, cell) => {
                let (end, cell) = (name(end, language), position(cell, language));
                say!(
                    language,
                    "The {end} at {cell} is walled in. Choose another cell, or give both ends.",
                    "{end}（{cell}）四周都是障碍。请换一格，或同时指定起点和终点。"
                )
            }
            Self::SameEnds(cell) => {
                let cell = position(cell, language);
                say!(
                    language,
                    "The start and the target are both at {cell}. Choose two different cells.",
                    "起点和终点都在{cell}。请选择两个不同的格子。"
                )
            }
            Self::BadMapHeader => say!(
                language,
                "A MovingAI map starts with the lines \"type octile\", \"height H\", \"width W\" and \"map\".",
                "MovingAI 地图的前四行应为“type octile”“height H”“width W”和“map”。"
            ),
            Self::UnknownMapSymbol(symbol) => {
                let symbol = shown(symbol, language);
                say!(
                    language,
                    "{symbol} is not a MovingAI symbol. Use . G S for open ground and @ O T W for walls.",
                    "{symbol}不是 MovingAI 地图的符号。空地请用 . G S，障碍请用 @ O T W。"
                )
            }
            Self::NoRoom => say!(
                language,
                "The map has no two connected open cells for S and T.",
                "地图上没有两块相连的空地，放不下 S 和 T。"
            ),
        }
    }
}
