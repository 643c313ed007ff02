//! Reading a learner's trace for the page.

use serde::Serialize;
use serde_wasm_bindgen::{from_value, to_value};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::verdict::thrown;
use crate::internal::{
    Grid, Words, encode_run,
    judge::{MOST_TRACE_BYTES, Output, Reading, Trace, Trial, Watch},
    unpack,
};

const NO_TRACE: Words = Words {
    en: "No line tells of a state. Print one line of numbers for each state that is taken from the queue, with at least its row and column.",
    zh: "没有找到描述状态的行。请在每次从队列取出状态时输出一行数字，至少包含行号和列号。",
};
const TOO_LONG: Words = Words {
    en: "This text is over 16 MiB. Try a smaller maze.",
    zh: "这段文本超过了 16 MiB，请换一个小一点的迷宫。",
};

#[derive(Serialize, Tsify)]
struct TraceField<'a> {
    /// Empty if the trace has none.
    name: &'a str,
    examples: Vec<f64>,
}

#[derive(Serialize, Tsify)]
struct SaidStep {
    step: u32,
    /// 0 if it is not known.
    line: u32,
    kind: &'static str,
    #[tsify(type = "Record<Language, string>")]
    words: Words<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct TraceSummary<'a> {
    fields: Vec<TraceField<'a>>,
    reading: &'a Reading,
    is_clear: bool,
    steps: usize,
    is_cut: bool,
    wrong_step: Option<SaidStep>,
}

#[wasm_bindgen]
pub struct Watching {
    grid: Grid,
    trace: Trace,
    watch: Watch,
}

fn to_js(value: &impl Serialize) -> JsValue {
    to_value(value).unwrap_or_else(JsValue::from)
}

#[wasm_bindgen]
impl Watching {
    /// Throws words in both languages.
    #[wasm_bindgen(constructor)]
    pub fn new(
        packed: &[u8],
        stderr: &str,
        #[wasm_bindgen(unchecked_param_type = "string | undefined")] stdout: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Reading | undefined")] reading: JsValue,
    ) -> Result<Self, JsValue> {
        if stderr.len() > MOST_TRACE_BYTES {
            return Err(to_js(&TOO_LONG));
        }
        let grid = unpack(packed).map_err(thrown)?;
        let trace = Trace::read(stderr).ok_or_else(|| to_js(&NO_TRACE))?;
        let chosen: Option<Reading> = from_value(reading)?;
        let judged = |stdout| Trial::new(vec![grid.clone()], Output::printing(stdout));
        let watch = (stdout.as_string().map(judged).transpose())
            .and_then(|trial| Watch::new(&grid, &trace, trial.as_ref(), chosen.as_ref()))
            .map_err(thrown)?;
        Ok(Self { grid, trace, watch })
    }

    /// `first` is the number of the first row and column.
    #[wasm_bindgen(unchecked_return_type = "TraceSummary")]
    pub fn summary(&self, first: u32) -> JsValue {
        let Watch { replay, wrong_step, reading, is_clear } = &self.watch;
        let examples = |field| self.trace.examples(field).into_iter().map(|it| it as f64).collect();
        let fields = self.trace.names.iter().enumerate();
        to_js(&TraceSummary {
            fields: fields
                .map(|(field, name)| TraceField { name, examples: examples(field) })
                .collect(),
            reading,
            is_clear: *is_clear,
            steps: replay.takes.len(),
            is_cut: replay.is_cut,
            wrong_step: wrong_step.map(|wrong| SaidStep {
                step: wrong.step,
                line: wrong.line,
                kind: wrong.slip.id(),
                words: Words::of(|language| wrong.words(&self.grid, first, language)),
            }),
        })
    }

    pub fn run(&self) -> Vec<u8> {
        encode_run(&self.watch.replay, self.watch.wrong_step.as_ref())
    }
}
