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
    for node in shown.moment.queue_sample(MOST_QUEUE_READS / layout.panes.len()).map(Entry::node) {
        if pane.shows(node.layer) {
            raster.dab(node.cell, side(3.5), scene.palette.alert);
        }
    }
    if !route::is_a_line(scene) {
        route::for_each_move(scene, pane, shown, &mut |from, to| {
            from.cell
                .line_to(to.cell)
                .step_by(1 << level)
                .for_each(|cell| raster.dab(cell, side(3.0), scene.palette.route));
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

#[inline]
fn blended(colours: &[Colour; 5], blend: Blend) -> Colour {
    // Red and blue are multiplied together, and green apart from them.
    let (mut open, mut red_blue, mut green) = (128, 0, 0);
    let mut add = |share: u32, colour: Colour| {
        red_blue += share * (colour.0 & 0x00ff_00ff);
        green += share * (colour.0 & 0x0000_ff00);
    };
    for tile in [1, 2, 3, 4] {
        add(blend[tile - 1].into(), colours[tile]);
        open -= u32::from(blend[tile - 1]);
    }
    add(open, colours[0]);
    Colour(red_blue >> 7 & 0x00ff_00ff | green >> 7 & 0x0000_ff00)
}

fn draw_ground(scene: &Scene, pane: &Pane, terrain: &mut Terrain, raster: &mut Raster) {
    let (grid, palette, group, level) =
        (scene.grid, scene.palette, &scene.groups[pane.group], raster.level);
    let colours = tile_colours(scene, group, pane);
    let washes = [palette.water, palette.fire, palette.water.mix(palette.fire, 128)];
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
        let tiles = &grid.row(corner.row)[columns.clone()];
        let blends = if level == 0 { &[] } else { &terrain.row(grid, level, row)[columns.clone()] };
        for (index, pixel) in pixels.iter_mut().enumerate() {
            let ground = match blends.get(index) {
                Some(&blend) => blended(&colours, blend),
                None => colours[tiles[index] as usize],
            };
            *pixel = match usize::from(reached[index]) {
                0 => ground,
                elements => ground.mix(washes[elements - 1], 112),
            }
            .rgba();
        }
    }
}
