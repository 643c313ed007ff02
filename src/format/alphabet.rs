//! The symbols in which a puzzle's mazes are written.

use crate::{
    language::{Language, Say},
    maze::End,
    puzzle::{Puzzle, Tile},
    say,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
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

#[derive(Clone, Debug)]
pub struct Symbol {
    letter: u8,
    meaning: Meaning,
    name: Phrase,
}

impl Symbol {
    /// `letter` is any printable ASCII character but a space.
    pub fn new(letter: u8, meaning: Meaning, english: &str, chinese: &str) -> Self {
        Self { letter, meaning, name: Phrase([english.into(), chinese.into()]) }
    }
}

/// All that the reader knows of a puzzle. A symbol is never taken for punctuation or markup.
#[derive(Clone, Debug)]
pub struct Alphabet {
    symbols: Vec<Symbol>,
    /// By byte. A letter's other case means the same, unless it is a symbol itself.
    meanings: [Option<Meaning>; 256],
    exact: [bool; 256],
    several: Vec<End>,
    pub(super) walls: Vec<Tile>,
}

impl Alphabet {
    /// Messages list the symbols in this order. The ends in `several` may appear more than once.
    pub fn new(symbols: Vec<Symbol>, several: &[End], walls: Vec<Tile>) -> Self {
        let (mut meanings, mut exact) = ([None; 256], [false; 256]);
        for symbol in &symbols {
            meanings[usize::from(symbol.letter)] = Some(symbol.meaning);
            exact[usize::from(symbol.letter)] = true;
        }
        for Symbol { letter, meaning, .. } in &symbols {
            for case in [letter.to_ascii_lowercase(), letter.to_ascii_uppercase()] {
                meanings[usize::from(case)].get_or_insert(*meaning);
            }
        }
        Self { symbols, meanings, exact, several: several.to_vec(), walls }
    }

    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let tile = |tile: Tile| Symbol {
            letter: puzzle.tile(tile).symbol,
            meaning: Meaning::Tile(tile),
            name: Phrase::new(|language| puzzle.tile_name(tile, language)),
        };
        let ends = [(End::Start, "start", "起点"), (End::Target, "target", "终点")];
        let ends = ends.into_iter().filter_map(|(end, english, chinese)| {
            Some(Symbol::new(puzzle.symbol(end)?, Meaning::End(end), english, chinese))
        });
        let several: Vec<End> =
            End::BOTH.into_iter().filter(|&end| puzzle.allows_several(end)).collect();
        let walls = puzzle.tiles().filter(|&tile| puzzle.tile(tile).is_wall).collect();
        Self::new(puzzle.tiles().map(tile).chain(ends).collect(), &several, walls)
    }

    /// What a byte stands for, in either case.
    #[inline(always)]
    pub(super) fn meaning(&self, byte: u8) -> Option<Meaning> {
        self.meanings[usize::from(byte)]
    }

    /// Whether a byte is a symbol as the judge writes it.
    #[inline(always)]
    pub(super) fn has(&self, byte: u8) -> bool {
        self.exact[usize::from(byte)]
    }

    pub(super) fn has_digits(&self) -> bool {
        self.symbols.iter().any(|symbol| symbol.letter.is_ascii_digit())
    }

    pub(super) fn allows_several(&self, end: End) -> bool {
        self.several.contains(&end)
    }

    /// Whether the text shows this end, which some puzzles put in a corner instead.
    pub(super) fn marks(&self, end: End) -> bool {
        self.symbol(Meaning::End(end)).is_some()
    }

    fn symbol(&self, meaning: Meaning) -> Option<&Symbol> {
        self.symbols.iter().find(|symbol| symbol.meaning == meaning)
    }

    /// Its letter, or else its name.
    pub(super) fn short_name(&self, meaning: Meaning) -> Phrase {
        match self.symbol(meaning) {
            Some(symbol) => Phrase::new(|_| char::from(symbol.letter).to_string()),
            None => self.name(meaning),
        }
    }

    /// Such as "start (S)".
    pub(super) fn name(&self, meaning: Meaning) -> Phrase {
        Phrase::new(|language| match (self.symbol(meaning), meaning) {
            (Some(symbol), _) => {
                let (name, letter) = (symbol.name.say(language), char::from(symbol.letter));
                say!(language, "{name} ({letter})", "{name} {letter}")
            }
            (None, Meaning::End(End::Start)) => say!(language, "start", "起点"),
            (None, Meaning::End(End::Target)) => say!(language, "target", "终点"),
            (None, Meaning::Tile(_)) => say!(language, "open ground", "空地"),
        })
    }

    /// Such as ". (open ground), # (wall) or S (start)".
    pub(super) fn legend(&self) -> Phrase {
        Phrase::new(|language| {
            let mut legend = String::new();
            for (index, symbol) in self.symbols.iter().enumerate() {
                if index > 0 && index + 1 == self.symbols.len() {
                    legend += &say!(language, " or ", "或 ");
                } else if index > 0 {
                    legend += &say!(language, ", ", "、");
                }
                let (name, letter) = (symbol.name.say(language), char::from(symbol.letter));
                legend += &say!(language, "{letter} ({name})", "{letter}（{name}）");
            }
            legend
        })
    }
}
