//! The judge, for a page that runs the program. Its steps can take a while, so it belongs in a worker.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{from_value, to_value};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::verdict::{CheckReport, thrown};
use crate::internal::{
    judge::{
        Check, Diagnosis, Ending, Failure, JudgeError, Next, Options, Output, Run, Source,
        SourceLanguage, Stage, Subject, Suite, heavy_maze,
    },
    unpack,
};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct CheckSettings {
    #[tsify(type = r#""c" | "cpp" | "python" | "java""#)]
    language: SourceLanguage,
    text: String,
    can_trace: bool,
    #[tsify(optional)]
    tests: Option<usize>,
    #[tsify(optional)]
    seed: Option<u32>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RunRequest {
    id: usize,
    input: String,
    /// The time limit on a usual computer.
    seconds: f64,
    most_output: usize,
    traced: bool,
}

impl From<Run> for RunRequest {
    fn from(run: Run) -> Self {
        let seconds = run.own_seconds.unwrap_or(run.usual_seconds.into());
        let Run { id, input, most_output, traced, .. } = run;
        Self { id, input, seconds, most_output, traced }
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum CheckNeed {
    Run(RunRequest),
    Wait,
    Done,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum CheckStage {
    Testing { passed: usize, tests: usize },
    Diagnosing { test: usize },
}

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum RunEnding {
    Exited { status: i32 },
    Aborted { cause: String },
    TimedOut,
    Flooded,
}

#[derive(Deserialize, Tsify)]
struct RunOutput {
    ending: RunEnding,
    stdout: String,
    stderr: String,
    seconds: f64,
}

enum Work {
    Whole(Check<Option<Box<Failure>>>),
    OneMaze(Check<Diagnosis>),
    /// With the number of the test, unless the maze was the user's. `None` if all tests passed.
    Done(Option<Box<(Option<usize>, Diagnosis)>>),
}

#[wasm_bindgen]
pub struct Checker {
    work: Work,
    source: Source,
    tests: usize,
}

#[wasm_bindgen]
impl Checker {
    /// The whole check, for the puzzle of this maze.
    pub fn check(
        packed: &[u8],
        #[wasm_bindgen(unchecked_param_type = "CheckSettings")] settings: JsValue,
    ) -> Result<Self, JsValue> {
        Self::start(packed, settings, false)
    }

    #[wasm_bindgen(js_name = onMaze)]
    pub fn on_maze(
        packed: &[u8],
        #[wasm_bindgen(unchecked_param_type = "CheckSettings")] settings: JsValue,
    ) -> Result<Self, JsValue> {
        Self::start(packed, settings, true)
    }

    fn start(packed: &[u8], settings: JsValue, is_one_maze: bool) -> Result<Self, JsValue> {
        let CheckSettings { language, text, can_trace, tests, seed } = from_value(settings)?;
        let (usual, source) = (Options::PAGE, Source { language, text });
        let options = Options {
            tests: tests.unwrap_or(usual.tests),
            seed: seed.unwrap_or(usual.seed),
            ..usual
        };
        let grid = unpack(packed).map_err(thrown)?;
        let suite = Arc::new(Suite::for_maze(&grid).map_err(thrown)?);
        let subject = Subject::built(source.clone(), can_trace);
        let work = if is_one_maze {
            Work::OneMaze(Check::on_maze(suite, grid, options, subject))
        } else {
            Work::Whole(Check::new(suite, options, subject))
        };
        Ok(Self { work, source, tests: options.tests })
    }

    /// After a run, ask again at once. After "wait", ask again once an output has been recorded.
    #[wasm_bindgen(unchecked_return_type = "CheckNeed")]
    pub fn advance(&mut self) -> Result<JsValue, JsValue> {
        let next: Result<_, JudgeError> = match &mut self.work {
            Work::Whole(check) => check.advance().map(|next| {
                next.map(|failure| failure.map(|it| Box::new((Some(it.test), it.diagnosis))))
            }),
            Work::OneMaze(check) => {
                check.advance().map(|next| next.map(|found| Some(Box::new((None, found)))))
            }
            Work::Done(_) => return Ok(to_value(&CheckNeed::Done)?),
        };
        Ok(to_value(&match next.map_err(thrown)? {
            Next::Run(run) => CheckNeed::Run(run.into()),
            Next::Wait => CheckNeed::Wait,
            Next::Done(found) => {
                self.work = Work::Done(found);
                CheckNeed::Done
            }
        })?)
    }

    pub fn record(
        &mut self,
        id: usize,
        #[wasm_bindgen(unchecked_param_type = "RunOutput")] output: JsValue,
    ) -> Result<(), JsValue> {
        let RunOutput { ending, stdout, stderr, seconds } = from_value(output)?;
        let ending = match ending {
            RunEnding::Exited { status } => Ending::Exited(status),
            RunEnding::Aborted { cause } => Ending::Aborted(cause),
            RunEnding::TimedOut => Ending::TimedOut,
            RunEnding::Flooded => Ending::Flooded,
        };
        let output = Output { ending, stdout, stderr, seconds };
        match &mut self.work {
            Work::Whole(check) => check.record(id, output),
            Work::OneMaze(check) => check.record(id, output),
            Work::Done(_) => {}
        }
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "CheckStage")]
    pub fn stage(&self) -> Result<JsValue, JsValue> {
        let (stage, tests) = match &self.work {
            Work::Whole(check) => (check.stage(), self.tests),
            Work::OneMaze(check) => (check.stage(), 1),
            Work::Done(None) => (Stage::Testing { passed: self.tests }, self.tests),
            Work::Done(Some(found)) => (Stage::Diagnosing { test: found.0.unwrap_or(1) }, 1),
        };
        Ok(to_value(&match stage {
            Stage::Testing { passed } => CheckStage::Testing { passed, tests },
            Stage::Diagnosing { test } => CheckStage::Diagnosing { test },
        })?)
    }

    /// `first_number` is that of a maze's first row and column.
    #[wasm_bindgen(unchecked_return_type = "CheckReport")]
    pub fn report(&self, first_number: u32) -> Result<JsValue, JsValue> {
        let Work::Done(found) = &self.work else {
            return Err(JsError::new("the check has not ended").into());
        };
        let report = match found.as_deref() {
            None => CheckReport::passed(self.tests),
            Some((test, diagnosis)) => {
                let test = test.map(|test| (test, self.tests));
                CheckReport::new(diagnosis, &self.source, test, first_number)?
            }
        };
        Ok(to_value(&report)?)
    }
}

/// A run on which a known solution shows how slow this device is.
#[wasm_bindgen(unchecked_return_type = "RunRequest")]
pub fn calibration(packed: &[u8]) -> Result<JsValue, JsValue> {
    let grid = unpack(packed).map_err(thrown)?;
    let heavy = heavy_maze(grid.puzzle()).map_err(thrown)?;
    Ok(to_value(&RunRequest::from(Run::on(&[heavy.unwrap_or(grid)]).map_err(thrown)?))?)
}
