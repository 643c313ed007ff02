//! All that the page shows outside the canvas.

use serde::Serialize;

use super::{
    cases::CaseStatus,
    document::Properties,
    inquiry::{Awaited, Finding},
    inspector::Selection,
    layer_status::LayerStatus,
    messages::Messages,
    program::{ProgramStatus, whose},
    settings::Settings,
    snapshot::Snapshot,
    walking::WalkStatus,
    watched::Watched,
};
use crate::{
    format::printed,
    maze::{Area, Cell},
    mistakes::Algorithm,
    puzzle::{Layer, Tile},
    rules::Node,
    search::{Entry, Report},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct Status {
    pub settings: Settings,
    /// The id of the maze's puzzle, and the values of its parameters.
    pub puzzle: String,
    pub values: Vec<u32>,
    /// The maze's name, or empty.
    pub name: String,
    pub rows: u16,
    pub columns: u16,
    pub past_judge: bool,
    /// If the maze is one of several from one text.
    pub cases: Option<CaseStatus>,
    /// Counts changes to the maze.
    pub revision: u32,
    /// Tells apart the mazes of this visit. A maze keeps its number through edits and undo.
    pub document: u32,
    /// Counts the times that a maze was opened over itself.
    pub reopenings: u32,
    /// Whether the maze has been changed since it was opened.
    pub edited: bool,
    pub properties: Properties,
    pub in_stroke: bool,
    pub region: Option<Area>,
    /// Around the line or the rectangle that is being drawn.
    pub sketch: Option<Area>,
    pub can_undo: bool,
    pub can_redo: bool,

    /// As the judge wants it. `None` while it is hidden or being worked out.
    pub answer: Option<i32>,
    /// The least time, if there is a route, whatever the judge makes of it. Hidden with the answer.
    pub least: Option<u32>,
    /// For this maze, or until a walk arrives.
    pub answer_hidden: bool,
    /// Of a best route, if a search without a mistake has found one.
    pub route: Option<Solution>,
    /// The first step that gives a hidden answer away.
    pub spoiler_step: Option<u32>,

    pub step: u32,
    pub steps: u32,
    /// Whether `steps` is final.
    pub recorded: bool,
    pub playing: bool,
    /// The steps a second that suit this maze.
    pub suitable_speed: u32,
    /// Whether waves suit it better.
    pub suits_waves: bool,
    /// None on a huge maze until the user asks.
    pub searches: Vec<SearchStatus>,
    /// If this maze has a program's run, in view or not.
    pub program: Option<ProgramStatus>,
    /// Whether a link has brought a run that is still to be read.
    pub has_linked_run: bool,

    /// The end of the scale of shades: the latest time taken so far.
    pub latest_time: u32,
    /// Whether the terrain has given its colours up to the search.
    pub quiet: bool,
    /// Whether cells are too small for glyphs and arrows.
    pub overview: bool,
    pub layers: LayerStatus,
    /// Those worth a place in a legend.
    pub tiles: Vec<Tile>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[Cell, number | undefined] | undefined"))]
    pub hovered: Option<(Cell, Option<Layer>)>,
    pub selection: Option<Selection>,
    pub walk: Option<WalkStatus>,

    /// In percent, while the user is waiting for something.
    pub progress: Option<u8>,
    pub can_cancel: bool,
    pub awaited: Option<Awaited>,
    pub finding: Option<Finding>,
    pub problem: Option<String>,
    pub notes: Vec<String>,
    /// Whether a note says that something was skipped or guessed.
    pub has_warning: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SearchStatus {
    /// `None` for a program.
    #[serde(serialize_with = "whose")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Algorithm | \"program\""))]
    pub algorithm: Option<Algorithm>,
    pub form: u16,
    /// The step in view, or its own last.
    pub step: u32,
    /// `None` until the run is recorded.
    pub totals: Option<Totals>,
    /// `None` until then, while the answer is hidden, and for a program that printed no number.
    pub solution: Option<Solution>,
    /// `None` at step 0, and for a program.
    pub report: Option<Report>,
    /// Whether the step in view is its last, or later.
    pub over: bool,
    /// Whether it is over, and has reached a goal.
    pub found: bool,
    /// Whether it has stopped on that goal, and not because its queue was empty.
    pub stopped: bool,
    pub queue_size: u32,
    /// `None` while a huge queue is on the move.
    pub queue: Option<Vec<Waiting>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// What it would print.
    pub result: i32,
    pub moves: u32,
    pub switches: u32,
    /// When its route ends, and in which layer.
    pub time: u32,
    pub layer: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Totals {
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
    /// Whether a state with an earlier time is listed behind it, and no estimate explains that.
    pub late: bool,
}

impl Status {
    pub(super) fn of(state: Snapshot, messages: &Messages) -> Self {
        let Snapshot { settings, document, drawing, analysis, playback, viewport, layering } =
            state;
        let (grid, timeline, hidden) = (state.grid(), state.timeline(), state.answer_hidden());
        let (size, shading) = (grid.size(), state.shading());
        let least = analysis.answer.ready().filter(|_| !hidden).copied();
        let answer = least.map(|time| printed(grid.puzzle().score(time)));
        let searches: Vec<_> =
            state.searches().iter().map(|search| SearchStatus::of(search, state)).collect();
        let route =
            (searches.iter().filter(|search| search.algorithm.is_some_and(|it| !it.is_mistake())))
                .find_map(|search| search.solution.filter(|found| Some(found.result) == answer));
        let spoilers = state.searches().iter().filter_map(|search| search.spoiler_step(grid));
        let states = layering.census.layers.len() * size.area();
        let recording = (!timeline.complete && !searches.is_empty())
            .then(|| (timeline.steps as f32 / states as f32).min(1.0));
        let first = u32::from(!settings.count_from_zero);
        Self {
            settings: *settings,
            puzzle: grid.puzzle().id.clone(),
            values: grid.puzzle().values(),
            name: document.name().as_str().into(),
            rows: size.rows(),
            columns: size.columns(),
            past_judge: !grid.is_within_limits(),
            cases: document.cases(),
            revision: document.revision(),
            document: document.id(),
            reopenings: document.reopenings(),
            edited: document.is_edited(),
            properties: document.properties(),
            in_stroke: document.in_stroke(),
            region: drawing.selected(),
            sketch: drawing.sketched(),
            can_undo: document.can_undo(),
            can_redo: document.can_redo(),
            answer,
            least: least.flatten(),
            answer_hidden: hidden,
            route,
            spoiler_step: hidden.then(|| spoilers.min()).flatten(),
            step: state.step(),
            steps: timeline.steps,
            recorded: timeline.complete,
            playing: playback.is_playing(),
            suitable_speed: state.rate(0) as u32,
            suits_waves: state.suits_waves(),
            searches,
            program: (analysis.searches.program()).map(|program| ProgramStatus {
                number: program.number,
                wrong_step: state.wrong_step().map(|wrong| wrong.step),
            }),
            has_linked_run: analysis.linked_run.is_some(),
            latest_time: shading.latest,
            quiet: shading.quiet,
            overview: !viewport.layout().has_glyphs(),
            layers: LayerStatus::of(state),
            tiles: layering.census.tiles.clone(),
            hovered: viewport.hovered(),
            selection: Selection::of(state),
            walk: state.walking().map(|walking| walking.status(grid, hidden)),
            progress: (analysis.inquiry.progress())
                .or(analysis.answer.progress())
                .or_else(|| state.walking()?.progress())
                .or(recording)
                .map(|done| (done * 100.0) as u8),
            can_cancel: analysis.inquiry.progress().is_some(),
            awaited: analysis.inquiry.awaited(),
            finding: state.finding().cloned(),
            problem: messages.problem(first, settings.language),
            notes: messages.notes(first, settings.language),
            has_warning: messages.has_warning(),
        }
    }
}

impl SearchStatus {
    fn of(search: &Watched, state: Snapshot) -> Self {
        let (run, grid, step) = (&search.run, state.grid(), state.step());
        let time = run.goal().map(Entry::time);
        let found = search.is_over_at(step) && time.is_some();
        let listed = |head: &[Entry]| {
            let waiting = |(place, entry): (usize, &Entry)| {
                let (node, time) = (entry.node(), entry.time());
                let estimate = run.ranking().estimate(node);
                // Of what a program never took, the order is not known.
                let is_placed = search.form.is_some() || entry.taken_at().is_some();
                let late = is_placed
                    && estimate.is_none()
                    && head[place..].iter().any(|it| it.time() < time);
                Waiting { node, time, estimate, late }
            };
            head.iter().enumerate().map(waiting).collect()
        };
        let result = match search.form {
            Some(_) => Some(printed(run.result(grid))),
            None => state.program().and_then(|program| program.replay.printed),
        };
        let own_step = step.min(search.steps());
        Self {
            algorithm: search.algorithm(),
            form: search.form.map_or(0, |form| form.number),
            step: own_step,
            totals: search.is_settled().then(|| Totals {
                visited: search.steps(),
                largest_queue: run.recording().largest_queue(),
            }),
            solution: result.filter(|_| search.is_settled() && !state.answer_hidden()).map(
                |result| Solution {
                    result,
                    moves: search.route.steps(),
                    switches: search.route.stays(),
                    time: time.unwrap_or(0),
                    layer: run.goal().map_or(0, |goal| goal.node().layer),
                },
            ),
            report: search.form.and_then(|_| run.brief_report(grid, own_step)),
            over: search.is_over_at(step),
            found,
            stopped: found && run.plan().finish.stops(),
            queue_size: search.at(step).queue_size(),
            queue: search.head(step).map(listed),
        }
    }
}
