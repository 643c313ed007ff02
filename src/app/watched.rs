//! One search on the stage, with what is kept about the step in view.

use super::{command::Landmark, program::Program, waves::Waves};
use crate::{
    language::Language,
    maze::{Cell, End, Grid},
    mistakes::{Algorithm, CodeLine, Form, Listing},
    rules::{FEW_LAYERS, Hop, MoveKind, Node},
    search::{Entry, Moment, Reach, Run, Trail},
    view::{Census, Walker},
    work::OutOfMemory,
};

const QUEUE_HEAD: usize = 14;
const FEW_SWITCHES: u32 = 6;
/// A queue that takes more reads than this to list is listed only once the step rests.
const CHEAP_QUEUE: usize = 200_000;

pub(super) struct Watched {
    /// `None` for a program's run.
    pub form: Option<Form>,
    /// Whether it finds a shortest route in every maze of its puzzle.
    pub is_shortest: bool,
    pub run: Run,
    pub reach: Reach,
    pub waves: Waves,
    /// To the target, once the run is done.
    pub route: Trail,
    /// To the state in view.
    pub trail: Trail,
    /// The head of the queue, and the step that it belongs to.
    head: Option<(u32, Vec<Entry>)>,
}

impl Watched {
    pub fn new(grid: &Grid, form: Form) -> Result<Self, OutOfMemory> {
        let run = Run::new(grid, form.plan(grid.puzzle()))?;
        Self::of(grid, Some(form), run)
    }

    pub fn of_program(grid: &Grid, program: &Program) -> Result<Self, OutOfMemory> {
        let mut watched = Self::of(grid, None, Run::replaying(grid, &program.replay)?)?;
        // Without a goal it is settled already, and would get no slice.
        watched.work(grid)?;
        Ok(watched)
    }

    fn of(grid: &Grid, form: Option<Form>, run: Run) -> Result<Self, OutOfMemory> {
        let mut reach = Reach::new(grid.size(), grid.puzzle().layers);
        reach.follow(run.recording())?;
        let (waves, route, trail) = Default::default();
        let is_shortest = form.is_some_and(|form| form.algorithm.is_shortest_in(grid.puzzle()));
        Ok(Self { form, is_shortest, run, reach, waves, route, trail, head: None })
    }

    pub fn algorithm(&self) -> Option<Algorithm> {
        self.form.map(|form| form.algorithm)
    }

    pub fn steps(&self) -> u32 {
        self.run.recording().steps()
    }

    pub fn is_settled(&self) -> bool {
        self.run.is_done() && self.run.goal().is_some() == self.route.tip().is_some()
    }

    pub fn work(&mut self, grid: &Grid) -> Result<(), OutOfMemory> {
        self.run.advance(grid, Run::SLICE)?;
        self.reach.follow(self.run.recording())?;
        self.waves.follow(self.run.recording());
        if self.run.is_done() && self.route.follow(self.run.recording(), self.run.goal()) {
            // Every other route shares much of this one.
            self.trail = self.route.clone();
        }
        Ok(())
    }

