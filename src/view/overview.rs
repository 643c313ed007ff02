//! The maze from afar: one pixel for each cell, or for each square block of cells.

use std::ops::Range;

use super::{
    Group, Picture, Rect, Scene, Shown, Terrain, layout::Pane, palette::Colour, route,
    terrain::Blend,
};
use crate::{
    maze::{Cell, Tile},
    rules::{FIRE, Node, WATER},
    search::Entry,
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
    let level =
        (0..Terrain::TOP_LEVEL).find(|level| layout.cell * f64::from(1 << level) >= smallest);
    let level = level.unwrap_or(Terrain::TOP_LEVEL);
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
    let open = 128 - blend.iter().map(|&share| u32::from(share)).sum::<u32>();
    let lanes = |mask: u32| {
        let others = blend
            .iter()
            .zip(&colours[1..])
            .map(|(&share, colour)| u32::from(share) * (colour.0 & mask));
        ((open * (colours[0].0 & mask) + others.sum::<u32>()) >> 7) & mask
    };
    Colour(lanes(0x00ff_00ff) | lanes(0x0000_ff00))
}

fn draw_ground(scene: &Scene, pane: &Pane, terrain: &mut Terrain, raster: &mut Raster) {
    let (grid, palette, group, level) =
        (scene.grid, scene.palette, &scene.groups[pane.group], raster.level);
    let colours = tile_colours(scene, group, pane);
    let washes = [palette.water, palette.fire, palette.water.mix(palette.fire, 128)];
    let (shows_water, shows_fire) = (pane.shows(WATER), pane.shows(FIRE));
    let last = grid.size().last_cell();
    // The first 2×2 cells of a block speak for it: enough to find the way in a maze of corridors.
    let visited = |shown: &Shown, corner: Cell, layer| {
        let far = Cell::new((corner.row + 1).min(last.row), (corner.column + 1).min(last.column));
        let others = [far, Cell::new(corner.row, far.column), Cell::new(far.row, corner.column)];
        let is_visited = |cell| shown.moment.is_visited(Node::new(cell, layer));
        is_visited(corner) || level > 0 && others.into_iter().any(is_visited)
    };
    for (row, pixels) in raster.rows.clone().zip(raster.pixels.chunks_mut(raster.columns.len())) {
        let tiles = grid.row((row << level) as u16);
        let blends = if level == 0 { &[] } else { terrain.row(grid, level, row) };
        for (column, pixel) in raster.columns.clone().zip(pixels) {
            let mut colour = blends
                .get(column)
                .map_or_else(|| colours[tiles[column] as usize], |&blend| blended(&colours, blend));
            if let Some(shown) = &group.search {
                let corner = Cell::new((row << level) as u16, (column << level) as u16);
                let by_water = shows_water && visited(shown, corner, WATER);
                let by_fire = shows_fire && visited(shown, corner, FIRE);
                if let Some(wash) =
                    (usize::from(by_water) + 2 * usize::from(by_fire)).checked_sub(1)
                {
                    colour = colour.mix(washes[wash], 112);
                }
            }
            *pixel = colour.rgba();
        }
    }
}
