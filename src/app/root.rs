//! Passes each command to the parts that it concerns.

use std::{rc::Rc, sync::Arc};

use super::{
    analysis::Analysis,
    best_route::BestRoute,
    command::{Command, Draw, Landmark, Phase, Source},
    descriptor::{Descriptor, LayerInfo},
    difference::first_difference,
    document::{Bookmark, Document, Properties, Stroke},
    drawing::Drawing,
    focus,
    inquiry::{Awaited, Finding, Inquiry},
    layering::Layering,
    messages::{Message, Messages},
    pacing::Pacing,
    playback::Playback,
    pointer::{Action, Pointers},
    program::Program,
    region,
    renderer::{Renderer, palette},
    sample::blank_sample,
    searches::EAGER_CELLS,
    settings::{Settings, Shape, Tool},
    snapshot::Snapshot,
    status::Status,
    viewport::Viewport,
    walking::Walking,
    watched::Watched,
};
use crate::{
    explain::{Choice, WrongStep},
    format::{judge_input, parse_cases},
    language::Say,
    link::{
        LinkError, Mode, Name, Opened, Route, View, choices_in, decode_run, find_fragment,
        open_fragment_with, unpack_with,
    },
    maze::{Grid, Size},
    mistakes::{Algorithm, CodeLine, counterexample},
    puzzle::{self, Layer, Loader, Origin},
    rules::Node,
    view::{Arrangement, Camera, Layout, Palette, Panes, Picture, Point, Stage},
    work::OutOfMemory,
};

pub struct App {
    loader: Loader,
    settings: Settings,
    document: Document,
    drawing: Drawing,
    analysis: Analysis,
    playback: Playback,
    viewport: Viewport,
    layering: Layering,
    pointers: Pointers,
    messages: Messages,
    pacing: Pacing,
    renderer: Renderer,
}

impl App {
    pub fn new(grid: Grid) -> Self {
        Self::with_loader(grid, puzzle::load)
    }

    pub fn with_loader(grid: Grid, loader: Loader) -> Self {
        let (settings, document) = (Settings::default(), Document::new(grid));
        let stage = Stage { width: 960.0, height: 600.0, ratio: 1.0 };
        let arrangement =
            Arrangement { size: document.grid().size(), groups: 1, panes: Panes::Merged };
        let mut app = Self {
            analysis: Analysis::new(document.grid()),
            viewport: Viewport::new(stage, arrangement),
            layering: Layering::new(document.grid()),
            loader,
            settings,
            document,
            drawing: Drawing::default(),
            playback: Playback::default(),
            pointers: Pointers::default(),
            messages: Messages::default(),
            pacing: Pacing::default(),
            renderer: Renderer::default(),
        };
        app.follow_settings();
        app
    }

    /// The same maze, searches and walk for figures to be taken from, or the bare maze in one pane.
    #[must_use]
    pub fn copy(&self, bare: bool) -> Self {
        let mut copy = Self::with_loader(Grid::clone(self.grid()), self.loader);
        copy.settings = Settings {
            tool: Tool::Inspect,
            read_only: true,
            reduced_motion: true,
            ..self.settings
        };
        copy.document.rename(self.name().clone());
        copy.document.hide_answer(bare || self.snapshot().answer_hidden());
        if bare {
            copy.show(View { merged: true, ..View::default() });
            copy.analysis.searches.stop();
        } else {
            copy.set_program(self.analysis.searches.program().cloned());
            copy.follow_settings();
            copy.retrace(&self.walked());
        }
        copy
    }

    /// Looks at the part of the maze that another is looking at.
    pub fn aim_as(&mut self, other: &Self) {
        self.layering.choose(other.layering.chosen());
        self.arrange();
        self.viewport.aim(other.layout().camera);
    }

