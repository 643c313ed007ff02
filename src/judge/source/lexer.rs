//! Just enough reading of a program's text to find names in it.

use std::iter::successors;

use super::language::SourceLanguage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    /// A word, a number or one mark.
    pub text: &'a str,
    /// Its byte offset.
    pub start: usize,
}

impl Token<'_> {
    pub fn is_name(&self) -> bool {
        self.text.starts_with(|first: char| is_in_word(first) && !first.is_ascii_digit())
    }
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || matches!(symbol, '_' | '$')
}

/// Without comments, strings and characters.
pub fn tokens(text: &str, language: SourceLanguage) -> Vec<Token<'_>> {
    let is_python = language == SourceLanguage::Python;
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let enclosed = |open: &str, close: &str| {
            let inside = rest.strip_prefix(open)?;
            Some(inside.find(close).map_or(rest.len(), |end| open.len() + end + close.len()))
        };
        let skipped = if is_python {
            enclosed("#", "\n").or_else(|| enclosed("'''", "'''"))
        } else {
            enclosed("//", "\n").or_else(|| enclosed("/*", "*/"))
        };
        start += match skipped.or_else(|| enclosed("\"\"\"", "\"\"\"")) {
            Some(length) => length,
            None if matches!(first, '"' | '\'') => quoted_length(rest, first),
            None if first.is_whitespace() => first.len_utf8(),
            None => {
                // C++ may write 1'000.
                let goes_on = |it| is_in_word(it) || it == '\'' && first.is_ascii_digit();
                let word = rest.find(|symbol| !goes_on(symbol)).unwrap_or(rest.len());
                let length = word.max(first.len_utf8());
                tokens.push(Token { text: &rest[..length], start });
                length
            }
        };
    }
    tokens
}

/// An unclosed string ends with its line.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut symbols = text.char_indices().skip(1);
    while let Some((place, symbol)) = symbols.next() {
        if symbol == '\\' {
            symbols.next();
        } else if symbol == quote || symbol == '\n' {
            return place + 1;
        }
    }
    text.len()
}

/// Where these words first follow each other.
pub fn find(tokens: &[Token], words: &[&str]) -> Option<usize> {
    tokens.windows(words.len()).position(|run| run.iter().map(|token| &token.text).eq(words))
}

/// The place of the bracket that closes the one at `open`, or the last place if none does.
pub fn closing(tokens: &[Token], open: usize) -> usize {
    let mut depth = 0;
    let is_closed = |token: &Token| {
        depth += i32::from(matches!(token.text, "(" | "[" | "{"));
        depth -= i32::from(matches!(token.text, ")" | "]" | "}"));
        depth == 0
    };
    tokens[open..].iter().position(is_closed).map_or(tokens.len() - 1, |length| open + length)
}

/// The places of the tokens that no bracket among them encloses. A pair counts as its opening one.
pub fn outermost(tokens: &[Token]) -> Vec<usize> {
    let next = |&place: &usize| {
        let opens = matches!(tokens.get(place)?.text, "(" | "[" | "{");
        Some(if opens { closing(tokens, place) } else { place } + 1)
    };
    successors(Some(0), next).take_while(|&place| place < tokens.len()).collect()
}

/// The text at a place, which is empty past either end.
pub fn text_at<'a>(tokens: &[Token<'a>], place: usize) -> &'a str {
    tokens.get(place).map_or("", |token| token.text)
}

/// `text` with each addition put in at its byte offset.
pub fn with_insertions(text: &str, mut insertions: Vec<(usize, String)>) -> String {
    insertions.sort();
    let (mut result, mut copied) = (String::new(), 0);
    for (offset, addition) in insertions {
        result.extend([&text[copied..offset], &addition]);
        copied = offset;
    }
    result + &text[copied..]
}
