//! The check of a program that the user runs by hand.

use serde::Serialize;
use serde_wasm_bindgen::to_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::verdict::{Packed, thrown};
use crate::internal::{
    Form, Say, Words,
    judge::{self, Conclusion, Reply, Step, Suite, Suspect, Upshot, Verdict},
    judge_text, unpack,
};

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum GuidedStep {
    Ask {
        /// From 1.
        number: usize,
        input: String,
        #[tsify(type = "Uint8Array")]
        maze: Packed,
        /// How many mistakes are still possible.
        suspects: usize,
    },
    Done {
        outcome: Upshot,
        verdict: Verdict,
        #[tsify(type = "Record<Language, string>")]
        headline: Words<String>,
        suspects: Vec<Suspect>,
        form: Option<Form>,
        /// The smallest maze that it got wrong.
        run: Option<GuidedRun>,
    },
}

#[derive(Serialize, Tsify)]
struct GuidedRun {
    input: String,
    #[tsify(type = "Uint8Array")]
    maze: Packed,
    expected: String,
    got: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct GuidedReply<'a> {
    is_right: bool,
    expected: &'a str,
    #[tsify(type = "Record<Language, string>")]
    words: Words<String>,
}

#[wasm_bindgen]
pub struct Guided(judge::Guided);

#[wasm_bindgen]
impl Guided {
    /// The first step is this maze.
    #[wasm_bindgen(constructor)]
    pub fn new(packed: &[u8]) -> Result<Self, JsValue> {
        let grid = unpack(packed).map_err(thrown)?;
        let suite = Suite::for_maze(&grid).map_err(thrown)?;
        judge::Guided::new(&suite, grid).map(Self).map_err(thrown)
    }

    #[wasm_bindgen(unchecked_return_type = "GuidedStep")]
    pub fn step(&self) -> Result<JsValue, JsValue> {
        Ok(to_value(&match self.0.step().map_err(thrown)? {
            Step::Ask { number, grid, suspects } => GuidedStep::Ask {
                number,
                input: judge_text(grid),
                maze: Packed::of(grid)?,
                suspects,
            },
            Step::Done(conclusion) => done(&conclusion)?,
        })?)
    }

    /// Takes the program's output. If that is not in the judge's format, it throws and the step stays.
    /// `first_number` is that of a maze's first row and column.
    #[wasm_bindgen(unchecked_return_type = "GuidedReply")]
    pub fn answer(&mut self, text: &str, first_number: u32) -> Result<JsValue, JsValue> {
        let reply = self.0.answer(text).map_err(thrown)?;
        let reply = reply.ok_or_else(|| JsError::new("the check has ended"))?;
        let words = Words::of(|language| reply.say_counting_from(first_number, language));
        Ok(to_value(&GuidedReply { is_right: reply.is_right(), expected: &reply.expected, words })?)
    }

    /// Takes the last answer back.
    pub fn undo(&mut self) {
        self.0.undo();
    }
}

fn done(conclusion: &Conclusion) -> Result<GuidedStep, JsValue> {
    let run = |Reply { grid, expected, got, .. }: &Reply| {
        let (expected, got) = (expected.clone(), got.clone().unwrap_or_default());
        Packed::of(grid).map(|maze| GuidedRun { input: judge_text(grid), maze, expected, got })
    };
    let suspects = conclusion.wrong.iter().flat_map(|reply| {
        conclusion.suspects.iter().map(|&id| Suspect::new(id, reply.grid.puzzle()))
    });
    Ok(GuidedStep::Done {
        outcome: conclusion.upshot,
        verdict: if conclusion.wrong.is_some() { Verdict::WrongAnswer } else { Verdict::Passed },
        headline: Words::of(|language| conclusion.say(language)),
        suspects: suspects.collect(),
        form: conclusion.form,
        run: conclusion.wrong.map(run).transpose()?,
    })
}
