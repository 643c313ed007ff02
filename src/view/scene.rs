//! Everything that a picture depends on.

use std::ops::Range;

use super::{Editing, Layout, Palette, layout::Pane};
use crate::{
    language::Language,
    maze::{Cell, Grid},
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
    pub trail: &'a Trail,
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
        self.trail.contains(recording, entry)
            || self.trail.entry_from(recording, entry.time()).is_some_and(passes)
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

    pub(super) fn tint(&self, layer: Layer) -> Colour {
        self.palette.tint(self.puzzle(), layer)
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
