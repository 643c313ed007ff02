//! Checking rows against the size, and turning them into tiles. Nothing is skipped here.

use std::sync::Arc;

use super::{
    counts::Counts,
    header::has_columns_first,
    pieces::Piece,
    plain::{ELLIPSIS, Fault, Plain, is_quote},
    rows::Rows,
};
use crate::{
    format::{
        alphabet::Meaning,
        cause::Cause,
        draft::{Draft, checked_size},
    },
    maze::{MAX_SIDE, Size},
    puzzle::{Puzzle, Tile},
};

pub fn fill(plain: &Plain, puzzle: &Arc<Puzzle>, rows: &Rows) -> Result<Draft, Fault> {
    let size = measure(plain, puzzle, rows)?;
    let width = usize::from(size.columns());
    let dots = if replaced_in_threes(plain, &rows.list, width) { 3 } else { 2 };
    let mut draft = Draft::new(puzzle, size).map_err(|cause| (cause, 0))?;
    let mut index = 0;
    for row in &rows.list {
        let mut spare = width - row.counts.length - row.counts.ellipses * (dots - 1);
        if spare > 0
            && let Some(at) = second_ellipsis(plain, row)
        {
            return Err((Cause::AmbiguousEllipses, at));
        }
        for (at, &byte) in row.span.clone().zip(&plain.bytes[row.span.clone()]) {
            let (meaning, copies) = match byte {
                ELLIPSIS => (plain.alphabet.meaning(b'.'), dots + std::mem::take(&mut spare)),
                _ => (plain.alphabet.meaning(byte), 1),
            };
            match meaning {
                Some(Meaning::Tile(tile)) if copies == 1 => draft.tiles[index] = tile,
                Some(Meaning::Tile(tile)) => draft.tiles[index..index + copies].fill(tile),
                Some(end) => {
                    for index in index..index + copies {
                        draft.put(index, end, plain.alphabet).map_err(|cause| (cause, at))?;
                    }
                }
                None => continue,
            }
            index += copies;
        }
    }
    Ok(draft)
}

/// The size, once every row is known to fit it.
fn measure(
    plain: &Plain,
    puzzle: &Puzzle,
    Rows { size: line, list: rows, found, .. }: &Rows,
) -> Result<Size, Fault> {
    let found = *found;
    let declared = line.map_or(found, |line| line.rows);
    let width = line.map(|line| line.columns).or_else(|| usual_width(rows));
    for (index, row) in rows.iter().enumerate().take(declared) {
        if row.counts.foreign > 0
            && let Some(at) = row.span.clone().find(|&at| is_foreign(plain, at))
        {
            return Err((foreign(plain, row, at, width, (index + 1, declared)), at));
        }
        if let Some(label) = &row.label {
            let is_alone = line.is_none() && index > 0 && rows[index - 1].label.is_none();
            if is_alone || width.is_some_and(|it| Counts::of(plain, label.clone()).tile_run >= it) {
                return Err((Cause::StuckWord, row.span.start));
            }
        }
        check_gaps(plain, row, line.is_some())?;
    }
    let Some(width) = width else {
        let at = plain.skip(rows[0].span.clone(), |byte| byte != ELLIPSIS);
        return Err((Cause::UnknownWidth, at));
    };
    let past_limit = rows.get(usize::from(MAX_SIDE)).unwrap_or(&rows[0]);
    let line_at = line.map_or(past_limit.span.start, |line| line.at);
    let size = checked_size(puzzle, declared, width).map_err(|cause| (cause, line_at))?;
    let fits_swapped = rows.iter().all(|row| fits(row, declared)) && usual_width(rows).is_some();
    if found != declared && found == width && fits_swapped {
        let columns_first = has_columns_first(plain.alphabet);
        let cause = Cause::SwappedHeader { rows: width, columns: declared, columns_first };
        return Err((cause, line_at));
    }
    if let Some(row) = rows.iter().take(declared).find(|row| !fits(row, width)) {
        let found = row.counts.length + row.counts.ellipses;
        let cause = if row.counts.ellipses > 0 {
            Cause::EllipsesOverflow { least: found, width }
        } else {
            let may_lack_tilde = found < width && plain.alphabet.has(b'~');
            Cause::RowLength { found, width, may_lack_tilde }
        };
        let at = plain.words(row.span.clone()).flatten().nth(width).unwrap_or(row.span.end);
        return Err((cause, at));
    }
    match rows.get(declared) {
        Some(extra) => Err((Cause::ExtraRows { declared, found }, extra.span.start)),
        None if found < declared => Err((Cause::MissingRows { declared, found }, line_at)),
        None => Ok(size),
    }
}

