//! A maze of the default puzzle as bytes: its size and its ends, and then three tiles to a byte.

use super::{
    LinkError,
    header::{self, HEADER, Numbers},
};
use crate::{
    maze::{Cell, Grid, Size},
    puzzle::{Tile, applese},
    work::OutOfMemory,
};

pub(super) fn pack(grid: &Grid) -> Option<Vec<u8>> {
    let (size, start, target) = (grid.size(), grid.start(), grid.target());
    let numbers = [size.rows(), size.columns(), start.row, start.column, target.row, target.column];
    let mut packed = header::begin(numbers, length(numbers).ok()?)?;
    let byte = |tiles: &[Tile]| tiles.iter().rev().fold(0, |byte, &tile| byte * 5 + tile.0);
    let (threes, rest) = grid.tiles().as_chunks::<3>();
    packed.extend(threes.iter().map(|tiles| byte(tiles)));
    packed.extend((!rest.is_empty()).then(|| byte(rest)));
    Some(header::seal(packed))
}

fn size([rows, columns, ..]: Numbers) -> Result<Size, LinkError> {
    Size::new(rows.into(), columns.into()).filter(|size| size.area() > 1).ok_or(LinkError::TooLarge)
}

pub(super) fn length(numbers: Numbers) -> Result<usize, LinkError> {
    Ok(HEADER + size(numbers)?.area().div_ceil(3))
}

pub(super) fn unpack(packed: &[u8]) -> Result<Grid, LinkError> {
    let numbers = header::numbers(packed)?;
    let (size, body) = (size(numbers)?, header::body(packed, length(numbers)?)?);
    let threes: [[Tile; 3]; 125] =
        std::array::from_fn(|byte| [1, 5, 25].map(|unit| Tile((byte / unit % 5) as u8)));
    let mut tiles = Vec::new();
    tiles.try_reserve_exact(size.area() + 2).map_err(OutOfMemory::from)?;
    for &byte in body {
        tiles.extend_from_slice(threes.get(usize::from(byte)).ok_or(LinkError::Damaged)?);
    }
    tiles.truncate(size.area());
    let [start, target] = [2, 4].map(|row| Cell::new(numbers[row], numbers[row + 1]));
    Grid::new(applese::puzzle(), size, tiles, start, target).ok_or(LinkError::Damaged)
}
