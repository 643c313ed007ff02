//! A check's report, as plain data for the page.

use serde::{Serialize, Serializer};
use serde_wasm_bindgen::to_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::internal::{
    Form, Grid, LinkError, Say, Words,
    judge::{
        Diagnosis, Ending, Hint, Occasion, Place, ProgramFault, Reading, Report, Source, Suspect,
        Verdict, no_proof, passed, usual_seconds,
    },
    pack,
};

/// The page shows such an error in its own language.
#[expect(clippy::needless_pass_by_value, reason = "it is handed to `map_err`")]
pub(super) fn thrown(problem: impl Say) -> JsValue {
    to_value(&Words::of(|language| problem.say(language))).unwrap_or_else(JsValue::from)
}

/// A maze that becomes a `Uint8Array`.
pub(super) struct Packed(Vec<u8>);

impl Packed {
    pub(super) fn of(grid: &Grid) -> Result<Self, JsValue> {
        pack(grid).map(Self).ok_or_else(|| thrown(LinkError::OutOfMemory))
    }
}

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

#[derive(Serialize, Tsify)]
pub(super) struct CheckReport {
    verdict: Verdict,
    #[tsify(type = "Record<Language, string>")]
    headline: Words<String>,
    #[tsify(type = "Record<Language, string> | undefined")]
    caveat: Option<Words<String>>,
    /// Absent after a pass of all tests.
    run: Option<ReportedRun>,
}

#[derive(Serialize, Tsify)]
struct ReportedRun {
    #[tsify(type = "Record<Language, string>")]
    caption: Words<String>,
    input: String,
    /// Of several cases, the failing one.
    #[tsify(type = "Uint8Array")]
    maze: Packed,
    expected: String,
    #[tsify(type = "Record<Language, string>")]
    got: Words<String>,
    #[tsify(type = "Record<Language, string> | undefined")]
    ending: Option<Words<String>>,
    stderr: String,
    fault: Option<ProgramFault>,
    suspects: Vec<Suspect>,
    #[tsify(type = "{ id: string; words: Record<Language, string> }[]")]
    hints: Vec<Hint>,
    #[tsify(type = "Record<Language, string>[]")]
    notes: Vec<Words<String>>,
    form: Option<Form>,
    traced: Option<TracedRun>,
}

/// What `Watching` takes.
#[derive(Serialize, Tsify)]
struct TracedRun {
    stderr: String,
    /// Absent unless the run ended well.
    stdout: Option<String>,
    /// Absent unless it is clear.
    reading: Option<Reading>,
}

impl CheckReport {
    pub(super) fn passed(tests: usize) -> Self {
        let headline = passed(tests, Place::Page);
        Self { verdict: Verdict::Passed, headline, caveat: Some(no_proof(None)), run: None }
    }

    pub(super) fn new(
        diagnosis: &Diagnosis,
        source: &Source,
        test: Option<(usize, usize)>,
        first_number: u32,
    ) -> Result<Self, JsValue> {
        let trial = &diagnosis.trial;
        // A slow device is given longer than usual.
        let seconds =
            trial.output.seconds.floor().max(usual_seconds(&trial.cases).map_err(thrown)?.into());
        let occasion = Occasion { place: Place::Page, test, seconds, first_number };
        let report = Report::new(diagnosis, Some(source), occasion).map_err(thrown)?;
        let run = ReportedRun {
            caption: report.caption,
            input: report.input,
            maze: Packed::of(trial.grid())?,
            expected: report.expected,
            got: report.got.words(),
            ending: report.ending,
            stderr: report.stderr,
            fault: report.fault,
            suspects: report.suspects,
            hints: report.hints,
            notes: report.remark.into_iter().chain(report.doubt).collect(),
            form: diagnosis.form,
            traced: diagnosis.watch.as_ref().map(|watch| TracedRun {
                stderr: diagnosis.trace.clone(),
                stdout: (trial.output.ending == Ending::Exited(0))
                    .then(|| trial.output.stdout.clone()),
                reading: watch.is_clear.then(|| watch.reading.clone()),
            }),
        };
        Ok(Self {
            verdict: report.verdict,
            headline: report.headline,
            caveat: None,
            run: Some(run),
        })
    }
}
