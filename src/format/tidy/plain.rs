//! The characters that were meant, before keyboards, blogs and string literals changed them.

use std::ops::Range;

use crate::{
    format::{alphabet::Alphabet, cause::Cause, error::ParseError},
    puzzle::Header,
    work::OutOfMemory,
};

// Bytes past ASCII stand for the other characters that matter.
pub const ELLIPSIS: u8 = 0x80;
pub const TIMES: u8 = 0x81;
pub const BULLET: u8 = 0x82;
pub const BOX_DRAWING: u8 = 0x83;
const OTHER: u8 = 0xff;

/// A zero-width character or an inline tag.
const NOTHING: char = '\u{200b}';

/// The words of a sample's headings, which are all cells where every capital is a symbol.
const HEADINGS: [&[u8]; 5] = [b"SAMPLE", b"EXAMPLE", b"INPUT", b"OUTPUT", b"DETAILS"];

/// A cause, and its offset in the plain bytes.
pub type Fault = (Cause, usize);

/// A text with one byte for each character that takes room, and `\n` for every kind of line break.
/// The later passes use offsets into these bytes.
pub struct Plain<'a> {
    pub bytes: Vec<u8>,
    pub text: &'a str,
    pub alphabet: &'a Alphabet,
}

/// What one byte was made from.
#[derive(Clone, Copy)]
pub struct Character {
    /// Its offset in the text.
    pub offset: usize,
    pub meant: char,
    pub is_look_alike: bool,
}

impl<'a> Plain<'a> {
    pub fn new(text: &'a str, alphabet: &'a Alphabet) -> Result<Self, OutOfMemory> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(text.len())?;
        bytes.extend(characters(text, alphabet).map(|character| match character.meant {
            meant @ '\0'..='\u{7f}' => meant as u8,
            '…' if alphabet.has(b'.') => ELLIPSIS,
            '×' => TIMES,
            '•' => BULLET,
            '\u{2500}'..='\u{259f}' => BOX_DRAWING,
            _ => OTHER,
        }));
        if alphabet.has_many_letters {
            let words = bytes.split_mut(|byte| b" \t\n:".contains(byte));
            words
                .filter(|word| HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(word)))
                .for_each(|word| word.fill(OTHER));
        }
        Ok(Self { bytes, text, alphabet })
    }

    /// Goes through the text again, so call it only a few times.
    pub fn characters(&self) -> impl Iterator<Item = Character> {
        characters(self.text, self.alphabet)
    }

    /// Where the byte at `at` came from in the text.
    pub fn offset(&self, at: usize) -> usize {
        self.characters().nth(at).map_or(self.text.len(), |character| character.offset)
    }

    pub fn error(&self, cause: Cause, at: usize) -> ParseError {
        cause.at(self.text, self.offset(at))
    }

    /// Whether the byte is one of these marks, and no symbol of the alphabet.
    #[inline(always)]
    pub fn is_mark(&self, byte: u8, marks: &[u8]) -> bool {
        self.alphabet.meaning(byte).is_none() && marks.contains(&byte)
    }

    /// What may stand between cells or around rows.
    #[inline(always)]
    pub fn is_separator(&self, byte: u8) -> bool {
        self.alphabet.meaning(byte).is_none()
            && (is_quote(byte)
                || matches!(
                    byte,
                    b' ' | b'\t'
                        | b'\n'
                        | b','
                        | b';'
                        | b'|'
                        | b'/'
                        | b'>'
                        | b'['
                        | b']'
                        | b'{'
                        | b'}'
                        | b'('
                        | b')'
                ))
    }

    /// The end of the bytes at the start of `span` that are wanted.
    #[inline(always)]
    pub fn skip(&self, span: Range<usize>, wanted: impl Fn(u8) -> bool) -> usize {
        span.start + self.bytes[span].iter().take_while(|&&byte| wanted(byte)).count()
    }

    /// The stretches between separators.
    pub fn words(&self, mut span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        std::iter::from_fn(move || {
            let start = self.skip(span.clone(), |byte| self.is_separator(byte));
            span.start = self.skip(start..span.end, |byte| !self.is_separator(byte));
            (start < span.start).then_some(start..span.start)
        })
    }
}

pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

/// Whether it can be in the name of a variable.
pub fn is_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

