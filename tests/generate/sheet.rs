//! A maze as its symbols, searched by each problem's own statement and not by its file.

use std::collections::{BTreeSet, HashSet};

use applese_maze::internal::Grid;

pub type Place = (i32, i32);
/// A place, a state, the steps that it takes to get there and their cost.
pub type Next = (Place, u32, u32, u32);

pub const SIDES: [Place; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

#[derive(Clone)]
pub struct Sheet(pub Vec<Vec<u8>>);

impl Sheet {
    pub fn of(grid: &Grid) -> Self {
        let puzzle = grid.puzzle();
        let symbol = |cell| {
            let end = grid.end_at(cell).and_then(|end| puzzle.symbol(end));
            end.unwrap_or(puzzle.tile(grid.tile(cell).unwrap()).symbol)
        };
        let symbols: Vec<u8> = grid.size().cells().map(symbol).collect();
        Self(symbols.chunks(grid.size().columns().into()).map(<[u8]>::to_vec).collect())
    }

    pub fn text(&self) -> String {
        String::from_utf8(self.0.join(&b'\n')).unwrap()
    }

    pub fn at(&self, (row, column): Place) -> Option<u8> {
        self.0.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
    }

    pub fn last(&self) -> Place {
        (self.0.len() as i32 - 1, self.0[0].len() as i32 - 1)
    }

    pub fn find(&self, symbol: u8) -> Vec<Place> {
        let (rows, columns) = self.last();
        let places = (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column)));
        places.filter(|&place| self.at(place) == Some(symbol)).collect()
    }

    /// Those of the letters that it has.
    pub fn letters(&self, letters: std::ops::RangeInclusive<u8>) -> Vec<u8> {
        letters.filter(|&letter| !self.find(letter).is_empty()).collect()
    }

    pub fn replaced(&self, old: impl Fn(u8) -> bool, new: u8) -> Self {
        let row = |row: &Vec<u8>| row.iter().map(|&it| if old(it) { new } else { it }).collect();
        Self(self.0.iter().map(row).collect())
    }

    /// The moves by these offsets. `enter` gives the new state and the cost for a symbol.
    pub fn steps(
        &self,
        (row, column): Place,
        offsets: &[Place],
        enter: impl Fn(u8) -> Option<(u32, u32)>,
    ) -> Vec<Next> {
        let step = |&(down, across): &Place| {
            let to = (row + down, column + across);
            enter(self.at(to)?).map(|(state, cost)| (to, state, 1, cost))
        };
        offsets.iter().filter_map(step).collect()
    }
}

/// The least cost. If `hasty`, of the routes with the fewest steps.
pub fn least(
    starts: &[Place],
    hasty: bool,
    is_goal: impl Fn(Place, u32) -> bool,
    moves: impl Fn(Place, u32) -> Vec<Next>,
) -> Option<u32> {
    let mut queue: BTreeSet<_> = starts.iter().map(|&start| (0, 0, start, 0)).collect();
    let mut taken = HashSet::new();
    while let Some((steps, cost, place, state)) = queue.pop_first() {
        if is_goal(place, state) {
            return Some(cost);
        }
        if taken.insert((place, state)) {
            let after = |(to, state, more, price): Next| {
                (steps + more * u32::from(hasty), cost + price, to, state)
            };
            queue.extend(moves(place, state).into_iter().map(after));
        }
    }
    None
}
