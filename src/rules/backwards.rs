//! The plain rules read the other way: which states lead to this one.

use super::{Jumped, MoveKind, Node, Rules, tables::Exit};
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
    /// The same for jumps: the layer that each comes from, and its cost.
    jumps: Vec<Vec<(Layer, u32)>>,
    jumped: Jumped,
}

impl Backwards {
    pub fn new(grid: &Grid) -> Result<Self, OutOfMemory> {
        let rules = Rules::plain(grid)?;
        let tiles = rules.off_grid;
        let mut sources = vec![Vec::new(); usize::from(rules.layers()) * tiles];
        for &layer in rules.reachable() {
            let exits = rules.exits(layer, tiles);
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
        let mut jumps = vec![Vec::new(); rules.jumps.len()];
        for (group, arrivals) in rules.jumps.iter().enumerate() {
            for arrival in arrivals {
                let source = arrival.cost.map(|cost| ((group / tiles) as Layer, cost.into()));
                jumps[usize::from(arrival.layer) * tiles + group % tiles].extend(source);
            }
        }
        Ok(Self { rules, sources, jumps, jumped: Jumped::default() })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Offers each state that has a legal move to this one, with the move's cost. Of the jumps,
    /// it offers those that one search in time order still needs.
    pub fn moves(&mut self, grid: &Grid, to: Node, mut offer: impl FnMut(Node, u32)) {
        let Some(tile) = grid.tile(to.cell) else { return };
        let group = usize::from(to.layer) * self.rules.off_grid + tile.index();
        for &(layer, cost) in self.jumps.get(group).into_iter().flatten() {
            let (entered, members) =
                (self.rules.twin(tile.index(), to.cell), &self.rules.members[tile.index()]);
            self.jumped.note(group, entered);
            self.jumped
                .landings(group, entered, members, |cell| offer(Node::new(cell, layer), cost));
        }
        for source in &self.sources[group] {
            let entered =
                if source.warps { self.rules.twin(tile.index(), to.cell) } else { to.cell };
            let (down, across) = source.exit.offset;
            let cell = entered.moved((-down, -across));
            if grid.tile(cell).is_some_and(|tile| source.exit.on.contains(tile))
                && !grid.is_wall(cell)
            {
                offer(Node::new(cell, source.layer), source.cost);
            }
        }
    }
}
