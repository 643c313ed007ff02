//! Which layers get panes, and which one is in focus at the step in view.
//!
//! A step that was chosen shows the layer that it opened, or else the one that it took a state of.
//! That would flicker in play, so there the focus goes only to openings that are far enough apart
//! to watch, and stays for as long as their layer has work.

use super::{inquiry::Finding, layering::OPENING_LASTS, snapshot::Snapshot, watched::Watched};
use crate::{
    puzzle::Layer,
    rules::{FEW_LAYERS, Node},
    search::{Entry, Instant, Opened},
    view::{Arrangement, Opening, Panes},
};

/// The least time between two moves of the focus in play, in seconds.
const HOLD: f64 = OPENING_LASTS + 0.3;

pub(super) fn arrangement(state: Snapshot) -> Arrangement {
    let layers = &state.layering.census.layers;
    let panes = if state.settings.merged && layers.len() > 1 {
        Panes::Merged
    } else if layers.len() > FEW_LAYERS {
        Panes::Focus(focus(state).unwrap_or(layers[0]))
    } else {
        Panes::apart(layers)
    };
    Arrangement {
        size: state.grid().size(),
        groups: state.settings.drawn_algorithms().len(),
        panes,
    }
}

fn focus(state: Snapshot) -> Option<Layer> {
    let traced = state.analysis.searches.traced.map(|node| node.layer);
    if let Some(layer) = traced.or(state.layering.chosen()) {
        return Some(layer).filter(|&layer| layer < state.grid().puzzle().layers);
    }
    if let Some(walking) = state.walking() {
        return Some(walking.walk.here().layer);
    }
    if let Some(Finding::Fault { fault: Some(fault), .. }) = state.finding() {
        return Some(fault.node.layer);
    }
    if let Some(wrong) = state.wrong_step_in_view().filter(|_| !state.playback.gliding) {
        return Some(wrong.state.node.layer);
    }
    let (step, searches) = (state.step(), state.searches());
    if let Some(search) = searches.iter().find(|search| !search.is_over_at(step)) {
        return follow(state, search).map(|(opened, _)| opened.layer());
    }
    let found = searches.iter().find(|search| search.run.goal().is_some());
    let Some(search) = found else { return Some(follow(state, searches.first()?)?.0.layer()) };
    let walker = state.playback.finale.filter(|_| search.has_few_switches());
    let walker = walker.and_then(|moves| search.walker(moves)).map(|walker| walker.hop.to);
    Some(walker.or(search.run.goal().map(Entry::node))?.layer)
}

/// The layer to look at in one search, and whether its opening is to be shown.
fn follow(state: Snapshot, search: &Watched) -> Option<(Opened, bool)> {
    let step = state.step().min(search.steps());
    let opened = search.reach.opened_by(step);
    if !state.playback.gliding {
        let newest = *opened.last()?;
        if step == 0 || newest.at.step == step {
            return Some(if step == 0 { (opened[0], false) } else { (newest, true) });
        }
        let current = search.at(step).current()?.node().layer;
        return opened.iter().find(|it| it.layer() == current).map(|&it| (it, false));
    }

    let pace = state.pace();
    let by_waves = pace.by_waves && search.waves.is_in_order();
    let rate = if by_waves == pace.by_waves { pace.rate } else { state.rate(0) };
    let clock = |at: Instant| if by_waves { at.time } else { at.step };
    let (hold, now) =
        ((rate * HOLD + 1.0) as u32, clock(Instant { step, time: search.latest(step) }));
    let (mut featured, mut free_at) = (*opened.first()?, 0);
    for &next in opened.iter().filter(|next| next.at.step > 0) {
        if clock(next.at) >= free_at {
            (featured, free_at) = (next, clock(next.at).saturating_add(hold));
        }
    }
    if now < free_at {
        return Some((featured, true));
    }
    // After that it may move on, but only on a beat.
    let beat = now - (now - free_at) % hold;
    let lasting = opened.iter().filter(|it| clock(it.at) <= beat).max_by_key(|it| it.last.step);
    Some((*lasting.filter(|_| clock(featured.last) < beat).unwrap_or(&featured), false))
}

/// For each search, the opening that the step in view shows.
pub(super) fn openings(state: Snapshot) -> [Option<Opening>; 2] {
    let many = state.layering.census.layers.len() > FEW_LAYERS;
    // Among a few panes that are all in use, changing layer on the spot is no event.
    let opening = |from: Node, to: Node, on_the_spot: bool| {
        (many || !on_the_spot).then_some(Opening { from: from.layer, to, part: 0.0 })
    };
    if let Some(walking) = state.walking() {
        let [earlier @ .., from, to] = walking.walk.path() else { return [None; 2] };
        let is_new = earlier.iter().chain([from]).all(|node| node.layer != to.layer);
        return [opening(*from, *to, from.cell == to.cell).filter(|_| is_new), None];
    }
    [0, 1].map(|index| {
        let search = state.searches().get(index).filter(|it| !it.is_over_at(state.step()))?;
        let (Opened { first, .. }, _) = follow(state, search).filter(|found| found.1)?;
        let from = search.run.recording().parent(first)?.node();
        opening(from, first.node(), first.kind()?.has_stay())
    })
}

/// In the order in which they opened.
pub(super) fn reached(state: Snapshot, group: usize) -> Vec<Layer> {
    if let Some(walking) = state.walking() {
        let mut seen = vec![false; state.grid().puzzle().layers.into()];
        let layers = walking.walk.path().iter().map(|node| node.layer);
        return layers.filter(|&it| !std::mem::replace(&mut seen[usize::from(it)], true)).collect();
    }
    let Some(search) = state.searches().get(group) else {
        return state.layering.census.layers[..1].to_vec();
    };
    search.reach.opened_by(state.step()).iter().map(Opened::layer).collect()
}

/// The layer that opened so many after the one in focus, in the search that has reached most.
pub(super) fn moved(state: Snapshot, by: i32) -> Option<Layer> {
    let reached = [0, 1].map(|group| reached(state, group)).into_iter().max_by_key(Vec::len)?;
    let (focus, last) = (focus(state), reached.len().checked_sub(1)?);
    let from = reached.iter().position(|&layer| Some(layer) == focus).unwrap_or(last);
    Some(reached[from.saturating_add_signed(by as isize).min(last)])
}
