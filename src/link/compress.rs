//! Compressing a maze for a link, natively. The page has the browser do it, which keeps a deflate
//! encoder out of its download.

use super::{
    fragment::encode_maze,
    packed::{HEADER, pack},
};
use crate::{maze::Grid, work::OutOfMemory};

/// The value of `maze=`, or `None` if the maze is too large for a link.
pub fn compress_maze(grid: &Grid) -> Result<Option<String>, OutOfMemory> {
    let packed = pack(grid)?;
    let (header, tiles) = packed.split_at(HEADER);
    Ok(encode_maze(&[header, &miniz_oxide::deflate::compress_to_vec(tiles, 6)].concat()))
}
