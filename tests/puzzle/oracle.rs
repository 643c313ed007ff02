//! The rules of `tower.toml` written out by hand, sharing nothing with the product.

use rand::{Rng, SeedableRng};

pub use crate::judges::State;
use crate::{common::Rows, judges::relax};

fn at(rows: &Rows, row: i32, column: i32) -> Option<u8> {
    rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
}

fn places(rows: &Rows, symbol: u8) -> Vec<(i32, i32)> {
    let cells = (0..rows.len() as i32).flat_map(|r| (0..rows[0].len() as i32).map(move |c| (r, c)));
    cells.filter(|&(r, c)| at(rows, r, c) == Some(symbol)).collect()
}

fn enter(rows: &Rows, (row, column, layer): State, cost: u32) -> Option<(State, u32)> {
    let here = |layer| Some(((row, column, layer), cost));
    match at(rows, row, column)? {
        b'*' | b'%' => None,
        b'+' => here(layer + 9).filter(|_| layer + 9 < 40),
        b'$' => Some(((row, column, layer), cost + 1000)),
        b'k' => here(layer | 4),
        b'K' => here(layer).filter(|_| layer & 4 != 0),
        b'0' => here(layer).filter(|_| layer == 0),
        letter @ (b'P' | b'Q') => {
            let (r, c) = match places(rows, letter)[..] {
                [one, other] => {
                    if one == (row, column) {
                        other
                    } else {
                        one
                    }
                }
                _ => (row, column),
            };
            Some(((r, c, (layer + 1) % 40), cost))
        }
        _ => here(layer),
    }
}

pub fn moves(rows: &Rows, (r, c, layer): State) -> Vec<(State, u32)> {
    let mut tries =
        [(-1, 0), (0, 1), (1, 0), (0, -1)].map(|(dr, dc)| ((r + dr, c + dc, layer), 1)).to_vec();
    let mut stay = None;
    match at(rows, r, c) {
        Some(b'_') => tries.extend([((r, c + 1, layer), 0), ((r, c - 1, layer), 0)]),
        Some(b'^') => {
            let below = (layer + 39) % 40;
            tries.extend([((r + 2, c + 1, below), 3), ((r - 1, c - 2, below), 3)]);
            stay = Some(((r, c, (layer + 13) % 40), 1000));
        }
        _ => {}
    }
    tries.into_iter().filter_map(|(to, cost)| enter(rows, to, cost)).chain(stay).collect()
}

pub fn starts(rows: &Rows) -> Vec<State> {
    places(rows, b'a').into_iter().flat_map(|(r, c)| [(r, c, 0), (r, c, 7)]).collect()
}

pub fn least_time_from(rows: &Rows, starts: &[State]) -> Option<u32> {
    relax(starts, |state| moves(rows, state), |(r, c, _)| at(rows, r, c) == Some(b'z'))
}

pub fn least_time(rows: &Rows) -> Option<u32> {
    least_time_from(rows, &starts(rows))
}

/// With one to three starts and targets, and often a pair of teleports.
pub fn random_mazes(seed: u64) -> impl Iterator<Item = Rows> {
    const MIXES: [&[u8]; 4] = [b"..*%+$kK0_^Q", b"**%$$+K0_^", b"___^$*K", b"*%%K0++k."];
    let mut random = rand_pcg::Pcg32::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        let (n, m) = (random.random_range(2..7), random.random_range(4..8));
        let mix = MIXES[random.random_range(0..MIXES.len())];
        let mut cells: Vec<u8> =
            (0..n * m).map(|_| mix[random.random_range(0..mix.len())]).collect();
        for &symbol in [&b"PP"[..], b"", b"PPaz", b"aazz"][random.random_range(0..4)] {
            cells[random.random_range(0..n * m)] = symbol;
        }
        (cells[0], cells[n * m - 1]) = (b'a', b'z');
        cells.chunks(m).map(<[u8]>::to_vec).collect()
    })
}
