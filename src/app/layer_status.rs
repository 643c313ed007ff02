//! How the layers are shown, for the controls and the legend around the canvas.

use serde::Serialize;

use super::{focus, snapshot::Snapshot};
use crate::{
    puzzle::Layer,
    rules::FEW_LAYERS,
    view::{Panes, Rect, Slot},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LayerStatus {
    /// How many this maze can reach.
    pub count: usize,
    pub view: LayerView,
    /// All of a few. Of many, only the one in focus, if there is one.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub listed: Vec<Layer>,
    /// Whether the focus follows the search or the walker, and not the user's choice.
    pub following: bool,
    /// What is in view of the strip: each one's layer, its `more` as in [`Slot`], and its box.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "[layer: number, more: number, box: [number, number, number, number]][]")
    )]
    pub slots: Vec<(Layer, i32, [f64; 4])>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum LayerView {
    One,
    Apart,
    Merged,
    Focus,
}

impl LayerStatus {
    pub(super) fn of(state: Snapshot) -> Self {
        let (layers, layout) = (&state.layering.census.layers, state.viewport.layout());
        let few = if layers.len() <= FEW_LAYERS { layers.clone() } else { Vec::new() };
        let (view, listed) = match layout.arrangement.panes {
            Panes::Focus(focus) => (LayerView::Focus, vec![focus]),
            Panes::Merged => (LayerView::Merged, few),
            Panes::Apart(_, 1) => (LayerView::One, few),
            Panes::Apart(..) => (LayerView::Apart, few),
        };
        let mut slots = Vec::new();
        for group in (0..layout.arrangement.groups).filter(|_| view == LayerView::Focus) {
            for Slot { layer, more, place } in layout.slots(group, &focus::reached(state, group)) {
                let Rect { x, y, width, height } = place;
                slots.push((layer, more, [x, y, width, height]));
            }
        }
        Self {
            count: layers.len(),
            view,
            listed,
            following: state.layering.chosen().is_none(),
            slots,
        }
    }
}
