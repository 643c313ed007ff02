//! The characters that were meant, before keyboards, blogs and string literals changed them.

use super::note::Repair;

pub(super) const ELLIPSIS: char = '…';
/// Stands for anything that takes no room: a zero-width character or an inline tag.
pub(super) const NOTHING: char = '\u{200b}';

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// Its byte offset in the text.
    pub at: usize,
    /// Every kind of line break is `\n`.
    pub meant: char,
    pub repair: Option<Repair>,
}

#[derive(Clone, Copy)]
pub(super) struct Glyphs<'a> {
    text: &'a str,
    /// The offset of the next glyph.
    pub at: usize,
}

impl<'a> Glyphs<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    /// The next glyph, even if it is [`NOTHING`].
    #[inline]
    pub fn next_raw(&mut self) -> Option<Glyph> {
        let at = self.at;
        let byte = *self.text.as_bytes().get(at)?;
        let (length, meant, repair) =
            if byte.is_ascii() && !matches!(byte, b'\r' | b'<' | b'&' | b'\\') {
                (1, char::from(byte), None)
            } else {
                unusual(&self.text[at..])?
            };
        self.at += length;
        Some(Glyph { at, meant, repair })
    }

    #[inline]
    pub fn read(&mut self) -> Option<Glyph> {
        loop {
            let glyph = self.next_raw()?;
            if glyph.meant != NOTHING {
                return Some(glyph);
            }
        }
    }

    /// The end of the text looks like a line break.
    pub fn peek(mut self) -> char {
        self.read().map_or('\n', |glyph| glyph.meant)
    }

    /// Takes the next glyph of this line if it is wanted.
    #[inline]
    pub fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<Glyph> {
        let mut ahead = *self;
        let glyph = ahead.read().filter(|glyph| glyph.meant != '\n' && wanted(glyph.meant))?;
        *self = ahead;
        Some(glyph)
    }

    /// Moves to the end of the line.
    pub fn skip_line(&mut self) {
        while self.take_if(|_| true).is_some() {}
    }
}

/// The judge's symbol for a character, in either case.
#[inline]
pub(super) fn symbol(meant: char) -> Option<u8> {
    match meant {
        '.' | '#' | '~' | '@' | 'w' | 'S' | 'T' => Some(meant as u8),
        'W' => Some(b'w'),
        's' => Some(b'S'),
        't' => Some(b'T'),
        _ => None,
    }
}

pub(super) fn is_blank(meant: char) -> bool {
    matches!(meant, ' ' | '\t')
}

pub(super) fn is_quote(meant: char) -> bool {
    matches!(meant, '"' | '\'' | '`')
}

/// What may stand between cells or around rows.
#[inline]
pub(super) fn is_separator(meant: char) -> bool {
    is_blank(meant)
        || is_quote(meant)
        || matches!(meant, ',' | ';' | '|' | '/' | '>' | '[' | ']' | '{' | '}' | '(' | ')')
}

fn unusual(rest: &str) -> Option<(usize, char, Option<Repair>)> {
    let first = rest.chars().next()?;
    let markup = match first {
        '\r' => return Some((if rest.starts_with("\r\n") { 2 } else { 1 }, '\n', None)),
        '<' => tag(rest),
        '&' => entity(rest),
        '\\' => escape(rest),
        _ => None,
    };
    if let Some((length, meant)) = markup {
        return Some((length, plain(meant), Some(Repair::Markup)));
    }
    let meant = plain(first);
    let repair = match meant {
        ' ' | '\n' | NOTHING => Some(Repair::Spacing),
        _ => (meant != first).then_some(Repair::LookAlikes),
    };
    Some((first.len_utf8(), meant, repair))
}

fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '。' | '｡' | '·' | '・' | '․' => '.',
        '〜' | '∼' | '˜' => '~',
        '⋯' | '‥' => ELLIPSIS,
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
        '\u{ad}'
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

fn escape(rest: &str) -> Option<(usize, char)> {
    match *rest.as_bytes().get(1)? {
        b'n' | b'r' => Some((2, '\n')),
        b't' => Some((2, '\t')),
        byte @ (b'#' | b'~' | b'.' | b'@' | b'"') => Some((2, char::from(byte))),
        b'u' => Some((6, char::from_u32(u32::from_str_radix(rest.get(2..6)?, 16).ok()?)?)),
        _ => None,
    }
}

fn entity(rest: &str) -> Option<(usize, char)> {
    let end = rest.bytes().take(12).position(|byte| byte == b';')?;
    let meant = match &rest[1..end] {
        "nbsp" | "ensp" | "emsp" | "thinsp" => ' ',
        "hellip" | "mldr" => ELLIPSIS,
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
