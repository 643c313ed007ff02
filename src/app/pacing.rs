//! How much of a frame goes to background work. Times are in milliseconds.

/// The rest of a frame's 16 is for drawing.
const FRAME_BUDGET: f64 = 6.0;
/// Used while the answer is nearly there, or while nothing on the screen moves.
const LONG_BUDGET: f64 = 25.0;
/// After this long without a command, the user is taken to be waiting.
const QUIET: f64 = 300.0;

/// A command replaces it with a new one.
#[derive(Default)]
pub(super) struct Pacing {
    first_frame: Option<f64>,
}

impl Pacing {
    /// When the work of the frame that began at `now` must stop.
    pub fn deadline(&mut self, now: f64, answer_is_near: bool, playing: bool) -> f64 {
        let user_waits = now > *self.first_frame.get_or_insert(now) + QUIET && !playing;
        now + if answer_is_near || user_waits { LONG_BUDGET } else { FRAME_BUDGET }
    }
}
