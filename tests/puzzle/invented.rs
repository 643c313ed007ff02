//! Random puzzle files, which use every key of the rules, against a literal reading of the manual.

use std::{fmt::Write, sync::Arc};

use applese_maze::{
    Algorithm,
    internal::{Distances, Grid, Puzzle, Rules, finish, least_time},
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::{
    family::searched,
    judges::{State, cost_of, relax},
};

type Effects = Vec<(&'static str, i32)>;

struct Tile {
    symbol: u8,
    effects: Effects,
    cost: u32,
    warp: bool,
}

struct Move {
    by: &'static str,
    on: Option<&'static str>,
    effects: Effects,
    cost: u32,
}

struct Invented {
    layers: i32,
    first: Vec<u32>,
    start: &'static str,
    goal: &'static str,
    tiles: Vec<Tile>,
    moves: Vec<Move>,
    rows: Vec<Vec<u8>>,
}

const KNIGHT: &str = "[[1, 2], [-2, 1], [0, -3]]";

impl Invented {
    fn random(random: &mut Pcg32) -> Self {
        let layers = *[1, 2, 3, 6, 8].choose(random).unwrap();
        let verbs = *[&["add"][..], &["set", "has"], &["is", "has", "set", "add", "rotate"]]
            .choose(random)
            .unwrap();
        let costs = *[&[0][..], &[0, 0, 1, 2, 7]].choose(random).unwrap();
        let effects = |random: &mut Pcg32, most| -> Effects {
            let effect = |_| {
                let verb = *verbs.choose(random)?;
                let number = match verb {
                    "is" => random.random_range(0..layers),
                    "has" | "set" => {
                        Some(random.random_range(0..3)).filter(|bit| 1 << bit < layers)?
                    }
                    _ => *[1, 1, 1, 2, 2, -1].choose(random)?,
                };
                Some((verb, number))
            };
            (0..most).filter_map(effect).collect()
        };
        let tiles = b"pqr".map(|symbol| Tile {
            symbol,
            effects: effects(random, usize::from(symbol % 3)),
            cost: *costs.choose(random).unwrap(),
            warp: random.random_ratio(1, 4),
        });
        let is_uniform = random.random();
        let moves = (0..random.random_range(1..4)).map(|number| {
            let others = ["\"eight\"", "\"stay\"", "\"same\"", "\"same\"", KNIGHT];
            let by = if number == 0 { "\"four\"" } else { others.choose(random).unwrap() };
            let (on, count) = (
                *[None, Some("p"), Some("qr.")].choose(random).unwrap(),
                random.random_range(0..=number),
            );
            Move {
                by,
                on: on.filter(|_| number > 0),
                effects: effects(random, count),
                cost: if is_uniform { 1 } else { random.random_range(0..4) },
            }
        });
        Self {
            layers,
            moves: moves.collect(),
            first: (0..layers as u32)
                .filter(|&layer| layer == 0 || random.random_ratio(1, 6))
                .collect(),
            start: ["S", "top-left"].choose(random).unwrap(),
            goal: ["G", "G", "bottom-right", "all-keys"].choose(random).unwrap(),
            tiles: tiles.into(),
            rows: Vec::new(),
        }
    }

    fn file(&self) -> String {
        let Self { layers, first, start, goal, .. } = self;
        let list = |effects: &Effects| -> Vec<String> {
            effects.iter().map(|(verb, number)| format!("{verb} {number}")).collect()
        };
        let mut file = format!(
            "version = 1\nname = 'Invented'\n[rules]\nlayers = {layers}\nfirst = {first:?}\n\
             start = '{start}'\ngoal = '{goal}'\nwalls = '#'\n[tiles]\n'.' = {{}}\n"
        );
        for Tile { symbol, effects, cost, warp } in &self.tiles {
            let (symbol, effects) = (char::from(*symbol), list(effects));
            writeln!(file, "{symbol} = {{ do = {effects:?}, cost = {cost}, warp = {warp} }}")
                .unwrap();
        }
        for Move { by, on, effects, cost } in &self.moves {
            let on = on.map_or(String::new(), |on| format!("on = '{on}'"));
            writeln!(file, "[[moves]]\nby = {by}\ndo = {:?}\ncost = {cost}\n{on}", list(effects))
                .unwrap();
        }
        file
    }

    fn draw_maze(&mut self, random: &mut Pcg32) {
        let (n, m) = (random.random_range(1..6), random.random_range(3..8));
        let mut cells: Vec<u8> =
            (0..n * m).map(|_| *b"...##ppqr".choose(random).unwrap()).collect();
        for (end, place) in [(self.start, 1), (self.goal, 0)] {
            if let &[symbol] = end.as_bytes() {
                // Odd and even places, so that neither end covers the other.
                (0..2).for_each(|_| cells[random.random_range(0..n * m / 2) * 2 + place] = symbol);
            }
        }
        self.rows = cells.chunks(m).map(<[u8]>::to_vec).collect();
    }

    fn cells(&self, wanted: impl Fn(i32, i32) -> bool) -> Vec<(i32, i32)> {
        let (n, m) = (self.rows.len() as i32, self.rows[0].len() as i32);
        (0..n).flat_map(|r| (0..m).map(move |c| (r, c))).filter(|&(r, c)| wanted(r, c)).collect()
    }

    fn written(&self, r: i32, c: i32) -> Option<u8> {
        self.rows.get(usize::try_from(r).ok()?)?.get(usize::try_from(c).ok()?).copied()
    }

    fn symbol(&self, r: i32, c: i32) -> Option<u8> {
        self.written(r, c).map(|symbol| if b"SG".contains(&symbol) { b'.' } else { symbol })
    }

    fn apply(&self, effects: &Effects, layer: u32) -> Option<u32> {
        let after = effects.iter().try_fold(layer as i32, |layer, &(verb, number)| {
            let next = match verb {
                "is" => (layer == number).then_some(layer)?,
                "has" => (layer & 1 << number != 0).then_some(layer)?,
                "set" => layer | 1 << number,
                "add" => layer + number,
                _ => (layer + number).rem_euclid(self.layers),
            };
            (0..self.layers).contains(&next).then_some(next)
        });
        after.map(|layer| layer as u32)
    }

    fn enter(&self, (r, c): (i32, i32), layer: u32, paid: u32) -> Option<(State, u32)> {
        let symbol = self.symbol(r, c).filter(|&symbol| symbol != b'#')?;
        let Some(tile) = self.tiles.iter().find(|tile| tile.symbol == symbol) else {
            return Some(((r, c, layer), paid));
        };
        let (r, c) = match self.cells(|r, c| self.symbol(r, c) == Some(symbol))[..] {
            [one, other] if tile.warp => (one.0 + other.0 - r, one.1 + other.1 - c),
            _ => (r, c),
        };
        Some(((r, c, self.apply(&tile.effects, layer)?), paid + tile.cost))
    }

    fn moves(&self, (r, c, layer): State) -> Vec<(State, u32)> {
        let (here, mut moves) = (self.symbol(r, c).unwrap(), Vec::new());
        for rule in
            self.moves.iter().filter(|rule| rule.on.is_none_or(|on| on.contains(char::from(here))))
        {
            let Some(layer) = self.apply(&rule.effects, layer) else { continue };
            let cells = self.cells(|row, column| match (rule.by, (row - r, column - c)) {
                (_, (0, 0)) | ("\"stay\"", _) => false,
                ("\"four\"", (dr, dc)) => dr.abs() + dc.abs() == 1,
                ("\"eight\"", (dr, dc)) => dr.abs().max(dc.abs()) == 1,
                ("\"same\"", _) => self.symbol(row, column) == Some(here),
                (_, offset) => [(1, 2), (-2, 1), (0, -3)].contains(&offset),
            });
            moves.extend(cells.into_iter().filter_map(|cell| self.enter(cell, layer, rule.cost)));
            moves.extend((rule.by == "\"stay\"").then_some(((r, c, layer), rule.cost)));
        }
        moves
    }

    fn starts(&self) -> Vec<State> {
        let cells = self.cells(|r, c| match self.start {
            "S" => self.written(r, c) == Some(b'S'),
            _ => (r, c) == (0, 0) && self.written(r, c) != Some(b'#'),
        });
        cells
            .into_iter()
            .flat_map(|(r, c)| self.first.iter().map(move |&layer| (r, c, layer)))
            .collect()
    }

    fn is_goal(&self, (r, c, layer): State) -> bool {
        let present = self.tiles.iter().filter(|tile| self.rows.concat().contains(&tile.symbol));
        let mut keys = present.flat_map(|tile| &tile.effects).filter(|effect| effect.0 == "set");
        match self.goal {
            "G" => self.written(r, c) == Some(b'G'),
            "all-keys" => keys.all(|key| layer & 1 << key.1 != 0),
            _ => self.written(r + 1, c).is_none() && self.written(r, c + 1).is_none(),
        }
    }

    fn least_time_from(&self, starts: &[State]) -> Option<u32> {
        relax(starts, |state| self.moves(state), |state| self.is_goal(state))
    }
}

/// The time that following the hints takes from the first start.
fn hinted(grid: &Grid) -> Option<u32> {
    let distances = finish(async |progress| Distances::new(grid, progress).await).unwrap();
    let rules = Rules::plain(grid).unwrap();
    let (mut here, mut time) = (Rules::starts(grid).next()?, 0);
    while !rules.is_goal(grid, here) {
        let best =
            rules.all_moves(grid, here).into_iter().find(|&next| distances.is_best(here, next))?;
        (here, time) = (best.to, time + best.cost.ok()?);
    }
    Some(time)
}

#[test]
fn any_puzzle_file_means_what_the_manual_says() {
    let (mut random, mut long) = (Pcg32::seed_from_u64(25), 0);
    for _ in 0..600 {
        let mut invented = Invented::random(&mut random);
        let file = invented.file();
        let puzzle = Arc::new(Puzzle::read(&file).expect(&file));
        for _ in 0..8 {
            invented.draw_maze(&mut random);
            let rows = String::from_utf8(invented.rows.join(&b'/')).unwrap();
            let (grid, shown) =
                (Grid::from_rows(&puzzle, &rows).unwrap(), format!("{rows} of\n{file}"));
            let starts = invented.starts();
            let least = invented.least_time_from(&starts);
            long += usize::from(least > Some(2));
            assert_eq!(finish(async |it| least_time(&grid, it).await), Ok(least), "{shown}");
            for algorithm in [Algorithm::Dijkstra, Algorithm::Astar] {
                let found = searched(&grid, algorithm)
                    .map(|(time, route)| (time, cost_of(&route, |state| invented.moves(state))));
                assert_eq!(found, least.map(|time| (time, least)), "{algorithm} on {shown}");
            }
            assert_eq!(searched(&grid, Algorithm::Dfs).is_some(), least.is_some(), "{shown}");
            let from_first = invented.least_time_from(&starts[..starts.len().min(1)]);
            assert_eq!(hinted(&grid), from_first, "hints on {shown}");
        }
    }
    assert!(long > 600, "only {long} routes are long");
}
