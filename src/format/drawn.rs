//! A grid in symbols that no puzzle has, which the user explains one by one.

use std::{ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    alphabet::{Alphabet, Meaning},
    cause::Cause,
    draft::{Draft, Parsed, ParsedCases, Wanted},
    error::ParseError,
    note::{Note, Remark},
    regions::choose_ends,
};
use crate::{
    maze::{Cell, End, MAX_SIDE, Size},
    puzzle::{Puzzle, Tile, built_in},
};

/// With more, it is prose or a picture.
const MOST_SYMBOLS: usize = 16;
/// So few cells that a puzzle lacks, in a maze with its ends, are typos.
const MOST_TYPOS: usize = 2;
/// Different letters on end that make a line prose. Rows have at most the two ends.
const WORD: usize = 3;

// Likeliest first.
const STARTS: &str = "SsPAa@2";
const TARGETS: &str = "EeGgTtBbFfZXx$3=*.";
const WALLS: &str = "#%█▓▒■⬛+-|";
/// These mark routes and floors too, so they are walls only if nothing else is.
const LESSER_WALLS: &str = "Xx*1Ww@";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Ground,
    Wall,
    Start,
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DrawnSymbol {
    pub symbol: char,
    pub count: usize,
    pub likely: Role,
}

pub struct DrawnGrid {
    size: Size,
    /// In reading order: places in `symbols`.
    cells: Vec<u8>,
    /// In the order in which they first appear.
    pub symbols: Vec<DrawnSymbol>,
    /// Which lines it is on, if the text has more.
    skipped: Option<Note>,
}

/// The built-in puzzle with nothing but walls and two ends that can go anywhere.
fn plain_puzzle() -> &'static Arc<Puzzle> {
    let is_plain = |puzzle: &&Arc<Puzzle>| {
        (puzzle.layers, puzzle.tiles().len(), puzzle.least_cells()) == (1, 2, 2)
    };
    built_in().find(is_plain).expect("one is built in")
}

impl DrawnGrid {
    /// The largest grid in a text. Rows that are short have lost spaces at their ends.
    pub fn find(text: &str) -> Option<Self> {
        let text = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{fe0f}', '\u{200b}'], "");
        let text = text.replace(['\u{a0}', '\u{3000}'], " ");
        let lines: Vec<&str> = text.split(['\n', '\r']).map(str::trim_end).collect();
        let range = grid_lines(&lines)?;
        let rows =
            separated(&lines[range.clone()]).unwrap_or_else(|| unindented(&lines[range.clone()]));
        let width = rows.iter().map(|row| row.chars().count()).max()?;
        let written: usize = rows.iter().map(String::len).sum();
        let size = Size::new(rows.len(), width)
            .filter(|size| rows.len().min(width) > 1 && size.area() <= written * 4)?;

        let (mut cells, mut symbols) = (Vec::with_capacity(size.area()), Vec::<DrawnSymbol>::new());
        for symbol in
            rows.iter().flat_map(|row| row.chars().chain(std::iter::repeat(' ')).take(width))
        {
            let place = symbols.iter().position(|known| known.symbol == symbol).or_else(|| {
                symbols.push(DrawnSymbol { symbol, count: 0, likely: Role::Ground });
                (symbols.len() <= MOST_SYMBOLS && !symbol.is_control()).then(|| symbols.len() - 1)
            })?;
            symbols[place].count += 1;
            cells.push(place as u8);
        }
        guess_roles(&mut symbols);
        let mut others = lines[..range.start].iter().chain(&lines[range.end..]);
        let around = Remark::Surroundings { first: range.start + 1, last: range.end, sized: false };
        let skipped = others.any(|line| !line.is_empty()).then_some(Note(around));
        Some(Self { size, cells, symbols, skipped })
    }

    /// Whether it is in other symbols than a puzzle's, and not just mistyped.
    pub fn is_foreign_to(&self, puzzle: &Puzzle) -> bool {
        let is_known =
            |symbol: char| u8::try_from(symbol).is_ok_and(|it| puzzle.tile_under(it).is_some());
        let has = |symbol: u8| self.symbols.iter().any(|it| it.symbol == char::from(symbol));
        let has_ends = End::BOTH.into_iter().filter_map(|end| puzzle.symbol(end)).all(has);
        let unknown = self.symbols.iter().filter(|it| !is_known(it.symbol));
        unknown.map(|it| it.count).sum::<usize>() > if has_ends { MOST_TYPOS } else { 0 }
    }

    /// A plain maze, given a role for each symbol. An end that no symbol has is placed, with a note.
    pub fn explained(&self, roles: &[Role]) -> Result<Parsed, ParseError> {
        let alphabet = Alphabet::of(plain_puzzle());
        let mut draft = Draft::new(&alphabet.puzzle, self.size)?;
        draft.notes.extend(self.skipped.clone());
        for (index, &symbol) in self.cells.iter().enumerate() {
            let meaning = match roles.get(usize::from(symbol)).unwrap_or(&Role::Ground) {
                Role::Ground => Meaning::Tile(Tile::GROUND),
                // Walls come straight after the ground.
                Role::Wall => Meaning::Tile(Tile(1)),
                Role::Start => Meaning::End(End::Start),
                Role::Target => Meaning::End(End::Target),
            };
            draft.put(index, meaning, &alphabet)?;
        }
        let [from, to] = draft.ends.each_ref().map(|cells| cells.first().copied());
        if let Some(cells) = openings(&draft).filter(|_| from.or(to).is_none()) {
            draft.place_ends(cells, &alphabet);
        } else {
            draft = choose_ends(draft, &alphabet, Wanted { several: false, from, to })?;
        }
        let mut read = ParsedCases::default();
        read.add(draft, &alphabet, Wanted::default())?;
        Ok(Parsed { grid: read.grids.pop().ok_or(Cause::OutOfMemory)?, notes: read.notes })
    }
}

