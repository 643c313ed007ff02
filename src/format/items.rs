//! Cutting lines into size lines, fences and pieces.

use super::{
    glyphs::{Glyph, Glyphs, is_blank, is_quote, is_separator},
    lead::{self, Header, Lead, Number},
    piece::{Piece, Tally},
};

pub(super) enum Item {
    Header(Header),
    Piece(Piece),
    LoneNumber(Number, Piece),
    /// A code fence that cannot be a row.
    Fence {
        tildes: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Position {
    LineStart,
    AfterHeader,
    AfterPiece,
}

#[derive(Clone, Copy)]
pub(super) struct Items<'a> {
    text: &'a str,
    glyphs: Glyphs<'a>,
    position: Position,
    gap: bool,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, glyphs: Glyphs::new(text, 0), position: Position::LineStart, gap: false }
    }

    pub fn read(&mut self) -> Option<Item> {
        loop {
            if self.position == Position::LineStart {
                let item = self.start_line();
                self.gap = item.is_none();
                if item.is_some() {
                    return item;
                }
            } else if let Some(piece) = self.piece() {
                return Some(Item::Piece(piece));
            }
            self.glyphs.read()?;
            self.position = Position::LineStart;
        }
    }

    fn start_line(&mut self) -> Option<Item> {
        self.position = Position::AfterPiece;
        self.skip_margin();
        if let Some(fence) = self.fence() {
            self.glyphs.skip_line();
            return Some(fence);
        }
        let lead = lead::read(self.glyphs);
        if let Lead::Header(_, rest) | Lead::LineNumber(_, rest) | Lead::Label(rest) = lead {
            self.glyphs.at = rest;
        }
        if let Lead::Header(header, _) = lead {
            self.position = Position::AfterHeader;
            return Some(Item::Header(header));
        }
        let mut piece = Piece { after_gap: self.gap, ..self.piece()? };
        match lead {
            Lead::LoneNumber(number) => return Some(Item::LoneNumber(number, piece)),
            Lead::LineNumber(number, _) => piece.line_number = Some(number),
            Lead::Label(_) => piece.labelled = true,
            Lead::Header(..) | Lead::None => {}
        }
        Some(Item::Piece(piece))
    }

    /// Skips indentation, quote marks, a bullet, and the whole of a Markdown table's rule.
    fn skip_margin(&mut self) {
        while self.glyphs.take_if(|meant| is_blank(meant) || meant == '>').is_some() {}
        let mut ahead = self.glyphs;
        match ahead.take_if(|_| true).map(|glyph| glyph.meant) {
            Some('-' | '*' | '•') if ahead.peek() == ' ' => self.glyphs = ahead,
            Some('|') => {
                while ahead.take_if(|meant| matches!(meant, '|' | '-' | ':' | ' ')).is_some() {}
                if ahead.peek() == '\n' {
                    self.glyphs = ahead;
                }
            }
            _ => {}
        }
    }

    fn fence(&self) -> Option<Item> {
        const LANGUAGES: &str = "text txt plain plaintext in input none bash sh shell console cpp c++ python java json csv";
        let rest = &self.text[self.glyphs.at..];
        let mark =
            if rest.starts_with("```") { '`' } else { rest.starts_with("~~~").then_some('~')? };
        let name = rest.trim_start_matches(mark).trim_start_matches(' ');
        let length =
            name.bytes().take_while(|&byte| byte.is_ascii_alphabetic() || byte == b'+').count();
        let (name, after) = name.split_at(length);
        let after = Glyphs::new(after.trim_start_matches(' '), 0).peek();
        let known = mark == '`' || LANGUAGES.split(' ').any(|language| language == name);
        (after == '\n' && known).then_some(Item::Fence { tildes: mark == '~' })
    }

    /// The next piece of this line.
    fn piece(&mut self) -> Option<Piece> {
        let mut piece = Piece::default();
        let mut nesting = Nesting::default();
        let mut hashes = 0;
        while let Some(gap) = self.gap(&piece, &mut nesting) {
            // A page flattened to one line goes on after its rows.
            if self.position == Position::AfterHeader
                && piece.words > 0
                && starts_prose(self.glyphs, &piece)
            {
                break;
            }
            let Some(first) = self.glyphs.take_if(|_| true) else { break };
            piece.tally.add(first);
            while let Some(glyph) = self.glyphs.take_if(|meant| !is_separator(meant)) {
                piece.tally.add(glyph);
            }
            if piece.words == 0 {
                piece.at = first.at;
                hashes = if piece.tally.repeated() == Some('#') { piece.tally.length } else { 0 };
            } else {
                piece.empty_cell = piece.empty_cell.or(gap.empty_cell);
                piece.separator = stronger(piece.separator, gap.separator);
            }
            if piece.tally.unknown.is_none() {
                piece.leading_cells = piece.tally.length;
            }
            (piece.words, piece.end) = (piece.words + 1, self.glyphs.at);
        }
        let others = piece.tally.length - piece.tally.symbols();
        piece.heading = (1..=6).contains(&hashes) && others >= 2 && !piece.is_spaced();
        piece.listed = nesting.quoted || self.position == Position::AfterHeader;
        self.position = Position::AfterPiece;
        (piece.words > 0).then_some(piece)
    }

    /// Reads the separators before the next word. `None` if they end the piece.
    fn gap(&mut self, piece: &Piece, nesting: &mut Nesting) -> Option<Gap> {
        let (mut gap, mut delimiters) = (Gap::default(), 0);
        let started = piece.words > 0;
        while let Some(glyph) = self.glyphs.take_if(is_separator) {
            let mark = glyph.meant;
            match mark {
                '[' | '{' | '(' if !started => nesting.bracketed = true,
                ']' | '}' | ')' if started && (nesting.bracketed || nesting.quoted) => return None,
                _ if is_quote(mark) && !started => {
                    (nesting.quoted, nesting.string) = (true, Some(0));
                }
                _ if is_quote(mark) && nesting.quoted => match nesting.string.take() {
                    Some(from) if piece.tally.length > from + 1 => {
                        self.skip_comment();
                        return None;
                    }
                    Some(_) => {}
                    None => nesting.string = Some(piece.tally.length),
                },
                ',' if nesting.quoted && self.continues_below(piece, nesting) => {}
                '/' | ';' | '|'
                    if piece.is_spaced()
                        && piece.tally.unknown.is_none()
                        && piece.separator.is_some_and(|known| known.meant != mark) =>
                {
                    return None;
                }
                _ => gap.separator = stronger(gap.separator, Some(glyph)),
            }
            delimiters +=
                usize::from(mark != ' ' && Some(mark) == gap.separator.map(|known| known.meant));
            if delimiters == 2 {
                gap.empty_cell.get_or_insert(glyph.at);
            }
        }
        Some(gap)
    }

    /// Pretty-printed JSON gives each cell a line of its own. Moves to that line.
    fn continues_below(&mut self, piece: &Piece, nesting: &mut Nesting) -> bool {
        let alone = piece.words == nesting.lines + 1 && piece.is_spaced();
        let mut ahead = self.glyphs;
        let breaks = ahead.read().is_some_and(|glyph| glyph.meant == '\n');
        while breaks && ahead.take_if(is_blank).is_some() {}
        let continues = alone && breaks && is_quote(ahead.peek());
        if continues {
            self.glyphs = ahead;
            nesting.lines += 1;
        }
        continues
    }

    /// Skips a comment after a string, as in `"S..", // the first row`.
    fn skip_comment(&mut self) {
        let mut ahead = self.glyphs;
        while ahead.take_if(|meant| is_blank(meant) || matches!(meant, ',' | ';' | '+')).is_some() {
        }
        let mark = ahead.take_if(|meant| matches!(meant, '#' | '/')).map(|glyph| glyph.meant);
        if matches!((mark, ahead.peek()), (Some('#'), ' ') | (Some('/'), '/' | '*')) {
            self.glyphs.skip_line();
        }
    }
}

/// Whether the next word is neither a row nor a cell of this piece.
fn starts_prose(mut glyphs: Glyphs, piece: &Piece) -> bool {
    let mut word = Tally::default();
    while let Some(glyph) = glyphs.take_if(|meant| !is_separator(meant)) {
        word.add(glyph);
    }
    (word.length > 1 || !piece.is_spaced()) && !word.is_mostly_symbols()
}

fn stronger(known: Option<Glyph>, new: Option<Glyph>) -> Option<Glyph> {
    match (known, new) {
        (Some(known), Some(new)) if known.meant == ' ' && new.meant != ' ' => Some(new),
        _ => known.or(new),
    }
}

/// The brackets and quotes around the piece being read.
#[derive(Default)]
struct Nesting {
    bracketed: bool,
    quoted: bool,
    /// How long the piece was when the open string began.
    string: Option<usize>,
    /// Line breaks so far.
    lines: usize,
}

#[derive(Default)]
struct Gap {
    separator: Option<Glyph>,
    empty_cell: Option<usize>,
}
