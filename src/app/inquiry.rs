//! Long work that the user asks for, one piece at a time, and what comes of it.

use std::rc::Rc;

use serde::Serialize;

use super::command::Question;
use crate::{
    explain::{Causes, Fault, cells_to_clear, find_fault},
    maze::{Cell, Grid},
    mistakes::{Algorithm, Form},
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
    /// The time limit was changed instead, to one that the best route just misses.
    JustLate,
    /// The program's run goes wrong at this step.
    WrongStep(u32),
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
    /// `None` is a program.
    pub algorithms: Vec<Option<Form>>,
    /// Changes whenever the user chooses a step.
    pub seeks: u32,
    pub answer_hidden: bool,
}

impl Finding {
    /// Whether what was true `then` still is.
    fn holds(&self, then: &Context, now: &Context) -> bool {
        then.answer_hidden == now.answer_hidden
            && match self {
                Self::Output(_) => true,
                Self::Fault { fault: None, .. }
                | Self::Shrunk { .. }
                | Self::Exposed(_)
                | Self::JustLate
                | Self::Alike => then.algorithms == now.algorithms,
                Self::Fault { .. }
                | Self::WrongStep(_)
                | Self::Breach { .. }
                | Self::NoneLeft
                | Self::Withheld => then == now,
            }
    }
}

/// A maze that is being made elsewhere, since the page's module has no room for the generators.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Awaited {
    /// The search that it should break, if it is the open maze changed and not a new one.
    pub form: Option<Form>,
    /// Whether the open maze is to be made smaller.
    pub shrinks: bool,
}

#[derive(Default)]
pub(super) enum Inquiry {
    #[default]
    Idle,
    /// With what was on screen when a question was asked.
    Working(Job<Result<Finding, OutOfMemory>>, Context),
    /// With its progress.
    Waiting(Option<(Awaited, Context)>, f32),
    Found(Finding, Context),
}

impl Inquiry {
    pub fn await_maze() -> Self {
        Self::Waiting(None, 0.0)
    }

    pub fn ask(question: Question, grid: &Rc<Grid>, context: Context) -> Self {
        let mut forms = context.algorithms.iter().flatten().copied();
        let form = match question {
            Question::Fault(algorithm)
            | Question::Shrink(algorithm)
            | Question::Break(algorithm) => forms.find(|form| form.algorithm == algorithm),
            // These are about the maze, whichever searches are in view.
            Question::WhyUnreachable | Question::Output => {
                context.algorithms.first().map(|_| Algorithm::Dijkstra.into())
            }
        };
        let Some(form) = form else { return Self::Idle };
        if context.answer_hidden {
            return Self::Found(Finding::Withheld, context);
        }
        if let Question::Break(_) | Question::Shrink(_) = question {
            let shrinks = matches!(question, Question::Shrink(_));
            return Self::Waiting(Some((Awaited { form: Some(form), shrinks }, context)), 0.0);
        }
        let faultless = context
            .algorithms
            .iter()
            .flatten()
            .map(|form| form.algorithm)
            .find(|algorithm| !algorithm.is_mistake());
        let grid = Rc::clone(grid);
        let job =
            Job::new(async move |progress| reply(question, &grid, form, faultless, progress).await);
        Self::Working(job, context)
    }

    pub fn progress(&self) -> Option<f32> {
        match self {
            Self::Working(job, _) => Some(job.progress()),
            Self::Waiting(_, done) => Some(*done),
            Self::Idle | Self::Found(..) => None,
        }
    }

    pub fn note_progress(&mut self, done: f32) {
        if let Self::Waiting(_, shown) = self {
            *shown = done;
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self, Self::Working(..))
    }

    pub fn awaited(&self) -> Option<Awaited> {
        let Self::Waiting(question, _) = self else { return None };
        Some(
            question.as_ref().map_or(Awaited { form: None, shrinks: false }, |question| question.0),
        )
    }

    pub fn finding(&self, now: &Context) -> Option<&Finding> {
        match self {
            Self::Found(finding, then) if finding.holds(then, now) => Some(finding),
            _ => None,
        }
    }

    /// Does one slice. A question is dropped once it is about something else than what is in view.
    pub fn work(&mut self, now: &Context) -> Result<Option<Finding>, OutOfMemory> {
        if let Self::Working(_, then) | Self::Waiting(Some((_, then)), _) = self
            && (then.algorithms != now.algorithms || then.answer_hidden != now.answer_hidden)
        {
            *self = Self::Idle;
        }
        let Self::Working(job, _) = self else { return Ok(None) };
        let done = job.slice();
        if done.is_some() {
            *self = Self::Idle;
        }
        done.transpose()
    }
}

async fn reply(
    question: Question,
    grid: &Grid,
    form: Form,
    faultless: Option<Algorithm>,
    progress: &Progress,
) -> Result<Finding, OutOfMemory> {
    Ok(match question {
        Question::WhyUnreachable => {
            let cells = cells_to_clear(grid, progress).await?;
            let causes = Causes::find(grid, &cells, progress).await?;
            // A search that finds a route, however late, stops short of all that can be reached.
            let has_route = cells.is_empty() && least_time(grid, progress).await?.is_some();
            Finding::Breach {
                cells,
                reach: faultless.filter(|_| !has_route && !causes.walled_start),
                causes,
            }
        }
        Question::Output => Finding::Output(output(grid, progress).await?),
        Question::Fault(algorithm) => Finding::Fault {
            algorithm,
            fault: find_fault(grid, form.plan(grid.puzzle()), progress).await?,
        },
        Question::Break(_) | Question::Shrink(_) => unreachable!("its maze is waited for"),
    })
}
