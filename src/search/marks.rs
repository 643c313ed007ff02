//! Which states a search in time order need not queue again, in as little memory as the puzzle allows.

use crate::{
    maze::{Grid, Size},
    puzzle::{By, Effect, Layer, Puzzle},
    rules::Node,
    work::{OutOfMemory, filled},
};

pub(super) struct Marks {
    size: Size,
    layers: usize,
    kept: Kept,
}

enum Kept {
    /// The first offer of a state is its best, and a layer only counts what was spent. So it is
    /// enough to know the lowest layer that was offered on each cell.
    Lowest(Vec<Layer>),
    /// The first offer is the best.
    Offered(Bits),
    /// A later offer may be better, unless the first was by a move of the least cost.
    Taken { settled: Bits, taken: Bits, least_cost: u32 },
}

impl Marks {
    pub fn new(grid: &Grid) -> Result<Self, OutOfMemory> {
        let (puzzle, size) = (grid.puzzle(), grid.size());
        let layers = usize::from(puzzle.layers);
        let bits = || filled(0, (size.area() * layers).div_ceil(64)).map(Bits);
        let kept = if !cost_depends_on_the_cell_alone(puzzle) {
            Kept::Taken { settled: bits()?, taken: bits()?, least_cost: puzzle.cost_range().0 }
        } else if layers > 1 && puzzle.effects().all(|effect| matches!(effect, Effect::Add(0..))) {
            Kept::Lowest(filled(Layer::MAX, size.area())?)
        } else {
            Kept::Offered(bits()?)
        };
        Ok(Self { size, layers, kept })
    }

    pub fn states(&self) -> usize {
        self.size.area() * self.layers
    }

    #[inline(always)]
    pub fn index(&self, node: Node) -> usize {
        usize::from(node.layer) * self.size.area() + self.size.index(node.cell)
    }

    /// Whether a state is worth queueing by a move of this cost.
    #[inline(always)]
    pub fn offer(&mut self, node: Node, cost: u32) -> bool {
        let index = self.index(node);
        match &mut self.kept {
            Kept::Lowest(layers) => {
                let lowest = &mut layers[self.size.index(node.cell)];
                node.layer < std::mem::replace(lowest, node.layer.min(*lowest))
            }
            Kept::Offered(offered) => offered.insert(index),
            Kept::Taken { settled, least_cost, .. } if cost <= *least_cost => settled.insert(index),
            Kept::Taken { settled, .. } => !settled.contains(index),
        }
    }

    /// Whether a state leaves the queue for the first time.
    #[inline(always)]
    pub fn take(&mut self, node: Node) -> bool {
        let index = self.index(node);
        let Kept::Taken { settled, taken, .. } = &mut self.kept else { return true };
        settled.insert(index);
        taken.insert(index)
    }
}

fn cost_depends_on_the_cell_alone(puzzle: &Puzzle) -> bool {
    let tiles_are_free = puzzle.tiles().all(|tile| puzzle.tile(tile).cost == 0);
    let cost = puzzle.cost_range().0;
    puzzle.moves.iter().all(|rule| rule.cost == cost && (tiles_are_free || rule.by != By::Stay))
}

struct Bits(Vec<u64>);

impl Bits {
    #[inline(always)]
    fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    /// Says whether it is new.
    #[inline(always)]
    fn insert(&mut self, index: usize) -> bool {
        let is_new = !self.contains(index);
        if is_new {
            self.0[index / 64] |= 1 << (index % 64);
        }
        is_new
    }
}
