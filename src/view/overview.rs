//! The maze from afar: one pixel for each cell, or for each square block of cells.

use std::ops::Range;

use super::{
    Group, Picture, Rect, Scene, Terrain, layout::Pane, palette::Colour, route, terrain::Blend,
};
use crate::{
    maze::{Cell, Tile},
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
fn tile_colours(scene: &Scene, group: &Group, pane: &Pane) -> [Colour; 5] {
    let palette = scene.palette;
    Tile::ALL.map(|tile| match tile {
        Tile::Item => palette.target.mix(palette.ground, 110),
        _ if group.is_open(pane, tile) => palette.tile(tile, true).mix(palette.ground, 70),
        _ => palette.tile(tile, false).mix(palette.ground, 56),
    })
}

/// Red, green and blue, 16 bits apart, so that one multiplication scales all three.
fn spread(colour: Colour) -> u64 {
    let [red, green, blue, _] = colour.rgba().map(u64::from);
    red | green << 16 | blue << 32
}

#[inline(always)]
fn blended(colours: &[u64; 5], blend: Blend) -> [u8; 4] {
    let share = |tile: Tile| u64::from(blend[tile as usize - 1]);
    let (wall, pool) = (share(Tile::Wall), share(Tile::Pool));
    let (lava, item) = (share(Tile::Lava), share(Tile::Item));
    let open = 128 - wall - pool - lava - item;
    let sum = open * colours[0] + wall * colours[1] + pool * colours[2];
    let sum = sum + lava * colours[3] + item * colours[4];
    [(sum >> 7) as u8, (sum >> 23) as u8, (sum >> 39) as u8, 255]
}

fn draw_ground(scene: &Scene, pane: &Pane, terrain: &mut Terrain, raster: &mut Raster) {
    let (grid, palette, group, level) =
        (scene.grid, scene.palette, &scene.groups[pane.group], raster.level);
    let ground = tile_colours(scene, group, pane);
    let washed = |wash| ground.map(|colour| colour.mix(wash, 112));
    let both = palette.water.mix(palette.fire, 128);
    let colours = [ground, washed(palette.water), washed(palette.fire), washed(both)];
    let spread = colours.map(|colours| colours.map(spread));
    let columns = raster.columns.clone();
    // A bit for each element that has reached the block.
    let mut reached = vec![0; columns.len()];
    for (row, pixels) in raster.rows.clone().zip(raster.pixels.chunks_mut(columns.len())) {
        let corner = Cell::new((row << level) as u16, (columns.start << level) as u16);
        reached.fill(0);
        if let Some(shown) = &group.search {
            for layer in group.layers_in(pane) {
                let corner = Node::new(corner, layer);
                shown.reach.mark_row(shown.moment, level, corner, 1 << layer, &mut reached);
            }
        }
        let pixels = pixels.iter_mut().zip(&reached);
        if level == 0 {
            for ((pixel, &by), &tile) in pixels.zip(&grid.row(corner.row)[columns.start..]) {
                *pixel = colours[usize::from(by)][tile as usize].rgba();
            }
        } else {
            for ((pixel, &by), &blend) in
                pixels.zip(&terrain.row(grid, level, row)[columns.start..])
            {
                *pixel = blended(&spread[usize::from(by)], blend);
            }
        }
    }
}