fn characters(text: &str, alphabet: &Alphabet) -> impl Iterator<Item = Character> {
    let mut next = 0;
    std::iter::from_fn(move || {
        loop {
            let (offset, byte) = (next, *text.as_bytes().get(next)?);
            if matches!(byte, b' '..=b'~' | b'\n') && !matches!(byte, b'<' | b'&' | b'\\')
                || alphabet.has(byte)
            {
                next += 1;
                return Some(Character { offset, meant: char::from(byte), is_look_alike: false });
            }
            let (length, written) = unescape(&text[offset..], alphabet)?;
            next += length;
            let meant = plain_form(written);
            if meant != NOTHING {
                return Some(Character { offset, meant, is_look_alike: meant != written });
            }
        }
    })
}

/// The first character or piece of markup: its length, and the character that it stands for.
fn unescape(rest: &str, alphabet: &Alphabet) -> Option<(usize, char)> {
    let first = rest.chars().next()?;
    let markup = match first {
        '\r' if rest.starts_with("\r\n") => Some((2, '\n')),
        '<' => tag(rest),
        '&' => entity(rest),
        '\\' => escape(rest, alphabet),
        _ => None,
    };
    Some(markup.unwrap_or((first.len_utf8(), first)))
}

fn plain_form(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '。' | '｡' | '·' | '・' | '․' => '.',
        '〜' | '∼' | '˜' => '~',
        '⋯' | '‥' => '…',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
        // DOS ends a file with U+001A.
        '\u{1a}'
        | '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{feff}' => NOTHING,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ => character,
    }
}

fn escape(rest: &str, alphabet: &Alphabet) -> Option<(usize, char)> {
    match *rest.as_bytes().get(1)? {
        b'n' | b'r' => Some((2, '\n')),
        b't' => Some((2, '\t')),
        byte if byte == b'"' || byte.is_ascii_punctuation() && alphabet.has(byte) => {
            Some((2, char::from(byte)))
        }
        byte @ (b'[' | b']') if alphabet.puzzle.input.header == Header::Named => {
            Some((2, char::from(byte)))
        }
        b'u' => Some((6, char::from_u32(u32::from_str_radix(rest.get(2..6)?, 16).ok()?)?)),
        _ => None,
    }
}

fn entity(rest: &str) -> Option<(usize, char)> {
    const LONGEST: usize = "&#x0010ffff;".len();
    let end = rest.bytes().take(LONGEST).position(|byte| byte == b';')?;
    let meant = match &rest[1..end] {
        "nbsp" | "ensp" | "emsp" | "thinsp" => ' ',
        "hellip" | "mldr" => '…',
        "period" => '.',
        "num" => '#',
        "tilde" | "sim" => '~',
        "commat" => '@',
        "times" => '×',
        "quot" | "ldquo" | "rdquo" => '"',
        "apos" | "lsquo" | "rsquo" => '\'',
        "gt" => '>',
        name => {
            let number = name.strip_prefix('#')?;
            let (digits, radix) =
                number.strip_prefix(['x', 'X']).map_or((number, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
    };
    Some((end + 1, meant))
}

fn tag(rest: &str) -> Option<(usize, char)> {
    const BREAKS: &str = "br p div pre li ol ul tr table tbody thead blockquote body html textarea h1 h2 h3 h4 h5 h6";
    const INLINE: &str = "span code samp kbd tt font a b i em strong";
    let name = rest[1..].strip_prefix('/').unwrap_or(&rest[1..]);
    let (name, after) = name.split_at(name.bytes().take_while(u8::is_ascii_alphanumeric).count());
    if name.is_empty() || !after.starts_with([' ', '/', '>']) {
        return None;
    }
    // Stopping at the next `<` keeps the search linear.
    let inside = after.bytes().position(|byte| matches!(byte, b'>' | b'<' | b'\n'))?;
    let after = after[inside..].strip_prefix('>')?;
    let is_among = |names: &str| names.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    if is_among("td th") {
        // A table's source may give each cell a line of its own.
        Some((rest.len() - after.trim_ascii_start().len(), ' '))
    } else if is_among("del s strike sub") {
        // Markdown makes these out of `~`, so dropping them would drop cells.
        Some((rest.len() - after.len(), '<'))
    } else if is_among(INLINE) {
        Some((rest.len() - after.len(), NOTHING))
    } else {
        is_among(BREAKS).then_some((rest.len() - after.len(), '\n'))
    }
}
