//! The step at which a mistake first does harm.
//!
//! A mistake goes wrong at many steps, mostly harmlessly. The one that matters lies on the route
//! that it returns, if that is too short to be legal, and otherwise on the right route.

use serde::Serialize;

use crate::{
    maze::Grid,
    rules::{Change, Node, Rules},
    search::{Entry, Outcome, Plan, Run, least_time},
    work::{OutOfMemory, Progress},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    /// It refused a better time than the one that it had.
    BetterTimeRefused,
    /// It refused a state because another layer had been on the cell.
    OtherElementRefused,
    /// It refused, or never offered, a legal move.
    LegalMoveRefused,
    /// It took the target while a state that leads there sooner was waiting.
    TargetTakenEarly,
    /// It took the target and went on.
    TargetIgnored,
    /// It paid too little for a move.
    SwitchTooCheap,
    ClosedCellEntered,
    /// It walked off the maze.
    EdgeCrossed,
    /// It never queued the start of the right route.
    StartLeftOut,
    /// It threw away a state that was waiting with the right time.
    Dropped,
    /// It makes a stay only just before a step, which no shortest route can do with.
    StayLeftOut,
    /// It searches another maze than the input's. No step is at fault.
    Misread,
    /// It makes a wrong result of the state that it stopped on.
    Misprinted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fault {
    pub step: u32,
    pub kind: FaultKind,
    /// The state that was wronged, or wrongly let in.
    pub node: Node,
    /// Its time on the route in question.
    pub time: u32,
}

/// `None` if the plan gives the right answer on this maze.
pub async fn find_fault(
    grid: &Grid,
    plan: Plan,
    progress: &Progress,
) -> Result<Option<Fault>, OutOfMemory> {
    let least = least_time(grid, progress).await?;
    let wrong = Run::complete(grid, plan, progress).await?;
    if wrong.result(grid) == grid.puzzle().score(least) {
        return Ok(None);
    }
    let at =
        |step, kind, entry: Entry| Fault { step, kind, node: entry.node(), time: entry.time() };
    let at_first = |kind| Some(Fault { step: 0, kind, node: Node::new(grid.start(), 0), time: 0 });
    if plan.change.reshaped {
        return Ok(at_first(FaultKind::Misread));
    }
    if let Some(goal) = wrong.goal()
        && (Some(goal.time()) == least
            || wrong.result(grid) != grid.puzzle().score(Some(goal.time())))
    {
        return Ok(Some(at(wrong.recording().steps(), FaultKind::Misprinted, goal)));
    }
    let time = |run: &Run| run.goal().map_or(u32::MAX, Entry::time);
    if time(&wrong) < least.unwrap_or(u32::MAX) {
        let rules = Rules::new(grid, plan.spelling, &Change::NONE)?;
        return Ok(first_illegal_move(grid, &rules, &wrong, progress).await);
    }
    // Written the same way, so that each move of the right route is one that the plan has too.
    let change = if plan.change.backwards { Change::BACKWARDS } else { Change::NONE };
    let right = Plan { spelling: plan.spelling, change, ..Plan::DIJKSTRA };
    let right = Run::complete(grid, right, progress).await?;
    if Some(time(&right)) != least {
        return Ok(at_first(FaultKind::StayLeftOut));
    }
    let loss = first_loss(grid, &right, &wrong, progress).await;
    Ok(loss.map(|(step, kind, due)| at(step, kind, due)))
}

/// The earliest entry on a run's route for which `test` holds.
async fn first_on_route(
    run: &Run,
    progress: &Progress,
    test: impl Fn(Entry) -> bool,
) -> Option<Entry> {
    let goal = run.goal()?;
    let mut first = None;
    for (done, entry) in run.recording().ancestry(goal).enumerate() {
        first = if test(entry) { Some(entry) } else { first };
        if done % Run::SLICE as usize == 0 {
            progress.report(done, run.recording().steps() as usize).await;
        }
    }
    first
}

async fn first_illegal_move(
    grid: &Grid,
    rules: &Rules,
    wrong: &Run,
    progress: &Progress,
) -> Option<Fault> {
    let recording = wrong.recording();
    let illegality = |entry: Entry| {
        let node = entry.node();
        let Some(parent) = recording.parent(entry) else {
            return grid.is_wall(node.cell).then_some(FaultKind::ClosedCellEntered);
        };
        if !grid.size().contains(node.cell) {
            return Some(FaultKind::EdgeCrossed);
        }
        let legal = rules.all_moves(grid, parent.node()).into_iter().filter(|next| next.to == node);
        match legal.filter_map(|next| next.cost.ok()).min() {
            None => Some(FaultKind::ClosedCellEntered),
            Some(cost) => {
                (entry.time() < parent.time() + cost).then_some(FaultKind::SwitchTooCheap)
            }
        }
    };
    let entry = first_on_route(wrong, progress, |entry| illegality(entry).is_some()).await?;
    let (step, kind) = (entry.queued_at(), illegality(entry)?);
    Some(Fault { step, kind, node: entry.node(), time: entry.time() })
}

/// The step and the way in which it loses the right route, and the entry of that route.
async fn first_loss(
    grid: &Grid,
    right: &Run,
    wrong: &Run,
    progress: &Progress,
) -> Option<(u32, FaultKind, Entry)> {
    let recording = wrong.recording();
    let in_time =
        |due: Entry| recording.entries_of(due.node()).find(|got| got.time() <= due.time());
    let taken_at = |due: Entry| in_time(due).filter(|&got| !wrong.skips(got))?.taken_at();
    let missed = first_on_route(right, progress, |due| taken_at(due).is_none()).await;
    let due = missed.or(right.goal())?;
    let (step, kind) = if let Some(got) = in_time(due) {
        match (got.taken_at(), got.dropped_at()) {
            (Some(step), _) if wrong.skips(got) => (step, FaultKind::OtherElementRefused),
            (Some(step), _) => (step, FaultKind::TargetIgnored),
            (_, Some(step)) => (step, FaultKind::Dropped),
            _ => (recording.steps(), FaultKind::TargetTakenEarly),
        }
    } else if let Some(parent) = right.recording().parent(due) {
        let step = taken_at(parent)?;
        let offers = wrong.report(grid, step)?.neighbours.into_iter();
        let offers = offers.filter(|next| next.to == due.node());
        let kind = match offers.min_by_key(|next| next.time.unwrap_or(u32::MAX)) {
            Some(next) if next.rival.is_some() => FaultKind::OtherElementRefused,
            Some(next) if matches!(next.outcome, Outcome::Visited | Outcome::AlreadyQueued) => {
                FaultKind::BetterTimeRefused
            }
            _ => FaultKind::LegalMoveRefused,
        };
        (step, kind)
    } else {
        (0, FaultKind::StartLeftOut)
    };
    Some((step, kind, due))
}
