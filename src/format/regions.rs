//! Choosing far-apart, connected ends for a map that has none.

use super::{
    alphabet::{Alphabet, Meaning},
    cause::{Cause, Misplaced},
    draft::{Draft, Wanted},
    error::ParseError,
};
use crate::{
    flood::{Flood, Keep},
    maze::{Cell, End},
    puzzle::Tile,
    rules::Node,
    work::OutOfMemory,
};

/// Supplies whichever ends are not given.
pub(super) fn choose_ends(
    mut map: Draft,
    alphabet: &Alphabet,
    Wanted { from, to, .. }: Wanted,
) -> Result<Draft, ParseError> {
    if !End::BOTH.into_iter().all(|end| alphabet.marks(end)) {
        return Ok(map);
    }
    let far_from = |end, cell| -> Result<Cell, ParseError> {
        map.ground(end, cell, alphabet)?;
        let far = region(&map, &mut Flood::new(map.size, 1, Keep::Parents)?, cell)?.1;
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
            let one = edge_of_largest_region(&map)?.ok_or(Cause::NoRoom)?;
            let other = far_from(End::Start, one)?;
            (one.min(other), one.max(other))
        }
    };
    map.place_ends([start, target], alphabet);
    Ok(map)
}

/// `None` if no two open cells touch.
fn edge_of_largest_region(map: &Draft) -> Result<Option<Cell>, OutOfMemory> {
    let mut flood = Flood::new(map.size, 1, Keep::Parents)?;
    let (mut most, mut edge) = (1, None);
    for cell in map.size.cells() {
        if is_open(map, cell) && !flood.has_reached(Node::new(cell, 0)) {
            let (cells, farthest) = region(map, &mut flood, cell)?;
            if cells > most {
                (most, edge) = (cells, Some(farthest));
            }
        }
    }
    Ok(edge)
}

fn is_open(map: &Draft, cell: Cell) -> bool {
    map.size.contains(cell) && map.tiles[map.size.index(cell)] == Tile::GROUND
}

/// How many cells can be reached from one, and the farthest of them.
fn region(map: &Draft, flood: &mut Flood, from: Cell) -> Result<(usize, Cell), OutOfMemory> {
    let spread = flood.fill(from, |cell| is_open(map, cell))?;
    Ok((spread.taken, spread.last.map_or(from, |(node, _)| node.cell)))
}
