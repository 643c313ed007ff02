//! The step at which a mistake first does harm.
//!
//! A mistake goes wrong at many steps, mostly harmlessly. The one that matters lies on the route
//! that it returns, if that is too short to be legal, and otherwise on the right route.

use serde::Serialize;

use crate::{
    maze::Grid,
    rules::{Change, Node, Rules},
    search::{Entry, Outcome, Plan, Run},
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
    // Spelt the same way, so that each move of the right route is one that the plan has too.
    let right = Plan { spelling: plan.spelling, ..Plan::DIJKSTRA };
    let right = Run::complete(grid, right, progress).await?;
    let wrong = Run::complete(grid, plan, progress).await?;
    let time = |run: &Run| run.goal().map_or(u32::MAX, Entry::time);
    Ok(match time(&wrong).cmp(&time(&right)) {
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Less => {
            let rules = Rules::new(grid, plan.spelling, &Change::NONE)?;
            first_illegal_move(grid, &rules, &wrong, progress).await
        }
        std::cmp::Ordering::Greater => first_loss(grid, &right, &wrong, progress).await,
    })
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
        let (node, parent) = (entry.node(), recording.parent(entry)?);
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

async fn first_loss(grid: &Grid, right: &Run, wrong: &Run, progress: &Progress) -> Option<Fault> {
    let recording = wrong.recording();
    let in_time = |due: Entry| recording.newest(due.node()).filter(|got| got.time() <= due.time());
    let taken_at = |due: Entry| in_time(due).and_then(Entry::taken_at);
    let missed = first_on_route(right, progress, |due| taken_at(due).is_none()).await;
    let due = missed.or(right.goal())?;
    let fault = |step, kind| Some(Fault { step, kind, node: due.node(), time: due.time() });
    if let Some(step) = taken_at(due) {
        return fault(step, FaultKind::TargetIgnored);
    }
    let step = taken_at(right.recording().parent(due)?)?;
    let report = wrong.report(grid, step)?;
    let offered = report.neighbours.iter().find(|next| next.to == due.node())?;
    match offered.outcome {
        _ if in_time(due).is_some() => fault(recording.steps(), FaultKind::TargetTakenEarly),
        _ if offered.rival.is_some() => fault(step, FaultKind::OtherElementRefused),
        Outcome::Visited | Outcome::AlreadyQueued => fault(step, FaultKind::BetterTimeRefused),
        _ => fault(step, FaultKind::LegalMoveRefused),
    }
}
