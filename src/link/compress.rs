//! A packed maze as the text that a link holds.

use base64ct::{Base64UrlUnpadded, Encoding};
use miniz_oxide::{
    deflate::core::{
        CompressorOxide, TDEFLFlush, TDEFLStatus, compress_to_output,
        create_comp_flags_from_zip_params,
    },
    inflate::{
        TINFLStatus,
        core::{
            DecompressorOxide, decompress, inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
        },
    },
};

use super::{
    LinkError,
    header::HEADER,
    packed::{pack, packed_length},
};
use crate::{maze::Grid, work::filled};

/// A maze that needs more is better sent as a file. Longer links still open.
pub const MAX_LINK_CHARS: usize = 100_000;
const MAX_LINK_BYTES: usize = MAX_LINK_CHARS / 4 * 3;

/// The value of `maze=`, or `None` if the maze is too large for a link.
pub fn compress_maze(grid: &Grid) -> Option<String> {
    compress_packed(&pack(grid)?)
}

/// The same, of a maze that is packed already.
pub fn compress_packed(packed: &[u8]) -> Option<String> {
    let (header, tiles) = packed.split_at_checked(HEADER)?;
    let mut bytes = header.to_vec();
    let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(6, 0, 0));
    // Stopping at the limit keeps a huge maze from freezing the page.
    let (status, _) = compress_to_output(&mut compressor, tiles, TDEFLFlush::Finish, |part| {
        bytes.extend_from_slice(part);
        bytes.len() <= MAX_LINK_BYTES
    });
    (status == TDEFLStatus::Done).then(|| Base64UrlUnpadded::encode_string(&bytes))
}

/// The packed maze in a value of `maze=`.
pub fn inflate_maze(text: &str) -> Result<Vec<u8>, LinkError> {
    let bytes = Base64UrlUnpadded::decode_vec(text).map_err(|_| LinkError::Damaged)?;
    // The header fixes the length, so nothing can inflate past the largest maze and puzzle.
    let mut packed = filled(0, packed_length(&bytes)?)?;
    let (header, tiles) = packed.split_at_mut(HEADER);
    header.copy_from_slice(&bytes[..HEADER]);
    let flags = TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let inflated = decompress(&mut DecompressorOxide::new(), &bytes[HEADER..], tiles, 0, flags);
    let is_whole = inflated == (TINFLStatus::Done, bytes.len() - HEADER, tiles.len());
    if is_whole { Ok(packed) } else { Err(LinkError::Damaged) }
}

/// The version of a link with this value of `maze=`. Version 2 begins with the bytes 0, 0 and 2.
pub(super) fn version_for(text: &str) -> u32 {
    if text.starts_with("AAAC") { 2 } else { 1 }
}
