//! Each judge's problem written out from its statement, sharing nothing with the product.

use std::collections::BTreeMap;

use rand::{Rng, seq::SliceRandom};
use rand_pcg::Pcg32;

use crate::common::Rows;

/// Row, column, and whatever else the problem remembers.
pub type State = (i32, i32, u32);

/// A maze of a judge, with its parameter if it has one.
pub struct Problem {
    pub id: &'static str,
    pub rows: Rows,
    pub parameter: u32,
}

/// Each judge, with the symbols to scatter and those that must be there.
pub const JUDGES: [(&str, &str, &str); 14] = [
    ("boj-2178", "1110", ""),
    ("cses-1193", "...#", "AB"),
    ("lc-1091", "001", ""),
    ("boj-2206", "01", ""),
    ("lc-1293", "011", ""),
    ("noi-6044", "*##", "@+"),
    ("boj-1194", "......##abfAABBFC1", "01"),
    ("hdu-1429", "......**abjAABBJC", "@^"),
    ("lc-864", ".......##abAABB", "@"),
    ("abc420-d", "...#oxx?", "SG"),
    ("hdu-1242", ".....xxxx###r", "ra"),
    ("boj-1261", "011", ""),
    ("luogu-p1825", "......###Z", "@=AABB"),
    ("aoc-2024-16", "...#", "SE"),
];

