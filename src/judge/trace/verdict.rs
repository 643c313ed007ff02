//! The first wrong step that matters.
//!
//! A wrong program goes wrong at many steps, and a right one does much that looks wrong. What matters
//! lies on the route that gave its result, or else where it lost the last route to a better one.

use std::collections::BTreeMap;

use super::{
    follow::{Flaw, Visit, route},
    loss::Search,
};
use crate::{
    explain::{Slip, WrongStep},
    maze::End,
    rules::{Node, Rules},
    search::{Timed, least_time},
    work::{OutOfMemory, finish},
};

/// A state that leads on this often, with no better time, is being taken again and again.
const MANY_TIMES: u32 = 10;

/// What is known of the run, besides its trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Right,
    /// A number, or that there is no route.
    Wrong(Option<i64>),
    Crash,
    Timeout,
    Unknown,
}

pub(super) struct Verdict {
    /// The visit that the result comes from.
    pub goal: Option<usize>,
    pub wrong_step: Option<WrongStep>,
}

/// `first_time` is what the program's own clock starts at.
pub(super) fn verdict(
    search: &Search,
    result: Outcome,
    first_time: Option<i64>,
) -> Result<Verdict, OutOfMemory> {
    let Search { course, trace, visits, .. } = *search;
    let puzzle = course.grid.puzzle();
    let best = finish(async |progress| least_time(&course.grid, progress).await)?;
    let printed = match result {
        Outcome::Right => puzzle.score(best).map(i64::from),
        Outcome::Wrong(printed) => printed,
        _ => None,
    };
    let time = printed.map(|printed| printed.saturating_sub(puzzle.output.add.into()));
    let arrival = arrival(search, time);
    let is_reversed = course.grid.end_at(visits[0].claim.cell) == Some(End::Target);
    let is_taken = arrival.is_some_and(|it| visits[it.last].taken.is_some() && it.cost.is_none());
    let wrong_step = match result {
        Outcome::Right => None,
        Outcome::Timeout => repetition(search),
        // A search from the target may be right, by rules that are not followed here.
        _ if is_reversed => None,
        Outcome::Crash => repetition(search).or_else(|| {
            let last = trace.takes.last()?.0;
            flaw(search, last).filter(|_| visits[last].flaw == Some(Flaw::OffGrid))
        }),
        // What seems to be missing may have come after the cut.
        Outcome::Unknown | Outcome::Wrong(_) if trace.is_cut => repetition(search),
        Outcome::Unknown => match repetition(search).filter(|_| !is_taken) {
            None => unknown_result(search, arrival, best)?,
            found => found,
        },
        Outcome::Wrong(_) => wrong_result(search, arrival, best, time, first_time)?,
    };
    let has_result = !trace.is_cut && matches!(result, Outcome::Unknown) || printed.is_some();
    let goal = arrival.filter(|it| it.cost.is_none() && has_result).map(|it| it.last);
    Ok(Verdict { goal, wrong_step })
}

/// A way to a target that the program found.
#[derive(Clone, Copy)]
struct Arrival {
    last: usize,
    /// Of one more move, for a program that stops on seeing the target and never queues it.
    cost: Option<u32>,
    truth: Timed,
    /// As the program has it.
    time: i64,
}

/// The one that has this time, or else the best of those that it took, or else of all.
fn arrival(search: &Search, time: Option<i64>) -> Option<Arrival> {
    let Search { course, trace, visits, .. } = *search;
    let at = |last: usize, node: Node, cost: Option<u32>| {
        let truth = Timed { node, time: visits[last].truth.time.saturating_add(cost.unwrap_or(0)) };
        Arrival { last, cost, truth, time: i64::from(truth.time) + visits[last].drift() }
    };
    let queued = (0..visits.len()).map(|id| at(id, visits[id].truth.node, None));
    let seen = trace.takes.last().into_iter().flat_map(|&(last, _)| {
        let strides = course.strides(visits[last].truth.node).into_iter().skip(1);
        strides.map(move |stride| at(last, stride.to, Some(stride.cost)))
    });
    let arrivals = queued.chain(seen).filter(|it| course.is_goal(it.truth.node));
    arrivals.filter(|it| visits[it.last].claim.is_on_grid).min_by_key(|it| {
        let visit = &visits[it.last];
        (Some(it.time) != time, it.cost.is_some(), visit.taken.is_none(), it.time, visit.flaw)
    })
}

type Found = Result<Option<WrongStep>, OutOfMemory>;

fn unknown_result(search: &Search, arrival: Option<Arrival>, best: Option<u32>) -> Found {
    let right = search.course.grid.puzzle().score(best).and(best);
    match arrival {
        Some(arrival) if Some(arrival.time) == best.map(i64::from) => Ok(None),
        // The last of the states that it took may be one that it then threw out.
        Some(arrival) if arrival.cost.is_some() && !search.visits[arrival.last].is_sound => {
            Ok(None)
        }
        Some(arrival) => match flaw(search, arrival.last) {
            None if right.is_some() => search.loss(Some((arrival.last, arrival.time))),
            found => Ok(found),
        },
        None if right.is_some() => search.loss(None),
        None => Ok(None),
    }
}

