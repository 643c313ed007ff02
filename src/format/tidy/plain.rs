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

/// What may stand between cells or around rows, unless it is a symbol.
const SEPARATORS: &[u8] = b" \t\n,;|/>[]{}()\"'`";

/// Finding a byte's origin in the text takes up to this many characters of work.
const STRIDE: usize = 1024;

/// A cause, and its offset in the plain bytes.
pub type Fault = (Cause, usize);

/// A text with one byte for each character that takes room, and `\n` for every kind of line break.
/// The later passes use offsets into these bytes.
pub struct Plain<'a> {
    pub bytes: Vec<u8>,
    pub text: &'a str,
    pub alphabet: &'a Alphabet,
    /// Whether some symbol was written with a character that only looks like it.
    pub has_look_alikes: bool,
    /// The offset in the text of the first byte of each [`STRIDE`].
    origins: Vec<usize>,
    /// By byte.
    separators: [bool; 256],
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
        let (mut bytes, mut origins, mut has_look_alikes) = (Vec::new(), Vec::new(), false);
        bytes.try_reserve_exact(text.len())?;
        for Character { offset, meant, is_look_alike } in characters(text, 0, alphabet) {
            if bytes.len() % STRIDE == 0 {
                origins.push(offset);
            }
            let byte = match meant {
                '\0'..='\u{7f}' => meant as u8,
                '…' if alphabet.has(b'.') => ELLIPSIS,
                '×' => TIMES,
                '•' => BULLET,
                '\u{2500}'..='\u{259f}' => BOX_DRAWING,
                _ => OTHER,
            };
            has_look_alikes |= is_look_alike && alphabet.meaning(byte).is_some();
            bytes.push(byte);
        }
        if alphabet.has_many_letters {
            let words = bytes.split_mut(|byte| b" \t\n:".contains(byte));
            words
                .filter(|word| HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(word)))
                .for_each(|word| word.fill(OTHER));
        }
        let mut separators = [false; 256];
        for &byte in SEPARATORS {
            separators[usize::from(byte)] = alphabet.meaning(byte).is_none();
        }
        Ok(Self { bytes, text, alphabet, has_look_alikes, origins, separators })
    }

    /// What the byte at `at` and the later ones were made from.
    pub fn characters(&self, at: usize) -> impl Iterator<Item = Character> {
        let origin = self.origins.get(at / STRIDE).copied().unwrap_or(self.text.len());
        characters(self.text, origin, self.alphabet).skip(at % STRIDE)
    }

    /// Where the byte at `at` came from in the text.
    pub fn offset(&self, at: usize) -> usize {
        self.characters(at).next().map_or(self.text.len(), |character| character.offset)
    }

    pub fn error(&self, cause: Cause, at: usize) -> ParseError {
        cause.at(self.text, self.offset(at))
    }

    /// Whether the byte is one of these marks, and no symbol of the alphabet.
    #[inline(always)]
    pub fn is_mark(&self, byte: u8, marks: &[u8]) -> bool {
        self.alphabet.meaning(byte).is_none() && marks.contains(&byte)
    }

    #[inline(always)]
    pub fn is_separator(&self, byte: u8) -> bool {
        self.separators[usize::from(byte)]
    }

    /// The end of the bytes at the start of `span` that are wanted.
    #[inline(always)]
    pub fn skip(&self, span: Range<usize>, wanted: impl Fn(u8) -> bool) -> usize {
        let (bytes, mut at) = (&self.bytes[..span.end], span.start);
        while at < bytes.len() && wanted(bytes[at]) {
            at += 1;
        }
        at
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

fn characters(text: &str, mut next: usize, alphabet: &Alphabet) -> impl Iterator<Item = Character> {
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
    let bytes = rest.as_bytes();
    let start = if bytes.get(1) == Some(&b'/') { 2 } else { 1 };
    let (mut name, mut length) = ([0; "blockquote".len()], 0);
    while let Some(letter) = bytes.get(start + length).filter(|it| it.is_ascii_alphanumeric()) {
        *name.get_mut(length)? = letter.to_ascii_lowercase();
        length += 1;
    }
    let meant = match &name[..length] {
        b"td" | b"th" => ' ',
        // Markdown makes these out of `~`, so dropping them would drop cells.
        b"del" | b"s" | b"strike" | b"sub" => '<',
        b"span" | b"code" | b"samp" | b"kbd" | b"tt" | b"font" | b"a" | b"b" | b"i" | b"em"
        | b"strong" => NOTHING,
        b"br"
        | b"p"
        | b"div"
        | b"pre"
        | b"li"
        | b"ol"
        | b"ul"
        | b"tr"
        | b"table"
        | b"tbody"
        | b"thead"
        | b"blockquote"
        | b"body"
        | b"html"
        | b"textarea"
        | [b'h', b'1'..=b'6'] => '\n',
        _ => return None,
    };
    let after @ [b' ' | b'/' | b'>', ..] = &bytes[start + length..] else { return None };
    // Stopping at the next `<` keeps the search linear.
    let inside = after.iter().position(|byte| matches!(byte, b'>' | b'<' | b'\n'))?;
    let [b'>', after @ ..] = &after[inside..] else { return None };
    // A table's source may give each cell a line of its own.
    let after = if meant == ' ' { after.trim_ascii_start() } else { after };
    Some((rest.len() - after.len(), meant))
}
