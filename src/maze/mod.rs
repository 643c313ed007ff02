//! The grid and its tiles, with no opinion on who may walk where.

mod cell;
mod grid;

pub use cell::{Cell, Direction};
pub use grid::{End, Grid, JUDGE_SIDE, MAX_SIDE, Size, Tile};
