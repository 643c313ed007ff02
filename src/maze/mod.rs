//! The grid and its tiles, with no opinion on who may walk where.

mod cell;
mod editor;
mod grid;

pub use cell::{Cell, Direction};
pub(crate) use editor::{Damage, Editor};
pub use grid::{End, Grid, JUDGE_SIDE, MAX_SIDE, Size, Tile};
