//! Listing how a text that has been read differs from the judge's.

use super::{
    Note,
    glyphs::{ELLIPSIS, Glyphs, NOTHING, is_blank, is_separator},
    note::{Remark, Repair},
    place::Place,
    rows::Layout,
};
use crate::maze::Size;

/// Each kind of repair, with the offset where it was first needed.
#[derive(Default)]
struct Repairs(Vec<(Repair, usize)>);

impl Repairs {
    fn add(&mut self, repair: Repair, at: usize) {
        if self.0.iter().all(|known| known.0 != repair) {
            self.0.push((repair, at));
        }
    }

    /// Looks at text that holds no cells, and returns whether it holds a line break.
    fn add_filler(&mut self, text: &str, from: usize, to: usize) -> bool {
        let mut glyphs = Glyphs::new(&text[..to], from);
        let mut broken = false;
        while let Some(glyph) = glyphs.next_raw() {
            let expected = glyph.meant == '\n' && !std::mem::replace(&mut broken, true) && from > 0;
            match glyph.repair {
                Some(repair) => self.add(repair, glyph.at),
                None if expected => {}
                None if glyph.meant == '\n' || is_blank(glyph.meant) => {
                    self.add(Repair::Spacing, glyph.at);
                }
                None if is_separator(glyph.meant) => self.add(Repair::Punctuation, glyph.at),
                None => self.add(Repair::Labels, glyph.at),
            }
        }
        broken
    }

    fn add_cells(&mut self, text: &str, from: usize, to: usize) {
        let mut glyphs = Glyphs::new(&text[..to], from);
        while let Some(glyph) = glyphs.next_raw() {
            if let Some(repair) = glyph.repair {
                self.add(repair, glyph.at);
            }
            match glyph.meant {
                's' | 't' | 'W' => self.add(Repair::Case, glyph.at),
                ELLIPSIS => self.add(Repair::Ellipses, glyph.at),
                ' ' | '\t' | '\n' => self.add(Repair::Spacing, glyph.at),
                '×' | 'x' | 'X' | '*' => self.add(Repair::Punctuation, glyph.at),
                meant if is_separator(meant) => self.add(Repair::Punctuation, glyph.at),
                _ => {}
            }
        }
    }
}

fn has_words(text: &str) -> bool {
    let mut glyphs = Glyphs::new(text, 0);
    std::iter::from_fn(|| glyphs.read())
        .any(|glyph| !is_separator(glyph.meant) && !matches!(glyph.meant, '\n' | NOTHING))
}

pub(super) fn notes(text: &str, Layout { header, rows, .. }: &Layout, size: Size) -> Vec<Note> {
    let line = |at| Place::of(text, at).line;
    let row_start =
        |index: usize| rows[index].line_number.map_or(rows[index].at, |number| number.at);
    let (from, to) =
        (header.map_or(row_start(0), |header| header.rows.at), rows[rows.len() - 1].end);
    let (mut remarks, mut repairs) = (Vec::new(), Repairs::default());
    if has_words(&text[..from]) || has_words(&text[to..]) {
        remarks.push(Remark::Surroundings(line(from), line(to)));
    } else {
        repairs.add_filler(text, 0, from);
    }
    let mut previous = header.map(|header| header.columns.end);
    match header {
        None => remarks.push(Remark::NoHeader(size)),
        Some(header) if &text[header.rows.end..header.columns.at] == " " => {
            repairs.add_cells(text, from, header.rows.end);
            repairs.add_cells(text, header.columns.at, header.columns.end);
        }
        Some(header) => repairs.add_cells(text, from, header.columns.end),
    }
    for (index, row) in rows.iter().enumerate() {
        if previous.is_some_and(|end| !repairs.add_filler(text, end, row_start(index))) {
            repairs.add(Repair::Split, row.at);
        }
        if let Some(number) = row.line_number {
            repairs.add(Repair::LineNumbers, number.at);
        }
        repairs.add_cells(text, row.at, row.end);
        previous = Some(row.end);
    }
    if !matches!(remarks.first(), Some(Remark::Surroundings(..))) {
        repairs.add_filler(text, to, text.trim_ascii_end().len().max(to));
    }
    remarks.extend(repairs.0.into_iter().map(|(repair, at)| Remark::Repaired(repair, line(at))));
    remarks.into_iter().map(Note).collect()
}
