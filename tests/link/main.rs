//! Links, saves and GIFs.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;
mod runs;
mod version_2;

use applese_maze::{
    Algorithm, Direction,
    internal::{
        Choice, GifEncoder, Grid, IgnoredParameter, LinkError, Mode, Name, View, compress_maze,
        find_fragment, fragment, full_fragment, open_fragment, pack, unpack,
    },
};
use base64ct::{Base64UrlUnpadded, Encoding};
use common::{SAMPLE, grid, random_mazes, rows};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{Rng, SeedableRng};

fn encoded(grid: &Grid) -> Option<String> {
    compress_maze(grid)
}

fn open_grid(rows: usize, columns: usize) -> Grid {
    let mut cells = vec![vec![b'.'; columns]; rows];
    (cells[0][0], cells[rows - 1][columns - 1]) = (b'S', b'T');
    grid(&cells)
}

/// Every tile equally likely, which nothing can compress.
fn noise(side: usize) -> Grid {
    let mut random = rand_pcg::Pcg32::seed_from_u64(40);
    let mut rows: Vec<Vec<u8>> = (0..side)
        .map(|_| (0..side).map(|_| b".#~w@"[random.random_range(0..5)]).collect())
        .collect();
    (rows[0][0], rows[side - 1][side - 1]) = (b'S', b'T');
    grid(&rows)
}

fn busy_view() -> View {
    let (algorithm, rival, zoom) =
        (Algorithm::SwappedTerrain, Algorithm::ForcedSwitch, Some([250, 15, 35]));
    View {
        mode: Mode::Compare,
        algorithm,
        form: 0,
        rival,
        merged: true,
        hide_answer: true,
        step: 12,
        zoom,
        embed: true,
        explain: false,
    }
}

