//! Moves to any other cell with the same tile.
//!
//! Offering all of them from every such cell would take quadratic time. But a search that goes in
//! time order needs them only from the first state that it takes in a group, which is a tile in a
//! layer. That leaves out the first's own cell, so the second state offers just that one.

use crate::maze::Cell;

/// For each group, the first two cells that a search has jumped from.
#[derive(Clone, Debug, Default)]
pub struct Jumped(Vec<[Option<Cell>; 2]>);

impl Jumped {
    pub(super) fn note(&mut self, group: usize, cell: Cell) {
        if self.0.len() <= group {
            self.0.resize(group + 1, [None; 2]);
        }
        let [first, second] = &mut self.0[group];
        if *first.get_or_insert(cell) != cell {
            second.get_or_insert(cell);
        }
    }

    /// The members that are worth a jump from a cell. All the others, if none was noted.
    pub(super) fn landings(
        &self,
        group: usize,
        cell: Cell,
        members: &[Cell],
        mut land: impl FnMut(Cell),
    ) {
        match self.0.get(group) {
            Some(&[Some(first), second]) if first != cell => {
                if second == Some(cell) {
                    land(first);
                }
            }
            _ => members.iter().copied().filter(|&other| other != cell).for_each(land),
        }
    }
}
