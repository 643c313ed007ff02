//! The open maze, what is known of it beside its cells, and the history that leads to earlier ones.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::cases::{CaseStatus, Cases};
use crate::{
    link::{Name, Route, View},
    maze::{Cell, Damage, Editor, End, Grid, Stamp},
    puzzle::Tile,
};

/// What is saved with a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Properties {
    /// Whether it is an example or a generated maze, unchanged.
    pub stock: bool,
    pub answer_hidden: bool,
}

/// How a maze was being looked at when another took its place.
#[derive(Clone, Debug)]
pub(super) struct Bookmark {
    pub view: View,
    pub walk: Route,
}

/// A step in drawing. All from one `End` to the next are one change to undo.
pub(super) enum Stroke {
    /// Adds a line between two cells to the stroke under way.
    Paint(Tile, Cell, Cell),
    // These three take the place of the stroke under way.
    Line(Tile, Cell, Cell),
    /// From where the drag began, to where it is.
    Place(End, Cell, Cell),
    Stamp(Stamp),
    Cancel,
    End,
}

/// Goes into the history with its maze, and comes back with it.
#[derive(Clone, Debug, Default)]
struct Label {
    id: u32,
    name: Name,
    edited: bool,
    properties: Properties,
    bookmark: Option<Bookmark>,
    cases: Option<Cases<Self>>,
}

pub(super) struct Document {
    editor: Editor<Label>,
    /// The maze that was last open in each of the other puzzles.
    left: Vec<(Rc<Grid>, Label)>,
    last_id: u32,
    revision: u32,
    reopenings: u32,
}

impl Document {
    pub fn new(grid: Grid) -> Self {
        let properties = Properties { stock: true, answer_hidden: false };
        let editor = Editor::new(grid, Label { properties, ..Label::default() });
        Self { editor, left: Vec::new(), last_id: 0, revision: 0, reopenings: 0 }
    }

    pub fn grid(&self) -> &Rc<Grid> {
        self.editor.grid()
    }

    pub fn id(&self) -> u32 {
        self.editor.label.id
    }

    pub fn name(&self) -> &Name {
        &self.editor.label.name
    }

    /// A maze that the user has named is the user's own.
    pub fn rename(&mut self, name: Name) {
        self.editor.label.properties.stock &= name == *self.name();
        self.editor.label.name = name;
    }

    pub fn suggest_name(&mut self, name: Name) {
        if self.name().is_empty() {
            self.editor.label.name = name;
        }
    }

    pub fn is_edited(&self) -> bool {
        self.editor.label.edited
    }

