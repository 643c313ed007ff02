//! What the page says of a program's run. Its own module only draws it.

use serde::Serialize;
use serde_wasm_bindgen::{from_value, to_value};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::internal::{Grid, Replay, Timed, WrongStep, decode_run, inflate_run, unpack};

/// A step lists no more pushes than this.
const MOST_LISTED: usize = 12;

/// Lines count from 1, and 0 is unknown.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ProgramStep {
    #[tsify(type = "[state: Timed, line: number] | undefined")]
    taken: Option<(Timed, u32)>,
    #[tsify(type = "[state: Timed, line: number][]")]
    pushed: Vec<(Timed, u32)>,
    unlisted: usize,
    /// Each line that pushed, once.
    push_lines: Vec<u32>,
}

#[wasm_bindgen]
pub struct ProgramRun {
    grid: Grid,
    replay: Replay,
    wrong_step: Option<WrongStep>,
}

#[wasm_bindgen]
impl ProgramRun {
    /// `undefined` unless it is a sound run on a sound maze.
    pub fn read(packed: &[u8], run: &[u8]) -> Option<Self> {
        let grid = unpack(packed).ok()?;
        let (replay, wrong_step) = decode_run(run, &grid)?;
        Some(Self { grid, replay, wrong_step })
    }

    #[wasm_bindgen(unchecked_return_type = "ProgramStep")]
    pub fn step(&self, step: u32) -> Result<JsValue, JsError> {
        let pushes = self.replay.pushed_at(step);
        let mut push_lines = Vec::new();
        for push in pushes {
            if let Err(place) = push_lines.binary_search(&push.line) {
                push_lines.insert(place, push.line);
            }
        }
        Ok(to_value(&ProgramStep {
            taken: self.replay.taken_at(step),
            pushed: pushes.iter().take(MOST_LISTED).map(|push| (push.state, push.line)).collect(),
            unlisted: pushes.len().saturating_sub(MOST_LISTED),
            push_lines,
        })?)
    }

    #[wasm_bindgen(getter, js_name = isCut)]
    pub fn is_cut(&self) -> bool {
        self.replay.is_cut
    }

    /// 0 if it is unknown, or there is no wrong step.
    #[wasm_bindgen(getter, js_name = wrongLine)]
    pub fn wrong_line(&self) -> u32 {
        self.wrong_step.map_or(0, |wrong| wrong.line)
    }

    /// `first` is the number of the maze's first row and column.
    #[wasm_bindgen(js_name = wrongWords)]
    pub fn wrong_words(
        &self,
        first: u32,
        #[wasm_bindgen(unchecked_param_type = "\"en\" | \"zh\"")] language: JsValue,
    ) -> Result<Option<String>, JsError> {
        let language = from_value(language)?;
        Ok(self.wrong_step.map(|wrong| wrong.words(&self.grid, first, language)))
    }
}

/// The bytes in a link's `run=`. `undefined` if it is damaged, or belongs to another maze.
#[wasm_bindgen(js_name = inflateRun)]
pub fn inflate_linked_run(text: &str, packed: &[u8]) -> Option<Vec<u8>> {
    inflate_run(text, packed)
}