impl Problem {
    pub fn random(judge: (&'static str, &str, &str), random: &mut Pcg32) -> Self {
        let (id, mix, needed) = (judge.0, judge.1.as_bytes(), judge.2.as_bytes());
        let n = random.random_range(1..7);
        let m = random.random_range(needed.len().div_ceil(n).max(1)..8);
        let scattered = (needed.len()..n * m).map(|_| mix[random.random_range(0..mix.len())]);
        let mut cells: Vec<u8> = scattered.chain(needed.iter().copied()).collect();
        cells.shuffle(random);
        let parameter = random.random_range(0..if id == "hdu-1429" { 14 } else { 5 });
        Self { id, rows: cells.chunks(m).map(<[u8]>::to_vec).collect(), parameter }
    }

    /// The judge's input.
    pub fn text(&self) -> String {
        let rows: Vec<&str> = self.rows.iter().map(|row| str::from_utf8(row).unwrap()).collect();
        let (n, m, k, body) = (rows.len(), rows[0].len(), self.parameter, rows.join("\n"));
        let numbers: Vec<Vec<u8>> =
            self.rows.iter().map(|row| row.iter().map(|cell| cell % 2).collect()).collect();
        let tight = |list: String| list.replace(' ', "");
        match self.id {
            "lc-1091" => format!("grid = {}\n", tight(format!("{numbers:?}"))),
            "lc-1293" => format!("grid = {}, k = {k}\n", tight(format!("{numbers:?}"))),
            "lc-864" => format!("grid = {}\n", tight(format!("{rows:?}"))),
            "noi-6044" | "hdu-1429" => format!("{n} {m} {k}\n{body}\n"),
            "boj-1261" => format!("{m} {n}\n{body}\n"),
            "aoc-2024-16" => format!("{body}\n"),
            _ => format!("{n} {m}\n{body}\n"),
        }
    }

    fn at(&self, row: i32, column: i32) -> Option<u8> {
        self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
    }

    fn places(&self, symbol: u8) -> Vec<(i32, i32)> {
        let (n, m) = (self.rows.len() as i32, self.rows[0].len() as i32);
        let cells = (0..n).flat_map(|r| (0..m).map(move |c| (r, c)));
        cells.filter(|&(r, c)| self.at(r, c) == Some(symbol)).collect()
    }

    fn wall(&self) -> Option<u8> {
        match self.id {
            "boj-2178" => Some(b'0'),
            "lc-1091" => Some(b'1'),
            "hdu-1429" => Some(b'*'),
            "boj-2206" | "lc-1293" | "noi-6044" | "boj-1261" => None,
            _ => Some(b'#'),
        }
    }

    /// `None` where they are the corners.
    fn end_symbols(&self) -> Option<&[u8]> {
        Some(JUDGES.iter().find(|judge| judge.0 == self.id)?.2.as_bytes())
            .filter(|it| !it.is_empty())
    }

    pub fn starts(&self) -> Vec<State> {
        let cells = self.end_symbols().map_or(vec![(0, 0)], |symbols| self.places(symbols[0]));
        cells
            .into_iter()
            .filter(|&(r, c)| self.at(r, c) != self.wall())
            .map(|(r, c)| (r, c, 0))
            .collect()
    }

    pub fn is_goal(&self, (r, c, keys): State) -> bool {
        if self.id == "lc-864" {
            return (0..6).all(|key| keys >> key & 1 == 1 || self.places(b'a' + key).is_empty());
        }
        match self.end_symbols() {
            Some(symbols) => self.at(r, c) == Some(symbols[1]),
            None => self.at(r + 1, c).is_none() && self.at(r, c + 1).is_none(),
        }
    }

    fn enter(&self, r: i32, c: i32, held: u32) -> Option<(State, u32)> {
        let symbol = self.at(r, c).filter(|&symbol| Some(symbol) != self.wall())?;
        let with = |held| Some(((r, c, held), 1));
        match (self.id, symbol) {
            ("boj-2206", b'1') => with(1).filter(|_| held == 0),
            ("lc-1293", b'1') | ("noi-6044", b'#') => {
                with(held + 1).filter(|_| held < self.parameter)
            }
            ("boj-1194" | "hdu-1429" | "lc-864", b'a'..=b'j') => with(held | 1 << (symbol - b'a')),
            ("boj-1194" | "hdu-1429" | "lc-864", b'A'..=b'J') => {
                with(held).filter(|_| held >> (symbol - b'A') & 1 == 1)
            }
            ("abc420-d", b'o') => with(held).filter(|_| held == 0),
            ("abc420-d", b'x') => with(held).filter(|_| held == 1),
            ("abc420-d", b'?') => with(1 - held),
            ("hdu-1242", b'x') => Some(((r, c, 0), 2)),
            ("boj-1261", _) => Some(((r, c, 0), (symbol - b'0').into())),
            ("luogu-p1825", b'A'..=b'Z') => match self.places(symbol)[..] {
                [one, other] => Some(((one.0 + other.0 - r, one.1 + other.1 - c, 0), 1)),
                _ => with(0),
            },
            _ => with(held),
        }
    }

    pub fn moves(&self, (r, c, held): State) -> Vec<(State, u32)> {
        let ways = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let go = |&(dr, dc): &(i32, i32)| self.enter(r + dr, c + dc, held);
        match self.id {
            "aoc-2024-16" => {
                let turns = [1, 3].map(|quarters| ((r, c, (held + quarters) % 4), 1000));
                go(&ways[held as usize]).into_iter().chain(turns).collect()
            }
            "lc-1091" => ways.iter().filter_map(go).collect(),
            _ => ways[..4].iter().filter_map(go).collect(),
        }
    }

    pub fn least_time(&self) -> Option<u32> {
        relax(&self.starts(), |state| self.moves(state), |state| self.is_goal(state))
    }

    /// The judge's output, up to any route.
    pub fn output(&self) -> String {
        match (self.id, self.least_time()) {
            ("cses-1193", Some(time)) => format!("YES\n{time}\n"),
            ("cses-1193", None) => "NO\n".into(),
            ("hdu-1242", None) => "Poor ANGEL has to stay in the prison all his life.\n".into(),
            ("hdu-1429", Some(time)) if time >= self.parameter => "-1\n".into(),
            ("boj-2178" | "lc-1091" | "boj-2206", Some(time)) => format!("{}\n", time + 1),
            (_, Some(time)) => format!("{time}\n"),
            (_, None) => "-1\n".into(),
        }
    }
}

/// The least time to a goal, by going on from any state whose time has improved until none does.
pub fn relax(
    starts: &[State],
    moves: impl Fn(State) -> Vec<(State, u32)>,
    is_goal: impl Fn(State) -> bool,
) -> Option<u32> {
    let mut times = BTreeMap::new();
    let mut offers: Vec<(State, u32)> = starts.iter().map(|&start| (start, 0)).collect();
    while !offers.is_empty() {
        for (state, time) in std::mem::take(&mut offers) {
            if times.get(&state).is_none_or(|&known| time < known) {
                times.insert(state, time);
                offers.extend(moves(state).into_iter().map(|(to, cost)| (to, time + cost)));
            }
        }
    }
    times.into_iter().filter(|pair| is_goal(pair.0)).map(|pair| pair.1).min()
}

/// What a route costs, if it is legal.
pub fn cost_of(route: &[State], moves: impl Fn(State) -> Vec<(State, u32)>) -> Option<u32> {
    let cost = |pair: &[State]| {
        moves(pair[0]).into_iter().filter(|next| next.0 == pair[1]).map(|next| next.1).min()
    };
    route.windows(2).map(cost).sum()
}
