//! The route to an entry, indexed so that a route of millions of moves can be drawn every frame.
//!
//! A route's *length* is the number of the puzzle's moves on it: its steps and its stays.

use super::{Entry, Recording};

/// An entry of the route, with the steps and the stays that lead to it.
#[derive(Clone, Copy, Debug)]
struct Milestone {
    entry: Entry,
    steps: u32,
    stays: u32,
}

impl Milestone {
    fn length(self) -> u32 {
        self.steps + self.stays
    }

    fn parent(self, recording: &Recording) -> Option<Self> {
        let kind = self.entry.kind()?;
        Some(Self {
            entry: recording.parent(self.entry)?,
            steps: self.steps - u32::from(kind.has_step()),
            stays: self.stays - u32::from(kind.has_stay()),
        })
    }

    fn ancestry(self, recording: &Recording) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |milestone| milestone.parent(recording))
    }
}

/// Following a new tip takes two walks back to the first milestone that is known already.
#[derive(Clone, Debug)]
enum Walk {
    /// The first finds the length. `tip` counts the moves between it and `at`, and the milestones
    /// from number `later` on come after `at`.
    Measuring { tip: Milestone, at: Entry, later: usize },
    /// The second finds the milestones after the first `kept`, last first.
    Marking { tip: Milestone, at: Milestone, kept: usize, found: Vec<Milestone> },
}

/// Successive routes share most of their length, so only the rest is walked.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    /// Number `k` is the last entry within a length of `k` times [`Self::SPACING`]. They may run
    /// past the tip, along an earlier and longer route.
    milestones: Vec<Milestone>,
    tip: Option<Milestone>,
    walk: Option<Walk>,
}

impl Trail {
    pub const SPACING: u32 = 16;
    /// Entries to pass in one call: a millisecond or two of work.
    const BUDGET: u32 = 1 << 16;

    /// Moves towards being the route to `tip`, and says whether it is now.
    pub fn follow(&mut self, recording: &Recording, tip: Option<Entry>) -> bool {
        let Some(entry) = tip else {
            (self.tip, self.walk) = (None, None);
            return true;
        };
        let mut budget = Self::BUDGET;
        // A walk under way is finished first, or a tip that keeps moving would never be caught.
        while self.walk.is_some() || !self.tip().is_some_and(|known| known.is(entry)) {
            if budget == 0 {
                return false;
            }
            let (tip, later) = (Milestone { entry, steps: 0, stays: 0 }, self.milestones.len());
            self.walk = match self.walk.take().unwrap_or(Walk::Measuring { tip, at: entry, later })
            {
                Walk::Measuring { tip, at, later } => {
                    Some(self.measure(recording, tip, at, later, &mut budget))
                }
                Walk::Marking { tip, at, kept, found } => {
                    self.mark(recording, tip, at, kept, found, &mut budget)
                }
            };
        }
        true
    }

    fn measure(
        &self,
        recording: &Recording,
        mut tip: Milestone,
        mut at: Entry,
        later: usize,
        budget: &mut u32,
    ) -> Walk {
        // Each entry of a route was queued by a later step than the one before it.
        let mut later = self.milestones[..later]
            .partition_point(|known| known.entry.queued_at() <= at.queued_at());
        while *budget > 0 {
            *budget -= 1;
            while later > 0 && self.milestones[later - 1].entry.queued_at() > at.queued_at() {
                later -= 1;
            }
            let known = self.milestones[..later].last().filter(|known| known.entry.is(at));
            if let (None, Some(kind), Some(parent)) = (known, at.kind(), recording.parent(at)) {
                tip.steps += u32::from(kind.has_step());
                tip.stays += u32::from(kind.has_stay());
                at = parent;
                continue;
            }
            tip.steps += known.map_or(0, |known| known.steps);
            tip.stays += known.map_or(0, |known| known.stays);
            // A milestone short of its multiple of the spacing may not be the last on this route.
            let kept = known.map_or(0, |known| (known.length() / Self::SPACING) as usize + 1);
            return Walk::Marking { tip, at: tip, kept, found: Vec::new() };
        }
        Walk::Measuring { tip, at, later }
    }

    fn mark(
        &mut self,
        recording: &Recording,
        tip: Milestone,
        mut at: Milestone,
        kept: usize,
        mut found: Vec<Milestone>,
        budget: &mut u32,
    ) -> Option<Walk> {
        let count = (tip.length() / Self::SPACING) as usize + 1;
        while kept + found.len() < count {
            if *budget == 0 {
                return Some(Walk::Marking { tip, at, kept, found });
            }
            *budget = budget.saturating_sub(Self::SPACING);
            let within = (count - 1 - found.len()) as u32 * Self::SPACING;
            at = at
                .ancestry(recording)
                .find(|at| at.length() <= within)
                .expect("a start has no length");
            found.push(at);
        }
        if !found.is_empty() {
            self.milestones.truncate(kept);
            self.milestones.extend(found.into_iter().rev());
        }
        self.tip = Some(tip);
        None
    }

    pub fn tip(&self) -> Option<Entry> {
        self.tip.map(|tip| tip.entry)
    }

    /// The moves to another cell.
    pub fn steps(&self) -> u32 {
        self.tip.map_or(0, |tip| tip.steps)
    }

    /// The moves that stay on their cell.
    pub fn stays(&self) -> u32 {
        self.tip.map_or(0, |tip| tip.stays)
    }

    pub fn length(&self) -> u32 {
        self.tip.map_or(0, Milestone::length)
    }

    fn passed(&self) -> &[Milestone] {
        self.tip.map_or(&[], |tip| &self.milestones[..=(tip.length() / Self::SPACING) as usize])
    }

    /// One of the route's pieces of about [`Self::SPACING`] moves, as its first and last entry.
    #[inline]
    pub fn stretch(&self, index: usize) -> Option<(Entry, Entry)> {
        let passed = self.passed();
        Some((passed.get(index)?.entry, passed.get(index + 1).or(self.tip.as_ref())?.entry))
    }

    /// The first on the route for a test that, once it holds, holds to the tip.
    fn first(
        &self,
        recording: &Recording,
        holds: impl Fn(&Milestone) -> bool,
    ) -> Option<Milestone> {
        let passed = self.passed();
        let later = passed
            .get(passed.partition_point(|milestone| !holds(milestone)))
            .or(self.tip.as_ref())?;
        later.ancestry(recording).take_while(holds).last()
    }

    pub fn contains(&self, recording: &Recording, entry: Entry) -> bool {
        let first = self.first(recording, |on| on.entry.queued_at() >= entry.queued_at());
        first.is_some_and(|on| on.entry.is(entry))
    }

    /// The route's first entry at this time or later.
    pub fn entry_from(&self, recording: &Recording, time: u32) -> Option<Entry> {
        self.first(recording, |on| on.entry.time() >= time).map(|on| on.entry)
    }

    /// The route's first entry past a length, and the length up to its parent.
    pub fn entry_past(&self, recording: &Recording, length: u32) -> Option<(Entry, u32)> {
        let past = self.first(recording, |on| on.length() > length)?;
        Some((past.entry, past.parent(recording)?.length()))
    }

    /// The first step after this one that takes a state of the route.
    pub fn next_step(&self, recording: &Recording, step: u32) -> Option<u32> {
        self.first(recording, |on| !on.entry.left_by(step))?.entry.taken_at()
    }
}
