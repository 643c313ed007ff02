//! The distance from a state to the goal, for A* and the greedy search.

use crate::{
    maze::{Cell, End, Grid},
    puzzle::{Effect, Estimate, Layer},
    rules::Node,
};

/// One for each bit of a layer.
const BOXES: usize = 14;

/// Rectangles around the targets, or around the cells of each key if all the keys are the goal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Goals {
    /// Two corners each.
    boxes: [[Cell; 2]; BOXES],
    /// A bit for each box that holds anything.
    used: Layer,
    are_keys: bool,
    rate: Estimate,
}

impl Goals {
    pub fn new(grid: &Grid, rate: Estimate) -> Self {
        let (puzzle, targets) = (grid.puzzle(), grid.ends(End::Target));
        let boxes = [[Cell::new(u16::MAX, u16::MAX), Cell::default()]; BOXES];
        let mut goals = Self { boxes, used: 0, are_keys: targets.is_empty(), rate };
        // Too many targets share boxes, so that an estimate takes the same time in any maze.
        for (index, &cell) in targets.iter().enumerate() {
            goals.add(index / targets.len().div_ceil(BOXES), cell);
        }
        for (index, &tile) in grid.tiles().iter().enumerate().take_while(|_| targets.is_empty()) {
            for effect in &puzzle.tile(tile).effects {
                if let &Effect::Set(bit) = effect {
                    goals.add(bit.into(), grid.size().cell(index));
                }
            }
        }
        goals
    }

    fn add(&mut self, place: usize, Cell { row, column }: Cell) {
        let [low, high] = &mut self.boxes[place];
        *low = Cell::new(low.row.min(row), low.column.min(column));
        *high = Cell::new(high.row.max(row), high.column.max(column));
        self.used |= 1 << place;
    }

    #[inline(always)]
    pub fn estimate(&self, node: Node) -> u32 {
        let is_single = self.used == 1 && !self.are_keys;
        let distance = if is_single { self.distance(0, node.cell) } else { self.among(node) };
        let Estimate { cost, per, .. } = self.rate;
        if per == 1 { distance * cost } else { (distance * cost).div_ceil(per) }
    }

    /// To the nearest target, or to the farthest key that is missing.
    #[inline(never)]
    fn among(&self, node: Node) -> u32 {
        let wanted = if self.are_keys { self.used & !node.layer } else { self.used };
        let places = (0..BOXES).filter(|place| wanted >> place & 1 == 1);
        let distances = places.map(|place| self.distance(place, node.cell));
        if self.are_keys { distances.max() } else { distances.min() }.unwrap_or(0)
    }

    #[inline(always)]
    fn distance(&self, place: usize, cell: Cell) -> u32 {
        let [low, high] = self.boxes[place];
        let apart = |at: u16, low: u16, high: u16| u32::from(at.abs_diff(at.max(low).min(high)));
        let down = apart(cell.row, low.row, high.row);
        let across = apart(cell.column, low.column, high.column);
        if self.rate.diagonal { down.max(across) } else { down + across }
    }
}
