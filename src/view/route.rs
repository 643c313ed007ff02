//! Routes: a line within each layer, and an arc between layers at each switch.

use std::ops::Range;

use super::{Picture, Point, Scene, Shown, ground::share, layout::Pane, picture::Pen};
use crate::{
    maze::Cell,
    puzzle::{By, Puzzle},
    rules::{Hop, MoveKind, Node},
    search::{Entry, Trail},
};

/// With more stretches in view than this, each is drawn straight. They are then a few pixels long.
const MOST_EXACT_STRETCHES: usize = 2500;
/// With more than this, a sample is drawn. The route then covers most of the view anyway.
const MOST_STRETCHES: usize = 8000;
/// More arcs than this would hide the maze, so earlier switches only have their ends marked.
const MOST_ARCS: usize = 6;
const MOST_SWITCHES: usize = 60;
/// From afar, a longer route is too slow to stroke.
const LONGEST_LINE: u32 = 5000;

/// Whether the route is drawn as a line, and not as pixels of the overview.
pub(super) fn is_a_line(scene: &Scene, shown: &Shown) -> bool {
    scene.layout.cell >= 4.0 || shown.trail.is_none_or(|trail| trail.length() <= LONGEST_LINE)
}

fn lies_in(pane: &Pane, hop: Hop) -> bool {
    pane.shows(hop.from.layer) && pane.shows(hop.to.layer)
}

/// The most cells that one move can cover.
fn longest_move(puzzle: &Puzzle) -> u32 {
    let length =
        |&(down, across): &(i16, i16)| u32::from(down.unsigned_abs() + across.unsigned_abs());
    let longest = |by: &By| {
        if let By::Offsets(offsets) = by { offsets.iter().map(length).max() } else { None }
    };
    if puzzle.tiles().any(|tile| puzzle.tile(tile).warps) {
        return u16::MAX.into();
    }
    puzzle.moves.iter().filter_map(|rule| longest(&rule.by)).max().unwrap_or(1)
}

/// One in `stride` of the stretches that may touch these rows and columns.
fn stretches_near(
    trail: &Trail,
    longest_move: u32,
    (rows, columns): &(Range<u16>, Range<u16>),
    stride: usize,
) -> impl Iterator<Item = (Entry, Entry)> {
    let outside = |line: u16, lines: &Range<u16>| {
        u32::from(lines.start.saturating_sub(line).max(line.saturating_sub(lines.end)))
    };
    let mut index = 0;
    std::iter::from_fn(move || {
        loop {
            let stretch = trail.stretch(index)?;
            let Cell { row, column } = stretch.0.node().cell;
            // A stretch that is far from the view cannot be followed soon by one inside it.
            let away = (outside(row, rows) + outside(column, columns))
                / ((Trail::SPACING + 2) * longest_move);
            index += (away as usize).div_ceil(stride).max(1) * stride;
            if away == 0 {
                return Some(stretch);
            }
        }
    })
}

/// Calls `visit` with each move of the route that may be in view in a pane.
pub(super) fn for_each_move(
    scene: &Scene,
    pane: &Pane,
    shown: &Shown,
    visit: &mut dyn FnMut(Node, Node),
) {
    let Some(trail) = shown.trail else { return };
    let (visible, longest) = (scene.layout.visible(pane), longest_move(scene.puzzle()));
    // Strides are odd, since the period of a winding corridor is often a power of two.
    let count = 31 * stretches_near(trail, longest, &visible, 31).count();
    let has_detail = scene.layout.cell >= if is_a_line(scene, shown) { 1.0 } else { 0.25 };
    let exact = scene.layout.cell >= 4.0 || has_detail && count <= MOST_EXACT_STRETCHES;
    let stride = if exact { 1 } else { (count / MOST_STRETCHES) | 1 };
    for (first, last) in stretches_near(trail, longest, &visible, stride) {
        if exact {
            let recording = shown.moment.recording();
            let entries = recording.ancestry(last).take_while(|entry| !entry.is(first));
            for hop in
                entries.flat_map(|entry| recording.hops(entry)).filter(|&hop| lies_in(pane, hop))
            {
                visit(hop.to, hop.from);
            }
        } else if pane.shows(last.node().layer) {
            visit(last.node(), first.node());
        }
    }
}

/// Straight pieces, with each run in one direction joined into one.
struct Pieces<'a> {
    scene: &'a Scene<'a>,
    pane: &'a Pane,
    found: Vec<[Point; 2]>,
}

impl<'a> Pieces<'a> {
    fn new(scene: &'a Scene<'a>, pane: &'a Pane) -> Self {
        Self { scene, pane, found: Vec::new() }
    }

