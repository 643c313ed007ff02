//! The judge's own text, read in one quick pass.

use super::draft::Draft;
use crate::{
    maze::{Cell, Size, Tile},
    work::OutOfMemory,
};

const TILES: [Option<Tile>; 256] = {
    let mut tiles = [None; 256];
    let mut index = 0;
    while index < Tile::ALL.len() {
        tiles[Tile::ALL[index].symbol() as usize] = Some(Tile::ALL[index]);
        index += 1;
    }
    tiles
};

/// The tile that a symbol of the judge's stands for. The ends are not tiles.
pub(super) fn tile(symbol: u8) -> Option<Tile> {
    TILES[usize::from(symbol)]
}

/// `None` if the text needs any repair or has any fault.
pub(super) fn read(text: &str) -> Result<Option<Draft>, OutOfMemory> {
    let Some((size, body)) = header(text) else { return Ok(None) };
    let mut draft = Draft::new(size)?;
    Ok(fill(&mut draft, body).map(|()| draft))
}

fn header(text: &str) -> Option<(Size, &str)> {
    let (line, body) = text.split_once('\n')?;
    let (rows, columns) = line.strip_suffix('\r').unwrap_or(line).split_once(' ')?;
    let size = Size::new(rows.parse().ok()?, columns.parse().ok()?)?;
    (body.len() >= size.area()).then_some((size, body))
}

fn fill(draft: &mut Draft, body: &str) -> Option<()> {
    let columns = usize::from(draft.size.columns());
    let mut lines = body.trim_ascii_end().lines();
    for (row, tiles) in draft.tiles.chunks_mut(columns).enumerate() {
        let line = lines.next().filter(|line| line.len() == columns)?;
        for (column, (slot, symbol)) in tiles.iter_mut().zip(line.bytes()).enumerate() {
            if let Some(tile) = tile(symbol) {
                *slot = tile;
                continue;
            }
            let end = match symbol {
                b'S' => &mut draft.start,
                b'T' => &mut draft.target,
                _ => return None,
            };
            end.replace(Cell::new(row as u16, column as u16)).is_none().then_some(())?;
        }
    }
    lines.next().is_none().then_some(())
}
