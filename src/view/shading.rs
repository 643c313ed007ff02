//! What a colour means: a layer's hue, deeper the later the time, and deepest in the queue.

use crate::puzzle::Colour;

/// The scale runs from time 0 to the latest time taken so far, so it tells nothing of what is to come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shading {
    pub latest: u32,
    /// Whether the terrain gives its colours up to the search.
    pub quiet: bool,
}

impl Shading {
    /// Times are shaded in at most this many terraces, whose edges show where the wave has stood.
    pub(super) const TERRACES: usize = 16;

    /// A terrace spans `2^shift` units of time.
    pub(super) fn shift(self) -> u32 {
        (self.latest / Self::TERRACES as u32).checked_ilog2().map_or(0, |log| log + 1)
    }

    /// The shade of a terrace. Behind terrain in its own colours, it fades into the ground.
    pub(super) fn shade(self, [early, late]: [Colour; 2], ground: Colour, terrace: u32) -> Colour {
        let last = (self.latest >> self.shift()).max(1);
        // Most states are late ones, so the shade deepens slowly at first.
        let part = terrace.min(last) * 256 / last;
        let shade = early.mix(late, (part + 2 * part * part / 256) / 3);
        if self.quiet { shade } else { shade.mix(ground, 160) }
    }
}
