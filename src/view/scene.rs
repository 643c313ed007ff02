//! Everything that a picture depends on.

use std::ops::Range;

use super::{Layout, Palette, Shading, layout::Pane};
use crate::{
    language::Language,
    maze::{Area, Cell, Grid},
    mistakes::Algorithm,
    puzzle::{Colour, Layer, Puzzle, Tile},
    rules::{Change, Hop, Node},
    search::{Entry, Moment, Ranking, Reach, Trail},
};

pub struct Scene<'a> {
    pub grid: &'a Grid,
    pub layout: &'a Layout,
    pub palette: &'a Palette,
    /// The number of the first row and column.
    pub count_from: u16,
    pub language: Language,
    pub shading: Shading,
    /// Whether each state points to its parent.
    pub arrows: bool,
    pub groups: Vec<Group<'a>>,
    pub marks: Marks<'a>,
}

/// One algorithm's panes.
pub struct Group<'a> {
    pub algorithm: Algorithm,
    /// What it believes of the tiles.
    pub change: Change,
    pub search: Option<Shown<'a>>,
    pub walker: Option<Walker>,
}

#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub moment: Moment<'a>,
    /// The route to the state in view. None while steps race by, when it would only flicker.
    pub trail: Option<&'a Trail>,
    pub reach: &'a Reach,
    pub ranking: Ranking,
    pub growth: Option<Growth>,
}

/// While a search plays, a state that has just been queued grows into place.
#[derive(Clone, Copy)]
pub struct Growth {
    /// The step, with the fraction of the way to the next.
    pub position: f64,
    /// How many steps the growing takes.
    pub steps: f64,
}

/// Applese, some part of the way through a hop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    pub hop: Hop,
    pub part: f64,
}

impl Walker {
    pub fn standing(node: Node) -> Self {
        Self { hop: Hop { from: node, to: node }, part: 0.0 }
    }
}

#[derive(Clone, Default)]
pub struct Marks<'a> {
    /// In one layer, or in all.
    pub pointed: Option<(Cell, Option<Layer>)>,
    pub selected: Option<Cell>,
    pub editing: Editing,
    /// A hint, or the state that a mistake wronged.
    pub alert: Option<Node>,
    /// Whether to cross out the cells that stop the search.
    pub stops: bool,
    /// The one search that `alert` and `stops` are true of.
    pub about: Option<Algorithm>,
    pub to_clear: &'a [Cell],
    pub walked: &'a [Node],
    /// The times between which a walk wasted time.
    pub wasted: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Default)]
pub struct Editing {
    pub region: Option<Area>,
    /// Around a line or a rectangle that is not finished.
    pub sketch: Option<Area>,
    pub fill: Option<(Cell, Tile)>,
}

impl Shown<'_> {
    /// From 0 to 1.
    pub(super) fn grown(&self, entry: Entry) -> f64 {
        self.growth.map_or(1.0, |growth| {
            let age = growth.position - f64::from(entry.queued_at());
            1.0 - (1.0 - (age / growth.steps).clamp(0.15, 1.0)).powi(2)
        })
    }

    pub(super) fn is_on_route(&self, entry: Entry) -> bool {
        let recording = self.moment.recording();
        // Two moves queued as one pass over a state, which has an entry of its own.
        let passes = |due: Entry| {
            due.kind().is_some_and(|kind| kind.has_step() && kind.has_stay())
                && recording.hops(due).any(|hop| hop.to == entry.node())
        };
        self.trail.is_some_and(|trail| {
            trail.contains(recording, entry)
                || trail.entry_from(recording, entry.time()).is_some_and(passes)
        })
    }
}

impl Pane {
    pub(super) fn shows(&self, layer: Layer) -> bool {
        self.layer.is_none_or(|own| own == layer)
    }
}

