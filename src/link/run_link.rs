//! A program's run as the value of `run=`.

use base64ct::{Base64UrlUnpadded, Encoding};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::{
    CRC, MAX_LINK_CHARS, View, compress_packed, encode_run, fragment, header::HEADER, pack,
};
use crate::{explain::WrongStep, maze::Grid, search::Replay};

const MAX_RUN_BYTES: usize = 8 << 20;

/// The maze's header has a checksum of all the rest of it.
fn checksum(packed_maze: &[u8], run: &[u8]) -> Option<[u8; 4]> {
    let mut digest = CRC.digest();
    digest.update(packed_maze.get(..HEADER)?);
    digest.update(run);
    Some(digest.finalize().to_le_bytes())
}

/// A maze's fragment with a run on that maze in it. `None` if the link would be too long.
pub fn add_run(fragment: &str, packed_maze: &[u8], run: &[u8]) -> Option<String> {
    let (view, maze) = fragment.rsplit_once("&maze=").filter(|_| run.len() <= MAX_RUN_BYTES)?;
    let bytes = [&checksum(packed_maze, run)?[..], &compress_to_vec(run, 6)].concat();
    let run = Base64UrlUnpadded::encode_string(&bytes);
    (run.len() + maze.len() <= MAX_LINK_CHARS).then(|| format!("{view}&run={run}&maze={maze}"))
}

/// A fragment that opens at a run's wrong step. `None` if the link would be too long.
pub fn run_fragment(
    grid: &Grid,
    replay: &Replay,
    wrong_step: Option<&WrongStep>,
) -> Option<String> {
    let packed = pack(grid)?;
    let view = View { step: wrong_step.map_or(0, |wrong| wrong.step), ..View::default() };
    let fragment = fragment(&compress_packed(&packed)?, &view);
    add_run(&fragment, &packed, &encode_run(replay, wrong_step))
}

/// The bytes in a value of `run=`. `None` if it is damaged, or belongs to another maze.
pub fn inflate_run(text: &str, packed_maze: &[u8]) -> Option<Vec<u8>> {
    let bytes = Base64UrlUnpadded::decode_vec(text).ok()?;
    let (expected, compressed) = bytes.split_first_chunk()?;
    let run = decompress_to_vec_with_limit(compressed, MAX_RUN_BYTES).ok()?;
    (checksum(packed_maze, &run)? == *expected).then_some(run)
}
