//! A maze in a few pixels, to tell saved ones apart.

use super::Palette;
use crate::{
    maze::{Cell, End, Grid},
    puzzle::Tile,
};

const LONGEST_SIDE: u16 = 48;

/// Its width, and its RGBA bytes.
pub fn thumbnail(grid: &Grid) -> (u16, Vec<u8>) {
    let (size, palette) = (grid.size(), Palette::LIGHT);
    let stride = size.rows().max(size.columns()).div_ceil(LONGEST_SIDE);
    let holds = |corner: Cell, end: Cell| {
        Cell::new(end.row / stride * stride, end.column / stride * stride) == corner
    };
    let mut bytes = Vec::new();
    for row in (0..size.rows()).step_by(stride.into()) {
        for (column, &tile) in (0..).zip(grid.row(row)).step_by(stride.into()) {
            let colour = match tile {
                _ if holds(Cell::new(row, column), grid.start()) => palette.start,
                _ if grid
                    .ends(End::Target)
                    .first()
                    .is_some_and(|&it| holds(Cell::new(row, column), it)) =>
                {
                    palette.target
                }
                Tile::GROUND => palette.background,
                _ if !grid.puzzle().tile(tile).look.emblem.is_empty() => palette.route,
                _ => palette.tile(grid.puzzle(), tile, true),
            };
            bytes.extend(colour.rgba());
        }
    }
    (size.columns().div_ceil(stride), bytes)
}
