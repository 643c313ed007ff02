//! What a puzzle's test mazes are drawn with, and how a drawing becomes a maze for its judge.

use std::sync::Arc;

use crate::{
    judge::sketch::Sketch,
    maze::{Cell, End, Grid, Size},
    puzzle::{Effect, Layer, Promise, Puzzle, Tile},
};

/// A sketch leaves out the wall that a judge may promise all round, and so do its rows and columns.
pub struct Canvas<'a> {
    pub puzzle: &'a Arc<Puzzle>,
    pub floor: u8,
    /// A wall, or else what hinders most.
    pub barrier: u8,
    /// The other tiles, the barrier among them unless it is a wall.
    pub others: Vec<Tile>,
    margin: u16,
}

impl<'a> Canvas<'a> {
    pub fn new(puzzle: &'a Arc<Puzzle>) -> Self {
        let listed = || puzzle.tiles().filter(|&tile| !puzzle.tile(tile).is_unlisted);
        let hindrance = |&tile: &Tile| {
            let rule = puzzle.tile(tile);
            let uses_up = rule.effects.iter().any(|effect| matches!(effect, Effect::Add(_)));
            (rule.is_wall, uses_up, rule.warps, rule.cost)
        };
        let floor = listed().min_by_key(hindrance).unwrap_or(Tile::GROUND);
        let barrier = listed().filter(|&tile| !puzzle.tile(tile).warps).max_by_key(hindrance);
        let barrier = barrier.filter(|it| hindrance(it) > hindrance(&floor)).unwrap_or(floor);
        let is_other = |&tile: &Tile| tile != floor && (tile != barrier || !hindrance(&tile).0);
        let is_walled = puzzle.promises(Promise::Walled) || puzzle.promises(Promise::WalledButGoal);
        Self {
            puzzle,
            floor: puzzle.tile(floor).symbol,
            barrier: puzzle.tile(barrier).symbol,
            others: listed().filter(is_other).collect(),
            margin: is_walled.into(),
        }
    }

    pub fn symbol(&self, tile: Tile) -> u8 {
        self.puzzle.tile(tile).symbol
    }

    /// For each bit in turn that has both, a tile that sets it and one that needs it.
    pub fn keys_and_doors(&self) -> Vec<[u8; 2]> {
        let first = |effect| self.puzzle.tiles_with(effect).next().map(|tile| self.symbol(tile));
        let pair = |bit| Some([first(Effect::Set(bit))?, first(Effect::Has(bit))?]);
        (0..Layer::BITS as u8).filter_map(pair).collect()
    }

    /// The size nearest to these rows and columns that the judge allows, and that can be searched.
    pub fn size(&self, rows: u16, columns: u16) -> Size {
        let fit = |side: u16, axis: usize| {
            let (limits, margins) = (&self.puzzle.input.limits[axis], 2 * self.margin);
            side.saturating_add(margins).clamp(*limits.start(), *limits.end()).max(1 + margins)
        };
        let (mut rows, mut columns) = (fit(rows, 0), fit(columns, 1));
        if self.puzzle.promises(Promise::Square) {
            let side = rows.min(columns) - 2 * self.margin;
            (rows, columns) = (fit(side, 0).max(fit(side, 1)), fit(side, 0).max(fit(side, 1)));
        }
        while !self.puzzle.holds(usize::from(rows) * usize::from(columns)) {
            (rows, columns) = (rows - rows / 16 - 1, columns - columns / 16 - 1);
            (rows, columns) = (rows.max(1 + 2 * self.margin), columns.max(1 + 2 * self.margin));
        }
        let [rows, columns] = [rows, columns].map(|side| usize::from(side - 2 * self.margin));
        Size::new(rows, columns).expect("limits are sizes")
    }

    /// Adds the promised wall, and gives each parameter the allowed value nearest to `wanted`.
    pub fn finish(&self, sketch: &Sketch, wanted: &[u32]) -> Option<Grid> {
        let sketch = if self.margin == 0 { sketch } else { &self.walled(sketch) };
        let (puzzle, area) = (self.puzzle, sketch.size().area());
        let within_cells = puzzle.promises(Promise::ParametersWithinCells);
        let mut values = Vec::new();
        for (parameter, &value) in puzzle.input.parameters.iter().zip(wanted) {
            let value = if within_cells { value.min(area as u32) } else { value };
            values.push(value.clamp(*parameter.limits.start(), *parameter.limits.end()));
        }
        loop {
            match puzzle.with_values(&values).filter(|puzzle| puzzle.holds(area)) {
                Some(puzzle) => return sketch.grid(&puzzle),
                None => *values.get_mut(puzzle.layers_follow?).filter(|it| **it > 0)? /= 2,
            }
        }
    }

    /// Where the judge has the target in the wall, it moves there by the shortest way.
    fn walled(&self, inside: &Sketch) -> Sketch {
        let (rows, columns) = (inside.size().rows(), inside.size().columns());
        let mut sketch = Sketch::new(rows + 2, columns + 2, |row, column| {
            inside.get(Cell::new(row, column).moved((-1, -1))).unwrap_or(self.barrier)
        });
        if self.puzzle.promises(Promise::WalledButGoal)
            && let Some(symbol) = self.puzzle.symbol(End::Target)
            && let Some(cell) = sketch.find(symbol)
        {
            let exits =
                [(cell.row, columns + 1), (rows + 1, cell.column), (cell.row, 0), (0, cell.column)];
            let exits = exits.into_iter().map(|(row, column)| Cell::new(row, column));
            sketch.set(cell, self.floor);
            sketch.set(exits.min_by_key(|exit| exit.distance(cell)).unwrap_or(cell), symbol);
        }
        sketch
    }
}
