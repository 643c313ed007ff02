//! Where a search lost its last chance of a better result.

use std::collections::BTreeMap;

use super::{
    course::{Course, Stride},
    events::Trace,
    follow::{Flaw, Visit, route},
};
use crate::{
    explain::{Distances, Slip, WrongStep},
    rules::Node,
    search::Timed,
    work::{OutOfMemory, finish},
};

#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub course: &'a Course,
    pub trace: &'a Trace,
    pub visits: &'a [Visit],
    /// See [`super::follow::revisits_cells`]. Other mazes count too.
    pub revisits_cells: bool,
}

impl Search<'_> {
    pub fn at_push(&self, id: usize, slip: Slip, state: Timed) -> WrongStep {
        let (step, line) = (self.visits[id].pushed, self.trace.items[id].line);
        WrongStep { step, line, slip, state, other: state }
    }

    /// At its push if it was never taken.
    pub fn at_take(&self, id: usize, slip: Slip, state: Timed) -> WrongStep {
        let found = self.at_push(id, slip, state);
        let Some(step) = self.visits[id].taken else { return found };
        WrongStep { step, line: self.trace.takes[step as usize - 1].1, ..found }
    }

    /// A time may be out for a while, in a program that pays for a cell on leaving it.
    pub fn wrong_time(&self, route: &[usize]) -> Option<WrongStep> {
        let &id = route.iter().rev().take_while(|&&id| self.visits[id].drift() != 0).last()?;
        let state = self.visits[id].shown();
        let other = Timed { time: self.visits[id].truth.time, ..state };
        Some(WrongStep { other, ..self.at_push(id, Slip::WrongTime, state) })
    }

    pub fn wrong_layer(&self, id: usize) -> Option<WrongStep> {
        let visit = &self.visits[id];
        let (Some(Flaw::Layer(layer)), Some(parent)) = (visit.flaw, visit.parent) else {
            return None;
        };
        let before = &self.visits[parent];
        // The change that it had put off never came.
        let (id, layer, held) = if before.is_late && before.claim.layer == visit.claim.layer {
            (parent, before.truth.node.layer, visit.truth.node.layer)
        } else {
            (id, layer, visit.claim.layer_in(&self.course.grid).unwrap_or(layer))
        };
        let Timed { node, time } = self.visits[id].shown();
        let [state, other] = [held, layer].map(|it| Timed { node: Node::new(node.cell, it), time });
        Some(WrongStep { other, ..self.at_push(id, Slip::WrongLayer, state) })
    }

    /// `own` is the visit that its result comes from, and the time to beat.
    pub fn loss(&self, own: Option<(usize, i64)>) -> Result<Option<WrongStep>, OutOfMemory> {
        let (grid, visits) = (&self.course.grid, self.visits);
        let distances = finish(async |progress| Distances::new(grid, progress).await)?;
        let is_of_use = |Timed { node, time }| {
            let total = distances.time_from(node).map(|left| time.saturating_add(left));
            grid.puzzle().score(total).is_some()
                && own.zip(total).is_none_or(|(own, total)| i64::from(total) < own.1)
        };
        // Of a state's visits, the one that led on, or else that was taken.
        let mut useful: BTreeMap<Node, usize> = BTreeMap::new();
        let rank = |id: usize| {
            (visits[id].truth.time, visits[id].children == 0, visits[id].taken.is_none())
        };
        for id in (0..visits.len()).filter(|&id| visits[id].is_sound && is_of_use(visits[id].truth))
        {
            let kept = useful.entry(visits[id].truth.node).or_insert(id);
            *kept = if rank(id) < rank(*kept) { id } else { *kept };
        }
        let nearest = useful.values().min_by_key(|&&id| distances.time_from(visits[id].truth.node));
        let Some(mut id) = nearest.copied() else {
            return Ok(distances.best_start().map(|node| self.missed_start(node)));
        };
        // Free moves lead to states that are no nearer.
        let best_move = |from| {
            let moves = self.course.rules.all_moves(grid, from).into_iter();
            moves.filter(|_| !self.course.is_goal(from)).find(|&next| distances.is_best(from, next))
        };
        while let Some(&next) = best_move(visits[id].truth.node).and_then(|it| useful.get(&it.to)) {
            id = next;
        }
        if let Some(found) = self.wrong_time(&route(visits, id)).filter(|_| visits[id].drift() > 0)
        {
            return Ok(Some(found));
        }
        let Timed { node, time } = visits[id].truth;
        if visits[id].taken.is_none() {
            let stop = own.map(|own| own.0).or(self.trace.takes.last().map(|take| take.0));
            let early = self.at_take(stop.unwrap_or(id), Slip::StoppedEarly, visits[id].shown());
            return Ok(Some(own.and_then(|own| self.overtaking(own.0, id)).unwrap_or(early)));
        }
        if self.course.is_goal(node) {
            return Ok(Some(self.at_take(id, Slip::WrongResult, visits[id].truth)));
        }
        let mut needed = self.course.strides(node);
        let left = |stride: &Stride| distances.time_from(stride.to).map(|left| left + stride.cost);
        needed.retain(|stride| {
            !useful.contains_key(&stride.to) && left(stride) == distances.time_from(node)
        });
        let due =
            |stride: &Stride| (Timed { node: stride.to, time: time + stride.cost }, stride.stays);
        Ok(self.refusal(id, &needed.iter().map(due).collect::<Vec<_>>()))
    }

    fn missed_start(&self, node: Node) -> WrongStep {
        let (other, first) = (Timed { node, time: 0 }, &self.visits[0]);
        let (slip, state) = if first.is_sound {
            (Slip::StartLeftOut, other)
        } else {
            (Slip::WrongStart, first.shown())
        };
        WrongStep { other, ..self.at_push(0, slip, state) }
    }

    /// Why none of some states, each with the stays on the way to it, was queued from a visit.
    fn refusal(&self, id: usize, needed: &[(Timed, u8)]) -> Option<WrongStep> {
        let (visits, from) = (self.visits, &self.visits[id]);
        let step = from.taken?;
        let earlier = || (0..visits.len()).filter(|&it| visits[it].pushed <= step && it != id);
        let is_child_on = |cell| {
            move |&it: &usize| visits[it].parent == Some(id) && visits[it].claim.cell == cell
        };
        for &(due, _) in needed {
            if let Some(found) =
                earlier().filter(is_child_on(due.node.cell)).find_map(|it| self.wrong_layer(it))
            {
                return Some(found);
            }
        }
        let is_sound_on =
            |node| move |&it: &usize| visits[it].is_sound && visits[it].truth.node == node;
        for &(due, stays) in needed {
            if let Some(rival) = earlier().find(is_sound_on(due.node)) {
                let refused =
                    self.unqueued(id, stays, Slip::BetterTimeRefused, due, visits[rival].shown());
                let parent = visits[rival].parent;
                return parent.and_then(|parent| self.overtaking(parent, id)).or(Some(refused));
            }
        }
        let was_taken_here = |&it: &usize| {
            let other = &visits[it];
            other.claim.cell == from.claim.cell && other.children > 0 && other.taken < from.taken
        };
        let &(due, stays) = needed.first()?;
        let is_per_cell = !self.revisits_cells;
        if let Some(rival) = earlier().find(was_taken_here).filter(|_| from.children == 0) {
            let is_same = visits[rival].truth.node == from.truth.node;
            if is_same || is_per_cell {
                let skipped = self.at_take(id, Slip::StateSkipped, from.shown());
                let overtaken = self.overtaking(rival, id).filter(|_| is_same);
                return overtaken.or(Some(WrongStep { other: visits[rival].shown(), ..skipped }));
            }
        }
        let is_on_cell = |&it: &usize| {
            let other = &visits[it];
            other.truth.node.cell == due.node.cell && other.is_sound && other.pushed < step
        };
        Some(match earlier().find(is_on_cell).filter(|_| is_per_cell) {
            Some(rival) => {
                self.unqueued(id, stays, Slip::CellTakenForState, due, visits[rival].shown())
            }
            None => self.unqueued(id, stays, Slip::MoveLeftOut, due, from.shown()),
        })
    }

    /// At the take of a visit, with the line that usually queues such a move.
    fn unqueued(&self, id: usize, stays: u8, slip: Slip, state: Timed, other: Timed) -> WrongStep {
        let mut lines: BTreeMap<u32, usize> = BTreeMap::new();
        for (visit, item) in self.visits.iter().zip(&self.trace.items) {
            if visit.parent.is_some() && (visit.stays > 0) == (stays > 0) {
                *lines.entry(item.line).or_default() += 1;
            }
        }
        let found = self.at_take(id, slip, state);
        let line = lines.into_iter().max_by_key(|line| line.1).map_or(found.line, |line| line.0);
        WrongStep { line, other, ..found }
    }

    /// The first take on the way to `wrong` that came while an earlier state on the way to `right` waited.
    fn overtaking(&self, wrong: usize, right: usize) -> Option<WrongStep> {
        let (visits, right) = (self.visits, route(self.visits, right));
        route(visits, wrong).into_iter().find_map(|id| {
            let step = visits[id].taken?;
            let done = right.partition_point(|&it| visits[it].taken.is_some_and(|at| at <= step));
            let waiting = right.get(done).map(|&it| &visits[it]).filter(|it| it.pushed < step)?;
            let (state, other) = (visits[id].shown(), waiting.shown());
            (other.time < state.time)
                .then(|| WrongStep { other, ..self.at_take(id, Slip::OutOfOrder, state) })
        })
    }
}
