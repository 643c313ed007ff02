//! The page's state: commands in; a status and a picture out.

mod command;
mod editing;
mod inspector;
mod pending;
mod playback;
mod pointer;
mod questions;
mod sharing;
mod showing;
mod status;
mod transport;
mod walking;
mod watched;

pub use command::{Command, Landmark, Phase, Question, Settings, Source, Tool};
pub use questions::Finding;
pub use status::Status;

use std::rc::Rc;

use self::{
    pending::Pending, playback::Playback, pointer::Pointers, questions::Task, walking::Walking,
    watched::Watched,
};
use crate::{
    language::Say,
    link::Mode,
    maze::{Cell, Editor, Grid},
    rules::{Layer, Node},
    search::least_time,
    view::{Camera, Picture, Stage, Terrain},
    work::OutOfMemory,
};

/// A maze of more cells is searched only when the user asks to see the search.
const EAGER_CELLS: usize = 1100 * 1100;
/// Milliseconds of background work in a frame. The rest of its 16 is for drawing.
const FRAME_BUDGET: f64 = 6.0;
/// The same when a late frame is worth it for the answer, or would be seen by no one.
const LONG_BUDGET: f64 = 25.0;
/// Milliseconds without a command, after which the user is taken to be waiting.
const QUIET: f64 = 300.0;

pub struct App {
    editor: Editor,
    /// Counts changes to the maze.
    revision: u32,
    /// Counts the times that another maze took its place.
    document: u32,
    /// Counts the times that it was opened over itself.
    reopenings: u32,
    /// Whether the maze is an example or a generated one, unchanged.
    ours: bool,
    settings: Settings,

    // What is worked out from the maze. `forget_work` drops it all.
    answer: Pending<Option<u32>>,
    searches: Vec<Watched>,
    walking: Option<Walking>,
    task: Option<Task>,
    finding: Option<Finding>,

    search_requested: bool,
    playback: Playback,
    /// The time of the first frame after the last command.
    quiet_since: Option<f64>,

    stage: Stage,
    camera: Camera,
    pointers: Pointers,
    hovered: Option<(Cell, Option<Layer>)>,
    traced: Option<Node>,
    selected: Option<Cell>,

    problem: Option<Box<dyn Say>>,
    notes: Vec<Box<dyn Say>>,
    terrain: Terrain,
    picture: Picture,
}

impl App {
    pub fn new(grid: Grid) -> Self {
        let mut app = Self {
            editor: Editor::new(grid),
            revision: 0,
            document: 0,
            reopenings: 0,
            ours: true,
            settings: Settings::default(),
            answer: Pending::Failed,
            searches: Vec::new(),
            walking: None,
            task: None,
            finding: None,
            search_requested: false,
            playback: Playback::default(),
            quiet_since: None,
            stage: Stage { width: 960.0, height: 600.0, ratio: 1.0 },
            camera: Camera::FIT,
            pointers: Pointers::default(),
            hovered: None,
            traced: None,
            selected: None,
            problem: None,
            notes: Vec::new(),
            terrain: Terrain::default(),
            picture: Picture::default(),
        };
        app.begin_work();
        app
    }

    pub fn grid(&self) -> &Rc<Grid> {
        self.editor.grid()
    }

    pub fn command(&mut self, command: Command) {
        self.quiet_since = None;
        match command {
            Command::Settings(settings) => self.configure(settings),
            Command::Stage(stage) => self.set_stage(stage),
            Command::Load(source, text) => self.load(source, &text),
            Command::OpenLink(fragment) => self.open_link(&fragment),
            Command::Generate { style, rows, columns, density, seed, solvable } => {
                if let Some(size) = self.checked_size(rows, columns) {
                    self.generate(crate::generate::Recipe { style, size, density, seed, solvable });
                }
            }
            Command::Counterexample(algorithm) => self.show_counterexample(algorithm),
            Command::Resize(rows, columns) => self.resize(rows, columns),
            Command::Clear => self.clear(),
            Command::Undo if self.editor.can_undo() => self.edit(Editor::undo),
            Command::Redo if self.editor.can_redo() => self.edit(Editor::redo),
            Command::Undo | Command::Redo => {}
            Command::Pointer(id, phase, point) => self.pointer(id, phase, point),
            Command::Zoom(factor, about) => self.aim(self.layout().zoomed(factor, about)),
            Command::Pan(by) => self.aim(self.layout().panned(crate::view::Point::default(), by)),
            Command::Fit => self.aim(Camera::FIT),
            Command::Select(cell) => self.select(cell),
            Command::Cursor(direction) => self.move_cursor(direction),
            Command::Apply(tool) => self.apply_at_cursor(tool),
            Command::Trace(node) => self.traced = node.filter(|&node| self.has_node(node)),
            Command::Play(playing) => self.play(playing),
            Command::Step(by) => self.step(by),
            Command::Seek(step) => self.seek(step),
            Command::Last => self.go_to_last(),
            Command::Jump(landmark) => self.jump(landmark),
            Command::Ask(question) => self.ask(question),
            Command::Breach => self.breach(),
            Command::Dismiss => {
                (self.task, self.finding) = (None, None);
                self.clear_messages();
            }
            Command::Go(direction) => self.walk(|walking, grid| walking.go(grid, direction)),
            Command::TakeBack => self.walk(|walking, _| walking.take_back()),
            Command::Restart => self.walk(Walking::restart),
            Command::Hint => self.walk(|walking, _| walking.ask_for_hint()),
        }
    }

