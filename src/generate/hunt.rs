//! What the hunt for a maze that breaks a mistake shares between puzzles.

use super::random::Random;
use crate::maze::Cell;

/// The states to search for one maze before giving up: about half a second at the judge's size.
pub(super) fn budget(cells: usize) -> usize {
    (600 * cells).max(6_000_000)
}

/// Where the cells of a small maze lie in a larger one, turned at random, with `own` on `at`.
pub(super) fn placement(
    own: Cell,
    at: Cell,
    random: &mut Random,
) -> impl Fn(Cell) -> Cell + Copy + use<> {
    let [down, across] = [(); 2].map(|()| if random.chance(1, 2) { 1 } else { -1 });
    let transposed = random.chance(1, 2);
    move |cell| {
        let (row, column) = own.offset_to(cell);
        let (row, column) = if transposed { (column, row) } else { (row, column) };
        at.moved((row * down, column * across))
    }
}
