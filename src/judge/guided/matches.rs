//! How much a mistake must have foretold before it is named.

/// Replies that agree with a mistake, by kind. Any bug can lose a route or be out by one, so it
/// takes some of each.
#[derive(Clone, Copy, Default)]
pub struct Matches {
    pub wrong: f64,
    /// Right or wrong, but more than chance would give.
    lengths: f64,
    right_lengths: f64,
}

impl Matches {
    const ENOUGH: Self = Self { wrong: 2.0, lengths: 2.0, right_lengths: 1.0 };

    /// One reply. Its result is negative for no route.
    pub fn of(is_right: bool, result: i32) -> Self {
        let [wrong, lengths, right_lengths] =
            [!is_right, result > 1, is_right && result > 1].map(|it| u8::from(it).into());
        Self { wrong, lengths, right_lengths }
    }

    pub fn add(&mut self, other: Self, weight: f64) {
        *self = self.with(other, |own, other| own + other * weight);
    }

    /// What is asked of a mistake that has these on all the mazes there are. Some mistakes are
    /// never right, and some are wrong on only one maze.
    pub fn needed(self) -> Self {
        self.with(Self::ENOUGH, f64::min)
    }

    /// Of each kind, how many more it takes.
    pub fn lacking(self, needed: Self) -> Self {
        self.with(needed, |own, needed| (needed - own).max(0.0))
    }

    pub fn with(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        Self {
            wrong: combine(self.wrong, other.wrong),
            lengths: combine(self.lengths, other.lengths),
            right_lengths: combine(self.right_lengths, other.right_lengths),
        }
    }

    pub fn total(self) -> f64 {
        self.wrong + self.lengths + self.right_lengths
    }
}
