//! The list of hints, in the order that they are tried.

use super::{
    cases::{between_cases, never_ends},
    lab::{Found, Lab},
    printing::{debug_output, silent_no_route},
    reading::{ignores_input, rows},
    size::{size, stack_overflow},
    speed::slow_start,
    starting::{fails_before_reading, never_started},
};
use crate::{
    judge::{error::Stop, probing::Probing, trial::Trial},
    language::{Language, Words},
    say,
    work::OutOfMemory,
};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Hint {
    /// Its name in JSON.
    pub id: &'static str,
    pub words: Words<String>,
}

impl Hint {
    /// Whether the cause lies before or after the search, whose steps would then only mislead.
    pub fn is_outside_the_search(&self) -> bool {
        ["never-started", "ignores-input", "never-ends", "slow-start", "debug-output", "rows"]
            .contains(&self.id)
    }
}

/// The first hint that has evidence, since the symptom of one can pass for that of a later one.
pub async fn hints(
    mut lab: Lab<'_>,
    probing: &mut Probing<'_>,
    has_suspects: bool,
) -> Result<Vec<Hint>, OutOfMemory> {
    macro_rules! hint {
        ($id:literal, $found:expr) => {
            match $found {
                Ok(Some(words)) => return Ok(vec![Hint { id: $id, words }]),
                Ok(None) | Err(Stop::OutOfTime) => {}
                Err(Stop::OutOfMemory(error)) => return Err(error),
            }
        };
    }
    hint!("stack-overflow", stack_overflow(&lab));
    hint!("between-cases", Ok(between_cases(lab.failure)));
    if lab.failure.cases.len() > 1 {
        return Ok(Vec::new());
    }
    hint!("never-started", never_started(&mut lab).await);
    hint!("ignores-input", ignores_input(&mut lab).await);
    hint!("never-started", fails_before_reading(&mut lab).await);
    hint!("never-ends", never_ends(&mut lab).await);
    hint!("slow-start", slow_start(&mut lab).await);
    hint!("debug-output", debug_output(&mut lab).await);
    hint!("silent-no-route", silent_no_route(&mut lab).await);
    if !has_suspects {
        hint!("two-mistakes", two_mistakes(probing, lab.failure).await);
        hint!("rows", rows(&mut lab).await);
        hint!("size", size(&mut lab).await);
    }
    Ok(Vec::new())
}

/// On every probe it prints what two known mistakes do together.
async fn two_mistakes(probing: &mut Probing<'_>, failure: &Trial) -> Found {
    let Some([one, other]) = probing.pair(failure).await? else { return Ok(None) };
    let words = |language: Language| {
        let [first, second] = [one, other].map(|it| it.advice(failure.grid().puzzle(), language));
        say!(
            language,
            "It prints just what a program with two known mistakes at once does, and neither alone explains it.\n{one}: {first}\n{other}: {second}",
            "它的输出与同时犯了两种已知错误的程序完全一致，单独哪一种都解释不了。\n{one}：{first}\n{other}：{second}"
        )
    };
    Ok(Some(Words::of(words)))
}
