//! The search loop.

use super::{Entry, Plan, Recording, VisitedKey, plan::with_rules, queue::Queue};
use crate::{
    maze::Grid,
    rules::{Node, Rules},
    work::{OutOfMemory, Progress},
};

/// A search and its recording. It is handed its grid on each call, always the same one.
#[derive(Debug)]
pub struct Run {
    plan: Plan,
    queue: Queue,
    recording: Recording,
    goal: Option<Entry>,
}

impl Run {
    /// About a millisecond of work.
    pub const SLICE: u32 = 20_000;

    pub fn new(grid: &Grid, plan: Plan) -> Result<Self, OutOfMemory> {
        let start = with_rules!(plan, rules => rules.start(grid));
        let priority = plan.order.priority(0, start.cell, grid.target());
        let mut queue = Queue::new(plan.order, priority);
        let mut recording = Recording::new(grid.size(), plan.layers())?;
        queue.push(priority, recording.queue(Entry::new(start, 0, None, start.layer))?)?;
        recording.end_step();
        Ok(Self { plan, queue, recording, goal: None })
    }

    /// A run to its end.
    pub async fn complete(
        grid: &Grid,
        plan: Plan,
        progress: &Progress,
    ) -> Result<Self, OutOfMemory> {
        let mut run = Self::new(grid, plan)?;
        while !run.is_done() {
            run.advance(grid, Self::SLICE)?;
            let states = grid.size().area() * usize::from(plan.layers());
            progress.report(run.recording.steps() as usize, states).await;
        }
        Ok(run)
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        self.goal.is_some() || self.recording.waiting() == 0
    }

    /// The target's entry, once it has been taken.
    pub fn goal(&self) -> Option<Entry> {
        self.goal
    }

    /// Takes up to `steps` states. After an error the last step is incomplete: drop the run.
    pub fn advance(&mut self, grid: &Grid, steps: u32) -> Result<(), OutOfMemory> {
        with_rules!(self.plan, rules => {
            for _ in 0..steps {
                if self.is_done() {
                    break;
                }
                self.step(grid, &rules)?;
            }
        });
        Ok(())
    }

    #[inline]
    fn step(&mut self, grid: &Grid, rules: &impl Rules) -> Result<(), OutOfMemory> {
        let id = loop {
            let id = self.queue.pop().expect("an unfinished search has a state waiting");
            // A replaced entry is still in its bucket.
            if self.recording.entry(id).is_queued() {
                break id;
            }
        };
        let from = self.recording.take(id)?;
        let mut stored = Ok(());
        if rules.is_goal(grid, from.node()) {
            self.goal = Some(from);
        } else {
            let first_new = self.recording.entry_count();
            rules.moves(grid, from.node(), |next| {
                let Ok(cost) = next.cost else { return };
                let time = from.time() + cost;
                if self.is_news(next.to, time, first_new) && stored.is_ok() {
                    let entry = Entry::new(next.to, time, next.direction, from.node().layer);
                    let priority = self.plan.order.priority(time, next.to.cell, grid.target());
                    stored =
                        self.recording.queue(entry).and_then(|id| self.queue.push(priority, id));
                }
            });
        }
        self.recording.end_step();
        stored
    }

    /// Whether reaching a state at this time is worth queueing.
    #[inline]
    fn is_news(&self, node: Node, time: u32, first_new: u32) -> bool {
        let newest = |layer| self.recording.newest_id(Node::new(node.cell, layer));
        let mut on_cell = (0..self.plan.layers()).filter_map(newest);
        let rival = match self.plan.key {
            VisitedKey::State => newest(node.layer),
            VisitedKey::Cell => on_cell.next(),
            VisitedKey::CellBeforeStep => on_cell.find(|&id| id < first_new),
        };
        rival.is_none_or(|id| {
            let rival = self.recording.entry(id);
            self.plan.improves && rival.is_queued() && time < rival.time()
        })
    }
}

/// The time that a plan arrives at, right or wrong. `None` stands for -1.
pub async fn result_of(
    grid: &Grid,
    plan: Plan,
    progress: &Progress,
) -> Result<Option<u32>, OutOfMemory> {
    Ok(Run::complete(grid, plan, progress).await?.goal().map(Entry::time))
}
