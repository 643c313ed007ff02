//! One maze, from bare terrain to a grid that has not been searched yet.

use std::sync::Arc;

use super::{
    furnish::Furnisher, pace::Pace, plot::Plot, roles::Roles, terrain::Terrain, zones::Zones,
};
use crate::{
    generate::{noise::Noise, random::Random, recipe::Style},
    maze::{Cell, Direction, Grid, Size},
    puzzle::{End, Mark, Promise, Puzzle},
    work::{OutOfMemory, filled},
};

/// Smaller mazes have one start and one target.
const CELLS_FOR_SEVERAL_ENDS: usize = 150;

#[derive(Clone, Copy)]
pub(super) struct Draft {
    pub style: Style,
    pub size: Size,
    pub density: u32,
    pub zones: usize,
}

/// The size inside the wall round the maze, if the judge promises one and there is room for it.
fn inside_wall(puzzle: &Puzzle, size: Size) -> Option<Size> {
    let has_exit = puzzle.promises(Promise::WalledButGoal);
    let has_corner = End::BOTH.iter().any(|&end| puzzle.end(end) == Mark::Corner);
    let [rows, columns] = [size.rows(), size.columns()].map(|side| side.saturating_sub(2).into());
    let is_wanted = !has_corner && (has_exit || puzzle.promises(Promise::Walled));
    let has_room = |inner: &Size| inner.area() + usize::from(has_exit) >= puzzle.least_cells();
    Size::new(rows, columns).filter(|inner| is_wanted && has_room(inner))
}

pub(super) fn is_outer_wall(grid: &Grid, cell: Cell) -> bool {
    inside_wall(grid.puzzle(), grid.size())
        .is_some_and(|inner| !inner.contains(cell.moved((-1, -1))))
}

impl Draft {
    /// `None` if the ends have no room.
    pub async fn draw(
        self,
        puzzle: &Arc<Puzzle>,
        roles: &Roles,
        random: &mut Random,
        pace: &Pace<'_>,
    ) -> Result<Option<Grid>, OutOfMemory> {
        let inner = inside_wall(puzzle, self.size);
        let size = inner.unwrap_or(self.size);
        let loops = roles.costs_differ && puzzle.tile(roles.wall).is_wall;
        let terrain = Terrain::new((self.style, size, self.density), loops, random, pace).await?;

        let has_exit = inner.is_some() && puzzle.promises(Promise::WalledButGoal);
        let last_row = Cell::new(size.rows() - 1, random.below(size.columns().into()) as u16);
        let goal = match puzzle.end(End::Target) {
            Mark::Corner => Some(size.last_cell()),
            Mark::Symbol(_) if has_exit => Some(terrain.open_from(last_row)),
            Mark::Symbol(_) | Mark::AllKeys => None,
        };
        let is_corner = puzzle.end(End::Start) == Mark::Corner;
        let upper = Cell {
            row: random.below(u32::from(size.rows()).div_ceil(3)) as u16,
            ..random.cell(size)
        };
        let start = Some(terrain.open_from(upper))
            .filter(|&cell| !is_corner && Some(cell) != goal && self.zones > 1)
            .unwrap_or_default();

        let zones = Zones::new(terrain, (start, goal), self.zones, random, pace).await?;
        let mut plot = Plot::new(&zones, roles, pace)?;
        for cell in goal.into_iter().chain([start]) {
            plot.reserve(cell).await?;
        }
        Furnisher::new(puzzle, roles, &mut plot, random).furnish().await?;

        let exit = goal.map(|cell| if has_exit { cell.towards(Direction::Down) } else { cell });
        let mut ends = [vec![start], Vec::from_iter(exit)];
        for (end, zone) in [(End::Start, 0), (End::Target, zones.goal)] {
            let cells = &mut ends[end as usize];
            let is_roomy = size.area() >= CELLS_FOR_SEVERAL_ENDS && !has_exit;
            let more = if is_roomy && puzzle.allows_several(end) { random.below(3) } else { 0 };
            for _ in 0..more + u32::from(cells.is_empty() && puzzle.symbol(end).is_some()) {
                cells.extend(plot.spot(zone).await?);
            }
            cells.sort_unstable();
        }
        self.scatter(&mut plot, puzzle, roles, random, pace).await?;

        if inner.is_none() {
            return Ok(Grid::with_ends(puzzle, size, plot.tiles, ends));
        }
        let mut tiles = filled(roles.wall, self.size.area())?;
        let rows = tiles.chunks_mut(self.size.columns().into()).skip(1);
        for (row, own) in rows.zip(plot.tiles.chunks(size.columns().into())) {
            row[1..=own.len()].copy_from_slice(own);
        }
        ends.iter_mut().flatten().for_each(|cell| *cell = cell.moved((1, 1)));
        Ok(Grid::with_ends(puzzle, self.size, tiles, ends))
    }

    /// What is spread all over: patches of tolls, short cuts inside a zone, and tiles of no known use.
    async fn scatter(
        self,
        plot: &mut Plot<'_>,
        puzzle: &Puzzle,
        roles: &Roles,
        random: &mut Random,
        pace: &Pace<'_>,
    ) -> Result<(), OutOfMemory> {
        let (zones, size) = (plot.zones, plot.zones.size());
        let (rows, columns) = (u32::from(size.rows()), u32::from(size.columns()));
        let hills = Noise::new(rows, columns, (rows.max(columns).isqrt() / 2 + 2).min(7), random)?;
        let tolls: Vec<_> =
            roles.tolls.iter().copied().filter(|&toll| toll != roles.wall).collect();
        // Several kinds of toll need lower slopes to lie on.
        let shore = if tolls.len() > 1 { -80 } else { 5 };
        let gates = if roles.lasting { &[][..] } else { &roles.gates };
        let short_cuts = [gates, &roles.cracks].concat();
        for (index, cell) in size.cells().enumerate() {
            pace.pass(index).await;
            let tile = if zones.at(cell).is_none() {
                let [up, right, down, left] = Direction::ALL.map(|way| zones.at(cell.towards(way)));
                let is_thin = zones.terrain.is_narrow(cell) && plot.tiles[index] == roles.wall;
                let may_open = roles.gates.is_empty() || up == down && left == right;
                let is_cut = is_thin && may_open && puzzle.tile(roles.wall).is_wall;
                (is_cut && random.chance(1, 9)).then(|| random.pick(&short_cuts)).flatten()
            } else if !roles.others.is_empty() && random.chance(self.density, 600) {
                random.pick(&roles.others).filter(|_| plot.is_free(cell))
            } else {
                // Ragged, so that a patch looks like a crowd and not like a lake.
                let dip = if tolls.is_empty() { 0 } else { random.below(80) as i32 };
                let height = hills.at(cell.row.into(), cell.column.into()) - dip - shore;
                let step = usize::try_from(height).map(|it| it.min(139) * tolls.len() / 140);
                step.ok().and_then(|step| tolls.get(step).copied()).filter(|_| plot.is_free(cell))
            };
            if let Some(tile) = tile {
                plot.put(cell, tile);
            }
        }
        Ok(())
    }
}
