//! A maze as bytes: a header with a checksum, and then three tiles to a byte.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::LinkError;
use crate::{
    maze::{Cell, Grid, Size},
    puzzle::{Tile, applese},
    work::OutOfMemory,
};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const NUMBERS: usize = 12;
pub(super) const HEADER: usize = NUMBERS + 4;

fn checksum(packed: &[u8]) -> [u8; 4] {
    let mut digest = CRC.digest();
    digest.update(&packed[..NUMBERS]);
    digest.update(&packed[HEADER..]);
    digest.finalize().to_le_bytes()
}

/// Version 1 has room for one puzzle alone. `None` for a maze of another, or if memory runs out.
pub fn pack(grid: &Grid) -> Option<Vec<u8>> {
    if grid.puzzle() != applese::puzzle() {
        return None;
    }
    let (size, start, target) = (grid.size(), grid.start(), grid.target());
    let mut packed = Vec::new();
    packed.try_reserve_exact(packed_length(size)).ok()?;
    for number in
        [size.rows(), size.columns(), start.row, start.column, target.row, target.column, 0, 0]
    {
        packed.extend(number.to_le_bytes());
    }
    let byte = |tiles: &[Tile]| tiles.iter().rev().fold(0, |byte, &tile| byte * 5 + tile.0);
    let (threes, rest) = grid.tiles().as_chunks::<3>();
    packed.extend(threes.iter().map(|tiles| byte(tiles)));
    packed.extend((!rest.is_empty()).then(|| byte(rest)));
    let checksum = checksum(&packed);
    packed[NUMBERS..HEADER].copy_from_slice(&checksum);
    Some(packed)
}

pub(super) fn packed_length(size: Size) -> usize {
    HEADER + size.area().div_ceil(3)
}

/// The size, the start and the target, from bytes that begin with a header.
pub(super) fn read_header(bytes: &[u8]) -> Result<(Size, Cell, Cell), LinkError> {
    let header = bytes.get(..HEADER).ok_or(LinkError::Damaged)?;
    let number = |index: usize| u16::from_le_bytes([header[2 * index], header[2 * index + 1]]);
    let size = Size::new(number(0).into(), number(1).into())
        .filter(|size| size.area() > 1)
        .ok_or(LinkError::TooLarge)?;
    Ok((size, Cell::new(number(2), number(3)), Cell::new(number(4), number(5))))
}

pub fn unpack(packed: &[u8]) -> Result<Grid, LinkError> {
    let (size, start, target) = read_header(packed)?;
    if packed.len() != packed_length(size) || checksum(packed) != packed[NUMBERS..HEADER] {
        return Err(LinkError::Damaged);
    }
    let threes: [[Tile; 3]; 125] =
        std::array::from_fn(|byte| [1, 5, 25].map(|unit| Tile((byte / unit % 5) as u8)));
    let mut tiles = Vec::new();
    tiles.try_reserve_exact(size.area() + 2).map_err(OutOfMemory::from)?;
    for &byte in &packed[HEADER..] {
        tiles.extend_from_slice(threes.get(usize::from(byte)).ok_or(LinkError::Damaged)?);
    }
    tiles.truncate(size.area());
    Grid::new(applese::puzzle(), size, tiles, start, target).ok_or(LinkError::Damaged)
}
