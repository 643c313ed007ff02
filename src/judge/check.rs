//! A whole check, as a conversation with whoever runs the program.

use std::{cell::Cell, rc::Rc, sync::Arc};

use super::{
    diagnose::{Diagnosis, diagnose, diagnose_as_it_is},
    error::JudgeError,
    options::{Options, Subject},
    runs::{Run, Runs},
    suite::Suite,
    testing::first_failure,
    trial::Output,
};
use crate::{
    maze::Grid,
    work::{Job, Progress},
};

#[derive(Debug)]
pub struct Failure {
    /// The first test that failed, counted from 1.
    pub test: usize,
    pub diagnosis: Diagnosis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Testing {
        passed: usize,
    },
    /// Looking for the cause and a smaller maze, after this test failed.
    Diagnosing {
        test: usize,
    },
}

/// What a check needs from its driver.
#[derive(Debug)]
pub enum Next<T> {
    /// Start this run, and ask again without waiting for it.
    Run(Run),
    /// Ask again after [`Check::record`].
    Wait,
    /// No run is under way, and the check must now be dropped.
    Done(T),
}

impl<T> Next<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Next<U> {
        match self {
            Self::Run(run) => Next::Run(run),
            Self::Wait => Next::Wait,
            Self::Done(result) => Next::Done(change(result)),
        }
    }
}

/// A check under way. To cancel it, drop it.
pub struct Check<T> {
    job: Job<Result<T, JudgeError>>,
    runs: Rc<Runs>,
    stage: Rc<Cell<Stage>>,
}

impl Check<Option<Box<Failure>>> {
    /// It ends in `None` if all tests pass.
    pub fn new(suite: Arc<Suite>, options: Options, subject: Subject) -> Self {
        Self::of(async move |runs, stage, progress| {
            let tests = suite.tests(options.tests, options.seed)?;
            let on_passed = |passed| stage.set(Stage::Testing { passed });
            let failure = first_failure(runs, &tests, options.parallel.max(1), on_passed).await?;
            let Some((index, trial)) = failure else { return Ok(None) };
            let test = index + 1;
            stage.set(Stage::Diagnosing { test });
            let diagnosis = diagnose(runs, &suite, trial, options, &subject, progress).await?;
            Ok(Some(Box::new(Failure { test, diagnosis })))
        })
    }
}

impl Check<Diagnosis> {
    /// Judges the program on a maze of the user's. Its verdict may be a pass.
    pub fn on_maze(suite: Arc<Suite>, grid: Grid, options: Options, subject: Subject) -> Self {
        Self::of(async move |runs, stage, _| {
            let trial = runs.trial(&[grid]).await?;
            stage.set(Stage::Diagnosing { test: 1 });
            Ok(diagnose_as_it_is(runs, &suite, trial, options, &subject).await?)
        })
    }
}

impl<T> Check<T> {
    fn of(
        work: impl AsyncFnOnce(&Runs, &Cell<Stage>, &Progress) -> Result<T, JudgeError> + 'static,
    ) -> Self {
        let shared = (Rc::new(Runs::default()), Rc::new(Cell::new(Stage::Testing { passed: 0 })));
        let (runs, stage) = shared.clone();
        let job = Job::new(async move |progress| work(&runs, &stage, progress).await);
        Self { job, runs: shared.0, stage: shared.1 }
    }

    /// Works until it needs something.
    pub fn advance(&mut self) -> Result<Next<T>, JudgeError> {
        loop {
            if let Some(run) = self.runs.take_request() {
                return Ok(Next::Run(run));
            }
            if self.runs.is_waiting() {
                return Ok(Next::Wait);
            }
            if let Some(result) = self.job.slice() {
                return result.map(Next::Done);
            }
        }
    }

    /// Tells it what the program did in the run with this id. Runs may end in any order.
    pub fn record(&mut self, id: usize, output: Output) {
        self.runs.record(id, output);
    }

    pub fn stage(&self) -> Stage {
        self.stage.get()
    }
}
