//! All that the page shows outside the canvas.

use serde::Serialize;

use super::{App, Finding, Settings, inspector::Selection, walking::WalkStatus, watched::Watched};
use crate::{
    format::printed,
    maze::{Cell, JUDGE_SIDE},
    rules::Node,
    search::{Algorithm, Entry, Report},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct Status {
    pub settings: Settings,
    pub rows: u16,
    pub columns: u16,
    pub past_judge: bool,
    pub revision: u32,
    pub document: u32,
    pub reopenings: u32,
    pub ours: bool,
    pub in_stroke: bool,
    pub can_undo: bool,
    pub can_redo: bool,

    /// As the judge wants it. `None` while it is hidden or being worked out.
    pub answer: Option<i32>,
    pub answer_hidden: bool,

    pub step: u32,
    pub steps: u32,
    /// Whether `steps` is final.
    pub recorded: bool,
    pub playing: bool,
    /// The steps a second that suit this maze.
    pub suitable_speed: u32,
    /// None on a huge maze until the user asks.
    pub searches: Vec<SearchStatus>,

    /// Whether cells are too small for tiles and numbers.
    pub overview: bool,
    pub hovered: Option<(Cell, Option<u8>)>,
    pub selection: Option<Selection>,
    pub walk: Option<WalkStatus>,

    /// In percent, while the user is waiting for something.
    pub progress: Option<u8>,
    pub can_cancel: bool,
    pub finding: Option<Finding>,
    pub problem: Option<String>,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SearchStatus {
    pub algorithm: Algorithm,
    /// `None` until the run is recorded.
    pub totals: Option<Totals>,
    /// `None` at step 0.
    pub report: Option<Report>,
    /// Whether the step in view is its last, or later.
    pub over: bool,
    pub queue_size: u32,
    /// `None` while a huge queue is on the move.
    pub queue: Option<Vec<Waiting>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    /// What it would print.
    pub result: i32,
    pub moves: u32,
    pub switches: u32,
    pub visited: u32,
    pub largest_queue: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Waiting {
    pub node: Node,
    pub time: u32,
    /// If the algorithm uses one.
    pub estimate: Option<u32>,
}

impl App {
    pub fn status(&self) -> Status {
        let (size, timeline, language) =
            (self.grid().size(), self.timeline(), self.settings.language);
        let walk = self.walking.as_ref().map(|walking| walking.status(self.grid()));
        let answer_hidden = walk.as_ref().map_or(self.settings.hide_answer, |walk| !walk.arrived);
        let recording = (!timeline.complete && !self.searches.is_empty())
            .then(|| (timeline.steps as f32 / (2 * size.area()) as f32).min(1.0));
        Status {
            settings: self.settings,
            rows: size.rows(),
            columns: size.columns(),
            past_judge: size.rows().max(size.columns()) > JUDGE_SIDE,
            revision: self.revision,
            document: self.document,
            reopenings: self.reopenings,
            ours: self.ours,
            in_stroke: self.editor.in_stroke(),
            can_undo: self.editor.can_undo(),
            can_redo: self.editor.can_redo(),
            answer: self.answer.ready().filter(|_| !answer_hidden).map(|&time| printed(time)),
            answer_hidden,
            step: self.current_step(),
            steps: timeline.steps,
            recorded: timeline.complete,
            playing: self.playback.is_playing(),
            suitable_speed: self.rate(0) as u32,
            searches: self.searches.iter().map(|search| self.search_status(search)).collect(),
            overview: self.layout().is_overview(),
            hovered: self.hovered,
            selection: self.selection(),
            walk,
            progress: (self.task.as_ref().map(super::Task::progress))
                .or(self.answer.progress())
                .or_else(|| self.walking.as_ref()?.progress())
                .or(recording)
                .map(|done| (done * 100.0) as u8),
            can_cancel: self.task.is_some(),
            finding: self.finding.clone(),
            problem: self.problem.as_ref().map(|problem| problem.say(language)),
            notes: self.notes.iter().map(|note| note.say(language)).collect(),
        }
    }

    fn search_status(&self, search: &Watched) -> SearchStatus {
        let (run, step) = (&search.run, self.current_step());
        let (time, switches) = (run.goal().map(Entry::time), search.route.switches());
        let waiting = |entry: &Entry| Waiting {
            node: entry.node(),
            time: entry.time(),
            estimate: run
                .plan()
                .order
                .uses_estimate()
                .then(|| entry.node().cell.distance(self.grid().target())),
        };
        SearchStatus {
            algorithm: search.algorithm,
            totals: search.is_settled().then(|| Totals {
                result: printed(time),
                moves: time.unwrap_or(0) - switches * run.plan().switch_time(),
                switches,
                visited: search.steps(),
                largest_queue: run.recording().largest_queue(),
            }),
            report: run.report(self.grid(), step.min(search.steps())),
            over: search.is_over_at(step),
            queue_size: search.at(step).queue_size(),
            queue: search.head(step).map(|head| head.iter().map(waiting).collect()),
        }
    }
}