    pub fn at(&self, step: u32) -> Moment<'_> {
        self.run.recording().at(step)
    }

    /// The latest time taken up to and with a step.
    pub fn latest(&self, step: u32) -> u32 {
        self.waves.latest(self.run.recording(), step)
    }

    pub fn is_over_at(&self, step: u32) -> bool {
        self.run.is_done() && step >= self.steps()
    }

    /// A state's entry at a step. Unless the answer is hidden, one from a later step will do.
    pub fn known_entry(&self, node: Node, step: u32, hidden: bool) -> Option<Entry> {
        self.at(step).entry(node).or_else(|| self.run.recording().newest(node).filter(|_| !hidden))
    }

    /// The first step that shows a time on the target, or that there is none.
    pub fn spoiler_step(&self, grid: &Grid) -> Option<u32> {
        let recording = self.run.recording();
        let (opened, whole) = (self.reach.opened_by(u32::MAX), recording.at(u32::MAX));
        let first_on = |&cell: &Cell| {
            if usize::from(grid.puzzle().layers) > FEW_LAYERS {
                return self.reach.first_of_all(whole, 0, cell);
            }
            let oldest =
                opened.iter().filter_map(|it| recording.oldest(Node::new(cell, it.layer())));
            oldest.min_by_key(|entry| entry.queued_at())
        };
        // Where any cell will do, the first state of the last layer is a goal.
        let firsts = opened.iter().map(|opened| opened.first);
        let goals = firsts.filter(|first| self.run.rules().is_goal(grid, first.node()));
        let on_target = grid.ends(End::Target).iter().filter_map(first_on).chain(goals);
        let end = self.run.is_done().then(|| self.steps());
        on_target.map(Entry::queued_at).chain(end).min()
    }

    /// Catches up with the step in view. False if that needs another frame.
    pub fn show(&mut self, step: u32, traced: Option<Entry>, resting: bool, racing: bool) -> bool {
        let recording = self.run.recording();
        let moment = recording.at(step);
        // The last state of a failed search is of no interest, and a route to it would mislead.
        let current = if self.is_over_at(step) { self.run.goal() } else { moment.current() };
        let followed = racing || self.trail.follow(recording, traced.or(current));
        if self.head(step).is_none() && (resting || moment.queue_cost() <= CHEAP_QUEUE) {
            let ranking = self.form.map(|_| self.run.ranking());
            self.head = Some((moment.step(), moment.queue_head(ranking, QUEUE_HEAD)));
        }
        followed && self.head(step).is_some()
    }

    pub fn head(&self, step: u32) -> Option<&[Entry]> {
        self.head
            .as_ref()
            .filter(|head| head.0 == step.min(self.steps()))
            .map(|head| head.1.as_slice())
    }

    /// The first step after this one that is a landmark.
    pub fn next(&self, landmark: Landmark, step: u32) -> Option<u32> {
        let recording = self.run.recording();
        let time = recording.taken_at(step).map(Entry::time);
        let mut later = (step + 1..).map_while(|step| recording.taken_at(step));
        match landmark {
            Landmark::Time => later.find(|entry| Some(entry.time()) != time)?.taken_at(),
            Landmark::Switch => {
                let leaps =
                    |entry: &Entry| matches!(entry.kind(), Some(MoveKind::Warp | MoveKind::Jump));
                later.find(|entry| entry.changes_layer() || leaps(entry))?.taken_at()
            }
            Landmark::Route => self.route.next_step(recording, step),
        }
    }

    pub fn pseudocode(&self, grid: &Grid, step: u32, language: Language) -> Vec<CodeLine> {
        let Some(form) = self.form else { return Vec::new() };
        let mut listing = Listing::new(grid.puzzle(), form, language);
        listing.mark(
            self.run.brief_report(grid, step.min(self.steps())).as_ref(),
            self.is_over_at(step),
        );
        listing.lines
    }

    /// A start, and the end of each hop of the final route.
    pub fn drawn_route(&self, census: &Census) -> Vec<Node> {
        let (recording, goal) = (self.run.recording(), self.run.goal());
        let mut route: Vec<Node> = goal.map(Entry::node).into_iter().collect();
        for entry in goal.into_iter().flat_map(|goal| recording.ancestry(goal)) {
            route.extend(census.hops_to(recording, entry).map(|hop| hop.from));
        }
        route.reverse();
        route
    }

    /// Whether the final route changes layer seldom enough to dwell on each change.
    pub fn has_few_switches(&self) -> bool {
        let route = self.route.tip().into_iter().flat_map(|tip| self.run.recording().ancestry(tip));
        let mut switches = route.take(5000).filter(|entry| entry.changes_layer());
        self.route.stays() <= FEW_SWITCHES && switches.nth(FEW_SWITCHES as usize).is_none()
    }

    /// Where Applese is after some moves along the final route.
    pub fn walker(&self, moves: f64) -> Option<Walker> {
        let recording = self.run.recording();
        let Some((entry, before)) = self.route.entry_past(recording, moves as u32) else {
            return self.route.tip().map(|tip| Walker::standing(tip.node()));
        };
        let (hops, kind): (Vec<Hop>, _) = (recording.hops(entry).collect(), entry.kind()?);
        let length = u8::from(kind.has_step()) + u8::from(kind.has_stay());
        let done = (moves - f64::from(before)) / f64::from(length) * hops.len() as f64;
        let hop = hops.iter().rev().nth(done as usize);
        Some(hop.map_or(Walker::standing(entry.node()), |&hop| Walker { hop, part: done.fract() }))
    }
}
