//! A search as a series of waves. A wave ends where the next step takes a later time than any
//! before it, so in a search that goes in order of time it is all the states of one time.

use crate::search::Recording;

const SPACING: u32 = 256;

#[derive(Debug, Default)]
pub(super) struct Waves {
    /// The latest time taken before each stretch of `SPACING` steps.
    peaks: Vec<u32>,
    followed: u32,
    latest: u32,
    out_of_order: bool,
}

/// The times that the steps after this one took.
fn times_after(recording: &Recording, step: u32) -> impl Iterator<Item = u32> {
    (step + 1..).map_while(|step| Some(recording.taken_at(step)?.time()))
}

impl Waves {
    /// Catches up with a recording that has grown.
    pub fn follow(&mut self, recording: &Recording) {
        for time in times_after(recording, self.followed) {
            if self.followed.is_multiple_of(SPACING) {
                self.peaks.push(self.latest);
            }
            self.out_of_order |= time < self.latest;
            self.latest = self.latest.max(time);
            self.followed += 1;
        }
    }

    pub fn is_in_order(&self) -> bool {
        !self.out_of_order
    }

    /// The latest time taken up to and with a step.
    pub fn latest(&self, recording: &Recording, step: u32) -> u32 {
        let Some(&peak) = self.peaks.get((step / SPACING) as usize) else { return self.latest };
        let since = times_after(recording, step - step % SPACING);
        since.take((step % SPACING) as usize).fold(peak, u32::max)
    }

    /// The last step before any that takes this time or a later one.
    fn before(&self, recording: &Recording, time: u32) -> u32 {
        let stretch = self.peaks.partition_point(|&peak| peak < time).saturating_sub(1);
        let from = stretch as u32 * SPACING;
        from + times_after(recording, from).take_while(|&taken| taken < time).count() as u32
    }

    /// The end of a wave, some waves after or before a step.
    pub fn stepped(&self, recording: &Recording, step: u32, by: i32) -> u32 {
        let time = if by > 0 {
            self.latest(recording, step.saturating_add(1)).saturating_add_signed(by)
        } else {
            self.latest(recording, step).saturating_add_signed(by + 1)
        };
        // A program's time may be so large that none is later.
        if by > 0 && time == u32::MAX { self.followed } else { self.before(recording, time) }
    }
}
