//! Each state's time to a target.

use crate::{
    flood::{Flood, Keep},
    maze::Grid,
    rules::{Backwards, Move, Node, Rules},
    work::{OutOfMemory, Progress},
};

#[derive(Debug)]
pub struct Distances {
    flood: Flood,
    /// The first of the starts that are nearest to a target.
    best_start: Option<Node>,
}

impl Distances {
    pub async fn new(grid: &Grid, progress: &Progress) -> Result<Self, OutOfMemory> {
        let (mut backwards, layers) = (Backwards::new(grid)?, grid.puzzle().layers);
        // Free moves can go round in a circle, so times alone would not lead to a target.
        let keep = if grid.puzzle().cost_range().0 == 0 { Keep::Both } else { Keep::Times };
        let targets: Vec<Node> = backwards.rules().goals(grid).collect();
        let moves = |to, offers: &mut Vec<_>| {
            backwards.moves(grid, to, |from, cost| offers.push((from, cost)));
        };
        let report =
            async |taken| progress.report(taken, grid.size().area() * usize::from(layers)).await;
        let mut flood = Flood::new(grid.size(), layers, keep)?;
        flood.spread(targets, |_| false, moves, report).await?;
        let timed = Rules::starts(grid).filter_map(|start| Some((flood.time(start)?, start)));
        let best_start = timed.min().map(|best| best.1);
        Ok(Self { flood, best_start })
    }

    /// `None` if there is no route.
    pub fn best_start(&self) -> Option<Node> {
        self.best_start
    }

    /// `None` if no target can be reached from it.
    pub fn time_from(&self, node: Node) -> Option<u32> {
        self.flood.time(node)
    }

    /// How much longer the best route from a start is than the best of all.
    pub fn waste_of_start(&self, start: Node) -> Option<u32> {
        Some(self.flood.time(start)? - self.flood.time(self.best_start?)?)
    }

    /// The time that a move wastes: 0 on a best route. `None` if it is refused, or leads to a state
    /// from which no target can be reached.
    pub fn waste(&self, from: Node, next: Move) -> Option<u32> {
        Some(next.cost.ok()? + self.flood.time(next.to)? - self.flood.time(from)?)
    }

    /// Whether making such moves, one after another, leads to a target in the least time.
    pub fn is_best(&self, from: Node, next: Move) -> bool {
        self.waste(from, next) == Some(0)
            && self.flood.parent(from).is_none_or(|onward| onward == next.to)
    }
}
