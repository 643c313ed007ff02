//! The symbols in which a puzzle's mazes are written.

use std::sync::Arc;

use crate::{
    language::{Language, Say},
    maze::End,
    puzzle::{Cases, Field, Header, Puzzle, Tile},
    say,
};

/// With more letters than this, reading them in either case would make cells of ordinary words.
const FEW_LETTERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Tile(Tile),
    /// An end, which stands on the ground.
    End(End),
}

/// Words in both languages, for a message whose language is chosen later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Phrase([Box<str>; 2]);

impl Phrase {
    pub fn new(say: impl Fn(Language) -> String) -> Self {
        Self([Language::English, Language::Chinese].map(|language| say(language).into()))
    }
}

impl Say for Phrase {
    fn say(&self, language: Language) -> String {
        self.0[usize::from(language == Language::Chinese)].to_string()
    }
}

/// A puzzle as the reader sees it. A symbol is never taken for punctuation or markup.
pub(super) struct Alphabet {
    pub puzzle: Arc<Puzzle>,
    /// Messages list the symbols in this order.
    symbols: Vec<(u8, Meaning)>,
    /// By byte. A letter's other case means the same, unless case matters.
    meanings: [Option<Meaning>; 256],
    exact: [bool; 256],
    pub has_digits: bool,
    pub has_many_letters: bool,
}

impl Alphabet {
    pub fn of(puzzle: &Arc<Puzzle>) -> Self {
        let tiles = puzzle.tiles().map(|tile| (puzzle.tile(tile).symbol, Meaning::Tile(tile)));
        let ends = End::BOTH.map(|end| Some((puzzle.symbol(end)?, Meaning::End(end))));
        let symbols: Vec<_> = tiles.chain(ends.into_iter().flatten()).collect();
        let (mut meanings, mut exact) = ([None; 256], [false; 256]);
        for &(symbol, meaning) in &symbols {
            (meanings[usize::from(symbol)], exact[usize::from(symbol)]) = (Some(meaning), true);
        }
        let letters = || symbols.iter().filter(|(symbol, _)| symbol.is_ascii_alphabetic());
        let other_case = |letter: u8| usize::from(letter ^ b'a' ^ b'A');
        let has_many_letters = letters().count() > FEW_LETTERS;
        if !has_many_letters && !letters().any(|&(letter, _)| exact[other_case(letter)]) {
            letters().for_each(|&(letter, meaning)| meanings[other_case(letter)] = Some(meaning));
        }
        let has_digits = symbols.iter().any(|(symbol, _)| symbol.is_ascii_digit());
        Self { puzzle: Arc::clone(puzzle), symbols, meanings, exact, has_digits, has_many_letters }
    }

    /// What a byte stands for, in either case.
    #[inline(always)]
    pub fn meaning(&self, byte: u8) -> Option<Meaning> {
        self.meanings[usize::from(byte)]
    }

    /// Whether a byte is a symbol as the judge writes it.
    #[inline(always)]
    pub fn has(&self, byte: u8) -> bool {
        self.exact[usize::from(byte)]
    }

    /// Whether the text shows this end, which some puzzles put in a corner instead.
    pub fn marks(&self, end: End) -> bool {
        self.puzzle.symbol(end).is_some()
    }

    /// The numbers on the line before the rows.
    pub fn fields(&self) -> &[Field] {
        match &self.puzzle.input.header {
            Header::Fields(fields) => fields,
            Header::Named => &[],
        }
    }

    pub fn has_cases(&self) -> bool {
        self.puzzle.input.cases != Cases::One
    }

    /// The place of the parameter with this name.
    pub fn parameter(&self, name: &[u8]) -> Option<usize> {
        let parameters = &self.puzzle.input.parameters;
        parameters.iter().position(|known| known.name.as_bytes().eq_ignore_ascii_case(name))
    }

    fn symbol(&self, meaning: Meaning) -> Option<char> {
        self.symbols.iter().find(|symbol| symbol.1 == meaning).map(|symbol| symbol.0.into())
    }

    fn noun(&self, meaning: Meaning, language: Language) -> String {
        match meaning {
            Meaning::Tile(tile) => self.puzzle.tile_name(tile, language),
            Meaning::End(End::Start) => say!(language, "start", "起点"),
            Meaning::End(End::Target) => say!(language, "target", "终点"),
        }
    }

    /// Its symbol, or else its name.
    pub fn short_name(&self, meaning: Meaning) -> Phrase {
        let symbol = self.symbol(meaning);
        Phrase::new(|language| symbol.map_or_else(|| self.noun(meaning, language), String::from))
    }

    /// Such as "start (S)".
    pub fn name(&self, meaning: Meaning) -> Phrase {
        Phrase::new(|language| match (self.noun(meaning, language), self.symbol(meaning)) {
            (name, Some(symbol)) => say!(language, "{name} ({symbol})", "{name} {symbol}"),
            (name, None) => name,
        })
    }

    /// Such as ". (open ground), a–f or S (start)".
    pub fn legend(&self) -> Phrase {
        let follows = |one: &(u8, Meaning), next: &(u8, Meaning)| {
            one.0.is_ascii_alphabetic() && one.0 + 1 == next.0 && matches!(next.1, Meaning::Tile(_))
        };
        Phrase::new(|language| {
            let mut entries = Vec::new();
            for run in self.symbols.chunk_by(follows) {
                if let [first, _, .., last] = run {
                    entries.push(format!("{}–{}", char::from(first.0), char::from(last.0)));
                    continue;
                }
                for &(symbol, meaning) in run {
                    let (name, symbol) = (self.noun(meaning, language), char::from(symbol));
                    entries.push(say!(language, "{symbol} ({name})", "{symbol}（{name}）"));
                }
            }
            let last = entries.pop().unwrap_or_default();
            let others = entries.join(&say!(language, ", ", "、"));
            if others.is_empty() {
                last
            } else {
                say!(language, "{others} or {last}", "{others}或 {last}")
            }
        })
    }

    /// Such as "rows columns k". `None` if there is no such line.
    pub fn header(&self) -> Option<Phrase> {
        let name = |field: &Field, language| match *field {
            Field::Rows => say!(language, "rows", "行数"),
            Field::Columns => say!(language, "columns", "列数"),
            Field::Parameter(index) => self.puzzle.input.parameters[index].name.clone(),
        };
        let names = |language| self.fields().iter().map(move |field| name(field, language));
        (!self.fields().is_empty())
            .then(|| Phrase::new(|language| names(language).collect::<Vec<_>>().join(" ")))
    }
}
