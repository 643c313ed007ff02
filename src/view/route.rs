//! Routes: a line within each layer, and a link between layers at each switch.

use std::ops::Range;

use super::{Picture, Point, Scene, Shown, layout::Pane, picture::Pen, tiles};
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
/// More links than this would hide the maze, so only the latest are drawn.
const MOST_LINKS: usize = 4;

/// Whether cells are large enough for the route to be a line, and not pixels of the overview.
pub(super) fn is_a_line(scene: &Scene) -> bool {
    scene.layout.cell >= 4.0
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
    let (visible, longest) = (scene.layout.visible(pane), longest_move(scene.puzzle()));
    // Strides are odd, since the period of a winding corridor is often a power of two.
    let count = 31 * stretches_near(shown.trail, longest, &visible, 31).count();
    let has_detail = scene.layout.cell * f64::from(Trail::SPACING) > 4.0;
    let exact = is_a_line(scene) || has_detail && count <= MOST_EXACT_STRETCHES;
    let stride = if exact { 1 } else { (count / MOST_STRETCHES) | 1 };
    for (first, last) in stretches_near(shown.trail, longest, &visible, stride) {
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
            tiles::share(self.scene, self.pane, self.scene.layout.square(self.pane, cell), layer)
                .centre()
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
    let width = (scene.layout.cell * if pane.layer.is_some() { 0.17 } else { 0.11 }).max(3.5);
    let mut route = Pieces::new(scene, pane);
    if let Some(shown) = scene.groups[pane.group].search.as_ref().filter(|_| is_a_line(scene)) {
        for_each_move(scene, pane, shown, &mut |from, to| route.add(from, to));
    }
    route.add_path(scene.marks.walked);
    // A dark edge keeps the yellow apart from pale ground, in greyscale too.
    picture.line(&route.found, Pen::solid(scene.palette.link, width + 1.5));
    picture.line(&route.found, Pen::solid(scene.palette.route, width));
    let mut wasted = Pieces::new(scene, pane);
    for times in &scene.marks.wasted {
        wasted.add_path(&scene.marks.walked[times.start..=times.end]);
    }
    picture.line(&wasted.found, Pen { colour: scene.palette.alert, width, dash: width });
}

/// The arc from a switch in one pane to the same cell in another, if both ends are in view.
pub(super) fn link(scene: &Scene, group: usize, switch: Hop) -> Option<[Point; 3]> {
    let [from, to] = [switch.from, switch.to].map(|node| {
        let pane = scene.pane_of(group, node.layer);
        Some(scene.layout.square(pane, node.cell).centre())
            .filter(|&centre| pane.view.contains(centre))
    });
    let (from, to) = (from?, to?);
    let middle = from.towards(to, 0.5);
    Some([
        from,
        Point { x: middle.x - (to.y - from.y) * 0.2, y: middle.y + (to.x - from.x) * 0.2 },
        to,
    ])
}

pub(super) fn draw_links(scene: &Scene, picture: &mut Picture) {
    if scene.layout.arrangement.layers.is_none() {
        return;
    }
    let pen = Pen { colour: scene.palette.link, width: 2.0 * scene.layout.lettering, dash: 4.0 };
    for (index, group) in scene.groups.iter().enumerate() {
        let searched = group.search.iter().flat_map(|shown| {
            let (recording, tip) = (shown.moment.recording(), shown.trail.tip());
            let entries = tip.into_iter().flat_map(|tip| recording.ancestry(tip));
            entries.take(2000).flat_map(|entry| recording.hops(entry))
        });
        let walked = scene
            .marks
            .walked
            .windows(2)
            .rev()
            .flat_map(|pair| MoveKind::Step.hops(pair[0], pair[1]));
        let switches = searched.chain(walked).filter(|hop| hop.from.layer != hop.to.layer);
        for arc in switches.filter_map(|switch| link(scene, index, switch)).take(MOST_LINKS) {
            picture.curve(arc, pen);
        }
    }
}
