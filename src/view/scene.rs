//! Everything that a picture depends on.

use std::ops::Range;

use super::{Census, Layout, Overlay, Palette, Shading, Sign, layout::Pane};
use crate::{
    language::{Language, Words},
    maze::{Area, Cell, Grid},
    mistakes::Algorithm,
    puzzle::{By, Colour, Glyph, Layer, Puzzle, Tile},
    rules::{Change, FEW_LAYERS, Hop, Node},
    search::{Entry, Moment, Ranking, Reach, Trail},
};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub grid: &'a Grid,
    pub census: &'a Census,
    pub layout: &'a Layout,
    pub palette: &'a Palette,
    /// The number of the first row and column.
    pub count_from: u16,
    pub language: Language,
    pub shading: Shading,
    /// Whether each state points to its parent.
    pub arrows: bool,
    /// Whether it is a thumbnail, which has no glyphs at any size.
    pub small: bool,
    pub groups: &'a [Group<'a>],
    pub marks: &'a Marks<'a>,
}

/// One algorithm's panes.
pub struct Group<'a> {
    /// `None` for a program.
    pub algorithm: Option<Algorithm>,
    /// What it believes of the tiles.
    pub change: Change,
    pub search: Option<Shown<'a>>,
    pub walker: Option<Walker>,
    /// The layers so far, in the order in which they opened.
    pub reached: Vec<Layer>,
    pub opening: Option<Opening>,
    pub overlay: Overlay,
}

/// The first state of a layer, some part of the way through its arrival.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub from: Layer,
    pub to: Node,
    pub part: f64,
}

