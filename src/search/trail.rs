//! The route to an entry, indexed so that a route of millions of moves can be drawn every frame.

use super::{Entry, Recording, recording::count_while};
use crate::rules::Node;

/// One move or one switch of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    pub from: Node,
    pub to: Node,
}

impl Entry {
    /// The hops that led here from the parent, last first: a +2 move is a move and then a switch.
    pub fn hops(self) -> impl Iterator<Item = Hop> {
        let to = self.node();
        let from = self.parent().unwrap_or(to);
        let arrived = Node::new(to.cell, from.layer);
        [Hop { from: arrived, to }, Hop { from, to: arrived }]
            .into_iter()
            .filter(|hop| hop.from != hop.to)
    }
}

impl Recording {
    /// The start, and then the state after each move and each switch on the way to an entry.
    pub fn route(&self, entry: Entry) -> Vec<Node> {
        let mut route = vec![entry.node()];
        route.extend(self.ancestry(entry).flat_map(Entry::hops).map(|hop| hop.from));
        route.reverse();
        route
    }
}

/// The last entry of a route whose time is no more than a multiple of [`Trail::SPACING`].
#[derive(Clone, Copy, Debug)]
struct Milestone {
    entry: Entry,
    /// Along the route up to here.
    switches: u32,
}

/// A walk from an entry back towards the known milestones.
#[derive(Clone, Debug)]
struct Survey {
    tip: Entry,
    reached: Entry,
    /// Last first, counting the switches between each and the tip.
    found: Vec<Milestone>,
    switches: u32,
}

/// Successive routes share most of their length, so following a new entry walks back only as far
/// as the first milestone that is already known.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    /// May run past the tip, along an earlier and longer route.
    milestones: Vec<Milestone>,
    /// With the number of switches on the way to it.
    tip: Option<Milestone>,
    survey: Option<Survey>,
}

/// Entries of one state differ in their times. They may also differ in having left the queue.
fn same(a: Entry, b: Entry) -> bool {
    a.node() == b.node() && a.time() == b.time()
}

impl Trail {
    pub const SPACING: u32 = 16;
    /// Milestones to find in one call: a millisecond or two of work.
    const BUDGET: u32 = 2048;

    /// Moves towards being the route to `tip`, and says whether it is now.
    pub fn follow(&mut self, recording: &Recording, tip: Option<Entry>) -> bool {
        let Some(tip) = tip else {
            (self.tip, self.survey) = (None, None);
            return true;
        };
        let arrived = |trail: &Self| trail.tip().is_some_and(|known| same(known, tip));
        let mut budget = Self::BUDGET;
        // A survey under way is finished first, or a tip that keeps moving would never be caught.
        while !arrived(self) && budget > 0 {
            let fresh = || Survey { tip, reached: tip, found: Vec::new(), switches: 0 };
            let survey = self.survey.take().unwrap_or_else(fresh);
            self.carry_on(recording, survey, &mut budget);
        }
        arrived(self)
    }

    fn carry_on(&mut self, recording: &Recording, mut survey: Survey, budget: &mut u32) {
        while *budget > 0 {
            *budget -= 1;
            let index = (survey.tip.time() / Self::SPACING) as usize - survey.found.len();
            while survey.reached.time() > index as u32 * Self::SPACING {
                survey.switches += u32::from(survey.reached.switched());
                survey.reached = recording.parent(survey.reached).expect("only the start has none");
            }
            if index == 0 && self.milestones.is_empty() {
                self.milestones.push(Milestone { entry: survey.reached, switches: 0 });
            }
            if let Some(known) =
                self.milestones.get(index).filter(|m| same(m.entry, survey.reached))
            {
                let switches = known.switches + survey.switches;
                if !survey.found.is_empty() {
                    self.milestones.truncate(index + 1);
                }
                let found = survey.found.iter().rev();
                self.milestones
                    .extend(found.map(|m| Milestone { switches: switches - m.switches, ..*m }));
                self.tip = Some(Milestone { entry: survey.tip, switches });
                return;
            }
            survey.found.push(Milestone { entry: survey.reached, switches: survey.switches });
        }
        self.survey = Some(survey);
    }

    pub fn tip(&self) -> Option<Entry> {
        self.tip.map(|tip| tip.entry)
    }

    pub fn switches(&self) -> u32 {
        self.tip.map_or(0, |tip| tip.switches)
    }

    fn passed(&self) -> &[Milestone] {
        self.tip().map_or(&[], |tip| &self.milestones[..=(tip.time() / Self::SPACING) as usize])
    }

    /// One of the route's pieces of about [`Self::SPACING`] moves, as its first and last entry.
    #[inline]
    pub fn stretch(&self, index: usize) -> Option<(Entry, Entry)> {
        let passed = self.passed();
        Some((passed.get(index)?.entry, passed.get(index + 1).or(self.tip.as_ref())?.entry))
    }

    /// The route's first entry at this time or later, or else its tip.
    pub fn entry_from(&self, recording: &Recording, time: u32) -> Option<Entry> {
        let later = self.passed().get((time / Self::SPACING) as usize + 1);
        let later = later.map(|milestone| milestone.entry).or(self.tip())?;
        Some(
            recording
                .ancestry(later)
                .take_while(|entry| entry.time() >= time)
                .last()
                .unwrap_or(later),
        )
    }

    /// The first step after this one that takes a state of the route.
    pub fn next_step(&self, recording: &Recording, step: u32) -> Option<u32> {
        let taken_at = |time| self.entry_from(recording, time).and_then(Entry::taken_at);
        let time = count_while(self.tip()?.time(), |time| taken_at(time) <= Some(step));
        taken_at(time).filter(|&next| next > step)
    }
}
