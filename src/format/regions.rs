//! Choosing far-apart, connected ends for a map that has none.

use std::collections::VecDeque;

use super::{
    alphabet::{Alphabet, Meaning},
    cause::{Cause, Misplaced},
    draft::{Draft, Ends},
    error::ParseError,
    note::{Note, Remark},
};
use crate::{
    maze::{Cell, Direction, End, Tile},
    work::{OutOfMemory, filled},
};

/// Supplies whichever ends are not given.
pub(super) fn choose_ends(
    mut map: Draft,
    alphabet: &Alphabet,
    from: Option<Cell>,
    to: Option<Cell>,
) -> Result<Draft, ParseError> {
    let far_from = |end, cell| -> Result<Cell, ParseError> {
        map.ground(end, cell, alphabet)?;
        let far = Flood::new(&map, alphabet.floor)?.spread(cell)?.farthest;
        if far == cell {
            let name = alphabet.name(Meaning::End(end));
            return Err(Cause::Misplaced(Misplaced::WalledIn, name, cell).into());
        }
        Ok(far)
    };
    let (start, target) = match (from, to) {
        (Some(_), Some(_)) => return Ok(map),
        (Some(start), None) => (start, far_from(End::Start, start)?),
        (None, Some(target)) => (far_from(End::Target, target)?, target),
        (None, None) => {
            let one = edge_of_largest_region(&map, alphabet)?.ok_or(Cause::NoRoom)?;
            let other = far_from(End::Start, one)?;
            (one.min(other), one.max(other))
        }
    };
    map.ends = Ends { starts: vec![start], targets: vec![target] };
    let names = [End::Start, End::Target].map(|end| alphabet.short_name(Meaning::End(end)));
    map.notes.push(Note(Remark::ChosenEnds(names, [start, target])));
    Ok(map)
}

/// `None` if no two open cells touch.
fn edge_of_largest_region(map: &Draft, alphabet: &Alphabet) -> Result<Option<Cell>, OutOfMemory> {
    let mut flood = Flood::new(map, alphabet.floor)?;
    let (mut most, mut edge) = (1, None);
    for cell in map.size.cells() {
        if flood.is_dry(cell) {
            let region = flood.spread(cell)?;
            if region.cells > most {
                (most, edge) = (region.cells, Some(region.farthest));
            }
        }
    }
    Ok(edge)
}

struct Region {
    cells: usize,
    farthest: Cell,
}

/// A breadth-first fill with one bit a cell.
struct Flood<'a> {
    map: &'a Draft,
    floor: Tile,
    reached: Vec<u8>,
    queue: VecDeque<Cell>,
}

impl<'a> Flood<'a> {
    fn new(map: &'a Draft, floor: Tile) -> Result<Self, OutOfMemory> {
        Ok(Self {
            map,
            floor,
            reached: filled(0, map.size.area().div_ceil(8))?,
            queue: VecDeque::new(),
        })
    }

    fn is_dry(&self, cell: Cell) -> bool {
        self.map.size.contains(cell) && {
            let index = self.map.size.index(cell);
            self.map.tiles[index] == self.floor && self.reached[index / 8] >> (index % 8) & 1 == 0
        }
    }

    fn reach(&mut self, cell: Cell) -> Result<(), OutOfMemory> {
        let index = self.map.size.index(cell);
        self.reached[index / 8] |= 1 << (index % 8);
        self.queue.try_reserve(1)?;
        self.queue.push_back(cell);
        Ok(())
    }

    fn spread(&mut self, from: Cell) -> Result<Region, OutOfMemory> {
        let mut region = Region { cells: 0, farthest: from };
        self.reach(from)?;
        while let Some(cell) = self.queue.pop_front() {
            region = Region { cells: region.cells + 1, farthest: cell };
            for next in Direction::ALL.map(|direction| cell.towards(direction)) {
                if self.is_dry(next) {
                    self.reach(next)?;
                }
            }
        }
        Ok(region)
    }
}