impl Opening {
    /// The part until which the new layer's doors look as they did in the old.
    pub(super) const DOORS_SWING: f64 = 0.65;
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
    /// The state that a program wronged, which is ringed on its side alone.
    pub wrong_step: Option<Node>,
    /// Whether to cross out the cells that stop the search.
    pub stops: bool,
    /// The one search that `alert` and `stops` are true of.
    pub about: Option<Algorithm>,
    pub to_clear: &'a [Cell],
    pub walked: &'a [Node],
    /// The stretches of `walked` that wasted time, by the places of their ends.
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
    /// The state that this step took. Like the route, it is left out while steps race by.
    pub(super) fn current(&self) -> Option<Node> {
        self.trail.and(self.moment.current()).map(Entry::node)
    }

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
        let (palette, look) = (self.palette, &self.puzzle().tile(tile).look);
        let own = || palette.plain(self.puzzle(), tile);
        match (self.shading.quiet, self.is_open(pane, tile)) {
            (true, true) if look.is_obstacle() => palette.ground.mix(own(), 72),
            (true, true) => palette.ground,
            (false, _) if self.stands_for_sign(tile) => own(),
            (false, open) if open || look.sign.is_none() => palette.tile(self.puzzle(), tile, open),
            _ => palette.closed,
        }
    }

    /// Whether a tile takes its sign's colour, because there is no room to draw the sign.
    fn stands_for_sign(&self, tile: Tile) -> bool {
        let look = &self.puzzle().tile(tile).look;
        let is_drawn = |_| !look.is_obstacle() && !self.census.landmarks.is_empty();
        look.sign.is_some_and(|sign| !is_drawn(sign) && (self.small || !self.layout.has_glyphs()))
    }

    /// Whether a visit changes a tile's colour.
    pub(super) fn takes_shade(&self, tile: Tile) -> bool {
        self.shading.quiet
            || self.puzzle().tile(tile).look.colour.is_none() && !self.stands_for_sign(tile)
    }

    pub(super) fn sign_in(&self, pane: &Pane, tile: Tile, layer: Layer) -> Option<Sign> {
        Sign::of(self.puzzle(), self.palette, tile, layer, self.admits(pane, tile, layer))
    }

    /// A merged pane has the signs as they are at the start.
    pub(super) fn sign(&self, pane: &Pane, tile: Tile) -> Option<Sign> {
        let (glyph, _) = self.puzzle().tile(tile).look.sign?;
        let unswung = self.groups[pane.group].opening.filter(|opening| {
            let early = opening.part < Opening::DOORS_SWING;
            early && glyph == Glyph::Door && pane.layer == Some(opening.to.layer)
        });
        let layer = unswung.map(|opening| opening.from).or(pane.layer);
        self.sign_in(pane, tile, layer.unwrap_or(self.census.layers[0]))
    }

    /// The landmarks in view.
    pub(super) fn landmarks(&self, pane: &Pane) -> impl Iterator<Item = (Cell, Sign)> {
        let (rows, columns) = self.layout.visible(pane);
        let in_view =
            move |cell: &&Cell| rows.contains(&cell.row) && columns.contains(&cell.column);
        let with_sign = |&cell: &Cell| Some((cell, self.sign(pane, self.grid.tile(cell)?)?));
        self.census.landmarks.iter().filter(in_view).filter_map(with_sign)
    }

    /// Whether layers are opened by what lies in the maze, and not chosen on the spot.
    pub(super) fn has_openings(&self) -> bool {
        self.census.layers.len() > FEW_LAYERS
            || self.puzzle().moves.iter().all(|rule| rule.by != By::Stay)
    }

    /// Whether a pane's layer is still to open in a search or a walk that is under way.
    pub(super) fn is_unreached(&self, pane: &Pane) -> bool {
        let group = &self.groups[pane.group];
        let begun = self.shading.quiet || !self.marks.walked.is_empty();
        let missing = pane.layer.is_some_and(|layer| !group.reached.contains(&layer));
        begun && missing && !group.reached.is_empty() && self.has_openings()
    }

    pub(super) fn group_name(&self, group: usize) -> &str {
        match self.groups[group].algorithm {
            Some(algorithm) => algorithm.name(self.puzzle(), self.language),
            None => Words { en: "Your program", zh: "你的程序" }.get(self.language),
        }
    }

    /// A small cell has room for a time, an arrow or the dot of a later layer.
    pub(super) fn has_times(&self, pane: &Pane) -> bool {
        let least = if self.arrows {
            32.0
        } else if self.is_crowded(pane) {
            24.0
        } else {
            0.0
        };
        !self.layout.is_overview() && self.layout.cell >= least
    }

    /// A cell has a band for each of its pane's layers, or one for all if they would be too thin.
    pub(super) fn band_count(&self, pane: &Pane) -> Layer {
        let layers = self.layers_in(pane).len() as Layer;
        if !self.is_crowded(pane) && self.layout.has_room_for_bands(layers) { layers } else { 1 }
    }

    /// The layers that each band stands for.
    pub(super) fn bands<'a>(&'a self, pane: &'a Pane) -> std::slice::Chunks<'a, Layer> {
        let layers = self.layers_in(pane);
        layers.chunks(layers.len() / usize::from(self.band_count(pane)))
    }

    /// Whether a pane merges too many layers to read them one by one.
    pub(super) fn is_crowded(&self, pane: &Pane) -> bool {
        self.layers_in(pane).len() > FEW_LAYERS
    }

    /// The state that stands for some layers of a cell: one in the queue, or else the earliest.
    /// Of many layers, it is the route's, or else the first to arrive.
    pub(super) fn entry_in(&self, pane: &Pane, cell: Cell, layers: &[Layer]) -> Option<Entry> {
        let group = &self.groups[pane.group];
        let &Shown { moment, reach, .. } = group.search.as_ref()?;
        if layers.len() > FEW_LAYERS {
            let on_route = group.overlay.at(cell).on_route;
            return (on_route.filter(|entry| entry.queued_at() <= moment.step()))
                .or_else(|| moment.entry(reach.first_of_all(moment, 0, cell)?.node()));
        }
        let entries = layers.iter().filter_map(|&layer| moment.entry(Node::new(cell, layer)));
        entries.min_by_key(|entry| (entry.left_by(moment.step()), entry.time()))
    }

    pub(super) fn layers_in<'a>(&'a self, pane: &'a Pane) -> &'a [Layer] {
        pane.layer.as_ref().map_or(&self.census.layers, std::slice::from_ref)
    }

    /// Whether a pane's search believes that a layer may enter a tile.
    pub(super) fn admits(&self, pane: &Pane, tile: Tile, layer: Layer) -> bool {
        self.groups[pane.group].change.admits(self.puzzle(), tile, layer)
    }

    /// The same for any of some layers. Only a wall is taken to stop all of many.
    pub(super) fn admits_any(&self, pane: &Pane, tile: Tile, layers: &[Layer]) -> bool {
        if layers.len() > FEW_LAYERS {
            return !self.puzzle().tile(tile).is_wall;
        }
        layers.iter().any(|&layer| self.admits(pane, tile, layer))
    }

    pub(super) fn is_open(&self, pane: &Pane, tile: Tile) -> bool {
        self.admits_any(pane, tile, self.layers_in(pane))
    }

    pub(super) fn is_marked(&self, pane: &Pane) -> bool {
        self.marks.about.is_none_or(|about| Some(about) == self.groups[pane.group].algorithm)
    }

    /// The first pane in which a group shows a layer. A mistake may reach one that has none.
    pub(super) fn pane_of(&self, group: usize, layer: Layer) -> Option<&Pane> {
        self.layout.panes.iter().find(|pane| pane.group == group && pane.shows(layer))
    }

    pub(super) fn visible_cells(&self, pane: &Pane) -> impl Iterator<Item = (Cell, Tile)> {
        let (rows, columns) = self.layout.visible(pane);
        rows.flat_map(move |row| {
            let tiles = self.grid.row(row);
            columns.clone().map(move |column| (Cell::new(row, column), tiles[usize::from(column)]))
        })
    }
}
