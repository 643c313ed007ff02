//! The search loop.

use super::{Better, Entry, Finish, Order, Plan, Ranking, Recording, VisitedKey};
use crate::{
    flood::Buckets,
    maze::Grid,
    rules::{Jumped, MAX_TIME, Move, MoveKind, Node, Rules},
    work::{OutOfMemory, Progress},
};

/// A search and its recording. It is handed its grid on each call, always the same one.
#[derive(Debug)]
pub struct Run {
    rules: Rules,
    search: Search,
}

/// All that a step changes.
#[derive(Debug)]
struct Search {
    plan: Plan,
    ranking: Ranking,
    /// The numbers of entries. A plain queue needs none: they leave in the order of their numbers.
    queue: Buckets<u32>,
    oldest: u32,
    recording: Recording,
    jumped: Jumped,
    /// The best target taken so far.
    goal: Option<Entry>,
    stopped: bool,
}

impl Run {
    /// About a millisecond of work.
    pub const SLICE: u32 = 20_000;

    pub fn new(grid: &Grid, plan: Plan) -> Result<Self, OutOfMemory> {
        let rules = Rules::new(grid, plan.spelling, &plan.change)?;
        let mut search = Search {
            plan,
            ranking: Ranking::new(plan.order, grid),
            queue: Buckets::new(),
            oldest: 0,
            recording: Recording::new(rules.size(grid), rules.layers())?,
            jumped: Jumped::default(),
            goal: None,
            stopped: false,
        };
        for start in Rules::starts(grid) {
            search.enqueue(Entry::new(start, 0, 0, MoveKind::Step, false))?;
        }
        search.recording.end_step();
        Ok(Self { rules, search })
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
            let states = grid.size().area() * usize::from(run.rules.layers());
            progress.report(run.recording().steps() as usize, states).await;
        }
        Ok(run)
    }

    pub fn plan(&self) -> &Plan {
        &self.search.plan
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn jumped(&self) -> &Jumped {
        &self.search.jumped
    }

    pub fn ranking(&self) -> Ranking {
        self.search.ranking
    }

    pub fn recording(&self) -> &Recording {
        &self.search.recording
    }

    #[inline(always)]
    pub fn is_done(&self) -> bool {
        self.search.stopped || self.search.recording.waiting() == 0
    }

    /// The entry whose time is the result, once the run is done.
    pub fn goal(&self) -> Option<Entry> {
        self.search.goal.filter(|_| self.is_done())
    }

    /// Takes up to `steps` states. After an error the last step is incomplete: drop the run.
    pub fn advance(&mut self, grid: &Grid, steps: u32) -> Result<(), OutOfMemory> {
        for _ in 0..steps {
            if self.is_done() {
                break;
            }
            self.search.step(grid, &self.rules)?;
        }
        self.search.recording.close_spans();
        Ok(())
    }
}

impl Search {
    #[inline(always)]
    fn step(&mut self, grid: &Grid, rules: &Rules) -> Result<(), OutOfMemory> {
        let id = self.dequeue();
        let from = self.recording.take(id)?;
        let mut stored = if from.time() > MAX_TIME { Err(OutOfMemory) } else { Ok(()) };
        if rules.is_goal(grid, from.node()) {
            self.goal = self.goal.filter(|best| best.time() <= from.time()).or(Some(from));
            self.stopped = self.plan.finish == Finish::FirstTaken;
        } else {
            rules.moves(
                grid,
                from.node(),
                #[inline(always)]
                |next| self.offer(grid, rules, from, next, &mut stored),
            );
            if rules.has_jumps() {
                let mut jumped = std::mem::take(&mut self.jumped);
                let mut offer = |next| self.offer(grid, rules, from, next, &mut stored);
                rules.jump(grid, from.node(), &mut jumped, &mut offer);
                self.jumped = jumped;
            }
        }
        self.recording.end_step();
        stored
    }

    #[inline(always)]
    fn offer(
        &mut self,
        grid: &Grid,
        rules: &Rules,
        from: Entry,
        next: Move,
        stored: &mut Result<(), OutOfMemory>,
    ) {
        let Ok(cost) = next.cost else { return };
        let time = from.time() + cost;
        let wanted = self.is_worth_queueing(next.to, time)
            || self.plan.finish == Finish::LeastOffered && rules.is_goal(grid, next.to);
        if wanted && stored.is_ok() {
            let (step, changes_layer) =
                (self.recording.steps(), next.to.layer != from.node().layer);
            *stored = self.enqueue(Entry::new(next.to, time, step, next.kind, changes_layer));
        }
    }

    #[inline(always)]
    fn dequeue(&mut self) -> u32 {
        loop {
            let id = if matches!(self.plan.order, Order::Oldest) {
                self.oldest += 1;
                self.oldest - 1
            } else {
                self.queue
                    .pop(matches!(self.plan.order, Order::Newest))
                    .expect("a state is waiting")
                    .1
            };
            // A replaced entry is passed over.
            if self.recording.entry(id).is_queued() {
                return id;
            }
        }
    }

    #[inline(always)]
    fn enqueue(&mut self, entry: Entry) -> Result<(), OutOfMemory> {
        let id = self.recording.queue(entry, self.plan.better == Better::Replaces)?;
        if matches!(self.plan.order, Order::Oldest) {
            return Ok(());
        }
        self.queue.push(self.ranking.priority(entry.node(), entry.time()), id)
    }

    #[inline(always)]
    fn is_worth_queueing(&self, node: Node, time: u32) -> bool {
        let rival = match self.plan.key {
            VisitedKey::State => self.recording.newest_id(node),
            _ => self.rival_on_cell(node),
        };
        let Some(id) = rival else { return true };
        self.plan.better != Better::Refused && {
            let rival = self.recording.entry(id);
            time < rival.time() && (rival.is_queued() || self.plan.better == Better::Joins)
        }
    }

    /// The earliest entry on a state's cell that the visited key sees.
    #[inline(never)]
    fn rival_on_cell(&self, node: Node) -> Option<u32> {
        let recording = &self.recording;
        let is_seen = |&id: &u32| match self.plan.key {
            VisitedKey::State | VisitedKey::Cell => true,
            VisitedKey::CellBeforeStep => recording.entry(id).queued_at() < recording.steps(),
            VisitedKey::TakenCell => !recording.entry(id).is_queued(),
        };
        let on_cell = (0..recording.layers())
            .filter_map(|layer| recording.newest_id(Node::new(node.cell, layer)));
        let seen = on_cell.filter(is_seen).min_by_key(|&id| recording.entry(id).time());
        seen.or_else(|| recording.newest_id(node))
    }
}

/// The judge's number as a plan has it, right or wrong. `None` stands for no route.
pub async fn result_of(
    grid: &Grid,
    plan: Plan,
    progress: &Progress,
) -> Result<Option<u32>, OutOfMemory> {
    Ok(grid.puzzle().score(Run::complete(grid, plan, progress).await?.goal().map(Entry::time)))
}
