//! A grid of tiles, its limits, and edits with undo.

mod area;
mod cell;
mod editor;
mod grid;
mod patch;
mod promises;
mod size;

pub use area::Area;
pub use cell::{Cell, Direction};
pub(crate) use editor::{Damage, Editor};
pub use grid::Grid;
pub(crate) use patch::{Patch, Stamp};
pub use promises::{is_well_formed, keeps_promises};
pub use size::{MAX_SIDE, Size};

pub use crate::puzzle::End;