    fn add(&mut self, from: Node, to: Node) {
        let [from, to] = [from, to].map(|Node { cell, layer }| {
            // In a merged pane each layer has its own band, and a switch goes from one to the other.
            share(self.scene, self.pane, self.scene.layout.square(self.pane, cell), layer).centre()
        });
        let goes_on = |[start, end]: &[Point; 2]| {
            *end == from && start.distance(to) > start.distance(from) + from.distance(to) - 0.01
        };
        match self.found.last_mut() {
            Some(last) if goes_on(last) => last[1] = to,
            _ => self.found.push([from, to]),
        }
    }

    fn add_path(&mut self, path: &[Node]) {
        for hop in path.windows(2).flat_map(|pair| MoveKind::Step.hops(pair[0], pair[1])) {
            if lies_in(self.pane, hop) {
                self.add(hop.from, hop.to);
            }
        }
    }
}

pub(super) fn draw_line(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let width = (scene.layout.cell * if pane.layer.is_some() { 0.14 } else { 0.1 }).max(2.5);
    let mut route = Pieces::new(scene, pane);
    let search = scene.groups[pane.group].search.as_ref();
    if let Some(shown) = search.filter(|shown| is_a_line(scene, shown)) {
        for_each_move(scene, pane, shown, &mut |from, to| route.add(from, to));
    }
    route.add_path(scene.marks.walked);
    // A dark edge keeps the yellow apart from every shade, in greyscale too.
    picture.line(&route.found, Pen::solid(scene.palette.on_route, width + 2.0));
    picture.line(&route.found, Pen::solid(scene.palette.route, width));
    let mut wasted = Pieces::new(scene, pane);
    for times in &scene.marks.wasted {
        wasted.add_path(&scene.marks.walked[times.start..=times.end]);
    }
    picture.line(&wasted.found, Pen { colour: scene.palette.alert, width, dash: width });
}

/// From a switch in one pane to the same cell in another: its two ends, and between them its bend.
#[derive(Clone, Copy)]
pub(super) struct Arc([Point; 3]);

impl Arc {
    /// `None` unless both ends are in view.
    pub fn of(scene: &Scene, group: usize, switch: Hop) -> Option<Self> {
        let [from, to] = [switch.from, switch.to].map(|node| {
            let pane = scene.pane_of(group, node.layer);
            let centre = scene.layout.square(pane, node.cell).centre();
            pane.view.contains(centre).then_some((centre, pane.view))
        });
        let ((from, view), (to, _)) = (from?, to?);
        // It bows towards the middle of the panes, and so keeps clear of the labels around them.
        let bow = |at: f64, middle: f64, room: f64| {
            (from.distance(to) * 0.25).min(room * 0.5).copysign(middle - at)
        };
        let mut bend = from.towards(to, 0.5);
        if (from.y - to.y).abs() < 1.0 {
            bend.y += bow(from.y, view.centre().y, view.height);
        } else {
            bend.x += bow(from.x, view.centre().x, view.width);
        }
        Some(Self([from, bend, to]))
    }

    /// The point some part of the way along.
    pub fn at(self, part: f64) -> Point {
        let [from, bend, to] = self.0;
        from.towards(bend, part).towards(bend.towards(to, part), part)
    }

    pub fn passes(self, point: Point, within: f64) -> bool {
        let [from, _, to] = self.0;
        let along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
        self.at((along / from.distance(to).powi(2)).clamp(0.0, 1.0)).distance(point) < within
    }
}

/// Marks both ends of each switch on a route, and returns the arcs that join them.
pub(super) fn draw_switches(scene: &Scene, picture: &mut Picture) -> Vec<Arc> {
    let (layout, palette, mut arcs) = (scene.layout, scene.palette, Vec::new());
    let width = (layout.cell * 0.04).clamp(1.25, 2.5);
    let diameter = (layout.cell * 0.26).max(6.0);
    for (index, group) in scene.groups.iter().enumerate() {
        let searched = group.search.iter().flat_map(|shown| {
            let (recording, tip) = (shown.moment.recording(), shown.trail.and_then(Trail::tip));
            let entries = tip.into_iter().flat_map(|tip| recording.ancestry(tip));
            entries.take(LONGEST_LINE as usize).flat_map(|entry| recording.hops(entry))
        });
        let walked = scene.marks.walked.windows(2).rev();
        let walked = walked.flat_map(|pair| MoveKind::Step.hops(pair[0], pair[1]));
        let switches = searched.chain(walked).filter(|hop| hop.from.layer != hop.to.layer);
        let in_view = switches.filter_map(|switch| Arc::of(scene, index, switch));
        for (number, arc) in in_view.take(MOST_SWITCHES).enumerate() {
            if layout.arrangement.layers.is_some() && number < MOST_ARCS {
                picture.curve(arc.0, Pen { colour: palette.ink, width, dash: width * 2.6 });
                arcs.push(arc);
            }
            for end in [arc.0[0], arc.0[2]] {
                picture.disc(end, diameter + 2.0, palette.on_route);
                picture.disc(end, diameter, palette.route);
            }
        }
    }
    arcs
}
