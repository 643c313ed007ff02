//! The report on one run.

use serde::Serialize;

use super::{
    fault::ProgramFault,
    headline::{Occasion, Place, headline},
    notes::{doubt, remark},
    shown::{Got, answer_lines, end_of_stderr, ending},
};
use crate::{
    format::judge_input,
    judge::{
        answers::right_output, diagnose::Diagnosis, hints::Hint, source::Source, trial::Verdict,
    },
    language::{Words, words},
    mistakes::Algorithm,
    puzzle::Puzzle,
    work::OutOfMemory,
};

/// Any of its texts may hold what a program printed, or what a user's puzzle file says.
#[derive(Debug)]
pub struct Report {
    pub verdict: Verdict,
    pub headline: Words<String>,
    /// Introduces the input.
    pub caption: Words<String>,
    pub input: String,
    pub expected: String,
    pub got: Got,
    /// How it crashed.
    pub ending: Option<Words<String>>,
    /// Its last lines.
    pub stderr: String,
    pub fault: Option<ProgramFault>,
    pub suspects: Vec<Suspect>,
    pub hints: Vec<Hint>,
    /// Follows the causes, or stands in for them.
    pub remark: Option<Words<String>>,
    /// That the puzzle's file may be to blame.
    pub doubt: Option<Words<String>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Suspect {
    pub id: Algorithm,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<Language, string>"))]
    pub name: Words<String>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<Language, string>"))]
    pub advice: Words<String>,
}

impl Suspect {
    pub fn new(id: Algorithm, puzzle: &Puzzle) -> Self {
        let name = Words::of(|language| id.name(puzzle, language).to_owned());
        Self { id, name, advice: Words::of(|language| id.advice(puzzle, language).to_owned()) }
    }
}

impl Report {
    pub fn new(
        diagnosis: &Diagnosis,
        source: Option<&Source>,
        occasion: Occasion,
    ) -> Result<Self, OutOfMemory> {
        let trial = &diagnosis.trial;
        let (verdict, puzzle) = (trial.verdict, trial.grid().puzzle());
        let has_failed = verdict != Verdict::Passed;
        let crash = || ProgramFault::of_crash(&trial.output.stderr, source);
        let wrong_step = || {
            let step = diagnosis
                .watch
                .as_ref()?
                .wrong_step
                .filter(|_| has_failed && diagnosis.is_admitted)?;
            Some(ProgramFault::of_step(step, trial.grid(), source, occasion.first_number))
        };
        let fault = (verdict == Verdict::Crash).then(crash).flatten().or_else(wrong_step);
        Ok(Self {
            verdict,
            headline: Words::of(|language| headline(trial, occasion, language)),
            caption: caption(diagnosis, occasion),
            input: judge_input(&trial.cases),
            expected: answer_lines(&right_output(&trial.cases)?),
            got: Got::of(trial),
            ending: ending(&trial.output),
            stderr: end_of_stderr(&trial.output.stderr),
            suspects: diagnosis.suspects.iter().map(|&id| Suspect::new(id, puzzle)).collect(),
            hints: diagnosis.hints.clone(),
            remark: remark(diagnosis, fault.is_some(), occasion.first_number)
                .filter(|_| has_failed),
            doubt: doubt(trial.grid()).filter(|_| has_failed),
            fault,
        })
    }
}

fn caption(diagnosis: &Diagnosis, occasion: Occasion) -> Words<String> {
    let Words { en, zh } = match diagnosis.trial.cases.len() {
        1 => words!("maze", "迷宫"),
        count => words!("input ({count} cases)", "输入（{count} 组）"),
    };
    if occasion.test.is_none() {
        words!("Your maze:", "你的迷宫：")
    } else if diagnosis.flaky.is_some() {
        words!(
            "A maze on which it failed, but not every time:",
            "它在这个迷宫上出过错，但不是每次都错："
        )
    } else if diagnosis.fully_shrunk || occasion.place == Place::Page {
        words!("The smallest failing {en} found:", "找到的最小出错{zh}：")
    } else {
        words!(
            "The smallest failing {en} found before --shrink-time ran out:",
            "在 --shrink-time 用完之前找到的最小出错{zh}："
        )
    }
}
