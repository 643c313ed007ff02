//! The maze from afar: one pixel for each cell, or for each square block of cells.

use std::ops::Range;

use super::{Picture, Rect, Scene, Shading, Terrain, layout::Pane, route, terrain::Blend};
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

/// `shares` is how many such views split a frame's budget for reading the queue.
pub(super) fn draw(
    scene: &Scene,
    pane: &Pane,
    shares: usize,
    terrain: &mut Terrain,
    picture: &mut Picture,
) {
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
    let (queue_side, route_side) =
        if scene.small { (side(1.5), 0) } else { (side(3.2), side(3.0)) };
    for node in shown.moment.queue_sample(MOST_QUEUE_READS / shares).map(Entry::node) {
        if pane.shows(node.layer) {
            raster.dab(node.cell, queue_side, scene.strong(node.layer));
        }
    }
    if !scene.small && !route::is_a_line(scene, shown) {
        route::for_each_move(scene, pane, shown, &mut |from, to, leaps| {
            let dabs = (from.cell.distance(to.cell) >> level).div_ceil(route_side as u32).max(1);
            for dab in 0..if leaps { 1 } else { dabs } {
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

/// Red, green and blue, 16 bits apart, so that one multiplication scales all three.
fn spread(colour: Colour) -> u64 {
    let [red, green, blue, _] = colour.rgba().map(u64::from);
    red | green << 16 | blue << 32
}

/// In place of a spread colour, for a tile that takes the search's shade. It counts in a fourth lane.
const SHADED: u64 = 1 << 48;

fn tile_colours(scene: &Scene, pane: &Pane) -> Vec<u64> {
    let colour = |tile: Tile| {
        let look = &scene.puzzle().tile(tile).look;
        if !scene.shading.quiet && !look.emblem.is_empty() {
            spread(scene.palette.muted)
        } else if scene.is_open(pane, tile) && scene.takes_shade(tile) && !look.is_obstacle() {
            SHADED
        } else {
            spread(scene.tile_colour(pane, tile))
        }
    };
    scene.puzzle().tiles().map(colour).collect()
}

/// The sum of a block's colours, in 128ths.
#[inline(always)]
fn blended(colours: &[u64], blends: &[Blend]) -> u64 {
    let (mut sum, mut ground) = (0, 128);
    for (&[a, b, c, d], colours) in blends.iter().zip(colours[1..].as_chunks::<4>().0) {
        let (a, b, c, d) = (u64::from(a), u64::from(b), u64::from(c), u64::from(d));
        sum += a * colours[0] + b * colours[1] + c * colours[2] + d * colours[3];
        ground -= a + b + c + d;
    }
    sum + ground * colours[0]
}

#[inline(always)]
fn pixel(sum: u64, shade: u64) -> [u8; 4] {
    let sum = sum + (sum >> 48) * shade;
    [(sum >> 7) as u8, (sum >> 23) as u8, (sum >> 39) as u8, 255]
}

fn draw_ground(scene: &Scene, pane: &Pane, terrain: &mut Terrain, raster: &mut Raster) {
    let (grid, group, level) = (scene.grid, &scene.groups[pane.group], raster.level);
    let (layers, blends) = (scene.layers_in(pane), Terrain::blends_per_block(grid));
    let mut colours = tile_colours(scene, pane);
    colours.resize(1 + 4 * blends, 0);
    let apart = if scene.is_crowded(pane) { &[] } else { layers };
    let terraces =
        |&layer| std::array::from_fn(|terrace| spread(scene.shade(layer, terrace as u32)));
    let terraces: Vec<[u64; Shading::TERRACES]> = apart.iter().map(terraces).collect();
    let (columns, shift) = (raster.columns.clone(), scene.shading.shift());
    let mut times = vec![0; columns.len()];
    // Each block has the time and the shade of the layer that was there first.
    let mut earliest = vec![(0, 0); columns.len()];
    for (row, pixels) in raster.rows.clone().zip(raster.pixels.chunks_mut(columns.len())) {
        let corner = Cell::new((row << level) as u16, (columns.start << level) as u16);
        earliest.fill((u32::MAX, spread(scene.palette.ground)));
        if let Some(shown) = group.search.filter(|_| apart.is_empty()) {
            // Neighbours mostly have the same layer and terrace.
            let mut known = (None, 0);
            for (column, earliest) in columns.clone().zip(&mut earliest) {
                let cell = Cell::new(corner.row, (column << level) as u16);
                let Some(first) = shown.reach.first_of_all(shown.moment, level, cell) else {
                    continue;
                };
                let (layer, terrace) = (first.node().layer, first.time() >> shift);
                if known.0 != Some((layer, terrace)) {
                    known = (Some((layer, terrace)), spread(scene.shade(layer, terrace)));
                }
                earliest.1 = known.1;
            }
        }
        for (&layer, shades) in apart.iter().zip(&terraces) {
            let Some(shown) = group.search.filter(|shown| shown.reach.has_reached(layer)) else {
                continue;
            };
            shown.reach.first_times(shown.moment, level, Node::new(corner, layer), &mut times);
            for (earliest, &time) in earliest.iter_mut().zip(&times) {
                if time < earliest.0 {
                    *earliest = (time, shades[((time >> shift) as usize).min(shades.len() - 1)]);
                }
            }
        }
        let pixels = pixels.iter_mut().zip(&earliest);
        if level == 0 {
            for ((out, &(_, shade)), &tile) in pixels.zip(&grid.row(corner.row)[columns.start..]) {
                *out = pixel(colours[tile.index()] << 7, shade);
            }
        } else {
            let row = &terrain.row(grid, level, row)[columns.start * blends..];
            for ((out, &(_, shade)), blend) in pixels.zip(row.chunks_exact(blends)) {
                *out = pixel(blended(&colours, blend), shade);
            }
        }
    }
}
