//! The search loop.

use super::{Better, Entry, Finish, Plan, Ranking, Recording, Replay, VisitedKey, queue::Queue};
use crate::{
    flood::Table,
    maze::Grid,
    rules::{Jumped, MAX_TIME, Move, MoveKind, Node, Rules, Spelling},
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
    queue: Queue,
    /// If visited is kept per cell, one more than the number of the entry that marked each.
    marks: Table,
    /// No entry before this one is waiting, since the queue was emptied.
    emptied: u32,
    /// Whether the plan needs [`Self::mark_taken`], and [`Self::review_queued`]. Most need neither.
    minds_taken: bool,
    minds_queued: bool,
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
            queue: Queue::new(plan.order),
            marks: Table::new(rules.size(grid), (plan.key != VisitedKey::State).into())?,
            emptied: 0,
            minds_taken: matches!(
                plan.key,
                VisitedKey::TakenCell | VisitedKey::FirstTakenCell | VisitedKey::UntilChange { .. }
            ),
            minds_queued: plan.finish == Finish::FirstQueued
                || matches!(plan.key, VisitedKey::UntilChange { on_queueing: true }),
            recording: Recording::new(rules.size(grid), rules.layers())?,
            jumped: Jumped::default(),
            goal: None,
            stopped: false,
        };
        for start in plan.change.starts(grid) {
            search.enqueue(Entry::new(start, 0, 0, MoveKind::Step, false), false)?;
        }
        search.recording.end_step();
        Ok(Self { rules, search })
    }

    /// Another program's run, which is done. Only its recording and its goal tell of that program.
    pub fn replaying(grid: &Grid, replay: &Replay) -> Result<Self, OutOfMemory> {
        let Self { rules, mut search } =
            Self::new(grid, Plan { spelling: Spelling::PLAIN, ..Plan::DIJKSTRA })?;
        search.recording = Recording::of_replay(grid, &rules, replay)?;
        search.goal = replay.goal.map(|id| search.recording.entry(id));
        search.stopped = true;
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

    /// The judge's number as it has it, right or wrong, once it is done. `None` stands for no route.
    pub fn result(&self, grid: &Grid) -> Option<u32> {
        let goal = self.goal()?;
        (self.plan().change.prints)(grid.puzzle(), goal.node(), goal.time())
    }

    /// Whether taking a state is an arrival.
    pub(super) fn arrives(&self, grid: &Grid, node: Node) -> bool {
        self.search.arrives(grid, &self.rules, node)
    }

    /// Whether a state that was taken got no further, since another was taken on its cell before.
    pub fn skips(&self, taken: Entry) -> bool {
        self.search.skips(taken)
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
        let skipped = self.minds_taken && self.mark_taken(id, from)?;
        let first_queued = self.recording.entry_count();
        if self.arrives(grid, rules, from.node()) {
            self.goal = self.goal.filter(|best| best.time() <= from.time()).or(Some(from));
            self.stopped = self.plan.finish == Finish::FirstTaken;
        } else if !skipped {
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
        if self.minds_queued {
            self.review_queued(grid, rules, first_queued);
        }
        self.recording.end_step();
        stored
    }

    #[inline(always)]
    fn is_goal(&self, grid: &Grid, rules: &Rules, node: Node) -> bool {
        match self.plan.change.stops_on {
            Some(stops_on) => stops_on(grid, node),
            None => rules.is_goal(grid, node),
        }
    }

    #[inline(always)]
    fn arrives(&self, grid: &Grid, rules: &Rules, taken: Node) -> bool {
        self.is_goal(grid, rules, taken) && self.plan.finish != Finish::FirstQueued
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
        let wanted = self.is_worth_queueing(grid, rules, next.to, time)
            || self.plan.finish == Finish::LeastOffered && self.is_goal(grid, rules, next.to);
        if wanted && stored.is_ok() {
            let (step, changes_layer) =
                (self.recording.steps(), next.to.layer != from.node().layer);
            let entry = Entry::new(next.to, time, step, next.kind, changes_layer);
            *stored = self.enqueue(entry, cost == 0);
        }
    }

    #[inline(always)]
    fn dequeue(&mut self) -> u32 {
        loop {
            let id = self.queue.pop().expect("a state is waiting");
            // A replaced entry is passed over.
            if self.recording.entry(id).is_queued() {
                return id;
            }
        }
    }

    #[inline(always)]
    fn enqueue(&mut self, entry: Entry, is_free: bool) -> Result<(), OutOfMemory> {
        let replaces = matches!(self.plan.better, Better::Replaces | Better::Needless);
        let id = self.recording.queue(entry, replaces)?;
        if matches!(self.plan.key, VisitedKey::Cell | VisitedKey::CellBeforeStep) {
            self.mark(entry.node(), id)?;
        }
        self.queue.push(&self.ranking, id, entry, is_free)
    }

    #[inline(always)]
    fn is_worth_queueing(&self, grid: &Grid, rules: &Rules, node: Node, time: u32) -> bool {
        let rival = match self.plan.key {
            VisitedKey::State => self.recording.newest_id(node),
            VisitedKey::Cell => self.marker(node),
            _ => self.rival(grid, rules, node),
        };
        let Some(id) = rival else { return true };
        self.plan.better != Better::Refused && {
            let rival = self.recording.entry(id);
            if rival.is_queued() {
                time < rival.time() || self.plan.better == Better::Needless
            } else {
                self.plan.better == Better::Joins && time < rival.time()
            }
        }
    }

    /// The entry that one of the rarer visited keys sees for a state.
    #[inline(never)]
    fn rival(&self, grid: &Grid, rules: &Rules, node: Node) -> Option<u32> {
        let recording = &self.recording;
        let own = recording.newest_id(node);
        match self.plan.key {
            VisitedKey::BothEnds => own.or(recording.newest_id(rules.across(grid, node))),
            VisitedKey::UntilChange { .. } => {
                own.filter(|&id| recording.entry(id).dropped_at().is_none())
            }
            VisitedKey::CellBeforeStep => {
                let is_earlier = |&id: &u32| recording.entry(id).queued_at() < recording.steps();
                self.marker(node).filter(is_earlier).or(own)
            }
            _ => self.marker(node).or(own),
        }
    }

    #[inline(always)]
    fn marker(&self, node: Node) -> Option<u32> {
        self.marks.get(Node::new(node.cell, 0)).checked_sub(1)
    }

    #[inline(never)]
    fn mark(&mut self, node: Node, id: u32) -> Result<(), OutOfMemory> {
        self.marks.slot(Node::new(node.cell, 0)).map(|slot| *slot = id + 1)
    }

    fn skips(&self, taken: Entry) -> bool {
        self.plan.key == VisitedKey::FirstTakenCell
            && self.marker(taken.node()).is_some_and(|id| !self.recording.entry(id).is(taken))
    }

    /// Does what the visited key does with a state that is taken, and says whether it is skipped.
    #[inline(never)]
    fn mark_taken(&mut self, id: u32, taken: Entry) -> Result<bool, OutOfMemory> {
        match self.plan.key {
            VisitedKey::TakenCell | VisitedKey::FirstTakenCell
                if self.marker(taken.node()).is_none() =>
            {
                self.mark(taken.node(), id)?;
            }
            VisitedKey::UntilChange { on_queueing: false } if taken.changes_layer() => {
                self.empty_before(self.recording.entry_count());
            }
            _ => {}
        }
        Ok(self.skips(taken))
    }

    /// Does what the plan does with the entries that a step has queued.
    #[inline(never)]
    fn review_queued(&mut self, grid: &Grid, rules: &Rules, first: u32) {
        let end = self.recording.entry_count();
        for id in first..end {
            let entry = self.recording.entry(id);
            if self.plan.finish == Finish::FirstQueued && self.is_goal(grid, rules, entry.node()) {
                (self.goal, self.stopped) = (Some(entry), true);
                return;
            }
            if self.plan.key == (VisitedKey::UntilChange { on_queueing: true })
                && entry.changes_layer()
            {
                self.empty_before(id);
                return self.recording.discard(id + 1..end);
            }
        }
    }

    fn empty_before(&mut self, id: u32) {
        self.recording.discard(self.emptied..id);
        self.emptied = id;
    }
}

/// The judge's number as a plan has it, right or wrong. `None` stands for no route.
pub async fn result_of(
    grid: &Grid,
    plan: Plan,
    progress: &Progress,
) -> Result<Option<u32>, OutOfMemory> {
    Ok(Run::complete(grid, plan, progress).await?.result(grid))
}
