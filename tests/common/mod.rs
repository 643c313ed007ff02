//! What the test files share: an oracle that uses nothing of the product, and mazes to try.

#![allow(dead_code, reason = "each test file uses a part")]

pub mod pins;
pub mod plain;
pub mod programs;

use applese_maze::{
    Algorithm, Maze,
    internal::{self, Grid, Recipe, Size, Style, answer, applese, finish, judge_text, symbols},
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub const SAMPLE: &str = ".w@../.S#../~w#../.w..~/@w.~T";

/// Rows of the judge's symbols.
pub type Rows = Vec<Vec<u8>>;

/// `/` separates rows.
pub fn rows(text: &str) -> Rows {
    text.split('/').map(|row| row.bytes().collect()).collect()
}

pub fn show(rows: &Rows) -> String {
    String::from_utf8(rows.join(&b'/')).unwrap()
}

pub fn text(rows: &Rows) -> String {
    format!("{} {}\n{}\n", rows.len(), rows[0].len(), show(rows).replace('/', "\n"))
}

pub fn find(rows: &Rows, symbol: u8) -> (usize, usize) {
    let index = rows.concat().iter().position(|&s| s == symbol).unwrap();
    (index / rows[0].len(), index % rows[0].len())
}

pub fn grid(rows: &Rows) -> Grid {
    Grid::from_rows(applese::puzzle(), &show(rows)).unwrap()
}

pub fn rows_of(grid: &Grid) -> Rows {
    let text = judge_text(grid);
    text.lines().skip(1).map(|row| row.bytes().collect()).collect()
}

/// A maze of a built-in puzzle: rows, then any values such as `k=1`.
pub fn maze(id: &str, text: &str) -> Grid {
    Grid::from_rows(internal::find(id).unwrap(), text).unwrap()
}

/// The text that [`maze`] reads.
pub fn show_grid(grid: &Grid) -> String {
    let rows = symbols(grid).chunks(grid.size().columns().into()).map(<[u8]>::to_vec).collect();
    let values =
        grid.puzzle().input.parameters.iter().map(|it| format!(" {}={}", it.name, it.value));
    show(&rows) + &values.collect::<String>()
}

/// The product's answer.
pub fn solved(grid: &Grid) -> Option<u32> {
    finish(async |progress| answer(grid, progress).await).unwrap()
}

/// What one of the product's algorithms or mistakes prints.
pub fn printed(rows: &Rows, algorithm: Algorithm) -> Option<u32> {
    Maze::from(grid(rows)).solve(algorithm).unwrap().time
}

/// At the default density, and not made solvable.
pub fn recipe(style: Style, (rows, columns): (usize, usize), seed: u32) -> Recipe {
    let size = Size::new(rows, columns).unwrap();
    Recipe { style, size, density: style.default_density(), seed, solvable: false }
}

/// The least time by relaxing every state until nothing changes: no queue, no visited set.
pub fn oracle(rows: &Rows) -> Option<u32> {
    const NEVER: u32 = u32::MAX / 2;
    let (n, m) = (rows.len(), rows[0].len());
    let mut time = vec![vec![[NEVER; 2]; m]; n];
    let (start, target) = (find(rows, b'S'), find(rows, b'T'));
    time[start.0][start.1][0] = 0;
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for index in (0..n * m).chain((0..n * m).rev()) {
            let (r, c) = (index / m, index % m);
            for (element, closed) in [(0, b'w'), (1, b'~')] {
                if rows[r][c] == b'#' || rows[r][c] == closed {
                    continue;
                }
                let around =
                    [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
                let walked =
                    around.iter().filter(|p| p.0 < n && p.1 < m).map(|p| time[p.0][p.1][element]);
                let switched = (rows[r][c] == b'@').then_some(time[r][c][1 - element]);
                let best = walked.chain(switched).min().unwrap() + 1;
                if best < time[r][c][element] {
                    time[r][c][element] = best;
                    changed = true;
                }
            }
        }
    }
    time[target.0][target.1].into_iter().filter(|&t| t < NEVER).min()
}

/// Calls `visit` with every maze of up to `most` cells.
pub fn every_maze(most: usize, mut visit: impl FnMut(&Rows)) {
    for cells in 2..=most {
        for width in (1..=cells).filter(|width| cells % width == 0) {
            for (start, target) in
                (0..cells * cells).map(|i| (i / cells, i % cells)).filter(|p| p.0 != p.1)
            {
                for mut digits in 0..5_usize.pow(cells as u32 - 2) {
                    let symbols: Vec<u8> = (0..cells)
                        .map(|i| match i {
                            _ if i == start => b'S',
                            _ if i == target => b'T',
                            _ => {
                                let symbol = b".#~w@"[digits % 5];
                                digits /= 5;
                                symbol
                            }
                        })
                        .collect();
                    visit(&symbols.chunks(width).map(<[u8]>::to_vec).collect());
                }
            }
        }
    }
}

/// Seeded mazes of up to `side` a side, from nearly empty to crowded.
pub fn random_mazes(seed: u64, side: usize) -> impl Iterator<Item = Rows> {
    const MIXES: [&[u8]; 5] = [b"......#~w@", b".#~w@", b"..~w@", b"..........##~~ww@", b"~~ww@"];
    let mut random = Pcg32::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        let (n, m) = (random.random_range(1..=side), random.random_range(1..=side));
        let m = if n * m == 1 { 2 } else { m };
        let mix = MIXES[random.random_range(0..MIXES.len())];
        let mut symbols: Vec<u8> =
            (0..n * m).map(|_| mix[random.random_range(0..mix.len())]).collect();
        let start = random.random_range(0..n * m);
        symbols[start] = b'S';
        symbols[(start + random.random_range(1..n * m)) % (n * m)] = b'T';
        symbols.chunks(m).map(<[u8]>::to_vec).collect()
    })
}
