//! The plain rules read the other way: which states lead to this one.

use super::{MoveKind, Node, Rules, tables::Exit};
use crate::{maze::Grid, puzzle::Layer, work::OutOfMemory};

#[derive(Clone, Copy, Debug)]
struct Source {
    layer: Layer,
    exit: Exit,
    warps: bool,
    cost: u32,
}

#[derive(Debug)]
pub struct Backwards {
    rules: Rules,
    /// For each layer and each tile, the legal ways of arriving.
    sources: Vec<Vec<Source>>,
}

impl Backwards {
    pub fn new(grid: &Grid) -> Result<Self, OutOfMemory> {
        let rules = Rules::plain(grid)?;
        let tiles = rules.off_grid;
        let mut sources = vec![Vec::new(); usize::from(rules.layers()) * tiles];
        for (layer, exits) in (0..).zip(rules.exits.iter().skip(tiles).step_by(tiles + 1)) {
            for (&exit, tile) in
                exits.iter().flat_map(|exit| (0..tiles).map(move |tile| (exit, tile)))
            {
                if let Some(arrival) = rules.arrivals[exit.arrivals as usize + tile]
                    && let Ok(cost) = arrival.cost
                {
                    let warps = arrival.kind == MoveKind::Warp;
                    let source = Source { layer, exit, warps, cost: cost.into() };
                    sources[usize::from(arrival.layer) * tiles + tile].push(source);
                }
            }
        }
        Ok(Self { rules, sources })
    }

    /// Offers each state that has a legal move to this one, with the move's cost.
    pub fn moves(&self, grid: &Grid, to: Node, mut offer: impl FnMut(Node, u32)) {
        let Some(tile) = grid.tile(to.cell) else { return };
        for source in &self.sources[usize::from(to.layer) * self.rules.off_grid + tile.index()] {
            let entered =
                if source.warps { self.rules.twin(tile.index(), to.cell) } else { to.cell };
            let (down, across) = source.exit.offset;
            let cell = entered.moved((-down, -across));
            if grid.tile(cell).is_some_and(|tile| source.exit.on.contains(tile)) {
                offer(Node::new(cell, source.layer), source.cost);
            }
        }
    }
}
