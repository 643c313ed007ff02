//! A program's run in a link.

use applese_maze::internal::{
    CRC, Cell, Node, Push, Replay, Slip, Take, Timed, WrongStep, add_run, decode_run, encode_run,
    inflate_run, open_fragment, pack, run_fragment,
};
use base64ct::{Base64UrlUnpadded, Encoding};
use rand::{Rng, SeedableRng};

use crate::common::{grid, rows};

const MAZE: &str = "@wT/S..";

fn at(row: u16, column: u16, layer: u16, time: u32) -> Timed {
    Timed { node: Node::new(Cell::new(row, column), layer), time }
}

/// A plain queue, in which a move with a switch costs 2.
fn sample() -> (Replay, WrongStep) {
    let pushes = [
        (at(1, 0, 0, 0), 0, 17),
        (at(0, 0, 0, 1), 1, 26),
        (at(0, 0, 1, 2), 1, 27),
        (at(1, 1, 0, 1), 1, 26),
        (at(0, 1, 1, 3), 3, 26),
        (at(1, 0, 1, 3), 3, 26),
        (at(1, 2, 0, 2), 4, 26),
        (at(0, 2, 1, 4), 5, 26),
        (at(1, 1, 1, 4), 5, 26),
        (at(0, 2, 0, 3), 7, 26),
    ];
    let replay = Replay {
        pushes: pushes.map(|(state, step, line)| Push { state, step, line }).to_vec(),
        takes: (0..8).map(|push| Take { push, line: 20 }).collect(),
        goal: Some(7),
        printed: Some(4),
        is_cut: false,
    };
    let (state, other) = (pushes[2].0, pushes[3].0);
    (replay, WrongStep { step: 3, line: 20, slip: Slip::OutOfOrder, state, other })
}

fn read(fragment: &str) -> Option<(Replay, Option<WrongStep>)> {
    let opened = open_fragment(fragment).unwrap();
    decode_run(&inflate_run(&opened.run?, &pack(&opened.grid)?)?, &opened.grid)
}

#[test]
fn the_released_sample_opens_and_so_does_a_new_link() {
    let (replay, wrong_step) = sample();
    let new = run_fragment(&grid(&rows(MAZE)), &replay, Some(&wrong_step)).unwrap();
    let frozen: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/run-version-1.json")).unwrap();
    for fragment in [new.as_str(), frozen["fragment"].as_str().unwrap()] {
        assert!(fragment.starts_with("v=1&step=3&run="), "{fragment}");
        assert_eq!(read(fragment), Some((replay.clone(), Some(wrong_step))));
    }
}

#[test]
fn a_changed_run_or_another_maze_is_refused() {
    let (maze, run) = (grid(&rows(MAZE)), sample().0);
    let text = open_fragment(&run_fragment(&maze, &run, None).unwrap()).unwrap().run.unwrap();
    let packed = pack(&maze).unwrap();
    assert_eq!(inflate_run(&text, &packed), Some(encode_run(&run, None)));
    assert_eq!(inflate_run(&text, &pack(&grid(&rows("@.T/S.."))).unwrap()), None);
    for place in 0..text.len() - 2 {
        let other = if text[place..].starts_with('A') { 'g' } else { 'A' };
        let changed = format!("{}{other}{}", &text[..place], &text[place + 1..]);
        assert_eq!(inflate_run(&changed, &packed), None, "{place}");
        assert_eq!(inflate_run(&text[..place], &packed), None, "{place}");
    }
}

#[test]
fn a_run_that_breaks_a_promise_is_refused() {
    let faults: [fn(&mut Replay); 8] = [
        |run| run.takes[1].push = 0,
        |run| run.takes[7].push = 10,
        |run| run.takes.swap(2, 4),
        |run| run.pushes[9].step = 9,
        |run| run.pushes[9].step = 4,
        |run| run.pushes[9].state = at(2, 0, 0, 0),
        |run| run.pushes[9].state = at(0, 0, 2, 0),
        |run| run.goal = Some(10),
    ];
    let maze = grid(&rows(MAZE));
    for (index, fault) in faults.iter().enumerate() {
        let mut run = sample().0;
        fault(&mut run);
        assert_eq!(decode_run(&encode_run(&run, None), &maze), None, "{index}");
    }
    let mut newer = encode_run(&sample().0, None);
    newer[1] = 2;
    assert_eq!(decode_run(&newer, &maze), None);
}

#[test]
fn a_run_is_bounded_in_a_link_and_out_of_it() {
    let packed = pack(&grid(&rows(MAZE))).unwrap();
    let mut noise = vec![0; 80_000];
    rand_pcg::Pcg32::seed_from_u64(1).fill(&mut noise[..]);
    assert!(add_run("v=1&maze=A", &packed, &noise[..70_000]).is_some());
    assert_eq!(add_run("v=1&maze=A", &packed, &noise), None);
    for (length, opens) in [(8 << 20, true), ((8 << 20) + 1, false)] {
        let run = vec![0; length];
        let checksum = CRC.checksum(&[&packed[..16], &run].concat()).to_le_bytes();
        let bytes = [&checksum[..], &miniz_oxide::deflate::compress_to_vec(&run, 1)].concat();
        assert_eq!(
            inflate_run(&Base64UrlUnpadded::encode_string(&bytes), &packed).is_some(),
            opens
        );
    }
}
