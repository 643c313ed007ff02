//! Checking rows against the size, and turning them into tiles.

use super::{
    ParseError, clean,
    draft::{Draft, checked_size},
    error::Cause,
    glyphs::{ELLIPSIS, Glyph, Glyphs, symbol},
    piece::Piece,
    rows::{Layout, usual_width},
};
use crate::maze::{End, MAX_SIDE, Size};

pub(super) fn fill(text: &str, layout: &Layout) -> Result<Draft, ParseError> {
    let size = measure(text, layout)?;
    let width = usize::from(size.columns());
    let threes = replaced_in_threes(text, &layout.rows, width);
    let mut draft = Draft::new(size)?;
    for (number, row) in layout.rows.iter().enumerate() {
        let each = if threes { 3 } else { 2 };
        let mut spare = width - row.tally.length - row.tally.ellipses * (each - 1);
        if spare > 0
            && let Some(at) = second_run(text, row)
        {
            return Err(Cause::AmbiguousEllipses.at(text, at));
        }
        let mut index = number * width;
        for glyph in glyphs(text, row) {
            if glyph.meant == ELLIPSIS {
                index += each + std::mem::take(&mut spare);
            }
            let Some(symbol) = symbol(glyph.meant) else { continue };
            if let Some(tile) = clean::tile(symbol) {
                draft.tiles[index] = tile;
            } else {
                let (end, slot) = if symbol == b'S' {
                    (End::Start, &mut draft.start)
                } else {
                    (End::Target, &mut draft.target)
                };
                if slot.replace(size.cell(index)).is_some() {
                    return Err(Cause::SecondEnd(end).at(text, glyph.at));
                }
            }
            index += 1;
        }
    }
    Ok(draft)
}

fn glyphs<'a>(text: &'a str, row: &Piece) -> impl Iterator<Item = Glyph> + use<'a> {
    let mut glyphs = Glyphs::new(&text[..row.end], row.at);
    std::iter::from_fn(move || glyphs.read())
}

/// The size, once every row is known to fit it.
fn measure(text: &str, Layout { header, rows, found }: &Layout) -> Result<Size, ParseError> {
    let found = *found;
    let declared = header.map_or(found, |header| header.rows.value);
    for row in rows.iter().take(declared) {
        check_symbols(text, row, header.is_some())?;
    }
    let Some(width) = header.map(|header| header.columns.value).or_else(|| usual_width(rows))
    else {
        let first = glyphs(text, &rows[0]).find(|glyph| glyph.meant == ELLIPSIS);
        return Err(Cause::UnknownWidth.at(text, first.map_or(rows[0].at, |glyph| glyph.at)));
    };
    let size = checked_size(declared, width)
        .map_err(|cause| cause.at(text, rows.get(usize::from(MAX_SIDE)).unwrap_or(&rows[0]).at))?;
    let header_at = header.map_or(0, |header| header.rows.at);
    if found != declared
        && found == width
        && rows.iter().all(|row| fits(row, declared))
        && usual_width(rows).is_some()
    {
        return Err(Cause::SwappedHeader { rows: width, columns: declared }.at(text, header_at));
    }
    if let Some(row) = rows.iter().take(declared).find(|row| !fits(row, width)) {
        let found = row.tally.length + row.tally.ellipses;
        let mut cells = glyphs(text, row).filter(|glyph| symbol(glyph.meant).is_some());
        let at = cells.nth(width).map_or(row.end, |glyph| glyph.at);
        return Err(
            Cause::RowLength { found, width, at_least: row.tally.ellipses > 0 }.at(text, at)
        );
    }
    match rows.get(declared) {
        Some(extra) => Err(Cause::ExtraRows { declared, found }.at(text, extra.at)),
        None if found < declared => Err(Cause::MissingRows { declared, found }.at(text, header_at)),
        None => Ok(size),
    }
}

fn fits(row: &Piece, width: usize) -> bool {
    match row.tally.ellipses {
        0 => row.tally.length == width,
        ellipses => row.tally.length + ellipses <= width,
    }
}

fn check_symbols(text: &str, row: &Piece, sized: bool) -> Result<(), ParseError> {
    // Other programs draw open ground as a space, so only a size line makes one safe to drop.
    let stray = row.separator.filter(|glyph| !(row.is_spaced() || sized && glyph.meant == ' '));
    let first = row.tally.unknown.or(stray).map(|glyph| glyph.at);
    match (first, row.empty_cell) {
        (Some(at), _) => Err(Cause::unknown_symbol(text, at)),
        (None, Some(at)) => Err(Cause::EmptyCell.at(text, at)),
        (None, None) => Ok(()),
    }
}

/// Whether the rows show that each `…` replaced exactly three dots, and that fits them all.
fn replaced_in_threes(text: &str, rows: &[Piece], width: usize) -> bool {
    let shows_it = |row: &Piece| {
        let mut previous = ' ';
        glyphs(text, row).any(|glyph| {
            let pair = (std::mem::replace(&mut previous, glyph.meant), glyph.meant);
            matches!(pair, ('.' | ELLIPSIS, '.') | (ELLIPSIS, ELLIPSIS))
        })
    };
    rows.iter().all(|row| row.tally.length + row.tally.ellipses * 2 == width)
        && rows.iter().any(shows_it)
}

/// Where a `…` stands that more than dots separate from an earlier one.
fn second_run(text: &str, row: &Piece) -> Option<usize> {
    glyphs(text, row)
        .skip_while(|glyph| glyph.meant != ELLIPSIS)
        .skip_while(|glyph| symbol(glyph.meant).is_none_or(|symbol| symbol == b'.'))
        .find(|glyph| glyph.meant == ELLIPSIS)
        .map(|glyph| glyph.at)
}
