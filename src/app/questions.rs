//! Long work that the user asks for, one piece at a time, and what comes of it.

use std::rc::Rc;

use serde::Serialize;

use super::{App, Mode, Question, Settings, Source};
use crate::{
    generate::{Recipe, generate},
    lessons::{Fault, Suspects, breaks, cells_to_clear, find_fault, shrink, suspects},
    maze::{Cell, Grid},
    search::Algorithm,
    view::Camera,
    work::{Job, OutOfMemory, Progress},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Finding {
    /// The cells to clear so that the target can be reached.
    Breach(Vec<Cell>),
    /// With no fault, this maze doesn't expose the mistake.
    Fault {
        algorithm: Algorithm,
        fault: Option<Fault>,
    },
    Shrunk {
        rows: u16,
        columns: u16,
        changed: bool,
    },
    Suspects {
        printed: i32,
        suspects: Suspects,
    },
    /// A jump found no later step of its kind.
    NoneLeft,
}

enum Done {
    Found(Finding),
    Generated(Grid),
    Shrunk(Grid),
}

pub(super) struct Task {
    job: Job<Result<Done, OutOfMemory>>,
    generates: bool,
}

impl Task {
    pub fn is_about_the_maze(&self) -> bool {
        !self.generates
    }

    pub fn progress(&self) -> f32 {
        self.job.progress()
    }
}

async fn answer(question: Question, grid: &Grid, progress: &Progress) -> Result<Done, OutOfMemory> {
    let quiet = Progress::default();
    Ok(Done::Found(match question {
        Question::WhyUnreachable => Finding::Breach(cells_to_clear(grid, progress).await?),
        Question::Printed(printed) => {
            Finding::Suspects { printed, suspects: suspects(grid, printed, progress).await? }
        }
        Question::Fault(algorithm) => {
            Finding::Fault { algorithm, fault: find_fault(grid, algorithm, progress).await? }
        }
        Question::Shrink(algorithm) => {
            if breaks(grid, algorithm, &quiet).await? {
                let fails = async |smaller: &Grid| breaks(smaller, algorithm, &quiet).await;
                let (smallest, outcome) = shrink(grid.copy()?, progress, fails).await;
                return outcome.map(|()| Done::Shrunk(smallest));
            }
            Finding::Fault { algorithm, fault: None }
        }
    }))
}

impl App {
    pub(super) fn generate(&mut self, recipe: Recipe) {
        let job =
            Job::new(async move |progress| generate(recipe, progress).await.map(Done::Generated));
        self.task = Some(Task { job, generates: true });
    }

    pub(super) fn ask(&mut self, question: Question) {
        if question == Question::WhyUnreachable && self.settings.mode != Mode::Walk {
            // What each element can reach is the last step of any search that has no mistake.
            let algorithm =
                Some(self.settings.algorithm).filter(|algorithm| !algorithm.is_mistake());
            self.configure(Settings {
                mode: Mode::Watch,
                algorithm: algorithm.unwrap_or_default(),
                ..self.settings
            });
            self.go_to_last();
        }
        let grid = Rc::clone(self.grid());
        let job = Job::new(async move |progress| answer(question, &grid, progress).await);
        (self.task, self.finding) = (Some(Task { job, generates: false }), None);
    }

    /// Does one slice. False if there was nothing to do.
    pub(super) fn work_on_task(&mut self) -> Result<bool, OutOfMemory> {
        let Some(task) = &mut self.task else { return Ok(false) };
        let Some(done) = task.job.slice() else { return Ok(true) };
        self.task = None;
        match done? {
            Done::Generated(grid) => self.replace(grid, Source::Example),
            Done::Shrunk(grid) => {
                let (size, changed) = (self.grid().size(), grid != **self.grid());
                let ours = self.ours;
                self.replace(grid, Source::Example);
                self.ours = ours;
                self.finding =
                    Some(Finding::Shrunk { rows: size.rows(), columns: size.columns(), changed });
            }
            Done::Found(finding) => {
                if let Finding::Fault { fault: Some(fault), .. } = finding {
                    self.seek(fault.step);
                    self.aim(self.layout().close_to(fault.node.cell));
                } else if matches!(finding, Finding::Breach(_)) {
                    self.aim(Camera::FIT);
                }
                self.finding = Some(finding);
            }
        }
        Ok(true)
    }
}
