//! Each cause of an error, with its code and its wording.

use super::{alphabet::Phrase, place::position};
use crate::{
    language::{Language, Say},
    maze::{Cell, End, MAX_SIDE, Size},
    puzzle::{Layer, MAX_STATES},
    say,
    work::OutOfMemory,
};

pub const MAX_TEXT_BYTES: usize = 64 << 20;
/// Lines that are not blank. Sixty-four times what the tallest maze needs.
pub(super) const MAX_LINES: usize = 1 << 18;

/// A `legend` lists the alphabet's symbols. Any other phrase names an end or a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    TooLong,
    TooManyLines,
    TooLarge,
    TooManyStates {
        cells: usize,
        layers: Layer,
    },
    /// A parameter and its value.
    TooManyLayers(String, u32),
    TooSmall {
        least: usize,
    },
    OutOfMemory,
    NotText,
    Picture,
    Program,
    Scenario,
    LineDrawn {
        legend: Phrase,
    },
    NoMaze {
        legend: Phrase,
        header: Option<Phrase>,
    },
    SecondMaze,
    BadHeader(Option<Phrase>),
    BadValue(String),
    BadList,
    CaseCount {
        declared: usize,
        found: usize,
    },
    SwappedHeader {
        rows: usize,
        columns: usize,
        columns_first: bool,
    },
    NotARow {
        legend: Phrase,
    },
    MissingRows {
        declared: usize,
        found: usize,
    },
    ExtraRows {
        declared: usize,
        found: usize,
    },
    RowLength {
        found: usize,
        width: usize,
        may_lack_tilde: bool,
    },
    EllipsesOverflow {
        least: usize,
        width: usize,
    },
    UnknownSymbol {
        symbol: char,
        legend: Phrase,
    },
    OtherSymbols {
        symbols: Box<[char]>,
        legend: Phrase,
    },
    StuckWord,
    StrayTag {
        tag: Box<str>,
        row: usize,
        rows: usize,
    },
    EmptyCell {
        floor: Phrase,
    },
    BadLineNumber,
    AmbiguousEllipses,
    UnknownWidth,
    AmbiguousFence,
    NoEnd(End, Phrase),
    SecondEnd(End, Phrase),
    Misplaced(Misplaced, Phrase, Cell),
    SameEnds(Cell),
    BadMapHeader,
    MapType(Box<str>),
    UnknownMapSymbol(char),
    NoRoom,
}

/// Why an end cannot go where it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Misplaced {
    Outside(Size),
    OnWall,
    WalledIn,
    /// The puzzle has no symbol for it.
    Fixed,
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

