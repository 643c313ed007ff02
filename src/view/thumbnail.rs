//! A maze in a few pixels, to tell saved ones apart.

use super::Palette;
use crate::{
    maze::{End, Grid},
    puzzle::{Colour, Tile},
};

const LONGEST_SIDE: u16 = 48;

/// Its width, and its RGBA bytes.
pub fn thumbnail(grid: &Grid) -> (u16, Vec<u8>) {
    let (size, palette) = (grid.size(), Palette::LIGHT);
    let stride = size.rows().max(size.columns()).div_ceil(LONGEST_SIDE);
    let width = size.columns().div_ceil(stride);
    let mut pixels = Vec::new();
    for row in (0..size.rows()).step_by(stride.into()) {
        pixels.extend(grid.row(row).iter().step_by(stride.into()).map(|&tile| match tile {
            Tile::GROUND => palette.background,
            _ if !grid.puzzle().tile(tile).look.emblem.is_empty() => palette.route,
            _ => palette.plain(grid.puzzle(), tile),
        }));
    }
    for (end, colour) in [(End::Target, palette.target), (End::Start, palette.start)] {
        for cell in grid.ends(end) {
            let [row, column] = [cell.row, cell.column].map(|line| usize::from(line / stride));
            pixels[row * usize::from(width) + column] = colour;
        }
    }
    (width, pixels.into_iter().flat_map(Colour::rgba).collect())
}