/// The width that most rows have; in a tie, that of a row with an end. Rows with `…` have no say.
fn usual_width(rows: &[Piece]) -> Option<usize> {
    let intact = || rows.iter().map(|row| &row.counts).filter(|counts| counts.ellipses == 0);
    let mut votes = vec![0_u16; usize::from(MAX_SIDE) + 2];
    let slot = |length: usize| length.min(usize::from(MAX_SIDE) + 1);
    for counts in intact() {
        votes[slot(counts.length)] += 1;
    }
    let winner = intact().rev().max_by_key(|counts| {
        (counts.is_all_cells(), votes[slot(counts.length)], counts.starts + counts.targets > 0)
    });
    winner.map(|counts| counts.length)
}

fn fits(row: &Piece, width: usize) -> bool {
    match row.counts.ellipses {
        0 => row.counts.length == width,
        ellipses => row.counts.length + ellipses <= width,
    }
}

fn is_foreign(plain: &Plain, at: usize) -> bool {
    let byte = plain.bytes[at];
    plain.alphabet.meaning(byte).is_none() && byte != ELLIPSIS && !plain.is_separator(byte)
}

/// What to say of the character at `at`, which is in row `number` of `rows`.
fn foreign(
    plain: &Plain,
    row: &Piece,
    at: usize,
    width: Option<usize>,
    (number, rows): (usize, usize),
) -> Cause {
    let name_end =
        plain.skip(at + 1..row.span.end, |byte| byte.is_ascii_alphanumeric() || byte == b'/');
    if plain.bytes[at] == b'<' && name_end > at + 1 && plain.bytes.get(name_end) == Some(&b'>') {
        let tag = plain.bytes[at..=name_end].iter().copied().map(char::from).collect::<String>();
        Cause::StrayTag { tag: tag.into(), row: number, rows }
    } else if row.counts.foreign > 1 && width.is_some_and(|width| row.counts.holds_row(width)) {
        Cause::StuckWord
    } else {
        unknown_symbol(plain, at)
    }
}

/// `refusal` corrects the symbol to what was typed, which takes a pass over the text.
fn unknown_symbol(plain: &Plain, at: usize) -> Cause {
    Cause::UnknownSymbol { symbol: char::from(plain.bytes[at]), legend: plain.alphabet.legend() }
}

/// Separators go between all of a row's cells or between none.
fn check_gaps(plain: &Plain, row: &Piece, sized: bool) -> Result<(), Fault> {
    let is_tight = row.counts.is_spaced() && row.span.len() < 2 * row.counts.length;
    if row.counts.words == 1 || is_tight {
        return Ok(());
    }
    let mut words = plain.words(row.span.clone());
    let mut end = words.next().map_or(0, |word| word.end);
    let gaps = words.map(|word| std::mem::replace(&mut end, word.end)..word.start);
    if !row.counts.is_spaced() {
        // Other programs draw open ground as a space, so only a size line makes one safe to drop.
        let stray = gaps.flatten().find(|&at| !sized || plain.bytes[at] != b' ');
        return stray.map_or(Ok(()), |at| Err((unknown_symbol(plain, at), at)));
    }
    for gap in gaps {
        let mut marks = gap
            .filter(|&at| !matches!(plain.bytes[at], b' ' | b'\n') && !is_quote(plain.bytes[at]));
        let first = marks.next().map(|at| plain.bytes[at]);
        if let Some(at) = marks.find(|&at| Some(plain.bytes[at]) == first) {
            let floor = plain.alphabet.short_name(Meaning::Tile(Tile::GROUND));
            return Err((Cause::EmptyCell { floor }, at));
        }
    }
    Ok(())
}

/// Whether the rows show that each `…` replaced exactly three dots, and that fits them all.
fn replaced_in_threes(plain: &Plain, rows: &[Piece], width: usize) -> bool {
    let shows_it = |row: &Piece| {
        let mut pairs = plain.bytes[row.span.clone()].windows(2);
        pairs.any(|pair| matches!(pair, [b'.' | ELLIPSIS, b'.'] | [ELLIPSIS, ELLIPSIS]))
    };
    rows.iter().all(|row| row.counts.length + row.counts.ellipses * 2 == width)
        && rows.iter().any(shows_it)
}

/// Where a `…` stands that more than dots separate from an earlier one.
fn second_ellipsis(plain: &Plain, row: &Piece) -> Option<usize> {
    let end = row.span.end;
    let first = plain.skip(row.span.clone(), |byte| byte != ELLIPSIS);
    let cell =
        plain.skip(first..end, |byte| byte == b'.' || plain.alphabet.meaning(byte).is_none());
    Some(plain.skip(cell..end, |byte| byte != ELLIPSIS)).filter(|&at| at < end)
}