fn views() -> impl Strategy<Value = View> {
    let algorithm = || prop::sample::select(Algorithm::ALL);
    let mode = prop::sample::select(&[Mode::Watch, Mode::Compare, Mode::Walk][..]);
    (mode, algorithm(), algorithm(), any::<([bool; 4], u16, u32, Option<[u32; 3]>)>()).prop_map(
        |(mode, algorithm, rival, ([merged, hide_answer, embed, explain], form, step, zoom))| {
            let rival = if mode == Mode::Compare { rival } else { Algorithm::default() };
            View { mode, algorithm, form, rival, merged, hide_answer, step, zoom, embed, explain }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(41), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn links_and_saves_round_trip(seed: u64, view in views()) {
        let grid = grid(&random_mazes(seed, 60).next().unwrap());
        let opened = open_fragment(&fragment(&encoded(&grid).unwrap(), &view)).unwrap();
        prop_assert_eq!((&opened.grid, opened.view, opened.ignored), (&grid, view, None));
        prop_assert_eq!(unpack(&pack(&grid).unwrap()), Ok(grid));
    }
}

/// These were written by version 1 of each format. Add to them; never change them.
#[test]
fn version_1_opens_as_it_always_did() {
    let fixtures: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/version-1.json")).unwrap();
    let opened = |name: &str| open_fragment(fixtures["links"][name].as_str().unwrap()).unwrap();
    let sample = grid(&rows(SAMPLE));
    assert_eq!((opened("plain").grid, opened("plain").view), (sample.clone(), View::default()));
    assert_eq!((opened("busy").grid, opened("busy").view), (sample.clone(), busy_view()));
    assert_eq!(opened("walk").grid, open_grid(300, 257));
    assert_eq!(opened("walk").view, View { mode: Mode::Walk, ..View::default() });
    let packed: Vec<u8> = serde_json::from_value(fixtures["save"]["packed"].clone()).unwrap();
    assert_eq!(unpack(&packed), Ok(grid(&rows("S@wT/.#~."))));
}

#[test]
fn a_link_cut_off_anywhere_says_so() {
    let link = fragment(&encoded(&noise(12)).unwrap(), &busy_view());
    for length in 0..link.len() {
        assert_eq!(open_fragment(&link[..length]), Err(LinkError::Damaged), "{}", &link[..length]);
    }
}

#[test]
fn no_changed_or_lost_character_gives_another_maze() {
    for maze in [grid(&rows(SAMPLE)), noise(9)] {
        let link = fragment(&encoded(&maze).unwrap(), &busy_view());
        for at in 0..link.len() {
            for other in ["", "A", "B", "g", "w", "7", "_", "-", "&", "=", "%", "迷"] {
                let damaged = format!("{}{other}{}", &link[..at], &link[at + 1..]);
                assert!(
                    open_fragment(&damaged).map_or(true, |opened| opened.grid == maze),
                    "{damaged}"
                );
            }
        }
    }
}

#[test]
fn newer_versions_bad_values_and_unknown_parameters_are_named() {
    let maze = encoded(&grid(&rows(SAMPLE))).unwrap();
    assert_eq!(open_fragment("v=3&anything"), Err(LinkError::Newer(3)));
    for bad in ["algorithm=best", "step=-1", "zoom=1_2", "mode=fly", "hide=yes", "explain=2"] {
        assert_eq!(
            open_fragment(&format!("v=1&{bad}&maze={maze}")),
            Err(LinkError::BadParameter(bad.into()))
        );
    }
    let opened = open_fragment(&format!("v=1&maze={maze}&from=chat")).unwrap();
    assert_eq!(opened.ignored, Some(IgnoredParameter("from=chat".into())));
}

fn with_route(maze: &Grid, letters: &str) -> String {
    format!("v=1&mode=walk&route={letters}&maze={}", encoded(maze).unwrap())
}

#[test]
fn a_route_is_a_letter_for_each_move() {
    use Direction::{Down, Left, Right, Up};
    let maze = grid(&rows("S@wT/..#."));
    let route = [Some(Down), Some(Right), Some(Up), Some(Left), Some(Right), None, Some(Right)]
        .map(Choice::Go);
    let view = View { mode: Mode::Walk, ..View::default() };
    let link = full_fragment(&encoded(&maze).unwrap(), &Name::default(), &view, &route);
    assert_eq!(link, with_route(&maze, "DRULRSR"));
    assert_eq!(open_fragment(find_fragment(&format!("#{link}。")).unwrap()).unwrap().route, route);
    for length in 0..link.len() {
        assert_eq!(open_fragment(&link[..length]), Err(LinkError::Damaged));
    }
}

#[test]
fn a_route_that_cannot_be_walked_is_refused_at_its_first_bad_move() {
    let maze = grid(&rows("S@wT/..#."));
    for (letters, bad, why) in [
        ("U", 1, "off the grid"),
        ("DRR", 3, "a wall"),
        ("RRR", 2, "a closed tile"),
        ("S", 1, "a switch off an item"),
        ("RSRRD", 5, "a move after arriving"),
        ("Rx", 2, "no move"),
        ("R迷", 2, "no move"),
    ] {
        assert_eq!(
            open_fragment(&with_route(&maze, letters)),
            Err(LinkError::BadRoute(bad)),
            "{why}"
        );
    }
}

#[test]
fn a_link_cannot_inflate_past_its_header_or_the_limit() {
    let link = |side: u16| {
        let mut bytes = [side, side, 0, 0, 1, 1, 0, 0].map(u16::to_le_bytes).concat();
        bytes.extend(miniz_oxide::deflate::compress_to_vec(&vec![0; 8 << 20], 6));
        open_fragment(&format!("v=1&maze={}", Base64UrlUnpadded::encode_string(&bytes)))
    };
    assert_eq!(link(5), Err(LinkError::Damaged));
    assert_eq!(link(4097), Err(LinkError::TooLarge));
}

#[test]
fn any_100_by_100_maze_fits_5000_characters_and_only_busy_large_ones_are_refused() {
    assert!(fragment(&encoded(&noise(100)).unwrap(), &busy_view()).len() < 4500);
    assert_eq!(encoded(&noise(600)), None);
    let largest = open_grid(4096, 4096);
    assert!(
        open_fragment(&fragment(&encoded(&largest).unwrap(), &View::default())).unwrap().grid
            == largest
    );
}

#[test]
fn a_link_is_found_in_the_text_around_it() {
    let link = fragment(&encoded(&noise(4)).unwrap(), &busy_view());
    let escaped = link.replace('&', "&amp;");
    for text in [
        format!("看这个：http://a/#{link}。"),
        format!("[maze](x#{link})."),
        format!("<iframe a=1 src=\"#{escaped}\">"),
    ] {
        assert_eq!(
            open_fragment(find_fragment(&text).unwrap()).unwrap().view,
            busy_view(),
            "{text}"
        );
    }
    assert_eq!(find_fragment("1 3\nS#T\nint v=1; #v=x"), None);
}

#[test]
fn a_gif_plays_back_its_frames() {
    let first: Vec<[u8; 4]> = (0..600)
        .map(|i| if i < 300 { [241, 239, 233, 255] } else { [i as u8, (i / 3) as u8, 90, 255] })
        .collect();
    let mut second = first.clone();
    second[7] = [18, 95, 189, 255];
    let mut gif = GifEncoder::new(30, 20).unwrap();
    for (frame, delay) in [(&first, 10), (&second, 200)] {
        gif.add(frame.as_flattened(), delay).unwrap();
    }
    let bytes = gif.finish().unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames: Vec<_> =
        options.read_info(bytes.as_slice()).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.iter().map(|frame| frame.delay).collect::<Vec<_>>(), [10, 200]);
    assert_eq!(frames[0].buffer[..1200], first.as_flattened()[..1200]);
    assert!(
        frames[0]
            .buffer
            .iter()
            .zip(first.as_flattened())
            .all(|(got, wanted)| got.abs_diff(*wanted) < 8)
    );
    let changed: Vec<_> =
        frames[1].buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0).collect();
    assert_eq!(changed, [(7, &second[7][..])]);
}