/// The longest run of lines with no prose, fence or size line in it, without blank lines at its ends.
fn grid_lines(lines: &[&str]) -> Option<Range<usize>> {
    let is_word = |word: &str| {
        word.chars()
            .enumerate()
            .filter(|&(at, it)| !word.chars().take(at).any(|seen| seen == it))
            .nth(WORD - 1)
            .is_some()
            || word.chars().filter(|it| !it.is_ascii()).count() > 1
    };
    let is_break = |line: &str| {
        line.trim_start().starts_with("```")
            || line.len() <= usize::from(MAX_SIDE)
                && line.split(|it: char| !it.is_alphabetic()).any(is_word)
    };
    let (mut start, mut runs) = (0, Vec::new());
    for run in lines.split(|line| is_break(line)) {
        let first = run.iter().position(|line| !line.is_empty());
        if let Some((first, last)) = first.zip(run.iter().rposition(|line| !line.is_empty())) {
            let first = first + usize::from(is_size_line(run[first], last - first));
            runs.push(start + first..start + last + 1);
        }
        start += run.len() + 1;
    }
    let bytes =
        |run: &Range<usize>| lines[run.clone()].iter().map(|line| line.len()).sum::<usize>();
    runs.into_iter().filter(|run| run.len() <= MAX_SIDE.into()).max_by_key(bytes)
}

/// One or two numbers, of which one counts the rows below.
fn is_size_line(line: &str, rows: usize) -> bool {
    let numbers: Option<Vec<usize>> = line.split_whitespace().map(|it| it.parse().ok()).collect();
    let is_padded = line.trim_start().starts_with('0');
    rows > 1 && !is_padded && numbers.is_some_and(|it| it.len() <= 2 && it.contains(&rows))
}

/// The rows, if every cell is set apart as in `0 1 0` or `[0, 1, 0],`.
fn separated(lines: &[&str]) -> Option<Vec<String>> {
    let row = |line: &&str| {
        let cells = line
            .split([' ', '\t', ',', ';', '[', ']', '{', '}', '\'', '"'])
            .filter(|it| !it.is_empty());
        cells.map(|cell| cell.parse::<char>().ok()).collect::<Option<String>>()
    };
    let mut rows: Vec<String> = lines.iter().map(row).collect::<Option<_>>()?;
    rows.retain(|row| !row.is_empty());
    let width = rows.first()?.chars().count();
    (width > 1 && rows.iter().all(|row| row.chars().count() == width)).then_some(rows)
}

/// Without the margin that all rows share, or the quotes of strings.
fn unindented(lines: &[&str]) -> Vec<String> {
    let quoted =
        |line: &&str| Some(line.split_once(['"', '\''])?.1.rsplit_once(['"', '\''])?.0.to_owned());
    let strings: Vec<String> = lines.iter().filter_map(quoted).collect();
    let is_bracket = |line: &&&str| line.trim_matches(['[', ']', '{', '}', ';', ' ']).is_empty();
    if !strings.is_empty() && strings.len() + lines.iter().filter(is_bracket).count() == lines.len()
    {
        return strings;
    }
    let margin = |line: &&str| line.find(|it| it != ' ' && it != '\t');
    let shared = lines.iter().filter_map(margin).min().unwrap_or(0);
    lines.iter().map(|line| line.get(shared..).unwrap_or("").to_owned()).collect()
}

fn guess_roles(symbols: &mut [DrawnSymbol]) {
    let is_free = |it: &DrawnSymbol| it.likely == Role::Ground;
    for symbol in symbols.iter_mut() {
        if WALLS.contains(symbol.symbol) || ('\u{2500}'..='\u{2590}').contains(&symbol.symbol) {
            symbol.likely = Role::Wall;
        }
    }
    // Two symbols are the ground and the wall, however rare one is.
    let has_ends = symbols.len() > 2;
    for (role, usual) in [(Role::Start, STARTS), (Role::Target, TARGETS)] {
        let other = if role == Role::Start { TARGETS } else { STARTS };
        let is_single = |it: &&mut DrawnSymbol| {
            has_ends && it.count == 1 && is_free(it) && !" 01".contains(it.symbol)
        };
        let singles = symbols.iter_mut().filter(is_single).filter(|it| !other.contains(it.symbol));
        if let Some(symbol) = singles.min_by_key(|it| usual.find(it.symbol).unwrap_or(usize::MAX)) {
            symbol.likely = role;
        }
    }
    if symbols.iter().all(|it| it.likely != Role::Wall) {
        let rest = symbols.iter_mut().filter(|it| is_free(it) && !" .0".contains(it.symbol));
        if let Some(symbol) =
            rest.min_by_key(|it| LESSER_WALLS.find(it.symbol).unwrap_or(usize::MAX))
        {
            symbol.likely = Role::Wall;
        }
    }
}

/// Where a maze with no marked ends is meant to be crossed: its open corners, or the two gaps in its wall.
fn openings(draft: &Draft) -> Option<[Cell; 2]> {
    let (size, last) = (draft.size, draft.size.last_cell());
    let is_open = |cell: &Cell| draft.tiles[size.index(*cell)] == Tile::GROUND;
    let is_border =
        |it: &Cell| [0, last.row].contains(&it.row) || [0, last.column].contains(&it.column);
    let corners = Some([Cell::default(), last]).filter(|corners| corners.iter().all(is_open));
    corners.or_else(|| {
        size.cells().filter(is_border).filter(is_open).collect::<Vec<_>>().try_into().ok()
    })
}
