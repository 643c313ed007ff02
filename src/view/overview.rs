//! The maze from afar: one pixel for each cell, or for each square block of cells.

use std::ops::Range;

use super::{Picture, Rect, Scene, Terrain, layout::Pane, route, terrain::Blend};
use crate::{
    maze::Cell,
    puzzle::{Colour, Tile},
    rules::Node,
    search::{Entry, Reach},
};

/// Over all panes. It bounds a frame's work, whatever the sizes of the maze and the screen.
const MOST_PIXELS: f64 = 330_000.0;
const MOST_QUEUE_READS: usize = 200_000;

/// The blocks in view.
struct Raster<'a> {
    level: u32,
    rows: Range<usize>,
    columns: Range<usize>,
    pixels: &'a mut [[u8; 4]],
}

impl Raster<'_> {
    /// Colours a square of `side` blocks about a cell.
    fn dab(&mut self, cell: Cell, side: usize, colour: Colour) {
        let near = |line: u16, all: &Range<usize>| {
            let first = (usize::from(line) >> self.level).saturating_sub((side - 1) / 2);
            first.clamp(all.start, all.end) - all.start
                ..(first + side).clamp(all.start, all.end) - all.start
        };
        let columns = near(cell.column, &self.columns);
        for row in near(cell.row, &self.rows) {
            self.pixels[row * self.columns.len()..][columns.clone()].fill(colour.rgba());
        }
    }
}

pub(super) fn draw(scene: &Scene, pane: &Pane, terrain: &mut Terrain, picture: &mut Picture) {
    let (layout, group) = (scene.layout, &scene.groups[pane.group]);
    let (rows, columns) = layout.visible(pane);
    // From the pane's size rather than from the cells in view, so that panning never changes it.
    let area = pane.view.width * pane.view.height * layout.panes.len() as f64;
    let smallest = (area / MOST_PIXELS).sqrt().max(1.0 / layout.stage.ratio);
    let level = (0..Reach::TOP_LEVEL).find(|level| layout.cell * f64::from(1 << level) >= smallest);
    let level = level.unwrap_or(Reach::TOP_LEVEL);
    let block = layout.cell * f64::from(1 << level);
    let blocks = |lines: Range<u16>| {
        usize::from(lines.start) >> level..usize::from(lines.end).div_ceil(1 << level)
    };
    let (rows, columns) = (blocks(rows), blocks(columns));
    let place = Rect {
        x: pane.origin.x + columns.start as f64 * block,
        y: pane.origin.y + rows.start as f64 * block,
        width: columns.len() as f64 * block,
        height: rows.len() as f64 * block,
    };
    let pixels =
        picture.image(place, (columns.len(), rows.len()), block * layout.stage.ratio < 3.0);
    let mut raster = Raster { level, rows, columns, pixels };
    draw_ground(scene, pane, terrain, &mut raster);

    let Some(shown) = &group.search else { return };
    let side = |pixels: f64| (pixels / block).round().max(1.0) as usize;
    let (queue_side, route_side) = (side(3.5), side(3.0));
    for node in shown.moment.queue_sample(MOST_QUEUE_READS / layout.panes.len()).map(Entry::node) {
        if pane.shows(node.layer) {
            raster.dab(node.cell, queue_side, scene.palette.alert);
        }
    }
    if !route::is_a_line(scene) {
        route::for_each_move(scene, pane, shown, &mut |from, to| {
            let dabs = (from.cell.distance(to.cell) >> level).div_ceil(route_side as u32).max(1);
            for dab in 0..dabs {
                let along = |from: u16, to: u16| {
                    ((u32::from(from) * (dabs - dab) + u32::from(to) * dab) / dabs) as u16
                };
                let (from, to) = (from.cell, to.cell);
                let cell = Cell::new(along(from.row, to.row), along(from.column, to.column));
                raster.dab(cell, route_side, scene.palette.route);
            }
        });
    }
}

/// Tiles are paler than close up, so that the search stands out from a speckled maze.
fn tile_colours(scene: &Scene, pane: &Pane) -> Vec<Colour> {
    let (palette, puzzle) = (scene.palette, scene.puzzle());
    let colour = |tile: Tile| match scene.is_open(pane, tile) {
        _ if !puzzle.tile(tile).look.emblem.is_empty() => palette.target.mix(palette.ground, 110),
        true => palette.tile(puzzle, tile, true).mix(palette.ground, 70),
        false => palette.tile(puzzle, tile, false).mix(palette.ground, 56),
    };
    puzzle.tiles().map(colour).collect()
}

/// Red, green and blue, 16 bits apart, so that one multiplication scales all three.
fn spread(colour: Colour) -> u64 {
    let [red, green, blue, _] = colour.rgba().map(u64::from);
    red | green << 16 | blue << 32
}

#[inline(always)]
fn blended(colours: &[u64], blends: &[Blend]) -> [u8; 4] {
    let (mut sum, mut ground) = (0, 128);
    for (&[a, b, c, d], colours) in blends.iter().zip(colours[1..].as_chunks::<4>().0) {
        let (a, b, c, d) = (u64::from(a), u64::from(b), u64::from(c), u64::from(d));
        sum += a * colours[0] + b * colours[1] + c * colours[2] + d * colours[3];
        ground -= a + b + c + d;
    }
    sum += ground * colours[0];
    [(sum >> 7) as u8, (sum >> 23) as u8, (sum >> 39) as u8, 255]
}

fn draw_ground(scene: &Scene, pane: &Pane, terrain: &mut Terrain, raster: &mut Raster) {
    let (grid, group, level) = (scene.grid, &scene.groups[pane.group], raster.level);
    let (layers, blends) = (scene.layers_in(pane), Terrain::blends_per_block(grid));
    let mut ground = tile_colours(scene, pane);
    ground.resize(1 + 4 * blends, Colour(0));
    let washed = |wash| ground.iter().map(|colour| colour.mix(wash, 112)).collect::<Vec<_>>();
    let (first, last) = (scene.strong(layers.start), scene.strong(layers.end - 1));
    let colours = [ground.clone(), washed(first), washed(last), washed(first.mix(last, 128))];
    let spread =
        colours.each_ref().map(|colours| colours.iter().copied().map(spread).collect::<Vec<_>>());
    let columns = raster.columns.clone();
    // One bit if the pane's first layer has reached the block, and one if any other has.
    let mut reached = vec![0; columns.len()];
    for (row, pixels) in raster.rows.clone().zip(raster.pixels.chunks_mut(columns.len())) {
        let corner = Cell::new((row << level) as u16, (columns.start << level) as u16);
        reached.fill(0);
        if let Some(shown) = &group.search {
            for layer in layers.clone() {
                let corner = Node::new(corner, layer);
                shown.reach.mark_row(
                    shown.moment,
                    level,
                    corner,
                    1 + u8::from(layer > layers.start),
                    &mut reached,
                );
            }
        }
        let pixels = pixels.iter_mut().zip(&reached);
        if level == 0 {
            for ((pixel, &by), &tile) in pixels.zip(&grid.row(corner.row)[columns.start..]) {
                *pixel = colours[usize::from(by)][tile.index()].rgba();
            }
        } else {
            for ((pixel, &by), blend) in pixels
                .zip(terrain.row(grid, level, row)[columns.start * blends..].chunks_exact(blends))
            {
                *pixel = blended(&spread[usize::from(by)], blend);
            }
        }
    }
}