/// `time` is the one that it printed.
fn wrong_result(
    search: &Search,
    arrival: Option<Arrival>,
    best: Option<u32>,
    time: Option<i64>,
    first_time: Option<i64>,
) -> Found {
    let Search { course, trace, visits, .. } = *search;
    let add = course.grid.puzzle().output.add;
    let last = trace.takes.last().map(|take| take.0);
    let stopped_on = |id: usize| {
        let shown = i64::from(visits[id].shown().time);
        time == Some(shown) && shown > 0 && !course.is_goal(visits[id].truth.node)
    };
    let is_source = |arrival: &Arrival| Some(arrival.time) == time;
    if let Some(last) = last.filter(|&id| {
        stopped_on(id) && arrival.is_none_or(|it| !is_source(&it) && it.cost.is_some())
    }) {
        let stop = search.at_take(last, Slip::StoppedElsewhere, visits[last].shown());
        // One move short of the target, it may as well have seen it and forgotten to count the move.
        if let Some(found) = flaw(search, last).or(arrival.is_none().then_some(stop)) {
            return Ok(Some(found));
        }
    }
    // To say that there is no route, it must have taken the target to have overlooked it.
    let is_known = |it: &Arrival| {
        time.is_some()
            || (it.cost.is_none() && visits[it.last].taken.is_some() && visits[it.last].is_sound)
    };
    let Some(arrival) = arrival.filter(is_known) else {
        return Ok(match (best, last) {
            (Some(_), _) => search.loss(None)?,
            (None, last) => {
                last.map(|id| search.at_take(id, Slip::NoRouteMisprinted, visits[id].shown()))
            }
        });
    };
    if let Some(found) = flaw(search, arrival.last) {
        return Ok(Some(found));
    }
    let is_too_early = time.zip(best).is_some_and(|(time, best)| time < best.into());
    if Some(arrival.truth.time) != best && !is_too_early {
        let bound = time.map(|time| (arrival.last, time.min(arrival.time)));
        return search.loss(bound);
    }
    if let Some(first) = first_time
        .filter(|&first| first != add.into() && time == Some(arrival.time + first - i64::from(add)))
    {
        let start = route(visits, arrival.last)[0];
        let with = |time| Timed { time, ..visits[start].truth };
        let state = with(first.clamp(0, 1 << 30) as u32);
        return Ok(Some(WrongStep {
            other: with(add),
            ..search.at_push(start, Slip::WrongTime, state)
        }));
    }
    Ok(Some(search.at_take(arrival.last, Slip::WrongResult, arrival.truth)))
}

/// The first illegal move, wrong layer or wrong time on the way to a visit.
fn flaw(search: &Search, last: usize) -> Option<WrongStep> {
    let (visits, route) = (search.visits, route(search.visits, last));
    let Some(&id) = route.iter().find(|&&id| visits[id].flaw.is_some()) else {
        return search.wrong_time(&route);
    };
    let (visit, state) = (&visits[id], visits[id].shown());
    let Some(parent) = visit.parent else {
        let starts = Rules::starts(&search.course.grid);
        let nearest = starts.min_by_key(|start| start.cell.distance(state.node.cell));
        let other = nearest.map_or(state, |node| Timed { node, time: 0 });
        return Some(WrongStep { other, ..search.at_push(id, Slip::WrongStart, state) });
    };
    let from = visits[parent].shown();
    Some(search.wrong_layer(id).unwrap_or_else(|| match visit.flaw {
        Some(Flaw::OffGrid) => search.at_push(id, Slip::LeftTheMaze, from),
        _ => WrongStep { other: from, ..search.at_push(id, Slip::IllegalMove, state) },
    }))
}

/// The first needless take of a state that is taken very often, with the line that queued it.
fn repetition(search: &Search) -> Option<WrongStep> {
    // For each state: its best time, how often it led on with no better one, and the first such visit.
    let mut states: BTreeMap<Node, (u32, u32, Option<usize>)> = BTreeMap::new();
    let mut needless = 0;
    for &(id, _) in &search.trace.takes {
        let Visit { truth, parent, children, .. } = search.visits[id];
        if parent.is_none() && search.visits[id].pushed > 0 {
            (states, needless) = (BTreeMap::new(), 0);
        }
        if children > 0 {
            let (best, count, first) = states.entry(truth.node).or_insert((u32::MAX, 0, None));
            if truth.time >= *best {
                (*count, *first, needless) = (*count + 1, first.or(Some(id)), needless + 1);
            }
            *best = truth.time.min(*best);
        }
    }
    let repeated = states.values().filter(|state| state.1 >= MANY_TIMES && needless > states.len());
    let id = repeated.filter_map(|state| state.2).min()?;
    let found = search.at_push(id, Slip::Repeated, search.visits[id].shown());
    Some(WrongStep { step: search.visits[id].taken?, ..found })
}