impl Scene<'_> {
    pub(super) fn puzzle(&self) -> &Puzzle {
        self.grid.puzzle()
    }

    pub(super) fn strong(&self, layer: Layer) -> Colour {
        self.palette.strong(self.puzzle(), layer)
    }

    pub(super) fn shade(&self, layer: Layer, terrace: u32) -> Colour {
        self.shading.shade(self.palette.shades(self.puzzle(), layer), self.palette.ground, terrace)
    }

    pub(super) fn is_queued(&self, pane: &Pane, entry: Entry) -> bool {
        self.groups[pane.group].search.is_some_and(|shown| !entry.left_by(shown.moment.step()))
    }

    pub(super) fn state_colour(&self, pane: &Pane, entry: Entry) -> Colour {
        if self.is_queued(pane, entry) {
            self.strong(entry.node().layer)
        } else {
            self.shade(entry.node().layer, entry.time() >> self.shading.shift())
        }
    }

    /// The colour of a tile that the search has not reached.
    pub(super) fn tile_colour(&self, pane: &Pane, tile: Tile) -> Colour {
        match (self.shading.quiet, self.is_open(pane, tile)) {
            (true, true) => self.palette.ground,
            (true, false) => self.palette.closed,
            (false, open) => self.palette.tile(self.puzzle(), tile, open),
        }
    }

    /// Whether a visit changes a tile's colour.
    pub(super) fn takes_shade(&self, tile: Tile) -> bool {
        self.shading.quiet || self.puzzle().tile(tile).look.colour.is_none()
    }

    /// A small cell has room for a time or an arrow.
    pub(super) fn has_times(&self) -> bool {
        !self.layout.is_overview() && (!self.arrows || self.layout.cell >= 32.0)
    }

    /// A cell has a band for each of its pane's layers, or one for all if they would be too thin.
    pub(super) fn band_count(&self, pane: &Pane) -> Layer {
        let layers = self.layers_in(pane).len() as Layer;
        if self.layout.has_room_for_bands(layers) { layers } else { 1 }
    }

    /// The layers that each band stands for.
    pub(super) fn bands(&self, pane: &Pane) -> impl Iterator<Item = Range<Layer>> + use<> {
        let (layers, count) = (self.layers_in(pane), self.band_count(pane));
        let each = layers.len() as Layer / count;
        (0..count).map(move |band| layers.start + band * each..layers.start + (band + 1) * each)
    }

    /// The state that stands for some layers of a cell: one in the queue, or else the earliest.
    pub(super) fn entry_in(&self, pane: &Pane, cell: Cell, layers: Range<Layer>) -> Option<Entry> {
        let moment = self.groups[pane.group].search.as_ref()?.moment;
        let entries = layers.filter_map(|layer| moment.entry(Node::new(cell, layer)));
        entries.min_by_key(|entry| (entry.left_by(moment.step()), entry.time()))
    }

    pub(super) fn layers_in(&self, pane: &Pane) -> Range<Layer> {
        pane.layer.map_or(0..self.puzzle().layers, |layer| layer..layer + 1)
    }

    /// Whether a pane's search believes that a layer may enter a tile.
    pub(super) fn admits(&self, pane: &Pane, tile: Tile, layer: Layer) -> bool {
        self.groups[pane.group].change.admits(self.puzzle(), tile, layer)
    }

    pub(super) fn is_open(&self, pane: &Pane, tile: Tile) -> bool {
        self.layers_in(pane).any(|layer| self.admits(pane, tile, layer))
    }

    pub(super) fn is_marked(&self, pane: &Pane) -> bool {
        self.marks.about.is_none_or(|about| about == self.groups[pane.group].algorithm)
    }

    /// The pane in which a group shows a layer.
    pub(super) fn pane_of(&self, group: usize, layer: Layer) -> &Pane {
        let mut panes = self.layout.panes.iter();
        panes
            .find(|pane| pane.group == group && pane.shows(layer))
            .expect("every layer is in some pane")
    }

    pub(super) fn visible_cells(&self, pane: &Pane) -> impl Iterator<Item = (Cell, Tile)> {
        let (rows, columns) = self.layout.visible(pane);
        rows.flat_map(move |row| {
            let tiles = self.grid.row(row);
            columns.clone().map(move |column| (Cell::new(row, column), tiles[usize::from(column)]))
        })
    }
}