    pub fn properties(&self) -> Properties {
        self.editor.label.properties
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn reopenings(&self) -> u32 {
        self.reopenings
    }

    pub fn can_undo(&self) -> bool {
        self.editor.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.editor.can_redo()
    }

    pub fn in_stroke(&self) -> bool {
        self.editor.in_stroke()
    }

    pub fn take_damage(&mut self) -> Damage {
        self.editor.take_damage()
    }

    pub fn hide_answer(&mut self, hidden: bool) {
        self.editor.label.properties.answer_hidden = hidden;
    }

    pub fn count_reopening(&mut self) {
        self.reopenings += 1;
    }

    pub fn forget_history(&mut self) {
        self.editor.forget_history();
        self.left.clear();
    }

    /// Puts another maze in this one's place. Undo returns to this one, at the bookmark.
    pub fn open(&mut self, grid: Grid, properties: Properties, bookmark: Option<Bookmark>) {
        self.last_id += 1;
        self.replace(grid, Label { id: self.last_id, properties, ..Label::default() }, bookmark);
    }

    pub fn cases(&self) -> Option<CaseStatus> {
        self.editor.label.cases.as_ref().map(|cases| cases.status)
    }

    /// Every case, or else the one maze.
    pub fn all_cases(&self) -> impl ExactSizeIterator<Item = &Grid> {
        let cases = self.editor.label.cases.as_ref();
        (0..cases.map_or(1, |cases| cases.status.count)).map(move |index| {
            let other = cases.filter(|cases| cases.status.open != index);
            other.map_or(&**self.grid(), |cases| cases.get(index).0)
        })
    }

    /// Makes the open maze the one at this place among some cases.
    pub fn set_cases(&mut self, grids: Vec<Grid>, open: usize) {
        self.editor.label.cases = Cases::new(grids, open);
    }

    /// Each case is a maze of its own, and the same one each time. Returns where it was left.
    pub fn turn_to_case(&mut self, index: usize, here: Bookmark) -> Option<Bookmark> {
        let mut leaving = Label { bookmark: Some(here.clone()), ..self.editor.label.clone() };
        let mut cases = leaving.cases.take()?;
        let (grid, label) = cases.turn_to(index, (Grid::clone(self.grid()), leaving));
        let label = label.unwrap_or_else(|| {
            self.last_id += 1;
            Label { id: self.last_id, ..Label::default() }
        });
        let properties = Properties { stock: false, ..self.properties() };
        self.replace(grid, Label { cases: Some(cases), properties, ..label }, Some(here));
        self.editor.label.bookmark.take()
    }

    pub fn has_left(&self, puzzle: &str) -> bool {
        self.left.iter().any(|left| left.0.puzzle().id == puzzle)
    }

    /// Opens the maze that was last open in another puzzle, as the same maze. Returns where it was left.
    pub fn return_to(&mut self, puzzle: &str, here: Bookmark) -> Option<Bookmark> {
        let (grid, label) = self.left.iter().find(|left| left.0.puzzle().id == puzzle)?;
        self.replace(Grid::clone(grid), label.clone(), Some(here));
        self.editor.label.bookmark.take()
    }

    fn replace(&mut self, grid: Grid, label: Label, bookmark: Option<Bookmark>) {
        self.revision += 1;
        self.editor.label.bookmark = bookmark;
        self.keeping_other_puzzles(|editor| editor.replace(grid, Some(label)));
    }

    /// Makes a change. If that leads to another puzzle, the maze of this one is kept to return to.
    fn keeping_other_puzzles(&mut self, change: impl FnOnce(&mut Editor<Label>)) {
        // A strong hold would make the undoing of a stroke copy the grid.
        let (old, label) = (Rc::downgrade(self.grid()), self.editor.label.clone());
        change(&mut self.editor);
        self.left.extend(old.upgrade().map(|old| (old, label)));
        self.left.retain(|left| left.0.puzzle().id != self.editor.grid().puzzle().id);
    }

    /// An edit that changes the whole grid. It is still the same maze.
    pub fn rework(&mut self, grid: Grid) {
        self.edit(|editor| editor.replace(grid, None));
    }

    /// Takes a maze from the text box. Text can turn into any other maze at one keystroke, so this
    /// is an edit only if it loses as little as a click would.
    pub fn retype(&mut self, grid: Grid) {
        if is_nearly_kept(self.grid(), &grid) {
            self.rework(grid);
        } else {
            let cases = self.editor.label.cases.clone();
            self.open(grid, Properties { stock: false, ..self.properties() }, None);
            self.editor.label.cases = cases;
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Editor<Label>)) {
        change(&mut self.editor);
        self.revision += 1;
        (self.editor.label.edited, self.editor.label.properties.stock) = (true, false);
    }

    /// Undoes, or else redoes. If that leads to another maze, returns where that one was left.
    pub fn undo_or_redo(&mut self, back: bool, here: Bookmark) -> Option<Bookmark> {
        let (id, hidden) = (self.id(), self.properties().answer_hidden);
        self.editor.label.bookmark = Some(here);
        self.keeping_other_puzzles(if back { Editor::undo } else { Editor::redo });
        let bookmark = self.editor.label.bookmark.take();
        if self.id() == id {
            self.edit(|_| {});
            return None;
        }
        self.revision += 1;
        // A maze without a bookmark is the one that this was derived from, and shares its secret.
        self.editor.label.properties.answer_hidden |= hidden && bookmark.is_none();
        bookmark
    }

    pub fn would_change(&self, stroke: &Stroke) -> bool {
        let grid = self.grid();
        let paints = |tile, from: Cell, to| {
            from.line_to(to).any(|cell| match grid.symbol_at(cell) {
                Some(_) => tile == Tile::GROUND && grid.spare_end_at(cell).is_some(),
                None => grid.tile(cell) != Some(tile),
            })
        };
        match *stroke {
            Stroke::Paint(tile, from, to) => paints(tile, from, to),
            Stroke::Line(tile, from, to) => self.in_stroke() || paints(tile, from, to),
            Stroke::Place(end, _, to) => {
                grid.puzzle().symbol(end).is_some() && grid.symbol_at(to).is_none()
            }
            Stroke::Stamp(ref stamp) => self.in_stroke() || !grid.has_stamp(stamp),
            Stroke::Cancel => self.in_stroke(),
            Stroke::End => false,
        }
    }

    pub fn stroke(&mut self, stroke: Stroke) {
        if matches!(stroke, Stroke::Line(..) | Stroke::Cancel) {
            self.edit(Editor::cancel_stroke);
        }
        match stroke {
            Stroke::Paint(tile, from, to) | Stroke::Line(tile, from, to) => {
                self.edit(|editor| from.line_to(to).for_each(|cell| editor.paint(cell, tile)));
            }
            Stroke::Place(end, from, to) => self.edit(|editor| editor.drag(end, from, to)),
            Stroke::Stamp(stamp) => self.edit(|editor| editor.stamp(stamp)),
            Stroke::Cancel | Stroke::End => self.editor.end_stroke(),
        }
    }

    /// One change, to undo at once.
    pub fn erase(&mut self, cells: &[Cell]) {
        self.edit(|editor| {
            editor.end_stroke();
            for &cell in cells {
                editor.paint(cell, Tile::GROUND);
            }
            editor.end_stroke();
        });
    }
}

/// Whether the new maze holds all of the old one, but for one tile or one end.
fn is_nearly_kept(old: &Grid, new: &Grid) -> bool {
    let tiles = old.size().cells().map(|cell| old.tile(cell) == new.tile(cell));
    let ends = End::BOTH.map(|end| old.ends(end) == new.ends(end));
    new.size().contains(old.size().last_cell())
        && tiles.chain(ends).filter(|&same| !same).nth(1).is_none()
}
