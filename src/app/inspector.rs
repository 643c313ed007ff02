//! The selected cell, and what a search knows of it.

use serde::Serialize;

use super::{program::whose, snapshot::Snapshot, watched::Watched};
use crate::{
    maze::{Cell, End},
    mistakes::Algorithm,
    puzzle::{Layer, Tile},
    rules::{FEW_LAYERS, Node},
    search::Entry,
    view::{Census, Panes},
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
    /// For each search, each of a few layers. Of many, the one in focus and the first to arrive.
    pub states: Vec<Inspected>,
    /// How many more states the searches have here.
    pub unlisted: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Inspected {
    /// `None` for a program.
    #[serde(serialize_with = "whose")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Algorithm | \"program\""))]
    pub algorithm: Option<Algorithm>,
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
    /// Rows down and columns across, how many times, and the layer after them.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[[number, number], number, number][]"))]
    pub legs: Vec<((i16, i16), u32, Layer)>,
    pub legs_cut: bool,
}

fn history(
    search: &Watched,
    census: &Census,
    node: Node,
    step: u32,
    hidden: bool,
) -> Option<History> {
    let recording = search.run.recording();
    let entry = search.known_entry(node, step, hidden)?;
    // Nothing replaces a program's entry, but it may take another of the same state.
    let is_program = search.form.is_none();
    let newest = if hidden || is_program { entry } else { recording.newest(node)? };
    let other = || recording.entries_of(node).filter(|_| is_program).find_map(Entry::taken_at);
    let mut legs: Vec<((i16, i16), u32, Layer)> = Vec::new();
    let mut legs_cut = false;
    let hops = recording.ancestry(entry).flat_map(|entry| census.hops_to(recording, entry));
    for (count, hop) in hops.enumerate() {
        let offset = hop.from.cell.offset_to(hop.to.cell);
        let full = legs.len() == MOST_LEGS;
        match legs.last_mut() {
            Some(leg) if (leg.0, leg.2) == (offset, hop.to.layer) => leg.1 += 1,
            _ if full || count > MOST_HOPS => {
                legs_cut = true;
                break;
            }
            _ => legs.push((offset, 1, hop.to.layer)),
        }
    }
    legs.reverse();
    Some(History {
        time: entry.time(),
        parent: recording.parent(entry).map(Entry::node),
        queued_at: entry.queued_at(),
        taken_at: newest.taken_at().or_else(other).filter(|&taken| !hidden || taken <= step),
        replaced: entry != newest,
        legs,
        legs_cut,
    })
}

/// The layers to list, and how many others have a state on the cell.
fn listed(state: Snapshot, search: &Watched, cell: Cell) -> (Vec<Layer>, usize) {
    let layers = &state.layering.census.layers;
    if layers.len() <= FEW_LAYERS {
        return (layers.clone(), 0);
    }
    let panes = state.viewport.layout().arrangement.panes;
    let first = if let Panes::Focus(focus) = panes { focus } else { layers[0] };
    let moment = search.at(state.step());
    let others = search.reach.opened_by(state.step()).iter().filter(|it| it.layer() != first);
    let mut entries: Vec<Entry> =
        others.filter_map(|opened| moment.entry(Node::new(cell, opened.layer()))).collect();
    let mut layers = vec![first];
    while layers.len() < FEW_LAYERS {
        let earliest = (0..entries.len()).min_by_key(|&index| entries[index].queued_at());
        let Some(index) = earliest else { break };
        layers.push(entries.swap_remove(index).node().layer);
    }
    (layers, entries.len())
}

impl Selection {
    pub(super) fn of(state: Snapshot) -> Option<Self> {
        let cell = state.viewport.selected().filter(|_| state.walking().is_none())?;
        let (grid, step, hidden) = (state.grid(), state.step(), state.answer_hidden());
        let tile = grid.tile(cell)?;
        let mut unlisted = 0;
        let states = state.searches().iter().flat_map(|search| {
            let (layers, others) = listed(state, search, cell);
            unlisted += others;
            layers.into_iter().map(move |layer| {
                let node = Node::new(cell, layer);
                Inspected {
                    algorithm: search.algorithm(),
                    node,
                    open: search.run.plan().change.admits(grid.puzzle(), tile, layer),
                    history: history(search, &state.layering.census, node, step, hidden),
                }
            })
        });
        Some(Self { cell, tile, end: grid.end_at(cell), states: states.collect(), unlisted })
    }
}
