//! The result of a check as JSON.

use applese_maze::{
    Algorithm,
    internal::{
        judge::{Flaky, Problem, ProgramFault, RouteFault, Trial, Verdict, head},
        judge_input,
    },
};
use serde::Serialize;
use serde_json::Value;

use super::report::Report;

#[derive(Serialize)]
pub struct Json<'a> {
    verdict: Verdict,
    tests: usize,
    maze: Option<String>,
    expected: Option<Value>,
    got: Option<Value>,
    suspects: &'a [Algorithm],
    link: Option<&'a str>,
    hints: Vec<&'static str>,
    fault: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaky: Option<Flaky>,
    #[serde(flatten)]
    among: Option<Among>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Route>,
}

/// Where the program goes wrong.
#[derive(Serialize)]
struct Place {
    step: Option<u32>,
    kind: &'static str,
    line: Option<u32>,
}

/// Which of several cases is meant, from 1.
#[derive(Serialize)]
struct Among {
    case: usize,
    cases: usize,
}

#[derive(Serialize)]
struct Route {
    problem: &'static str,
    steps: usize,
    row: u16,
    column: u16,
    backwards: bool,
}

impl<'a> Json<'a> {
    pub fn new(tests: usize, failure: Option<&'a Report>) -> Self {
        let trial = failure.map(|failure| &failure.diagnosis.trial);
        let among = |trial: &Trial| Among { case: trial.case + 1, cases: trial.cases.len() };
        Self {
            verdict: trial.map_or(Verdict::Passed, |trial| trial.verdict),
            tests: failure.map_or(tests, |failure| failure.test),
            maze: trial.map(|trial| judge_input(&trial.cases)),
            expected: trial.map(|trial| number_or_words(&trial.expected)),
            got: trial.and_then(|trial| match trial.verdict {
                Verdict::BadOutput => Some(head(&trial.output.stdout).into()),
                _ => trial.got().map(number_or_words),
            }),
            suspects: failure.map_or(&[], |failure| &failure.diagnosis.suspects),
            link: failure.and_then(|failure| failure.link.as_deref()),
            hints: failure.iter().flat_map(|it| &it.parts.hints).map(|hint| hint.id).collect(),
            fault: failure
                .and_then(|failure| failure.parts.fault.as_ref())
                .map(|&ProgramFault { step, kind, line, .. }| Place { step, kind, line }),
            flaky: failure.and_then(|failure| failure.diagnosis.flaky),
            among: trial.map(among).filter(|among| among.cases > 1),
            route: trial.and_then(|trial| trial.route_fault).map(Route::new),
        }
    }
}

fn number_or_words(result: &str) -> Value {
    result.parse::<i64>().map_or_else(|_| result.into(), Value::from)
}

impl Route {
    fn new(RouteFault { steps, cell, problem, is_backwards }: RouteFault) -> Self {
        let problem = match problem {
            Problem::NotALetter(_) => "not-a-letter",
            Problem::Refused(..) => "illegal-step",
            Problem::EndsShort => "ends-elsewhere",
            Problem::Miscounted(_) => "miscounted",
        };
        Self { problem, steps, row: cell.row + 1, column: cell.column + 1, backwards: is_backwards }
    }
}
