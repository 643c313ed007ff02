//! The judge's own text, read in one pass.

use crate::maze::{Grid, Size, Tile};

pub(super) fn read(text: &str) -> Option<Grid> {
    let mut lines = text.trim_start_matches('\u{feff}').lines();
    let (rows, columns) = lines.next()?.split_once(' ')?;
    let size = Size::new(rows.parse().ok()?, columns.parse().ok()?)?;
    let (mut tiles, mut start, mut target) = (Vec::new(), None, None);
    for line in lines {
        if line.len() != usize::from(size.columns()) {
            return None;
        }
        for symbol in line.bytes() {
            let end = match symbol {
                b'S' => Some(&mut start),
                b'T' => Some(&mut target),
                _ => None,
            };
            tiles.push(match end {
                Some(end) => end.replace(size.cell(tiles.len())).is_none().then_some(Tile::Open)?,
                None => Tile::ALL.into_iter().find(|tile| tile.symbol() == symbol)?,
            });
        }
    }
    Grid::new(size, tiles, start?, target?)
}
