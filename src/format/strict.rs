//! The judge's own text, read in one quick pass.

use super::{
    alphabet::{Alphabet, Meaning},
    draft::Draft,
};
use crate::{
    maze::{Cell, Size},
    puzzle::Tile,
    work::OutOfMemory,
};

/// `None` if the text needs any repair or has any fault.
pub(super) fn read(text: &str, alphabet: &Alphabet) -> Result<Option<Draft>, OutOfMemory> {
    let Some((size, body)) = size_line(text) else { return Ok(None) };
    let mut draft = Draft::new(size)?;
    Ok(fill(&mut draft, body, alphabet).map(|()| draft))
}

fn size_line(text: &str) -> Option<(Size, &str)> {
    let (line, body) = text.split_once('\n')?;
    let (rows, columns) = line.strip_suffix('\r').unwrap_or(line).split_once(' ')?;
    let size = Size::new(rows.parse().ok()?, columns.parse().ok()?)?;
    (2..=body.len()).contains(&size.area()).then_some((size, body))
}

fn fill(draft: &mut Draft, body: &str, alphabet: &Alphabet) -> Option<()> {
    let tiles: [Option<Tile>; 256] = std::array::from_fn(|byte| {
        match alphabet.meaning(byte as u8).filter(|_| alphabet.has(byte as u8)) {
            Some(Meaning::Tile(tile)) => Some(tile),
            _ => None,
        }
    });
    let columns = usize::from(draft.size.columns());
    let mut lines = body.trim_ascii_end().lines();
    for (row, slots) in draft.tiles.chunks_mut(columns).enumerate() {
        let line = lines.next().filter(|line| line.len() == columns)?;
        for (column, (slot, byte)) in slots.iter_mut().zip(line.bytes()).enumerate() {
            if let Some(tile) = tiles[usize::from(byte)] {
                *slot = tile;
            } else if let (Some(Meaning::End(end)), true) =
                (alphabet.meaning(byte), alphabet.has(byte))
            {
                draft.ends.add(end, Cell::new(row as u16, column as u16), alphabet).ok()?;
            } else {
                return None;
            }
        }
    }
    lines.next().is_none().then_some(())
}
