//! The selected cell, and what a search knows of it.

use serde::Serialize;

use super::{snapshot::Snapshot, walking::direction, watched::Watched};
use crate::{
    maze::{Cell, Direction, End},
    mistakes::Algorithm,
    puzzle::Tile,
    rules::Node,
    search::Entry,
};

/// A route of more legs is given by its last ones.
const MOST_LEGS: usize = 16;
const MOST_HOPS: usize = 5000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Selection {
    pub cell: Cell,
    pub tile: Tile,
    pub end: Option<End>,
    /// For each search, each layer.
    pub states: Vec<Inspected>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Inspected {
    pub algorithm: Algorithm,
    pub node: Node,
    /// Whether this layer may enter the cell.
    pub open: bool,
    /// `None` if the search never queues it, or with a hidden answer, has not yet.
    pub history: Option<History>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct History {
    pub time: u32,
    pub parent: Option<Node>,
    pub queued_at: u32,
    pub taken_at: Option<u32>,
    /// Whether a better time takes its place later.
    pub replaced: bool,
    /// A direction, or none for a switch, and how many times.
    pub legs: Vec<(Option<Direction>, u32)>,
    pub legs_cut: bool,
}

fn history(search: &Watched, node: Node, step: u32, hidden: bool) -> Option<History> {
    let recording = search.run.recording();
    let entry = search.known_entry(node, step, hidden)?;
    let newest = if hidden { entry } else { recording.newest(node)? };
    let mut legs: Vec<(Option<Direction>, u32)> = Vec::new();
    let mut legs_cut = false;
    for (count, hop) in recording.hops_to(entry).enumerate() {
        let direction = direction(hop.from.cell, hop.to.cell);
        let full = legs.len() == MOST_LEGS;
        match legs.last_mut() {
            Some(leg) if leg.0 == direction => leg.1 += 1,
            _ if full || count > MOST_HOPS => {
                legs_cut = true;
                break;
            }
            _ => legs.push((direction, 1)),
        }
    }
    legs.reverse();
    Some(History {
        time: entry.time(),
        parent: recording.parent(entry).map(Entry::node),
        queued_at: entry.queued_at(),
        taken_at: newest.taken_at().filter(|&taken| !hidden || taken <= step),
        replaced: entry != newest,
        legs,
        legs_cut,
    })
}

impl Selection {
    pub(super) fn of(state: Snapshot) -> Option<Self> {
        let cell = state.viewport.selected().filter(|_| state.walking().is_none())?;
        let (grid, step, hidden) = (state.grid(), state.step(), state.answer_hidden());
        let tile = grid.tile(cell)?;
        let states = state.searches().iter().flat_map(|search| {
            (0..grid.puzzle().layers).map(move |layer| {
                let node = Node::new(cell, layer);
                Inspected {
                    algorithm: search.form.algorithm,
                    node,
                    open: search.run.plan().change.admits(grid.puzzle(), tile, layer),
                    history: history(search, node, step, hidden),
                }
            })
        });
        Some(Self { cell, tile, end: grid.end_at(cell), states: states.collect() })
    }
}
