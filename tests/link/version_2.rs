//! Links and saves of every puzzle but the default one.

use std::sync::Arc;

use applese_maze::internal::{
    CRC, Grid, LinkError, MAX_FILE_BYTES, Origin, Puzzle, Size, View, built_in, compress_maze,
    default_puzzle, find, fragment, open_fragment, origin_of, pack, unpack, unpack_with,
};
use base64ct::{Base64, Base64UrlUnpadded, Encoding};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use serde_json::Value;

/// These were written from `docs/formats.md` by another program. Add to them; never change them.
fn fixtures() -> impl Iterator<Item = (Value, Grid)> {
    let all: serde_json::Map<String, Value> =
        serde_json::from_str(include_str!("../fixtures/version-2.json")).unwrap();
    all.into_values().map(|fixture| {
        let puzzle = match fixture["file"].as_str() {
            Some(text) => Arc::new(Puzzle::read(text).unwrap()),
            None => Arc::clone(find(fixture["id"].as_str().unwrap()).unwrap()),
        };
        let values: Vec<u32> = serde_json::from_value(fixture["values"].clone()).unwrap();
        let puzzle = puzzle.with_values(&values).unwrap();
        let grid = Grid::from_rows(&puzzle, fixture["maze"].as_str().unwrap()).unwrap();
        (fixture, grid)
    })
}

fn link(grid: &Grid) -> String {
    fragment(&compress_maze(grid).unwrap(), &View::default())
}

/// A file as long as one may be, in which every printable symbol is a tile.
fn largest_puzzle() -> Arc<Puzzle> {
    let symbols: String = ('!'..='~').filter(|&symbol| symbol != '\'').collect();
    let mut text = format!(
        "version = 1\nname = 'All'\n[input]\nheader = []\nlimits = {{ rows = [1, 9], columns = [1, 9] }}\n\
        [rules]\nstart = 'top-left'\ngoal = 'bottom-right'\n[tiles]\n\"'\" = {{}}\n'{symbols}' = {{ cost = 1 }}\n#"
    );
    text += &"-".repeat(MAX_FILE_BYTES - text.len());
    Arc::new(Puzzle::read(&text).unwrap())
}

/// Any symbols at all, so that there are several ends and walls in corners.
fn random_maze(puzzle: &Arc<Puzzle>, random: &mut Pcg32) -> Option<Grid> {
    let values: Vec<u32> = puzzle.values().iter().map(|_| random.random_range(0..500)).collect();
    let known: Vec<u8> = (0..128).filter(|&symbol| puzzle.tile_under(symbol).is_some()).collect();
    let size = Size::new(random.random_range(1..12), random.random_range(1..12))?;
    let symbols: Vec<u8> = size.cells().map(|_| *known.choose(random).unwrap()).collect();
    Grid::from_symbols(&puzzle.with_values(&values)?, size, &symbols)
}

/// With a right checksum, as someone might forge it.
fn forged(numbers: [u16; 6], body: &[u8]) -> Vec<u8> {
    let numbers = numbers.map(u16::to_le_bytes).concat();
    let checksum = CRC.checksum(&[&numbers, body].concat());
    [&numbers[..], &checksum.to_le_bytes(), body].concat()
}

#[test]
fn version_2_opens_as_it_always_did_and_is_written_the_same() {
    for (fixture, grid) in fixtures() {
        let save = Base64::decode_vec(fixture["save"].as_str().unwrap()).unwrap();
        assert_eq!(open_fragment(fixture["link"].as_str().unwrap()).unwrap().grid, grid);
        assert_eq!(origin_of(&save), Some(Origin::of(grid.puzzle())));
        assert_eq!((pack(&grid).as_ref(), unpack(&save)), (Some(&save), Ok(grid)));
    }
}

