//! A whole check, as a conversation with whoever runs the program.

use std::{cell::Cell, rc::Rc, sync::Arc};

use super::{
    diagnose::{Diagnosis, diagnose},
    error::JudgeError,
    runs::{Run, Runs},
    suite::Suite,
    testing::first_failure,
    trial::Output,
};
use crate::work::Job;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// How many inputs to try.
    pub tests: usize,
    pub seed: u32,
    /// How many runs may be under way at once.
    pub parallel: usize,
    /// How much of the program's time to spend on making a failing maze smaller.
    pub shrink_seconds: f64,
}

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
pub enum Next {
    /// Start this run, and ask again without waiting for it.
    Run(Run),
    /// Ask again after [`Check::record`].
    Wait,
    /// No run is under way, and the check must now be dropped. `None` means that all tests passed.
    Done(Option<Box<Failure>>),
}

/// A check under way. To cancel it, drop it.
pub struct Check {
    job: Job<Result<Option<Failure>, JudgeError>>,
    runs: Rc<Runs>,
    stage: Rc<Cell<Stage>>,
}

impl Check {
    pub fn new(suite: Arc<Suite>, options: Options) -> Self {
        let shared = (Rc::new(Runs::default()), Rc::new(Cell::new(Stage::Testing { passed: 0 })));
        let (runs, stage) = shared.clone();
        let job = Job::new(async move |progress| {
            let tests = suite.tests(options.tests, options.seed)?;
            let on_passed = |passed| stage.set(Stage::Testing { passed });
            let failure = first_failure(&runs, &tests, options.parallel.max(1), on_passed).await?;
            let Some((index, trial)) = failure else { return Ok(None) };
            let test = index + 1;
            stage.set(Stage::Diagnosing { test });
            let diagnosis =
                diagnose(&runs, &suite, trial, options.shrink_seconds, progress).await?;
            Ok(Some(Failure { test, diagnosis }))
        });
        Self { job, runs: shared.0, stage: shared.1 }
    }

    /// Works until it needs something.
    pub fn advance(&mut self) -> Result<Next, JudgeError> {
        loop {
            if let Some(run) = self.runs.take_request() {
                return Ok(Next::Run(run));
            }
            if self.runs.is_waiting() {
                return Ok(Next::Wait);
            }
            if let Some(result) = self.job.slice() {
                return result.map(|failure| Next::Done(failure.map(Box::new)));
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
