//! Where on the timeline the user is, and how that moves with the clock.

/// How long a state takes to grow into place, in seconds.
const GROWING: f64 = 0.22;
/// A longer gap between frames is a stall, or a hidden tab, and not time to catch up on.
const LONGEST_FRAME: f64 = 0.25;
/// More steps a second than this are too many to follow one by one.
const FOLLOWABLE: f64 = 5.0;

/// How fast a search plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    /// Steps a second, or waves.
    pub rate: f64,
    pub by_waves: bool,
}

/// The timeline as far as it is recorded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Timeline {
    pub steps: u32,
    pub complete: bool,
}

#[derive(Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub(super) struct Playback {
    /// The step that the user chose, which may be past the end of a search that was edited since.
    position: f64,
    /// Stays on the last step, however the search changes.
    at_end: bool,
    /// Whether the step was chosen before the search had an end to compare it with.
    chosen_early: bool,
    playing: bool,
    /// While it plays by waves, the part of the way to the next.
    wave_part: f64,
    /// Whether steps go by too fast to follow, in play or under a dragged slider.
    racing: bool,
    /// Whether the step came about by passing others, and was not chosen for itself.
    pub gliding: bool,
    /// Whether the user has turned to the terrain since choosing this step.
    pub editing: bool,
    /// Whether the camera has yet to follow a jump.
    jumped: bool,
    /// How many moves of the route Applese has made, while it walks it at the end.
    pub finale: Option<f64>,
    last_frame: Option<f64>,
    moved_at: Option<f64>,
    /// Whether the user has asked to see the search, which a huge maze waits for.
    started: bool,
    /// Counts the times that the user chose another step.
    seeks: u32,
}

impl Playback {
    pub fn step(&self, timeline: Timeline) -> u32 {
        if self.at_end { timeline.steps } else { (self.position as u32).min(timeline.steps) }
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn growth(&self, rate: f64) -> Option<crate::view::Growth> {
        (self.playing && !self.racing).then_some(crate::view::Growth {
            position: self.position,
            steps: (rate * GROWING).max(0.25),
        })
    }

    pub fn is_racing(&self) -> bool {
        self.racing
    }

    pub fn has_started(&self) -> bool {
        self.started
    }

    pub fn seeks(&self) -> u32 {
        self.seeks
    }

    /// At rest on step 0, after one more seek.
    fn moved(&self) -> Self {
        Self { started: true, seeks: self.seeks.wrapping_add(1), ..Self::default() }
    }

    pub fn rewind(&mut self) {
        *self = Self { started: false, ..self.moved() };
    }

    pub fn pause(&mut self) {
        (self.playing, self.racing, self.last_frame) = (false, false, None);
    }

    pub fn stop_finale(&mut self) {
        self.finale = None;
    }

    pub fn play(&mut self, timeline: Timeline) {
        let finished = timeline.complete && self.step(timeline) == timeline.steps;
        // The first step comes at once, so that a slow speed doesn't feel like a missed click.
        let position = if finished { 0.8 } else { f64::from(self.step(timeline)) + 0.8 };
        *self = Self { position, wave_part: 0.8, playing: true, gliding: true, ..self.moved() };
    }

    pub fn seek(&mut self, step: u32, timeline: Timeline) {
        let at_end = timeline.complete && step >= timeline.steps;
        *self = Self {
            position: step.into(),
            at_end,
            chosen_early: !timeline.complete,
            ..self.moved()
        };
    }

    /// A seek that more are about to follow.
    pub fn scrub(&mut self, step: u32, timeline: Timeline) {
        self.seek(step, timeline);
        (self.racing, self.gliding) = (true, true);
    }

    /// Asks the camera to follow to the step that was just chosen.
    pub fn note_jump(&mut self) {
        self.jumped = true;
    }

    /// The step that was jumped to, once, as soon as it is recorded.
    pub fn take_jump(&mut self, timeline: Timeline) -> Option<u32> {
        let recorded = timeline.complete || !self.at_end && self.position as u32 <= timeline.steps;
        (recorded && std::mem::take(&mut self.jumped)).then(|| self.step(timeline))
    }

    pub fn finish(&mut self) {
        *self = Self { at_end: true, finale: Some(0.0), ..self.moved() };
    }

    /// Plays on, and returns the seconds since the last frame. `wave_from` gives the step that is
    /// some waves after another.
    pub fn advance(
        &mut self,
        now: f64,
        Pace { rate, by_waves }: Pace,
        timeline: Timeline,
        wave_from: &dyn Fn(u32, i32) -> u32,
    ) -> f64 {
        let seconds =
            self.last_frame.map_or(0.0, |last| ((now - last) / 1000.0).clamp(0.0, LONGEST_FRAME));
        self.last_frame = (self.playing || self.finale.is_some()).then_some(now);
        if self.chosen_early && timeline.complete {
            (self.chosen_early, self.at_end) = (false, self.position as u32 >= timeline.steps);
        }
        if self.playing || self.moved_at.is_none() {
            self.moved_at = Some(now);
        }
        self.racing &= !self.is_resting(now);
        if self.playing {
            self.racing = by_waves || rate > FOLLOWABLE;
            if by_waves {
                let waves = self.wave_part + seconds * rate;
                self.wave_part = waves.fract();
                if waves >= 1.0 {
                    self.position = wave_from(self.position as u32, waves as i32).into();
                }
            } else {
                self.position += seconds * rate;
            }
            self.position = self.position.min(f64::from(timeline.steps) + 0.9);
            if timeline.complete && self.position >= f64::from(timeline.steps) {
                self.finish();
            }
        }
        seconds
    }

    /// Whether the step has stood still for long enough to spend time on it.
    pub fn is_resting(&self, now: f64) -> bool {
        self.moved_at.is_some_and(|moved_at| now - moved_at > 200.0)
    }
}

/// Steps or waves a second for a setting of `Settings::speed`, in a search of so many.
pub(super) fn rate(speed: i32, steps: u32) -> f64 {
    // A small search goes slowly enough to follow, and a large one takes about ten seconds.
    let suitable = || {
        let mut round = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        round.find(|&rate| rate >= 2 && rate >= steps.div_ceil(14)).unwrap_or(steps)
    };
    f64::from(match speed {
        ..0 => steps.max(1),
        0 => suitable(),
        _ => speed as u32,
    })
}
