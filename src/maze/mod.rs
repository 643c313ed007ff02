//! A grid of tiles, its limits, and edits with undo.

mod cell;
mod editor;
mod grid;
mod size;

pub use cell::{Cell, Direction};
pub(crate) use editor::{Damage, Editor};
pub use grid::{End, Grid};
pub use size::{MAX_SIDE, Size};
