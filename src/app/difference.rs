//! Where two searches of one maze first differ.

use super::watched::Watched;
use crate::search::Entry;

/// The first step at which they take or queue different states, or at different times, as far as
/// both are recorded.
pub(super) fn first_difference(searches: &[Watched]) -> Option<u32> {
    let [one, other] = searches else { return None };
    let (first, second) = (one.run.recording(), other.run.recording());
    let key = |entry: Entry| (entry.node(), entry.time(), entry.queued_at());

    let (mut left, mut right) = (first.queued(), second.queued());
    let queued = loop {
        match (left.next(), right.next()) {
            (Some(a), Some(b)) if key(a) == key(b) => {}
            (a, b) => break a.into_iter().chain(b).map(Entry::queued_at).min(),
        }
    };
    let last = queued.unwrap_or(one.steps().max(other.steps()));
    let taken =
        (1..=last).find(|&step| first.taken_at(step).map(key) != second.taken_at(step).map(key));
    let is_known =
        |&step: &u32| searches.iter().all(|search| search.run.is_done() || step <= search.steps());
    taken.or(queued).filter(is_known)
}
