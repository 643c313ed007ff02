//! A bare `class Solution`, which has no `main`, and the call that it expects.

use super::{
    language::SourceLanguage,
    lexer::{Token, closing, find, outermost, text_at},
};
use crate::{
    format::has_rows_of_digits,
    puzzle::{Header, Puzzle},
};

pub fn is_bare(tokens: &[Token], language: SourceLanguage) -> bool {
    let own_start: &[&[&str]] = match language {
        SourceLanguage::Python => &[&["input", "("], &["open", "("], &["stdin"]],
        _ => &[&["main", "("]],
    };
    solution(tokens).is_some() && own_start.iter().all(|words| find(tokens, words).is_none())
}

fn solution(tokens: &[Token]) -> Option<usize> {
    find(tokens, &["class", "Solution"]).or_else(|| find(tokens, &["struct", "Solution"]))
}

pub struct Call<'a> {
    pub method: &'a str,
    /// Whether a row is a list of numbers, and not a string.
    pub has_digits: bool,
    /// How many follow the grid.
    numbers: usize,
}

impl<'a> Call<'a> {
    /// `None` unless the class is bare and has a method for this puzzle's input.
    pub fn find(tokens: &[Token<'a>], language: SourceLanguage, puzzle: &Puzzle) -> Option<Self> {
        if puzzle.input.header != Header::Named || !is_bare(tokens, language) {
            return None;
        }
        let numbers = puzzle.input.parameters.len();
        let mentions = |name| tokens.iter().filter(|token| token.text == name).count();
        // A helper with the same parameters is named again where it is called.
        let method = methods(&tokens[solution(tokens)?..], language)
            .filter(|&(name, count)| count == 1 + numbers && name != "Solution")
            .min_by_key(|&(name, _)| (!name.starts_with("shortestPath"), mentions(name)))?;
        Some(Self { method: method.0, has_digits: has_rows_of_digits(puzzle), numbers })
    }

    /// As C++ and Java write it, where the array `numbers` holds what follows the grid.
    pub fn text(&self, grid: &str) -> String {
        let numbers = (0..self.numbers).map(|index| format!("numbers[{index}]"));
        let arguments: Vec<_> = [grid.to_owned()].into_iter().chain(numbers).collect();
        format!("{}({})", self.method, arguments.join(", "))
    }
}

/// The name of each method of the class that the tokens start with, and how many parameters it has.
fn methods<'a>(
    class: &[Token<'a>],
    language: SourceLanguage,
) -> impl Iterator<Item = (&'a str, usize)> {
    let is_python = language == SourceLanguage::Python;
    let body = match find(class, &["{"]) {
        Some(open) if !is_python => class.get(open + 1..closing(class, open)).unwrap_or_default(),
        _ => class,
    };
    outermost(body).into_iter().filter_map(move |place| {
        let is_method = body[place].is_name()
            && text_at(body, place + 1) == "("
            && (!is_python || text_at(body, place + 2) == "self");
        let list = body.get(place + 2..is_method.then(|| closing(body, place + 1))?)?;
        let commas = outermost(list).into_iter().filter(|&at| text_at(list, at) == ",").count();
        Some((body[place].text, commas + usize::from(!is_python && !list.is_empty())))
    })
}