    fn snapshot(&self) -> Snapshot<'_> {
        let Self { settings, document, drawing, analysis, playback, viewport, layering, .. } = self;
        Snapshot { settings, document, drawing, analysis, playback, viewport, layering }
    }

    pub fn status(&self) -> Status {
        Status::of(self.snapshot(), &self.messages)
    }

    pub fn draw(&mut self) -> &Picture {
        let Self { settings, document, drawing, analysis, playback, viewport, layering, .. } = self;
        let state =
            Snapshot { settings, document, drawing, analysis, playback, viewport, layering };
        self.renderer.draw(state)
    }

    pub fn grid(&self) -> &Rc<Grid> {
        self.document.grid()
    }

    pub fn name(&self) -> &Name {
        self.document.name()
    }

    pub fn layout(&self) -> Layout {
        self.viewport.layout()
    }

    pub fn palette(&self) -> &'static Palette {
        palette(&self.settings)
    }

    /// What a link to this moment holds beside the maze.
    pub fn view(&self, embed: bool) -> View {
        View { embed, ..self.snapshot().view() }
    }

    pub fn descriptor(&self) -> Descriptor {
        Descriptor::of(self.grid().puzzle(), self.settings.language, self.palette())
    }

    pub fn layer_info(&self, layer: Layer) -> LayerInfo {
        let puzzle = self.grid().puzzle();
        LayerInfo::of(puzzle, layer.min(puzzle.layers - 1), self.settings.language, self.palette())
    }

    /// Each search's pseudocode, marked with what the step in view ran.
    pub fn pseudocode(&self) -> Vec<Vec<CodeLine>> {
        let state = self.snapshot();
        let listing = |search: &Watched| {
            search.pseudocode(state.grid(), state.step(), self.settings.language)
        };
        state.searches().iter().map(listing).collect()
    }

    /// The judge's input, with every case.
    pub fn input(&self) -> String {
        match self.document.cases() {
            Some(_) => judge_input(&self.document.all_cases().cloned().collect::<Vec<_>>()),
            None => judge_input(std::slice::from_ref(self.grid())),
        }
    }

    /// For [`Draw::Paste`].
    pub fn region_text(&self) -> Option<String> {
        self.drawing.selected().map(|area| region::text(self.grid(), area))
    }

    /// The walk, in view or not.
    pub fn walked(&self) -> Route {
        self.snapshot().walked()
    }

    /// The first search's route as it is drawn. Empty until it has one, and while the answer is hidden.
    pub fn route(&self) -> Vec<Node> {
        let state = self.snapshot();
        let search = state.searches().first().filter(|_| !state.answer_hidden());
        search.map(|search| search.drawn_route(&self.layering.census)).unwrap_or_default()
    }

    /// For the timeline: at each of `points` even steps, the queue's size in each layer of each search.
    pub fn queue_plot(&self, points: u32) -> Vec<u32> {
        self.analysis.searches.queue_plot(points, &self.layering.census.layers)
    }

    pub fn command(&mut self, command: Command) {
        self.pacing = Pacing::default();
        match command {
            Command::Settings(settings) => self.configure(settings),
            Command::Stage(stage) => self.viewport.set_stage(stage),

            Command::Load(source, text) => self.load(None, source, &text),
            Command::LoadAs(id, text) => self.load(Some(&id), Source::Pasted, &text),
            Command::Case(index) => self.turn_to_case(index),
            Command::RestoreCases(text, open) => self.restore_cases(&text, open),
            Command::OpenLink(fragment) => match open_fragment_with(&fragment, self.loader) {
                Ok(opened) => self.open_link(opened),
                Err(error) => self.messages.report(error),
            },
            Command::AwaitMaze => self.analysis.inquiry = Inquiry::await_maze(),
            Command::Progress(done) => self.analysis.inquiry.note_progress(done),
            Command::Puzzle(id) => self.open_puzzle(&id),
            Command::Counterexample(algorithm) => {
                if let Some(grid) = counterexample(self.grid().puzzle(), algorithm) {
                    self.open_from_start(grid, true);
                }
            }
            Command::New(rows, columns) => self.open_blank(rows, columns),
            Command::Resize(rows, columns) => self.resize(rows, columns, (0, 0)),
            Command::Edge(edge, add) => {
                let (rows, columns, shift) = self.grid().size().with_edge_moved(edge, add);
                self.resize(rows, columns, shift);
            }
            Command::Clear => self.rework(self.grid().cleared()),
            Command::Parameter(index, value) => self.set_parameter(index, value),
            Command::Undo if self.document.can_undo() => self.travel(true),
            Command::Redo if self.document.can_redo() => self.travel(false),
            // A walk shows "?" either way, so the change would come as a surprise later.
            Command::HideAnswer(hidden) if !self.snapshot().is_walk_under_way() => {
                self.document.hide_answer(hidden);
            }
            Command::Undo | Command::Redo | Command::HideAnswer(_) => {}
            Command::Rename(name) => self.document.rename(Name::new(&name)),
            Command::SuggestName(name) => self.document.suggest_name(Name::new(&name)),

            Command::Pointer(id, phase, point) => self.pointer((id, phase, point)),
            Command::Zoom(factor, about) => self.viewport.zoom(factor, about),
            Command::Pan(by) => self.viewport.pan(Point::default(), by),
            Command::Fit => self.viewport.aim(Camera::FIT),
            Command::Select(cell) => self.viewport.select_and_reveal(cell),
            Command::Cursor(way) => self.viewport.move_cursor(way, self.document.grid().start()),
            Command::Apply(tool) => self.apply_at_cursor(tool),
            Command::Draw(command) => self.draw_by_command(command),
            Command::Trace(node) => {
                let size = self.grid().size();
                self.analysis.searches.traced = node.filter(|node| size.contains(node.cell));
            }
            Command::Focus(layer) => self.layering.choose(layer),
            Command::FocusBy(by) => self.layering.choose(focus::moved(self.snapshot(), by)),

            Command::Play(true) if self.settings.mode != Mode::Walk => {
                self.playback.play(self.analysis.searches.timeline());
            }
            Command::Play(_) => self.playback.pause(),
            Command::Step(by) => self.go_to(self.snapshot().step().saturating_add_signed(by)),
            Command::Wave(by) => {
                self.go_to(self.analysis.searches.wave_from(self.snapshot().step(), by));
                self.playback.gliding = true;
            }
            Command::Seek(step) => {
                self.seek(step);
                self.playback.note_jump();
            }
            Command::Scrub(step) => self.playback.scrub(step, self.analysis.searches.timeline()),
            Command::Last => {
                self.playback.finish();
                self.playback.note_jump();
            }
            Command::Jump(landmark) => self.jump(landmark),
            Command::FirstDifference => self.jump_to_difference(),
            Command::WrongStep => self.jump_to_wrong_step(),
            Command::EndProgram => self.set_program(None),

            Command::Ask(question) => {
                self.analysis.inquiry =
                    Inquiry::ask(question, self.grid(), self.snapshot().context());
            }
            Command::Breach => {
                if let Some(Finding::Breach { cells, .. }) = self.snapshot().finding().cloned() {
                    self.edit(|document| document.erase(&cells));
                }
            }
            Command::Dismiss => self.dismiss(),

            Command::Go(direction) => self.walk(|walking, grid| walking.go(grid, direction)),
            Command::Walk(intent) => self.walk(|walking, grid| walking.follow(grid, intent)),
            Command::Retrace(text) => {
                self.retrace(&choices_in(&text).map_while(|it| it).collect::<Route>());
            }
            Command::TakeBack => self.walk(|walking, _| walking.take_back()),
            Command::Restart => self.walk(|walking, _| walking.restart()),
            Command::Hint => self.walk(|walking, _| walking.ask_for_hint()),
        }
        self.follow_settings();
    }

    /// Works for a part of a frame, moves animations on, and says whether there is more to do or
    /// to show. The clock is in milliseconds.
    pub fn tick(&mut self, clock: &mut dyn FnMut() -> f64) -> bool {
        let (now, small) = (clock(), self.grid().size().area() <= EAGER_CELLS);
        loop {
            let answer_is_near = small && self.analysis.answer.progress().is_some();
            let deadline = self.pacing.deadline(now, answer_is_near, self.playback.is_playing());
            match self.work() {
                Ok(true) if clock() < deadline => {}
                Ok(working) => return self.animate(now) | working,
                Err(error) => self.give_up(error),
            }
        }
    }

    /// Does one slice. False if there was nothing to do.
    fn work(&mut self) -> Result<bool, OutOfMemory> {
        if self.analysis.work(self.document.grid())? {
            return Ok(true);
        }
        let (asked, context) = (self.analysis.inquiry.is_working(), self.snapshot().context());
        if let Some(finding) = self.analysis.inquiry.work(&context)? {
            self.present(finding);
            self.follow_settings();
        }
        Ok(asked)
    }

    /// The searches hold nearly all the memory, and the maze needs none of them.
    fn give_up(&mut self, error: OutOfMemory) {
        self.analysis.searches.stop();
        self.playback.rewind();
        self.messages.report(error);
    }

    /// Says whether anything will still move.
    fn animate(&mut self, now: f64) -> bool {
        let state = self.snapshot();
        let (pace, hidden) = (state.pace(), state.answer_hidden());
        let (searches, playback) = (&mut self.analysis.searches, &mut self.playback);
        let timeline = searches.timeline();
        let seconds =
            playback.advance(now, pace, timeline, &|step, by| searches.wave_from(step, by));
        if let Some(step) = playback.take_jump(timeline) {
            self.viewport.reveal(searches.cell_at(step).unwrap_or(self.document.grid().start()));
        }
        playback.finale = (playback.finale.filter(|_| !self.settings.reduced_motion))
            .and_then(|time| searches.finale_after(time, seconds));
        let shown = searches.show(self.document.grid(), playback, now, hidden);
        let moving = playback.is_playing() || playback.is_racing() || playback.finale.is_some();
        self.arrange();
        let openings = focus::openings(self.snapshot());
        self.layering.animate(openings, now, self.settings.reduced_motion) || moving || !shown
    }

    fn arrange(&mut self) {
        self.layering.catch_up(self.document.grid(), self.document.in_stroke());
        self.viewport.arrange(focus::arrangement(self.snapshot()));
    }

    /// Gives the mode its panes, and its searches or its walk. Does nothing if it has them.
    fn follow_settings(&mut self) {
        self.settings.fit(self.document.grid().puzzle());
        self.arrange();
        let grid = self.document.grid();
        let (algorithms, requested) = (self.settings.algorithms(), self.playback.has_started());
        if let Err(error) = self.analysis.searches.choose(grid, &algorithms, requested) {
            self.give_up(error);
        }
        if self.settings.mode == Mode::Walk && self.analysis.walking.is_none() {
            self.follow_walker();
        }
    }

    fn configure(&mut self, settings: Settings) {
        // Also true of a click on the brush that is chosen already.
        if settings == (Settings { tool: settings.tool, shape: settings.shape, ..self.settings }) {
            self.playback.editing = settings.effect().is_some();
        }
        let old = self.settings.algorithms();
        if (settings.algorithm, settings.form) != (self.settings.algorithm, self.settings.form) {
            self.set_program(None);
        }
        if settings.effect() != self.settings.effect() || !settings.can_edit() {
            self.drawing.leave();
            self.lay_strokes(Ok(()));
        }
        let puzzle = self.document.grid().puzzle();
        self.settings.change(settings.with_telling_rival(&self.settings, puzzle));
        self.settings.fit(puzzle);
        if self.settings.algorithms() == old {
            return;
        }
        self.playback.stop_finale();
        // The step in view may be the last of another algorithm's search.
        if self.document.properties().answer_hidden {
            self.playback.rewind();
        }
        self.follow_settings();
        if settings.mode == Mode::Walk {
            self.playback.pause();
            self.follow_walker();
        }
    }

    fn dismiss(&mut self) {
        (self.analysis.inquiry, self.messages) = Default::default();
    }

    // Changing the maze.

    /// Every change to the maze goes through here, so nothing derived from it outlives one.
    fn edit<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let old_size = self.grid().size();
        self.end_program();
        // While the analysis holds the grid, a change would have to copy it.
        self.analysis = Analysis::default();
        let result = change(&mut self.document);
        self.analysis = Analysis::new(self.grid());
        (self.drawing, self.messages) = Default::default();
        self.renderer.forget(self.document.take_damage());
        self.playback.stop_finale();
        self.playback.editing = true;
        let size = self.grid().size();
        if size != old_size {
            self.pointers = Pointers::default();
            if size.area() > EAGER_CELLS {
                self.playback.rewind();
            }
        }
        if self.document.is_edited() {
            self.analysis.best_route = BestRoute::after_edit(self.playback.seeks());
        }
        self.layering.forget();
        self.arrange();
        result
    }

    /// The maze that is open already stays as it is, with its history and its walk.
    fn replace(&mut self, grid: Grid, change: impl FnOnce(&mut Document, Grid)) {
        if grid == **self.grid() {
            self.document.count_reopening();
            self.dismiss();
        } else {
            self.edit(|document| change(document, grid));
        }
    }

    fn open(&mut self, grid: Grid, stock: bool) {
        let bookmark = Some(self.snapshot().bookmark());
        let properties = Properties { stock, answer_hidden: false };
        self.end_program();
        self.replace(grid, |document, grid| document.open(grid, properties, bookmark));
    }

    /// The same cells under another name are another maze, such as a duplicate.
    fn open_named(&mut self, grid: Grid, stock: bool, name: Name) {
        if name == *self.name() {
            self.open(grid, stock);
        } else {
            let bookmark = Some(self.snapshot().bookmark());
            let properties = Properties { stock, answer_hidden: false };
            self.edit(|document| document.open(grid, properties, bookmark));
        }
        self.document.suggest_name(name);
    }

    fn open_from_start(&mut self, grid: Grid, stock: bool) {
        self.open(grid, stock);
        self.playback.rewind();
        self.viewport.aim(Camera::FIT);
    }

    fn open_puzzle(&mut self, id: &str) {
        if id == self.grid().puzzle().id {
            return self.dismiss();
        }
        if self.document.has_left(id) {
            let here = self.snapshot().bookmark();
            if let Some(left) = self.edit(|document| document.return_to(id, here)) {
                self.show(View { mode: self.settings.mode, ..left.view });
                self.retrace(&left.walk);
            }
            return;
        }
        let Some(puzzle) = (self.loader)(Origin::Id(id)) else {
            return self.messages.report(Message::NoPuzzle);
        };
        let sample = Grid::sample(&puzzle);
        let is_bad = sample.is_none() && puzzle.maze("sample").is_some();
        match sample.map_or_else(|| blank_sample(&puzzle), Ok) {
            Ok(grid) => {
                self.open_from_start(grid, true);
                self.messages.note(is_bad.then_some(Message::BadSample));
            }
            Err(error) => self.messages.report(error),
        }
    }

    /// It is another maze even if this one is just as blank.
    fn open_blank(&mut self, rows: u32, columns: u32) {
        let Some(size) = self.checked_size(rows, columns) else { return };
        let bookmark = Some(self.snapshot().bookmark());
        match Grid::blank(self.grid().puzzle(), size) {
            Ok(grid) => {
                let properties = Properties { stock: true, ..Properties::default() };
                self.edit(|document| document.open(grid, properties, bookmark));
                self.playback.rewind();
                self.viewport.aim(Camera::FIT);
            }
            Err(error) => self.messages.report(error),
        }
    }

    fn resize(&mut self, rows: u32, columns: u32, shift: (i16, i16)) {
        if let Some(size) = self.checked_size(rows, columns) {
            self.rework(self.grid().resized(size, shift));
        }
    }

    fn rework(&mut self, grid: Result<Grid, OutOfMemory>) {
        match grid {
            Ok(grid) => self.replace(grid, Document::rework),
            Err(error) => self.messages.report(error),
        }
    }

    fn checked_size(&mut self, rows: u32, columns: u32) -> Option<Size> {
        let (puzzle, size) = (self.grid().puzzle(), Size::new(rows as usize, columns as usize));
        let problem = match size.filter(|size| size.area() >= puzzle.least_cells()) {
            Some(size) if puzzle.holds(size.area()) => return Some(size),
            Some(_) => Message::TooManyStates(rows, columns, puzzle.layers),
            None => Message::BadSize(rows, columns),
        };
        self.messages.report(problem);
        None
    }

    fn set_parameter(&mut self, index: usize, value: u32) {
        let Some(parameter) = self.grid().puzzle().input.parameters.get(index) else { return };
        let most = self.grid().most_value(index);
        if value > most {
            return self.messages.report(Message::LargeValue(parameter.name.clone(), most));
        }
        self.rework(self.grid().with_value(index, value).ok_or(OutOfMemory));
    }

    /// With no id, the text is of the open puzzle.
    fn load(&mut self, id: Option<&str>, source: Source, text: &str) {
        let open = Some(Arc::clone(self.grid().puzzle()));
        let Some(puzzle) = id.map_or(open, |id| (self.loader)(Origin::Id(id))) else {
            return self.messages.report(Message::NoPuzzle);
        };
        let link = find_fragment(text).map(|link| open_fragment_with(link, self.loader));
        if let Some(Ok(opened)) = link {
            self.open_link(opened);
            return self.messages.note(text.trim().contains('\n').then_some(Message::LinkInText));
        }
        // What looks like a link of ours may be any address in a post around a maze.
        match (parse_cases(&puzzle, text), link) {
            (Ok(parsed), _) => {
                self.open_cases(source, parsed.grids);
                self.messages.note_reading(parsed.notes);
            }
            (_, Some(Err(error))) => self.messages.report(error),
            (Err(error), _) if source == Source::Typed => {
                self.messages.report(error.for_typed_text());
            }
            (Err(error), _) => self.messages.report(error),
        }
    }

    /// Opens the cases of a text that was read elsewhere. `None` if memory ran out on their way.
    pub fn receive_cases(&mut self, cases: Option<Vec<Grid>>) {
        self.dismiss();
        match cases {
            Some(grids) => self.open_cases(Source::Pasted, grids),
            None => self.messages.report(OutOfMemory),
        }
        self.follow_settings();
    }

    /// Why such a text has no case.
    pub fn receive_problem(&mut self, problem: impl Say + 'static) {
        self.dismiss();
        self.messages.report(problem);
    }

    /// A note on such a text.
    pub fn receive_note(&mut self, note: impl Say + 'static, is_warning: bool) {
        self.messages.add_note(is_warning, Box::new(note));
    }

    /// Typing shows the case that it changed.
    fn open_cases(&mut self, source: Source, mut grids: Vec<Grid>) {
        let (open, old) =
            (self.document.cases().map_or(0, |it| it.open), self.document.all_cases());
        let (last, is_as_many) = (grids.len() - 1, old.len() == grids.len());
        let changed: Vec<usize> =
            old.zip(&grids).enumerate().filter(|(_, it)| it.0 != it.1).map(|it| it.0).collect();
        let is_typed = source == Source::Typed;
        if is_as_many && changed.iter().all(|&index| index == open && (is_typed || last == 0)) {
            let grid = grids.swap_remove(open);
            return match source {
                Source::Typed => self.replace(grid, Document::retype),
                Source::Pasted => self.open(grid, false),
                Source::Example => self.open_from_start(grid, true),
            };
        }
        let shown = if is_typed { changed.first().copied().unwrap_or(last).min(last) } else { 0 };
        let answer_hidden = is_typed && self.document.properties().answer_hidden;
        let properties = Properties { stock: source == Source::Example, answer_hidden };
        let bookmark = (!is_typed).then(|| self.snapshot().bookmark());
        self.edit(|document| document.open(grids[shown].clone(), properties, bookmark));
        self.document.set_cases(grids, shown);
        if source == Source::Example {
            self.playback.rewind();
            self.viewport.aim(Camera::FIT);
        }
    }

    fn restore_cases(&mut self, text: &str, open: usize) {
        let grids = parse_cases(self.grid().puzzle(), text).unwrap_or_default().grids;
        if grids.get(open) == Some(self.grid()) {
            self.document.set_cases(grids, open);
        }
    }

    fn turn_to_case(&mut self, index: usize) {
        if self.document.cases().is_some_and(|cases| index != cases.open && index < cases.count) {
            let here = self.snapshot().bookmark();
            let left = self.edit(|document| document.turn_to_case(index, here));
            self.playback.rewind();
            self.viewport.aim(Camera::FIT);
            self.retrace(&left.map(|left| left.walk).unwrap_or_default());
        }
    }

    fn open_link(&mut self, Opened { grid, name, view, route, run, ignored }: Opened) {
        if name.is_empty() {
            self.open(grid, false);
        } else {
            self.open_named(grid, false, name);
        }
        self.document.hide_answer(view.hide_answer);
        let rival = if view.mode == Mode::Compare { view.rival } else { self.settings.rival };
        self.show(View { rival, ..view });
        self.retrace(&route);
        self.analysis.linked_run = run.map(|run| (run, view.step));
        self.messages.note(ignored);
    }

    /// Opens a save. The first maze of a visit has nothing before it to undo to.
    pub fn restore(&mut self, packed: &[u8], properties: Properties, name: &str) {
        let Properties { stock, answer_hidden } = properties;
        let first = self.document.revision() == 0;
        match unpack_with(packed, self.loader) {
            Ok(grid) => {
                self.open_named(grid, stock, Name::new(name));
                self.playback.rewind();
                self.viewport.aim(Camera::FIT);
                self.document.hide_answer(answer_hidden);
                if first {
                    self.document.forget_history();
                }
                self.follow_settings();
            }
            Err(LinkError::OutOfMemory) => self.messages.report(OutOfMemory),
            Err(LinkError::NoPuzzle) => self.messages.report(Message::NoPuzzle),
            Err(_) => self.messages.report(Message::DamagedSave),
        }
    }

    fn travel(&mut self, back: bool) {
        let here = self.snapshot().bookmark();
        if let Some(Bookmark { view, walk }) = self.edit(|document| document.travel(back, here)) {
            self.show(view);
            self.retrace(&walk);
        }
    }

    fn show(&mut self, View { mode, algorithm, form, rival, merged, step, zoom, .. }: View) {
        self.settings.change(Settings { mode, algorithm, form, rival, merged, ..self.settings });
        self.playback.rewind();
        self.follow_settings();
        if step > 0 {
            self.seek(step);
        }
        self.viewport.set_link_zoom(zoom);
        self.follow_walker();
    }

    // Pointing and painting.

    fn pointer(&mut self, event: (i32, Phase, Point)) {
        let Self { pointers, viewport, document, settings, .. } = self;
        let Some(action) = pointers.handle(event, viewport, document.grid(), settings) else {
            return;
        };
        self.playback.editing |= matches!(action, Action::Begin(Some(_)));
        let done = self.drawing.follow(action, self.document.grid());
        self.lay_strokes(done);
        match action {
            Action::Tap(Some(cell)) if self.settings.mode == Mode::Walk => {
                self.walk(|walking, grid| walking.go_towards(grid, cell));
            }
            Action::Tap(cell) => self.viewport.select(cell),
            _ => {}
        }
    }

    fn apply_at_cursor(&mut self, tool: Tool) {
        let cursor = self.viewport.selected().filter(|_| self.settings.can_edit());
        if let (Some(cell), Some(effect)) = (cursor, tool.effect(Shape::Brush)) {
            let done = self.drawing.dab(effect, cell, self.document.grid());
            self.lay_strokes(done);
        }
    }

    fn draw_by_command(&mut self, command: Draw) {
        let Self { drawing, viewport, document, settings, .. } = self;
        if settings.can_edit() {
            let done = drawing.command(command, settings.effect(), document.grid(), viewport);
            self.lay_strokes(done);
        }
    }

    /// Strokes that change nothing don't restart the search.
    fn lay_strokes(&mut self, done: Result<(), OutOfMemory>) {
        let mut drawing = std::mem::take(&mut self.drawing);
        for stroke in drawing.take_strokes() {
            if self.document.would_change(&stroke) {
                self.edit(|document| document.stroke(stroke));
            } else if matches!(stroke, Stroke::End) {
                self.document.stroke(stroke);
            }
        }
        match done {
            Ok(()) => self.drawing = drawing,
            Err(error) => self.messages.report(error),
        }
    }

    // Moving along the timeline.

    fn seek(&mut self, step: u32) {
        self.playback.seek(step, self.analysis.searches.timeline());
    }

    fn go_to(&mut self, to: u32) {
        let (from, timeline) = (self.snapshot().step(), self.snapshot().timeline());
        self.seek(to);
        if timeline.complete && from < timeline.steps && to >= timeline.steps {
            self.playback.finish();
        }
        self.playback.note_jump();
    }

    fn jump(&mut self, landmark: Landmark) {
        let (state, from) = (self.snapshot(), self.snapshot().step());
        if landmark == Landmark::Route && state.answer_hidden() {
            return self.present(Finding::Withheld);
        }
        match self.analysis.searches.next(landmark, from) {
            Some(to) => self.go_to(to),
            None if state.timeline().complete => self.present(Finding::NoneLeft),
            None => self.seek(from),
        }
    }

    fn jump_to_difference(&mut self) {
        let (state, from) = (self.snapshot(), self.snapshot().step());
        if state.answer_hidden() {
            return self.present(Finding::Withheld);
        }
        match first_difference(state.searches()) {
            Some(to) => self.go_to(to),
            None if state.timeline().complete => self.present(Finding::Alike),
            None => self.seek(from),
        }
    }

    // A learner's own program.

    /// Puts a run on the open maze beside a right search, at its wrong step or else its start.
    /// False if the bytes are no such run.
    pub fn watch_program(&mut self, run: &[u8]) -> bool {
        let Some((replay, wrong_step)) = decode_run(run, self.grid()) else { return false };
        let number = self.playback.seeks();
        self.set_program(Some(Rc::new(Program { number, replay, wrong_step })));
        // A click with a brush would change the maze, and so end the run.
        let (tool, shape) = (Tool::Inspect, Shape::Brush);
        let (mode, rival) = (Mode::Compare, Algorithm::Dijkstra);
        self.configure(Settings { mode, rival, tool, shape, ..self.settings });
        self.seek(0);
        self.follow_settings();
        if self.snapshot().wrong_step().is_some() {
            self.command(Command::WrongStep);
        }
        true
    }

    /// The value of `run=` in the link that opened the maze, and that link's step. Given only once.
    pub fn take_linked_run(&mut self) -> Option<(String, u32)> {
        self.analysis.linked_run.take()
    }

    fn set_program(&mut self, program: Option<Rc<Program>>) {
        if program.is_none() && self.analysis.searches.program().is_none() {
            return;
        }
        // The step in view may be the last of the search that takes its place.
        if self.document.properties().answer_hidden {
            self.playback.rewind();
        }
        self.playback.stop_finale();
        self.layering.forget();
        if let Some(program) = &program {
            self.layering.catch_up(self.document.grid(), false);
            let pushed = program.replay.pushes.iter().map(|push| push.state);
            for state in pushed.chain(program.wrong_step.map(|wrong| wrong.state)) {
                self.layering.include(state.node.layer);
            }
        }
        self.analysis.searches.set_program(program);
    }

    fn end_program(&mut self) {
        if self.analysis.searches.program().is_some() {
            self.set_program(None);
            self.settings.part_rivals();
        }
    }

    fn jump_to_wrong_step(&mut self) {
        let state = self.snapshot();
        if let Some(WrongStep { step, state, .. }) = state.wrong_step() {
            self.seek(step);
            self.layering.choose(None);
            self.viewport.approach(state.node.cell);
            self.present(Finding::WrongStep(step));
        } else if state.answer_hidden() {
            self.present(Finding::Withheld);
        }
    }

    // Questions and walking.

    /// Takes the maze that [`Status::awaited`] stands for. `None` if there is no such maze.
    pub fn receive(&mut self, maze: Option<Grid>) {
        let Some(Awaited { form, shrinks }) = self.analysis.inquiry.awaited() else { return };
        self.analysis.inquiry = Inquiry::Idle;
        if let Some(form) = form.filter(|_| shrinks) {
            self.take_shrunk(form.algorithm, maze);
        } else if form.is_some() {
            let cells = maze.as_ref().map(|changed| self.grid().differences(changed));
            let is_late = maze.as_ref().is_some_and(|it| it.puzzle() != self.grid().puzzle());
            if let Some(changed) = maze {
                self.replace(changed, Document::rework);
            }
            self.present(if is_late { Finding::JustLate } else { Finding::Exposed(cells) });
        } else if let Some(maze) = maze {
            self.open_from_start(maze, true);
        }
        self.follow_settings();
    }

    /// With no maze, the open one doesn't break the search.
    fn take_shrunk(&mut self, algorithm: Algorithm, maze: Option<Grid>) {
        let Some(grid) = maze else {
            return self.present(Finding::Fault { algorithm, fault: None });
        };
        let (size, changed) = (self.grid().size(), grid != **self.grid());
        self.open_from_start(grid, self.document.properties().stock);
        self.present(Finding::Shrunk { rows: size.rows(), columns: size.columns(), changed });
    }

    /// Goes to what a finding speaks of, and shows it.
    fn present(&mut self, finding: Finding) {
        if let Finding::Fault { fault: Some(fault), .. } = finding {
            self.seek(fault.step);
            self.viewport.approach(fault.node.cell);
        } else if matches!(finding, Finding::Breach { .. }) {
            self.playback.finish();
            self.viewport.aim(Camera::FIT);
        }
        self.analysis.inquiry = Inquiry::Found(finding, self.snapshot().context());
    }

    fn walk(&mut self, act: impl FnOnce(&mut Walking, &Grid)) {
        if self.settings.mode == Mode::Walk {
            self.change_walk(act);
        }
    }

    fn follow_walker(&mut self) {
        self.walk(|_, _| {});
    }

    fn retrace(&mut self, moves: &[Choice]) {
        if !moves.is_empty() {
            self.change_walk(|walking, grid| walking.retrace(grid, moves));
        }
    }

    fn change_walk(&mut self, act: impl FnOnce(&mut Walking, &Grid)) {
        match self.analysis.begin_walk(self.document.grid()) {
            Ok(walking) => {
                let before = walking.walk.here();
                act(walking, self.document.grid());
                if walking.walk.here() != before {
                    self.layering.choose(None);
                }
                if self.settings.mode == Mode::Walk {
                    self.viewport.approach(walking.walk.here().cell);
                }
            }
            Err(error) => self.messages.report(error),
        }
    }
}
