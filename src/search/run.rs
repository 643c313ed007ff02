//! The search loop.

use super::{Entry, Plan, Recording, VisitedKey, plan::with_rules, queue::Queue};
use crate::{
    maze::{Cell, Grid},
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
        let queue = Queue::new(plan.order, priority);
        let recording = Recording::new(grid.size(), plan.layers())?;
        let mut run = Self { plan, queue, recording, goal: None };
        run.enqueue(Entry::new(start, 0, None, start.layer), grid.target())?;
        run.recording.end_step();
        Ok(run)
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

    #[inline(always)]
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
        self.recording.close_blocks();
        Ok(())
    }

    #[inline(always)]
    fn step(&mut self, grid: &Grid, rules: &impl Rules) -> Result<(), OutOfMemory> {
        let id = loop {
            let id = self.queue.pop();
            // A replaced entry is still in the queue.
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
            rules.moves(
                grid,
                from.node(),
                #[inline(always)]
                |next| {
                    let Ok(cost) = next.cost else { return };
                    let time = from.time() + cost;
                    if self.is_news(next.to, time, first_new) && stored.is_ok() {
                        let entry = Entry::new(next.to, time, next.direction, from.node().layer);
                        stored = self.enqueue(entry, grid.target());
                    }
                },
            );
        }
        self.recording.end_step();
        stored
    }

    // One copy for all rules and moves keeps the download small.
    #[inline(never)]
    fn enqueue(&mut self, entry: Entry, target: Cell) -> Result<(), OutOfMemory> {
        let priority = self.plan.order.priority(entry.time(), entry.node().cell, target);
        self.queue.push(priority, self.recording.queue(entry)?)
    }

    /// Whether reaching a state at this time is worth queueing.
    #[inline(always)]
    fn is_news(&self, node: Node, time: u32, first_new: u32) -> bool {
        let rival = match self.plan.key {
            VisitedKey::State => self.recording.newest_id(node),
            VisitedKey::Cell => self.first_on(node.cell, u32::MAX),
            VisitedKey::CellBeforeStep => self.first_on(node.cell, first_new),
        };
        let Some(id) = rival else { return true };
        self.plan.improves && {
            let rival = self.recording.entry(id);
            rival.is_queued() && time < rival.time()
        }
    }

    /// The entry of the first layer that has one on a cell, among those numbered below `limit`.
    #[inline(never)]
    fn first_on(&self, cell: Cell, limit: u32) -> Option<u32> {
        let newest = |layer| self.recording.newest_id(Node::new(cell, layer));
        (0..self.plan.layers()).filter_map(newest).find(|&id| id < limit)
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
