//! Following a trace through its maze, to learn where each state really is, and when.
//!
//! A right program may queue a state before it has picked up the key, taken the teleport, paid for
//! the cell or even looked for a wall. So a state's truth comes from its route, and the program's
//! numbers only choose between the legal moves.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    course::{Course, Stride},
    events::Trace,
    reading::{Claim, Reading},
};
use crate::{
    maze::Cell,
    puzzle::Layer,
    rules::{Node, Rules},
    search::Timed,
};

/// Of the earlier states that could have queued one whose push was not seen, this many are tried.
const MOST_PARENTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flaw {
    /// The move leads to this other layer.
    Layer(Layer),
    Illegal,
    OffGrid,
}

/// An item of the trace. Past a flaw, its truth starts again from what the program holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub claim: Claim,
    pub truth: Timed,
    pub parent: Option<usize>,
    pub stays: u8,
    pub flaw: Option<Flaw>,
    /// Whether its whole route has no flaw.
    pub is_sound: bool,
    /// Whether it has yet to get the layer that its cell gives.
    pub is_late: bool,
    /// The steps that queued it and took it.
    pub pushed: u32,
    pub taken: Option<u32>,
    pub children: u32,
}

impl Visit {
    /// As the program has it, as far as that is known and can be drawn.
    pub fn shown(&self) -> Timed {
        let time = self.claim.time.map_or(self.truth.time, |it| it.clamp(0, 1 << 30) as u32);
        Timed { node: Node::new(self.claim.cell, self.truth.node.layer), time }
    }

    /// How much later the program has it than it is.
    pub fn drift(&self) -> i64 {
        self.claim.time.map_or(0, |time| time - i64::from(self.truth.time))
    }
}

/// One visit for each of the first `most` items.
pub(super) fn follow(course: &Course, trace: &Trace, reading: &Reading, most: usize) -> Vec<Visit> {
    let mut walk =
        Walk { course, visits: Vec::new(), reached: BTreeSet::new(), strides: BTreeMap::new() };
    let mut offers = Offers::default();
    let mut taken = vec![None; trace.items.len().min(most)];
    for (step, &(item, _)) in trace.takes.iter().enumerate().filter(|take| take.1.0 < most) {
        taken[item] = Some(step as u32 + 1);
    }
    for (item, taken) in trace.items.iter().zip(taken) {
        let claim = reading.claim(&course.grid, &trace.items[0].values, &item.values);
        let parents = match item.pushed {
            Some(0) => Vec::new(),
            Some(step) => vec![trace.takes[step as usize - 1].0],
            None => offers.parents(
                &mut walk,
                &trace.takes[..taken.map_or(0, |it| it - 1) as usize],
                claim,
            ),
        };
        let visit = Visit { taken, ..walk.likeliest(&parents, claim) };
        let pushed = visit.parent.and_then(|parent| walk.visits[parent].taken);
        if let Some(parent) = visit.parent {
            walk.visits[parent].children += 1;
        }
        walk.reached.insert(visit.truth.node);
        walk.visits.push(Visit { pushed: item.pushed.or(pushed).unwrap_or(0), ..visit });
    }
    walk.visits
}

/// From a start to a visit.
pub(super) fn route(visits: &[Visit], last: usize) -> Vec<usize> {
    let mut route: Vec<_> = std::iter::successors(Some(last), |&id| visits[id].parent).collect();
    route.reverse();
    route
}

/// Whether it goes on from a cell in two layers, which a program that marks cells seldom does.
pub(super) fn revisits_cells(visits: &[Visit]) -> bool {
    let mut firsts = BTreeMap::new();
    visits.iter().filter(|visit| visit.children > 0 && visit.stays == 0).any(|visit| {
        let first: &Visit = firsts.entry(visit.claim.cell).or_insert(visit);
        first.pushed != visit.pushed && first.truth.node.layer != visit.truth.node.layer
    })
}

struct Walk<'a> {
    course: &'a Course,
    visits: Vec<Visit>,
    reached: BTreeSet<Node>,
    strides: BTreeMap<Node, Vec<Stride>>,
}

