//! Puzzles to read with: the built-in ones, and some with every other kind of input.

use std::{fmt::Write, sync::Arc};

use applese_maze::internal::{
    Cases, End, Grid, Language, Puzzle, Say, Size, built_in, find, parse_cases,
};
use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg32;

use crate::common::show_grid;

pub struct Judge(pub Arc<Puzzle>);

impl Judge {
    pub fn built_in(id: &str) -> Self {
        Self(Arc::clone(find(id).unwrap()))
    }

    /// `input` is the lines of `[input]`. The ground and the wall come first in `tiles`. With no
    /// `ends`, they are the corners.
    pub fn own(input: &str, tiles: &str, ends: &str) -> Self {
        let [start, goal] =
            if ends.is_empty() { ["top-left", "bottom-right"] } else { [&ends[..1], &ends[1..]] };
        let quoted = |text: &str| serde_json::to_string(text).unwrap();
        let (start, goal, wall) = (quoted(start), quoted(goal), quoted(&tiles[1..2]));
        let mut file = format!(
            "version = 1\nname = 'Own'\n[input]\n{input}\n\
             [rules]\nstart = {start}\ngoal = {goal}\nwalls = {wall}\n[tiles]\n"
        );
        for index in (0..tiles.len()).filter(|&index| index != 1) {
            writeln!(file, "{} = {{}}", quoted(&tiles[index..=index])).unwrap();
        }
        Self(Puzzle::read(&file).unwrap().into())
    }

    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = built_in().map(|puzzle| Self(Arc::clone(puzzle))).collect();
        let headers = [
            "['k', 'columns', 'rows']",
            "['rows', 'columns', 'p', 'q']",
            "['rows', 'k']",
            "['rows']",
            "['columns']",
            "['k']",
            "[]",
            "'named'\nlimits = { k = [0, 9], t = [0, 9] }",
        ];
        for header in headers {
            for cases in ["one", "until-end", "counted"] {
                for (tiles, ends, spaced) in [(".#~", "ST", false), ("01", "", cases == "one")] {
                    let input = format!("header = {header}\ncases = '{cases}'\nspaced = {spaced}");
                    all.push(Self::own(&input, tiles, ends));
                }
            }
        }
        all
    }

    /// Random cases, with at least `least` rows and columns.
    pub fn input(&self, random: &mut Pcg32, least: usize) -> Vec<Grid> {
        let most = if self.0.input.cases == Cases::One { 1 } else { 3 };
        (0..random.random_range(1..=most)).map(|_| self.maze(random, least)).collect()
    }

    fn maze(&self, random: &mut Pcg32, least: usize) -> Grid {
        let values: Vec<u32> = self.0.values().iter().map(|_| random.random_range(0..12)).collect();
        let puzzle = self.0.with_values(&values).unwrap();
        let [rows, columns] = [(); 2].map(|()| random.random_range(least..=11));
        let size = Size::new(rows, columns.max(puzzle.least_cells().div_ceil(rows))).unwrap();
        let tiles: Vec<u8> = puzzle.tiles().map(|tile| puzzle.tile(tile).symbol).collect();
        let mut cells: Vec<u8> = End::BOTH.iter().filter_map(|&end| puzzle.symbol(end)).collect();
        let extra = End::BOTH.into_iter().filter(|&end| puzzle.allows_several(end));
        cells.extend(extra.filter(|_| random.random()).filter_map(|end| puzzle.symbol(end)));
        cells.resize_with(size.area(), || *tiles.choose(random).unwrap());
        cells.shuffle(random);
        Grid::from_symbols(&puzzle, size, &cells).unwrap()
    }

    /// The cases as `01/00 k=2; 0 k=1`, or the error's code.
    pub fn read(&self, text: &str) -> String {
        parse_cases(&self.0, text)
            .map_or_else(|error| error.code().to_owned(), |it| show(&it.grids))
    }

    /// The error, or the notes with a `!` before each warning.
    pub fn said(&self, text: &str) -> String {
        let notes = match parse_cases(&self.0, text) {
            Ok(cases) => cases.notes,
            Err(error) => return error.to_string(),
        };
        let notes = notes.iter().map(|note| {
            format!("{}{}", if note.is_warning() { "!" } else { "" }, note.say(Language::English))
        });
        notes.collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn assert_reads(&self, texts: &[&str], expected: &str) {
        let wrong: Vec<String> = (texts.iter().filter(|text| self.read(text) != expected))
            .map(|text| format!("{text:?} gave {}: {}", self.read(text), self.said(text)))
            .collect();
        assert!(wrong.is_empty(), "not {expected}:\n{}", wrong.join("\n"));
    }

    #[track_caller]
    pub fn assert_says(&self, text: &str, words: &str) {
        assert!(self.said(text).contains(words), "{text:?}: {}", self.said(text));
    }
}

pub fn show(grids: &[Grid]) -> String {
    grids.iter().map(show_grid).collect::<Vec<_>>().join("; ")
}
