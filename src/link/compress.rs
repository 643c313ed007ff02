//! Compressing a maze for a link.

use base64ct::{Base64UrlUnpadded, Encoding};
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, TDEFLStatus, compress_to_output, create_comp_flags_from_zip_params,
};

use super::{
    fragment::MAX_LINK_CHARS,
    packed::{HEADER, pack},
};
use crate::maze::Grid;

const MAX_LINK_BYTES: usize = MAX_LINK_CHARS / 4 * 3;

/// The value of `maze=`, or `None` if the maze is too large for a link.
pub fn compress_maze(grid: &Grid) -> Option<String> {
    let packed = pack(grid)?;
    let (header, tiles) = packed.split_at(HEADER);
    let mut bytes = header.to_vec();
    let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(6, 0, 0));
    // Stopping at the limit keeps a huge maze from freezing the page.
    let (status, _) = compress_to_output(&mut compressor, tiles, TDEFLFlush::Finish, |part| {
        bytes.extend_from_slice(part);
        bytes.len() <= MAX_LINK_BYTES
    });
    (status == TDEFLStatus::Done).then(|| Base64UrlUnpadded::encode_string(&bytes))
}