    /// Works for a part of a frame, moves animations on, and says whether there is more to do or
    /// to show. The clock is in milliseconds.
    pub fn tick(&mut self, clock: &mut dyn FnMut() -> f64) -> bool {
        let now = clock();
        self.quiet_since.get_or_insert(now);
        loop {
            match self.work() {
                Ok(true) if clock() < now + self.budget(now) => {}
                Ok(working) => return self.animate(now) | working,
                Err(error) => {
                    // The searches hold nearly all the memory, and the maze needs none of them.
                    self.searches.clear();
                    self.playback.rewind();
                    self.report(error);
                }
            }
        }
    }

    fn budget(&self, now: f64) -> f64 {
        let answer_is_near =
            self.answer.progress().is_some() && self.grid().size().area() <= EAGER_CELLS;
        let user_waits = self.quiet_since.is_some_and(|since| now > since + QUIET)
            && !self.playback.is_playing();
        if answer_is_near || user_waits { LONG_BUDGET } else { FRAME_BUDGET }
    }

    /// Does one slice of the most urgent work. False if there was none.
    fn work(&mut self) -> Result<bool, OutOfMemory> {
        let grid = Rc::clone(self.grid());
        if self.answer.work()? || self.walking.as_mut().map_or(Ok(false), Walking::work)? {
            return Ok(true);
        }
        // The search that is behind goes next, so that Compare's timeline grows evenly.
        let behind = self
            .searches
            .iter_mut()
            .filter(|search| !search.is_settled())
            .min_by_key(|search| search.steps());
        if let Some(search) = behind.filter(|_| self.task.is_none()) {
            search.work(&grid)?;
            return Ok(true);
        }
        drop(grid);
        self.work_on_task()
    }

    fn configure(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings);
        if old.algorithms() != settings.algorithms() {
            self.finding.take_if(|finding| !matches!(finding, Finding::Suspects { .. }));
            self.task.take_if(|task| task.is_about_the_maze());
            self.playback.stop_finale();
            self.begin_mode();
        }
    }

    /// Drops everything that was worked out from the maze, and with it every other hold on the grid.
    fn forget_work(&mut self) {
        self.answer = Pending::Failed;
        self.searches.clear();
        (self.walking, self.task, self.finding, self.traced) = (None, None, None, None);
        self.playback.stop_finale();
    }

    fn begin_work(&mut self) {
        let grid = Rc::clone(self.grid());
        self.answer = Pending::new(async move |progress| least_time(&grid, progress).await);
        self.begin_mode();
    }

    /// Starts what the mode shows, keeping any search that is still wanted.
    fn begin_mode(&mut self) {
        if self.settings.mode != Mode::Walk {
            self.walking = None;
        } else if self.walking.is_none() {
            self.walking = Some(Walking::new(self.grid()));
            self.playback.pause();
            self.follow_walker();
        }
        let mut old = std::mem::take(&mut self.searches);
        if !self.search_requested && self.grid().size().area() > EAGER_CELLS {
            return;
        }
        let start = |algorithm| match old.iter().position(|search| search.algorithm == algorithm) {
            Some(index) => Ok(old.swap_remove(index)),
            None => Watched::new(self.grid(), algorithm),
        };
        match self.settings.algorithms().into_iter().map(start).collect() {
            Ok(searches) => self.searches = searches,
            Err(error) => self.report(error),
        }
    }

    fn report(&mut self, problem: impl Say + 'static) {
        self.problem = Some(Box::new(problem));
        self.notes.clear();
    }

    fn clear_messages(&mut self) {
        self.problem = None;
        self.notes.clear();
    }
}