impl Cause {
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooLong | Self::TooManyLines => "too-long",
            Self::TooLarge | Self::TooManyStates { .. } | Self::TooManyLayers(..) => "too-large",
            Self::TooSmall { .. } => "too-small",
            Self::OutOfMemory => "out-of-memory",
            Self::NoMaze { .. }
            | Self::NotText
            | Self::Picture
            | Self::Program
            | Self::Scenario
            | Self::LineDrawn { .. } => "no-maze",
            Self::SecondMaze => "second-maze",
            Self::BadHeader(_) | Self::BadValue(_) | Self::BadMapHeader | Self::MapType(_) => {
                "bad-header"
            }
            Self::BadList => "bad-list",
            Self::CaseCount { .. } => "case-count",
            Self::SwappedHeader { .. } => "swapped-header",
            Self::MissingRows { .. } | Self::NotARow { .. } => "missing-rows",
            Self::ExtraRows { .. } => "extra-rows",
            Self::RowLength { .. } | Self::EllipsesOverflow { .. } => "row-length",
            Self::UnknownSymbol { .. }
            | Self::OtherSymbols { .. }
            | Self::StuckWord
            | Self::StrayTag { .. }
            | Self::UnknownMapSymbol(_) => "unknown-symbol",
            Self::EmptyCell { .. } => "empty-cell",
            Self::BadLineNumber => "bad-line-number",
            Self::AmbiguousEllipses | Self::UnknownWidth => "ambiguous-ellipsis",
            Self::AmbiguousFence => "ambiguous-fence",
            Self::NoEnd(End::Start, _) => "no-start",
            Self::NoEnd(End::Target, _) => "no-target",
            Self::SecondEnd(End::Start, _) => "second-start",
            Self::SecondEnd(End::Target, _) => "second-target",
            Self::Misplaced(Misplaced::Outside(_), ..) => "end-outside",
            Self::Misplaced(Misplaced::OnWall, ..) => "end-on-wall",
            Self::Misplaced(Misplaced::Fixed, ..) => "end-fixed",
            Self::SameEnds(_) => "same-ends",
            Self::Misplaced(Misplaced::WalledIn, ..) | Self::NoRoom => "no-room",
        }
    }

    /// `first` is the number of the maze's first row and column.
    #[expect(clippy::too_many_lines, reason = "a table of sentences")]
    pub fn sentence(&self, first: u32, language: Language) -> String {
        match self {
            Self::TooLong => {
                let limit = MAX_TEXT_BYTES >> 20;
                say!(
                    language,
                    "The text is over the limit of {limit} MiB. Keep only the maze.",
                    "文本超过了 {limit} MiB 的上限。请只保留迷宫。"
                )
            }
            Self::TooManyLines => say!(
                language,
                "The text is over the limit of {MAX_LINES} lines. Keep only the maze.",
                "文本超过了 {MAX_LINES} 行的上限。请只保留迷宫。"
            ),
            Self::TooLarge => say!(
                language,
                "The maze is over the limit of {MAX_SIDE} cells a side. Use a smaller one.",
                "迷宫超过了每边 {MAX_SIDE} 格的上限。请改用小一些的迷宫。"
            ),
            Self::TooManyStates { cells, layers } => say!(
                language,
                "{cells} cells in {layers} layers are over the limit of {MAX_STATES} states. Use a smaller maze.",
                "{cells} 格、{layers} 层，超过了 {MAX_STATES} 个状态的上限。请改用小一些的迷宫。"
            ),
            Self::TooManyLayers(name, value) => say!(
                language,
                "{name} = {value} makes too many layers. Use a smaller {name}.",
                "{name} = {value} 时层数过多。请把 {name} 改小。"
            ),
            Self::TooSmall { least: 1 } => {
                say!(language, "A maze needs at least one cell.", "迷宫至少需要一格。")
            }
            Self::TooSmall { .. } => say!(
                language,
                "A maze needs at least two cells, for its start and its target.",
                "迷宫至少需要两格，用来放起点和终点。"
            ),
            Self::OutOfMemory => OutOfMemory.say(language),
            Self::NotText => say!(
                language,
                "This cannot be decoded as text. Save the maze as plain text in UTF-8, or paste it.",
                "无法将其解码为文本。请把迷宫另存为 UTF-8 纯文本，或直接粘贴。"
            ),
            Self::Picture => say!(
                language,
                "This is a picture, not text. Type or paste the maze's rows instead.",
                "这是图片，不是文本。请输入或粘贴迷宫的各行。"
            ),
            Self::Program => say!(
                language,
                "This is a program's source, with no maze in it. Give the program's input instead.",
                "这是程序源代码，其中没有迷宫。请改为提供程序的输入数据。"
            ),
            Self::Scenario => say!(
                language,
                "This is a MovingAI scenario file. Open the .map file that it names. Its x,y are column,row and count from 0.",
                "这是 MovingAI 的场景文件。请打开其中提到的 .map 文件。场景中的 x,y 是列和行，从 0 开始。"
            ),
            Self::LineDrawn { legend } => {
                let legend = legend.say(language);
                say!(
                    language,
                    "A maze drawn with lines is not read. Write each cell, walls too, as {legend}.",
                    "无法读取用线条画的迷宫。请把每一格（包括墙）写成 {legend}。"
                )
            }
            Self::NoMaze { legend, header } => {
                let first = header.as_ref().map(|header| header.say(language)).map(|header| {
                    say!(
                        language,
                        "the numbers \"{header}\" on one line, then ",
                        "先用一行给出“{header}”，再"
                    )
                });
                let (legend, first) = (legend.say(language), first.unwrap_or_default());
                say!(
                    language,
                    "There is no maze in the text. Give {first}the rows, with each cell as {legend}.",
                    "文本中没有迷宫。请{first}写出各行，每格是 {legend}。"
                )
            }
            Self::NotARow { legend } => {
                let legend = legend.say(language);
                say!(
                    language,
                    "This line is not a row, but the rows must follow the size line. Each cell is {legend}.",
                    "这一行不是迷宫的行，而尺寸行之后应紧跟各行。每格是 {legend}。"
                )
            }
            Self::SecondMaze => say!(
                language,
                "A second maze starts here. Keep only one.",
                "从这里开始是第二个迷宫。请只保留一个。"
            ),
            Self::BadHeader(header) => {
                let header = header.as_ref().map_or_else(
                    || say!(language, "rows columns", "行数 列数"),
                    |header| header.say(language),
                );
                say!(
                    language,
                    "The size line has a number too many. Give only \"{header}\".",
                    "尺寸行多了一个数。请只写“{header}”。"
                )
            }
            Self::BadValue(name) => say!(
                language,
                "{name} must be a whole number from 0 to about four billion.",
                "{name} 应为 0 到约 42 亿之间的整数。"
            ),
            Self::BadList => say!(
                language,
                "The list's brackets or quotes do not match here.",
                "列表的括号或引号在这里不配对。"
            ),
            Self::CaseCount { declared, found } => {
                let s = plural(*declared);
                say!(
                    language,
                    "{declared} case{s} declared, {found} found. Correct the count or the cases.",
                    "声明了 {declared} 组数据，实际找到 {found} 组。请修改组数或数据。"
                )
            }
            Self::SwappedHeader { rows, columns, columns_first: false } => say!(
                language,
                "The size line looks swapped: rows come first. Write \"{rows} {columns}\".",
                "行数和列数似乎写反了：行数在前。请改为“{rows} {columns}”。"
            ),
            Self::SwappedHeader { rows, columns, .. } => say!(
                language,
                "The size line looks swapped: columns come first. Write \"{columns} {rows}\".",
                "行数和列数似乎写反了：列数在前。请改为“{columns} {rows}”。"
            ),
            Self::MissingRows { declared, found } => {
                let s = plural(*declared);
                say!(
                    language,
                    "{declared} row{s} declared, {found} found. Add what is missing or correct the size.",
                    "声明了 {declared} 行，只找到 {found} 行。请补上缺少的行，或修改尺寸。"
                )
            }
            Self::ExtraRows { declared, found } => {
                let s = plural(*declared);
                say!(
                    language,
                    "{declared} row{s} declared, {found} found. Remove what is extra or correct the size.",
                    "声明了 {declared} 行，却找到 {found} 行。请删去多余的行，或修改尺寸。"
                )
            }
            Self::EllipsesOverflow { least, width } => say!(
                language,
                "This row has at least {least} cells, not {width}, since each … is two or more dots. Type the dots out.",
                "每个 … 至少代表两个点，所以这一行至少有 {least} 格，应为 {width} 格。请把点逐个写出。"
            ),
            Self::RowLength { found, width, may_lack_tilde: true } => {
                let s = plural(*found);
                say!(
                    language,
                    "This row has {found} cell{s}, not {width}. Add what is missing. If it came from a web page, Markdown may have swallowed a ~.",
                    "这一行有 {found} 格，应为 {width} 格。请补上缺少的格子。如果是从网页复制的，~ 可能被 Markdown 吞掉了。"
                )
            }
            Self::RowLength { found, width, .. } => {
                let s = plural(*found);
                say!(
                    language,
                    "This row has {found} cell{s}, not {width}. Correct the row or the size.",
                    "这一行有 {found} 格，应为 {width} 格。请修改这一行或尺寸。"
                )
            }
            Self::UnknownSymbol { symbol, legend } => {
                let (symbol, legend) = (shown(*symbol, language), legend.say(language));
                say!(
                    language,
                    "{symbol} is not a maze symbol. Use {legend}.",
                    "{symbol}不是迷宫符号。请使用 {legend}。"
                )
            }
            Self::OtherSymbols { symbols, legend } => {
                let symbols: Vec<_> = symbols.iter().map(|it| shown(*it, language)).collect();
                let symbols = symbols.join(&say!(language, " and ", "和"));
                let legend = legend.say(language);
                say!(
                    language,
                    "This maze is written with {symbols}, which this puzzle does not use. Use {legend}.",
                    "这个迷宫用到了{symbols}，这不是本题的符号。请使用 {legend}。"
                )
            }
            Self::StuckWord => say!(
                language,
                "This may be a row with a word stuck to it. Remove the word, or the whole line if it is no row.",
                "这可能是迷宫的一行，但连着别的文字。请删去这些文字；如果它不是迷宫的行，请删去整行。"
            ),
            Self::StrayTag { tag, row, rows } => {
                let s = plural(*rows);
                say!(
                    language,
                    "The maze has {rows} row{s}, and row {row} has a stray {tag}. Remove it, or make it a line break.",
                    "迷宫共 {rows} 行，其中第 {row} 行有多余的 {tag}。请删去它，或改成换行。"
                )
            }
            Self::EmptyCell { floor } => {
                let floor = floor.say(language);
                say!(
                    language,
                    "A cell is empty. Write {floor} for open ground.",
                    "这里有一格是空的。空地请写成“{floor}”。"
                )
            }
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
                "These ~ could be a row or a Markdown fence. Add a size line.",
                "这些 ~ 既可能是迷宫的一行，也可能是 Markdown 代码块的标记。请加上尺寸行。"
            ),
            Self::NoEnd(_, end) => {
                let end = end.say(language);
                say!(language, "The maze has no {end}. Add one.", "迷宫缺少{end}。请加上一个。")
            }
            Self::SecondEnd(_, end) => {
                let end = end.say(language);
                say!(
                    language,
                    "This is a second {end}. Keep only one.",
                    "这是第二个{end}。请只保留一个。"
                )
            }
            Self::Misplaced(Misplaced::Outside(size), end, cell) => {
                let (end, cell) = (end.say(language), position(*cell, first, language));
                let last = position(size.last_cell(), first, language);
                say!(
                    language,
                    "The {end} at {cell} is outside the maze, which ends at {last}.",
                    "{end}（{cell}）在迷宫之外，迷宫只到{last}。"
                )
            }
            Self::Misplaced(Misplaced::OnWall, end, cell) => {
                let (end, cell) = (end.say(language), position(*cell, first, language));
                say!(
                    language,
                    "The {end} at {cell} is on a wall. Choose another cell.",
                    "{end}（{cell}）在障碍上。请换一格。"
                )
            }
            Self::Misplaced(Misplaced::WalledIn, end, cell) => {
                let (end, cell) = (end.say(language), position(*cell, first, language));
                say!(
                    language,
                    "The {end} at {cell} is walled in. Choose another cell, or give both ends.",
                    "{end}（{cell}）四周都是障碍。请换一格，或同时指定起点和终点。"
                )
            }
            Self::Misplaced(Misplaced::Fixed, end, _) => {
                let end = end.say(language);
                say!(language, "This puzzle's {end} cannot be moved.", "本题的{end}不能移动。")
            }
            Self::SameEnds(cell) => {
                let cell = position(*cell, first, language);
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
            Self::MapType(name) => say!(
                language,
                "MovingAI maps of type {name} are not read. Use one of type octile.",
                "不支持 {name} 类型的 MovingAI 地图。请改用 octile 类型的地图。"
            ),
            Self::UnknownMapSymbol(symbol) => {
                let symbol = shown(*symbol, language);
                say!(
                    language,
                    "{symbol} is not a MovingAI symbol. Use . G S for open ground and @ O T W for walls.",
                    "{symbol}不是 MovingAI 地图的符号。空地请用 . G S，障碍请用 @ O T W。"
                )
            }
            Self::NoRoom => say!(
                language,
                "The map has no two connected open cells for the start and the target.",
                "地图上没有两块相连的空地，放不下起点和终点。"
            ),
        }
    }
}
