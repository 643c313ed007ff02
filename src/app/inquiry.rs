//! Long work that the user asks for, one piece at a time, and what comes of it.

use std::rc::Rc;

use serde::Serialize;

use super::command::Question;
use crate::{
    explain::{Causes, Fault, cells_to_clear, find_fault, shrink},
    generate::{Demands, Recipe, Unmet, differences, expose, generate_to_order},
    maze::{Cell, Grid},
    mistakes::{Algorithm, Form, suspects},
    search::{least_time, output},
    work::{Job, OutOfMemory, Progress},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Finding {
    Breach {
        /// To clear, so that the target can be reached.
        cells: Vec<Cell>,
        /// A search in view that has no mistake, and so ends on all that can be reached.
        reach: Option<Algorithm>,
        causes: Causes,
    },
    /// Exactly what the judge wants printed.
    Output(String),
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
    /// The cells that were changed to expose a mistake. `None` if no way was found.
    Exposed(Option<Vec<Cell>>),
    Suspects {
        printed: i32,
        suspects: Vec<Form>,
    },
    /// A jump found no later step of its kind.
    NoneLeft,
    /// The searches in Compare never differ.
    Alike,
    /// A reply would give the hidden answer away.
    Withheld,
}

/// What is on screen, beside the maze, that a finding may speak of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Context {
    pub algorithms: Vec<Form>,
    /// Changes whenever the user chooses a step.
    pub seeks: u32,
    pub answer_hidden: bool,
}

impl Finding {
    /// Whether what was true `then` still is.
    fn holds(&self, then: &Context, now: &Context) -> bool {
        then.answer_hidden == now.answer_hidden
            && match self {
                Self::Suspects { .. } | Self::Output(_) => true,
                Self::Fault { fault: None, .. }
                | Self::Shrunk { .. }
                | Self::Exposed(_)
                | Self::Alike => then.algorithms == now.algorithms,
                Self::Fault { .. } | Self::Breach { .. } | Self::NoneLeft | Self::Withheld => {
                    then == now
                }
            }
    }
}

pub(super) enum Done {
    Found(Finding),
    Generated(Result<Grid, Unmet>),
    /// The changed maze, and the finding that tells of it.
    Exposed(Grid, Finding),
    Shrunk(Grid),
}

#[derive(Default)]
pub(super) enum Inquiry {
    #[default]
    Idle,
    /// With what was on screen when a question was asked.
    Working(Job<Result<Done, OutOfMemory>>, Option<Context>),
    Found(Finding, Context),
}

impl Inquiry {
    pub fn generate(recipe: Recipe, demands: Demands) -> Self {
        let work = async move |progress: &Progress| {
            generate_to_order(recipe, demands, progress).await.map(Done::Generated)
        };
        Self::Working(Job::new(work), None)
    }

    pub fn ask(question: Question, grid: &Rc<Grid>, context: Context) -> Self {
        let is_meant = |form: &&Form| match question {
            Question::Fault(algorithm)
            | Question::Shrink(algorithm)
            | Question::Break(algorithm) => form.algorithm == algorithm,
            Question::WhyUnreachable | Question::Output | Question::Printed(_) => true,
        };
        let Some(&form) = context.algorithms.iter().find(is_meant) else { return Self::Idle };
        if context.answer_hidden {
            return Self::Found(Finding::Withheld, context);
        }
        let sound = context
            .algorithms
            .iter()
            .map(|form| form.algorithm)
            .find(|algorithm| !algorithm.is_mistake());
        let grid = Rc::clone(grid);
        let job =
            Job::new(async move |progress| reply(question, &grid, form, sound, progress).await);
        Self::Working(job, Some(context))
    }

    pub fn progress(&self) -> Option<f32> {
        if let Self::Working(job, _) = self { Some(job.progress()) } else { None }
    }

    pub fn finding(&self, now: &Context) -> Option<&Finding> {
        match self {
            Self::Found(finding, then) if finding.holds(then, now) => Some(finding),
            _ => None,
        }
    }

    /// Does one slice. A question is dropped once it is about something else than what is in view.
    pub fn work(&mut self, now: &Context) -> Result<Option<Done>, OutOfMemory> {
        let Self::Working(job, then) = self else { return Ok(None) };
        let outdated = then.as_ref().is_some_and(|then| {
            then.algorithms != now.algorithms || then.answer_hidden != now.answer_hidden
        });
        let done = if outdated { None } else { job.slice() };
        if outdated || done.is_some() {
            *self = Self::Idle;
        }
        done.transpose()
    }
}

async fn reply(
    question: Question,
    grid: &Grid,
    form: Form,
    sound: Option<Algorithm>,
    progress: &Progress,
) -> Result<Done, OutOfMemory> {
    let quiet = Progress::default();
    Ok(Done::Found(match question {
        Question::WhyUnreachable => {
            let cells = cells_to_clear(grid, progress).await?;
            let causes = Causes::find(grid, &cells, progress).await?;
            // A search that finds a route, however late, stops short of all that can be reached.
            let has_route = cells.is_empty() && least_time(grid, progress).await?.is_some();
            Finding::Breach {
                cells,
                reach: sound.filter(|_| !has_route && !causes.walled_start),
                causes,
            }
        }
        Question::Output => Finding::Output(output(grid, progress).await?),
        Question::Printed(printed) => {
            Finding::Suspects { printed, suspects: suspects(grid, printed, progress).await? }
        }
        Question::Fault(algorithm) => Finding::Fault {
            algorithm,
            fault: find_fault(grid, form.plan(grid.puzzle()), progress).await?,
        },
        Question::Break(_) => {
            let Some(changed) = expose(grid, form, progress).await? else {
                return Ok(Done::Found(Finding::Exposed(None)));
            };
            let finding = Finding::Exposed(Some(differences(grid, &changed)));
            return Ok(Done::Exposed(changed, finding));
        }
        Question::Shrink(algorithm) => {
            if form.fails_on(grid, &quiet).await? {
                let fails = async |smaller: &Grid| form.fails_on(smaller, &quiet).await;
                let (smallest, outcome) = shrink(grid.copy()?, progress, fails).await;
                return outcome.map(|()| Done::Shrunk(smallest));
            }
            Finding::Fault { algorithm, fault: None }
        }
    }))
}
