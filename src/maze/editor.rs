//! Changing a grid, with undo and redo.

use std::{collections::VecDeque, rc::Rc};

use super::{Cell, End, Grid, Stamp};
use crate::puzzle::Tile;

/// The oldest changes are forgotten past either limit.
const MOST_CHANGES: usize = 500;
const MOST_BYTES: usize = 128 << 20;

#[derive(Debug)]
enum Edit {
    Paint(Cell, Tile),
    /// Moves an end from one cell to another, leaving a tile where it stood.
    Move(Cell, Cell, Tile),
    Add(End, Cell),
    /// Takes a spare end away, leaving a tile where it stood.
    Remove(Cell, Tile),
    /// Always the only edit of its change.
    Stamp(Box<Stamp>),
}

/// What to do to get back to before a change.
#[derive(Debug)]
enum Change<Label> {
    /// To be applied last first.
    Edits(Vec<Edit>),
    /// With its label, if it is another maze.
    Replace(Rc<Grid>, Option<Label>),
}

impl<Label> Change<Label> {
    fn bytes(&self) -> usize {
        match self {
            Self::Edits(edits) => match edits.as_slice() {
                [Edit::Stamp(stamp)] => stamp.bytes(),
                edits => size_of_val(edits),
            },
            Self::Replace(grid, _) => grid.size().area(),
        }
    }
}

/// What a view's caches must forget.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    Rows(Vec<u16>),
    Everything,
}

#[derive(Debug)]
pub struct Editor<Label> {
    /// Whatever belongs to this maze. Undoing its replacement brings both back.
    pub label: Label,
    /// Shared with background work. Drop that before an edit, or the edit copies the grid.
    grid: Rc<Grid>,
    stroke: Vec<Edit>,
    undo: VecDeque<Change<Label>>,
    redo: Vec<Change<Label>>,
    damage: Damage,
}

impl<Label> Editor<Label> {
    pub fn new(grid: Grid, label: Label) -> Self {
        let damage = Damage::Rows(Vec::new());
        Self {
            label,
            grid: Rc::new(grid),
            stroke: Vec::new(),
            undo: VecDeque::new(),
            redo: Vec::new(),
            damage,
        }
    }

    pub fn grid(&self) -> &Rc<Grid> {
        &self.grid
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty() || self.in_stroke()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty() && !self.in_stroke()
    }

    pub fn in_stroke(&self) -> bool {
        !self.stroke.is_empty()
    }

    pub fn take_damage(&mut self) -> Damage {
        std::mem::replace(&mut self.damage, Damage::Rows(Vec::new()))
    }

    /// Paints a cell as part of the current stroke. Ground also rubs out a spare end.
    pub fn paint(&mut self, cell: Cell, tile: Tile) {
        if matches!(self.stroke.first(), Some(Edit::Stamp(_))) {
            self.end_stroke();
        }
        let rubs_out = tile == Tile::GROUND && self.grid.spare_end_at(cell).is_some();
        let inverse =
            self.apply(if rubs_out { Edit::Remove(cell, tile) } else { Edit::Paint(cell, tile) });
        self.stroke.extend(inverse);
    }

    /// Makes the current stroke a move of an end that has a symbol, so that what a drag passes over
    /// is unharmed. A drag that began on no such end adds one, if the puzzle allows several.
    pub fn drag(&mut self, end: End, from: Cell, to: Cell) {
        self.cancel_stroke();
        let inverse = self.apply(if self.grid.is_end(end, from) {
            Edit::Move(from, to, Tile::GROUND)
        } else if self.grid.puzzle().allows_several(end) {
            Edit::Add(end, to)
        } else {
            Edit::Move(self.grid.end(end), to, Tile::GROUND)
        });
        self.stroke.extend(inverse);
    }

    /// Makes the current stroke this stamp alone.
    pub fn stamp(&mut self, stamp: Stamp) {
        self.cancel_stroke();
        if !self.grid.has_stamp(&stamp) {
            let inverse = self.apply(Edit::Stamp(Box::new(stamp)));
            self.stroke.extend(inverse);
        }
    }

    pub fn end_stroke(&mut self) {
        if self.in_stroke() {
            let stroke = std::mem::take(&mut self.stroke);
            self.remember(Change::Edits(stroke));
        }
    }

    pub fn cancel_stroke(&mut self) {
        let stroke = std::mem::take(&mut self.stroke);
        self.revert(Change::Edits(stroke));
    }

    /// With no label, it is still the same maze.
    pub fn replace(&mut self, grid: Grid, label: Option<Label>) {
        self.end_stroke();
        let inverse = self.revert(Change::Replace(Rc::new(grid), label));
        self.remember(inverse);
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        if let Some(change) = self.undo.pop_back() {
            let inverse = self.revert(change);
            self.redo.push(inverse);
        }
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        if let Some(change) = self.redo.pop() {
            let inverse = self.revert(change);
            self.undo.push_back(inverse);
        }
    }

    pub fn forget_history(&mut self) {
        self.undo.clear();
        self.redo.clear();
    }

    fn remember(&mut self, change: Change<Label>) {
        self.redo.clear();
        self.undo.push_back(change);
        while self.undo.len() > MOST_CHANGES
            || self.undo.iter().map(Change::bytes).sum::<usize>() > MOST_BYTES
        {
            self.undo.pop_front();
        }
    }

    /// Carries out a change and returns its inverse.
    fn revert(&mut self, change: Change<Label>) -> Change<Label> {
        match change {
            Change::Edits(edits) => {
                Change::Edits(edits.into_iter().rev().filter_map(|edit| self.apply(edit)).collect())
            }
            Change::Replace(grid, label) => {
                self.damage = Damage::Everything;
                let label = label.map(|label| std::mem::replace(&mut self.label, label));
                Change::Replace(std::mem::replace(&mut self.grid, grid), label)
            }
        }
    }

    /// Returns the inverse, or `None` if nothing changed.
    fn apply(&mut self, edit: Edit) -> Option<Edit> {
        let grid = Rc::make_mut(&mut self.grid);
        let mut damage = |row| {
            if let Damage::Rows(damaged) = &mut self.damage {
                damaged.push(row);
            }
        };
        Some(match edit {
            Edit::Paint(cell, tile) => {
                let old = grid.paint(cell, tile)?;
                damage(cell.row);
                Edit::Paint(cell, old)
            }
            Edit::Move(from, to, left) => {
                let covered = grid.move_end(from, to)?;
                grid.paint(from, left);
                damage(from.row);
                damage(to.row);
                Edit::Move(to, from, covered)
            }
            Edit::Add(end, cell) => {
                let covered = grid.add_end(end, cell)?;
                damage(cell.row);
                Edit::Remove(cell, covered)
            }
            Edit::Remove(cell, left) => {
                let end = grid.remove_end(cell)?;
                grid.paint(cell, left);
                damage(cell.row);
                Edit::Add(end, cell)
            }
            Edit::Stamp(mut stamp) => {
                grid.stamp(&mut stamp);
                for patch in &stamp.patches {
                    patch.area.row_starts().for_each(|cell| damage(cell.row));
                }
                Edit::Stamp(stamp)
            }
        })
    }
}