impl Walk<'_> {
    fn strides(&mut self, from: Node) -> &[Stride] {
        // Only the last few are asked for again, and a group of jumps has many.
        if self.strides.len() > 4 * MOST_PARENTS {
            self.strides.clear();
        }
        self.strides.entry(from).or_insert_with(|| self.course.strides(from))
    }

    fn likeliest(&mut self, parents: &[usize], claim: Claim) -> Visit {
        let start = self.start(claim);
        let children: Vec<_> = parents.iter().map(|&parent| self.child(parent, claim)).collect();
        let slips =
            |child: &Visit| child.parent.is_some_and(|it| self.visits[it].drift() != child.drift());
        let rank = |child: &Visit| {
            let is_repeat = self.reached.contains(&child.truth.node);
            (child.flaw, slips(child), !child.is_sound, is_repeat, child.truth.time)
        };
        let Some(child) = children.into_iter().min_by_key(rank) else { return start };
        // Some programs search once from each start.
        let starts_again = start.is_sound
            && claim.time.map_or(child.flaw.is_some(), |time| time == 0 && child.truth.time > 0);
        if starts_again { start } else { child }
    }

    fn start(&self, claim: Claim) -> Visit {
        let grid = &self.course.grid;
        let suits = |start: &Node| {
            start.cell == claim.cell && claim.layer.is_none_or(|layer| layer == start.layer.into())
        };
        let start = Rules::starts(grid).find(suits).filter(|_| claim.is_on_grid);
        let node = start.unwrap_or(Node::new(claim.cell, claim.layer_in(grid).unwrap_or(0)));
        Visit {
            claim,
            truth: Timed { node, time: 0 },
            parent: None,
            stays: 0,
            flaw: start.is_none().then_some(Flaw::Illegal),
            is_sound: start.is_some(),
            is_late: false,
            pushed: 0,
            taken: None,
            children: 0,
        }
    }

    fn child(&mut self, parent: usize, claim: Claim) -> Visit {
        let (Course { grid, rules }, before) = (self.course, self.visits[parent]);
        let from = before.truth.node;
        let strides = self.strides(from);
        let lands = strides.iter().filter(|stride| stride.to.cell == claim.cell);
        let enters = strides
            .iter()
            .filter(|stride| stride.cost > 0 && rules.across(grid, stride.to).cell == claim.cell);
        let there: Vec<Stride> =
            lands.chain(enters).copied().filter(|_| claim.is_on_grid).collect();
        let is_claimed = |layer: Layer| claim.layer.is_none_or(|it| it == layer.into());
        let exact = there.iter().find(|stride| is_claimed(stride.to.layer));
        let step = there.iter().find(|stride| stride.stays == 0 && stride.to != from);
        let is_late = exact.is_none() && step.is_some() && is_claimed(from.layer);
        let stride = exact.or(step).copied();
        let flaw = match stride {
            _ if !claim.is_on_grid => Some(Flaw::OffGrid),
            None => Some(Flaw::Illegal),
            Some(stride) => (exact.is_none() && !is_late).then_some(Flaw::Layer(stride.to.layer)),
        };
        let node = match stride {
            Some(stride) if flaw.is_none() => stride.to,
            _ => Node::new(claim.cell, claim.layer_in(grid).unwrap_or(from.layer)),
        };
        let time = before.truth.time.saturating_add(stride.map_or(1, |stride| stride.cost));
        Visit {
            claim,
            truth: Timed { node, time },
            parent: Some(parent),
            stays: stride.map_or(0, |stride| stride.stays),
            flaw,
            is_sound: before.is_sound && flaw.is_none(),
            is_late,
            pushed: 0,
            taken: None,
            children: 0,
        }
    }
}

/// For a trace with no pushes: which of the states taken so far have a move to each state.
#[derive(Default)]
struct Offers {
    parents: BTreeMap<Node, Vec<usize>>,
    steps: usize,
}

impl Offers {
    fn parents(&mut self, walk: &mut Walk, takes: &[(usize, u32)], claim: Claim) -> Vec<usize> {
        let Course { grid, rules } = walk.course;
        for &(parent, _) in &takes[self.steps..] {
            for stride in walk.strides(walk.visits[parent].truth.node) {
                self.parents.entry(stride.to).or_default().push(parent);
            }
        }
        self.steps = takes.len();
        let on = |cell: Cell| self.parents.range(Node::new(cell, 0)..=Node::new(cell, Layer::MAX));
        let twin = rules.across(grid, Node::new(claim.cell, 0)).cell;
        let exact =
            claim.layer_in(grid).and_then(|it| self.parents.get(&Node::new(claim.cell, it)));
        let others = on(claim.cell).chain(on(twin).filter(|_| twin != claim.cell)).map(|it| it.1);
        let legal = exact.into_iter().chain(others).flat_map(|parents| parents.iter().rev());
        let mut parents: Vec<usize> = legal.copied().take(MOST_PARENTS).collect();
        if parents.is_empty() {
            let recent = takes.iter().rev().map(|take| take.0).take(MOST_PARENTS * MOST_PARENTS);
            parents
                .extend(recent.min_by_key(|&id| walk.visits[id].claim.cell.distance(claim.cell)));
        }
        parents
    }
}