#[test]
fn every_puzzle_round_trips_and_only_the_default_is_version_1() {
    let (mut random, largest) = (Pcg32::seed_from_u64(42), largest_puzzle());
    assert_eq!(largest.tiles().len(), 94);
    let others = built_in().filter(|&puzzle| puzzle != default_puzzle());
    for (puzzle, count) in others.map(|puzzle| (puzzle, 40)).chain([(&largest, 3)]) {
        for grid in
            std::iter::repeat_with(|| random_maze(puzzle, &mut random)).flatten().take(count)
        {
            let link = link(&grid);
            assert!(link.starts_with("v=2&"));
            assert_eq!(open_fragment(&link).unwrap().grid, grid);
            assert_eq!(unpack(&pack(&grid).unwrap()), Ok(grid));
        }
    }
    assert!(link(&Grid::sample(default_puzzle()).unwrap()).starts_with("v=1&"));
}

#[test]
fn no_cut_or_change_gives_another_maze_or_puzzle() {
    for (_, grid) in fixtures() {
        let (link, save) = (link(&grid), pack(&grid).unwrap());
        for at in 0..link.len() {
            assert_eq!(open_fragment(&link[..at]), Err(LinkError::Damaged), "{}", &link[..at]);
            for other in ["", "A", "1", "g", "_", "&", "迷"] {
                let damaged = format!("{}{other}{}", &link[..at], &link[at + 1..]);
                assert!(open_fragment(&damaged).map_or(true, |it| it.grid == grid), "{damaged}");
            }
        }
        for bit in 0..8 * save.len() {
            let mut damaged = save.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert!(unpack(&damaged).is_err() && unpack(&save[..bit / 8]).is_err());
        }
    }
}

#[test]
fn what_a_right_checksum_covers_is_still_checked() {
    let open = |puzzle: &[u8], cells: &[u8]| {
        let numbers = [0, 2, 1, cells.len() as u16, puzzle.len() as u16, 0];
        unpack(&forged(numbers, &[puzzle, cells].concat())).err()
    };
    assert_eq!(open(b"\0\x07lc-1293\x01\x05", b"01"), None);
    for (puzzle, cells, error) in [
        (&b"\0\x07lc-9999\x01\x05"[..], &b"01"[..], LinkError::NoPuzzle),
        (b"\x01\x0bversion = 1\0", b"01", LinkError::NoPuzzle),
        (b"\x02\x07lc-1293\x01\x05", b"01", LinkError::Damaged),
        (b"\0\x07lc-1293\0", b"01", LinkError::Damaged),
        (b"\0\x07lc-1293\x02\x05\x05", b"01", LinkError::Damaged),
        (b"\0\x07lc-1293\x01\xff\xff\xff\xff\x0f", b"01", LinkError::Damaged),
        (b"\0\x07lc-1293\x01\xff\x7f", &[b'0'; 4096], LinkError::Damaged),
        (b"\0\x07lc-1293\x01\x05", b"0\xff", LinkError::Damaged),
        (b"\0\x08hdu-1242\0", b"r.", LinkError::Damaged),
    ] {
        assert_eq!(open(puzzle, cells), Some(error), "{puzzle:?}");
    }
    assert_eq!(unpack(&forged([0, 3, 1, 1, 0, 0], b"0")), Err(LinkError::Newer(3)));
}

#[test]
fn a_link_cannot_inflate_past_the_largest_puzzle() {
    let open = |length: usize| {
        let numbers = [0, 2, 1, 1, length as u16, (length >> 16) as u16];
        let body = vec![0; length + 1];
        let deflated = miniz_oxide::deflate::compress_to_vec(&body, 1);
        let bytes = [&forged(numbers, &body)[..16], &deflated].concat();
        open_fragment(&format!("v=2&maze={}", Base64UrlUnpadded::encode_string(&bytes)))
    };
    // Zeros name the puzzle with an empty id.
    assert_eq!(open(2 * MAX_FILE_BYTES), Err(LinkError::NoPuzzle));
    assert_eq!(open(2 * MAX_FILE_BYTES + 1), Err(LinkError::Damaged));
}

#[test]
fn only_version_2_asks_for_its_puzzle() {
    for (id, error) in [("applese", None), ("boj-2206", Some(LinkError::NoPuzzle))] {
        let save = pack(&Grid::sample(find(id).unwrap()).unwrap()).unwrap();
        assert_eq!(unpack_with(&save, |_| None).err(), error);
    }
}
