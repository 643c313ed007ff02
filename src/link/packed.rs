//! A maze as bytes, in the oldest version that has room for it.

use super::{LinkError, header, version_1, version_2};
use crate::{
    maze::Grid,
    puzzle::{self, Loader, Origin, applese},
};

/// `None` if memory runs out.
pub fn pack(grid: &Grid) -> Option<Vec<u8>> {
    if grid.puzzle() == applese::puzzle() { version_1::pack(grid) } else { version_2::pack(grid) }
}

/// Later versions have 0 where it has the number of rows.
fn is_version_1(bytes: &[u8]) -> bool {
    !bytes.starts_with(&[0, 0])
}

/// Of the whole packed maze that these bytes begin.
pub(super) fn packed_length(bytes: &[u8]) -> Result<usize, LinkError> {
    let numbers = header::numbers(bytes)?;
    if is_version_1(bytes) { version_1::length(numbers) } else { version_2::length(numbers) }
}

pub fn unpack(packed: &[u8]) -> Result<Grid, LinkError> {
    unpack_with(packed, puzzle::load)
}

pub fn unpack_with(packed: &[u8], load: Loader) -> Result<Grid, LinkError> {
    if is_version_1(packed) {
        version_1::unpack(packed)
    } else {
        version_2::Parts::of(packed)?.grid(load)
    }
}

/// The puzzle that a packed maze names. `None` if it is of version 1, or damaged.
pub fn origin_of(packed: &[u8]) -> Option<Origin<'_>> {
    if is_version_1(packed) { None } else { Some(version_2::Parts::of(packed).ok()?.origin) }
}
