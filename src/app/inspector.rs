//! The selected cell, and what a search knows of it.

use serde::Serialize;

use super::{App, watched::Watched};
use crate::{
    maze::{Cell, Direction, End, Tile},
    rules::Node,
    search::{Algorithm, Entry, Plan},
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
    /// Whether this element may stand here.
    pub open: bool,
    /// `None` if the search never queues it.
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

fn history(search: &Watched, node: Node, step: u32) -> Option<History> {
    let recording = search.run.recording();
    let newest = recording.newest(node)?;
    let entry = search.at(step).entry(node).unwrap_or(newest);
    let mut legs: Vec<(Option<Direction>, u32)> = Vec::new();
    let mut legs_cut = false;
    for (count, hop) in recording.ancestry(entry).flat_map(Entry::hops).enumerate() {
        let direction = Direction::ALL
            .into_iter()
            .find(|&direction| hop.from.cell.towards(direction) == hop.to.cell);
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
        parent: entry.parent(),
        queued_at: recording.queued_at(entry),
        taken_at: newest.taken_at(),
        replaced: entry != newest,
        legs,
        legs_cut,
    })
}

impl App {
    pub(super) fn has_node(&self, node: Node) -> bool {
        self.grid().size().contains(node.cell)
            && node.layer < Plan::of(self.settings.algorithm).layers()
    }

    pub(super) fn select(&mut self, cell: Option<Cell>) {
        self.selected = cell.filter(|&cell| self.grid().size().contains(cell));
        if let Some(cell) = self.selected {
            self.aim(self.layout().revealing(cell));
        }
    }

    pub(super) fn move_cursor(&mut self, direction: Option<Direction>) {
        let from = self.selected.unwrap_or(self.grid().start());
        let to = direction.map(|direction| from.towards(direction));
        self.select(to.filter(|&to| self.grid().size().contains(to)).or(Some(from)));
    }

    pub(super) fn selection(&self) -> Option<Selection> {
        let (cell, step) = (self.selected.filter(|_| self.walking.is_none())?, self.current_step());
        let tile = self.grid().tile(cell)?;
        let states = self.searches.iter().flat_map(|search| {
            (0..search.run.plan().layers()).map(move |layer| {
                let node = Node::new(cell, layer);
                let open = search.run.plan().admits(tile, layer);
                Inspected {
                    algorithm: search.algorithm,
                    node,
                    open,
                    history: history(search, node, step),
                }
            })
        });
        Some(Selection { cell, tile, end: self.grid().end_at(cell), states: states.collect() })
    }
}
