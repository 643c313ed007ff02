//! Routes: a line within each layer, and an arc between layers at each switch.

use std::ops::Range;

use super::{
    Picture, Point, Rect, Scene, Shown,
    arc::Arc,
    ground::share,
    layout::{Pane, Panes},
    picture::Pen,
};
use crate::{
    maze::Cell,
    puzzle::{By, Glyph, Puzzle, TileLook},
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
/// The most leaps, and the most broken obstacles, that a pane marks.
const MOST_MARKS: usize = 300;
/// From afar, a longer route is too slow to stroke.
const LONGEST_LINE: u32 = 5000;
/// The same in each of the thumbnails.
const LONGEST_THREAD: u32 = 1000;

/// Whether the route is drawn as a line, and not as pixels of the overview.
pub(super) fn is_a_line(scene: &Scene, shown: &Shown) -> bool {
    scene.layout.cell >= 4.0 || shown.trail.is_none_or(|trail| trail.length() <= LONGEST_LINE)
}

fn lies_in(pane: &Pane, hop: Hop) -> bool {
    pane.shows(hop.from.layer) && pane.shows(hop.to.layer)
}

/// A walk keeps to the rules, so it ends on a pad only by a warp.
fn walked_hops(scene: &Scene, pair: &[Node]) -> impl Iterator<Item = Hop> + use<> {
    let kind = if pair[0].cell == pair[1].cell { MoveKind::Step } else { MoveKind::Warp };
    scene.census.hops(kind, pair[0], pair[1])
}

/// Whether it passes over other cells.
pub(super) fn is_leap(Hop { from, to }: Hop) -> bool {
    from.cell.chebyshev_distance(to.cell) > 1
}

/// The most cells that one move can cover.
fn longest_move(puzzle: &Puzzle) -> u32 {
    let length =
        |&(down, across): &(i16, i16)| u32::from(down.unsigned_abs() + across.unsigned_abs());
    let longest = |by: &By| {
        if let By::Offsets(offsets) = by { offsets.iter().map(length).max() } else { None }
    };
    let jumps = puzzle.moves.iter().any(|rule| rule.by == By::Same);
    if jumps || puzzle.tiles().any(|tile| puzzle.tile(tile).warps) {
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

/// Calls `visit` with each move of the route that may be in view in a pane, and whether it leaps.
pub(super) fn for_each_move(
    scene: &Scene,
    pane: &Pane,
    shown: &Shown,
    visit: &mut dyn FnMut(Node, Node, bool),
) {
    let Some(trail) = shown.trail else { return };
    let keeps_rules = scene.groups[pane.group].algorithm.is_some();
    let longest = if keeps_rules { longest_move(scene.puzzle()) } else { u16::MAX.into() };
    let visible = scene.layout.visible(pane);
    // Strides are odd, since the period of a winding corridor is often a power of two.
    let count = 31 * stretches_near(trail, longest, &visible, 31).count();
    let has_detail = scene.layout.cell >= if is_a_line(scene, shown) { 1.0 } else { 0.25 };
    let exact = scene.layout.cell >= 4.0 || has_detail && count <= MOST_EXACT_STRETCHES;
    let stride = if exact { 1 } else { (count / MOST_STRETCHES) | 1 };
    for (first, last) in stretches_near(trail, longest, &visible, stride) {
        if exact {
            let recording = shown.moment.recording();
            let entries = recording.ancestry(last).take_while(|entry| !entry.is(first));
            for hop in entries
                .flat_map(|entry| scene.census.hops_to(recording, entry))
                .filter(|&hop| lies_in(pane, hop))
            {
                visit(hop.to, hop.from, is_leap(hop));
            }
        } else if pane.shows(last.node().layer) {
            let (to, from) = (first.node(), last.node());
            visit(from, to, from.cell.distance(to.cell) > 2 * (Trail::SPACING + 2));
        }
    }
}

/// Straight pieces, with each run in one direction joined into one.
struct Pieces<'a> {
    scene: &'a Scene<'a>,
    pane: &'a Pane,
    found: Vec<[Point; 2]>,
    leaps: Vec<Arc>,
    /// The obstacles that it gets through.
    forced: Vec<Cell>,
}

impl<'a> Pieces<'a> {
    fn new(scene: &'a Scene<'a>, pane: &'a Pane) -> Self {
        Self { scene, pane, found: Vec::new(), leaps: Vec::new(), forced: Vec::new() }
    }

    fn add(&mut self, from: Node, to: Node, leaps: bool) {
        let scene = self.scene;
        for cell in [from.cell, to.cell] {
            let look = scene.grid.tile(cell).map(|tile| &scene.puzzle().tile(tile).look);
            if look.is_some_and(TileLook::is_obstacle) && self.forced.last() != Some(&cell) {
                self.forced.push(cell);
            }
        }
        let [from, to] = [from, to].map(|Node { cell, layer }| {
            // In a merged pane each layer has its own band, and a switch goes from one to the other.
            share(self.scene, self.pane, self.scene.layout.square(self.pane, cell), layer).centre()
        });
        if leaps {
            return self.leaps.push(Arc::over(from, to));
        }
        let goes_on = |[start, end]: &[Point; 2]| {
            *end == from && start.distance(to) > start.distance(from) + from.distance(to) - 0.01
        };
        match self.found.last_mut() {
            Some(last) if goes_on(last) => last[1] = to,
            _ => self.found.push([from, to]),
        }
    }

    fn add_path(&mut self, path: &[Node]) {
        let scene = self.scene;
        for hop in path.windows(2).flat_map(|pair| walked_hops(scene, pair)) {
            if lies_in(self.pane, hop) {
                self.add(hop.from, hop.to, is_leap(hop));
            }
        }
    }
}

fn pieces<'a>(scene: &'a Scene, pane: &'a Pane) -> Pieces<'a> {
    let mut route = Pieces::new(scene, pane);
    let longest = if scene.small { LONGEST_THREAD } else { u32::MAX };
    let search = scene.groups[pane.group].search.as_ref();
    let search = search.filter(|shown| shown.trail.is_some_and(|trail| trail.length() <= longest));
    if let Some(shown) = search.filter(|shown| is_a_line(scene, shown)) {
        for_each_move(scene, pane, shown, &mut |from, to, leaps| route.add(from, to, leaps));
    }
    route.add_path(scene.marks.walked);
    route
}

/// The route in a thumbnail.
pub(super) fn draw_thread(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let route = pieces(scene, pane);
    picture.line(&route.found, Pen::solid(scene.palette.on_route, 2.6));
    picture.line(&route.found, Pen::solid(scene.palette.route, 1.6));
}

pub(super) fn draw_line(scene: &Scene, pane: &Pane, picture: &mut Picture) {
    let (palette, side) = (scene.palette, scene.layout.cell);
    let width = (side * if pane.layer.is_some() { 0.14 } else { 0.1 }).max(2.5);
    let route = pieces(scene, pane);
    for &cell in route.forced.iter().filter(|_| route.forced.len() <= MOST_MARKS) {
        let burst = (side * 0.92).max(11.0);
        let square = Rect::around(scene.layout.square(pane, cell).centre(), burst, burst);
        picture.glyph(Glyph::Burst, square.inset(-1.5 - burst * 0.02), palette.on_route);
        picture.glyph(Glyph::Burst, square, palette.route);
    }
    // A dark edge keeps the yellow apart from every shade, in greyscale too.
    picture.line(&route.found, Pen::solid(scene.palette.on_route, width + 2.0));
    picture.line(&route.found, Pen::solid(scene.palette.route, width));
    let dot = (width * 0.7).clamp(2.5, 6.0);
    for arc in route.leaps.iter().take(MOST_MARKS) {
        picture.curve(arc.0, Pen { colour: palette.on_route, width: dot + 2.0, dash: dot * 2.2 });
        picture.curve(arc.0, Pen { colour: palette.route, width: dot, dash: dot * 2.2 });
    }
    let mut wasted = Pieces::new(scene, pane);
    for stretch in &scene.marks.wasted {
        wasted.add_path(&scene.marks.walked[stretch.start..=stretch.end]);
    }
    picture.line(&wasted.found, Pen { colour: scene.palette.alert, width, dash: width });
}

/// From a switch in one pane to the same cell in another. `None` unless both ends are in view.
pub(super) fn switch_arc(scene: &Scene, group: usize, switch: Hop) -> Option<Arc> {
    let [from, to] = [switch.from, switch.to].map(|node| {
        let pane = scene.pane_of(group, node.layer)?;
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
    Some(Arc([from, bend, to]))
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
            entries
                .take(LONGEST_LINE as usize)
                .flat_map(|entry| scene.census.hops_to(recording, entry))
        });
        let walked = scene.marks.walked.windows(2).rev();
        let walked = walked.flat_map(|pair| walked_hops(scene, pair));
        let switches = searched.chain(walked).filter(|hop| hop.from.layer != hop.to.layer);
        // An opening has an arc of its own.
        let switches = switches.filter(|hop| group.opening.is_none_or(|it| it.to != hop.to));
        let in_view = switches.filter_map(|switch| switch_arc(scene, index, switch));
        for (number, arc) in in_view.take(MOST_SWITCHES).enumerate() {
            if matches!(layout.arrangement.panes, Panes::Apart(..)) && number < MOST_ARCS {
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
