//! A form's pseudocode, with the lines that a step ran and those that are wrong.

use serde::Serialize;

use super::{
    Algorithm, Form, Line,
    pseudocode::{Draft, Writer},
};
use crate::{
    language::Language,
    puzzle::Puzzle,
    rules::MoveKind,
    search::{Finish, Outcome, Plan, Remark, Report},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CodeLine {
    pub line: Line,
    pub depth: u8,
    pub text: String,
    /// Whether it took effect in the step that was marked.
    pub ran: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    finish: Finish,
    /// The lines that the mistake has words of its own for.
    rewritten: Vec<Line>,
    pub lines: Vec<CodeLine>,
}

fn text(drafts: &[Draft], line: Line) -> &str {
    drafts.iter().find(|draft| draft.0 == line).map_or("", |draft| &draft.2)
}

impl Listing {
    pub fn new(puzzle: &Puzzle, form: Form, language: Language) -> Self {
        let writer = Writer { puzzle, plan: form.plan(puzzle), id: form.algorithm.id(), language };
        let (own, general) = (writer.lines(), Writer { id: "", ..writer }.lines());
        let rewritten = own.iter().filter(|own| own.2 != text(&general, own.0));
        let rewritten = rewritten.map(|own| own.0).collect();
        let written = own.into_iter().filter(|draft| !draft.2.is_empty());
        let lines = written.map(|(line, depth, text)| CodeLine { line, depth, text, ran: false });
        Self { finish: writer.plan.finish, rewritten, lines: lines.collect() }
    }

    /// Marks the lines that a step ran: step 0 has no report, and `last` is the search's last.
    pub fn mark(&mut self, report: Option<&Report>, last: bool) {
        let mut ran = vec![Line::Read, Line::Start];
        if let Some(report) = report {
            ran = vec![Line::Loop, Line::Take];
            match report.remark {
                Some(Remark::Skipped) => ran.push(Line::Stale),
                _ => ran.extend([Line::Mark, if report.goal { Line::Goal } else { Line::Each }]),
            }
            ran.extend((report.remark == Some(Remark::Emptied)).then_some(Line::Empty));
            let arrived = report.remark == Some(Remark::GoalQueued);
            ran.extend(arrived.then_some(Line::Target));
            let has_seen = self.lines.iter().any(|own| own.line == Line::Seen);
            for next in &report.neighbours {
                if next.time.is_some() {
                    ran.push(match next.way.kind {
                        MoveKind::Jump => Line::Jump,
                        kind if kind.has_stay() => Line::Stay,
                        _ => Line::Move,
                    });
                    let changes = !next.way.kind.has_stay() && next.to.layer != report.taken.layer;
                    ran.extend(changes.then_some(Line::Effect));
                    ran.extend((next.way.kind == MoveKind::Warp).then_some(Line::Warp));
                }
                match next.outcome {
                    Outcome::Queued | Outcome::Improved => ran.push(Line::Push),
                    Outcome::Visited if has_seen => ran.push(Line::Seen),
                    Outcome::Visited | Outcome::AlreadyQueued => ran.push(Line::Waiting),
                    Outcome::OffGrid => ran.push(Line::Bounds),
                    Outcome::Wall => ran.push(Line::Wall),
                    Outcome::WrongElement => ran.push(Line::Terrain),
                    Outcome::LeftOut => {
                        ran.extend(self.rewritten.iter().filter(|&&line| line != Line::Read));
                    }
                }
            }
            let stopped = arrived || report.goal && self.finish.stops();
            ran.extend((last && !stopped).then_some(Line::Fail));
        }
        self.lines.iter_mut().for_each(|line| line.ran = ran.contains(&line.line));
    }

    /// The lines that make a mistake, each with the right line. Either may be empty.
    pub fn faults(
        puzzle: &Puzzle,
        mistake: Algorithm,
        language: Language,
    ) -> Vec<(String, String)> {
        let wrong = Writer { puzzle, plan: Plan::of(mistake), id: mistake.id(), language };
        let plan = Plan { spelling: wrong.plan.spelling, ..Plan::DIJKSTRA };
        let right = Writer { plan, id: "", ..wrong }.lines();
        // The last line only repeats what the one before it implies.
        let lines = wrong.lines().into_iter().filter(|own| own.0 != Line::Push);
        let pair = |(line, _, wrong): Draft| (wrong, text(&right, line).to_owned());
        lines.map(pair).filter(|(wrong, right)| wrong != right).collect()
    }
}
