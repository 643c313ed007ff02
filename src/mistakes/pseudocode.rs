//! Pseudocode, written from the plan that runs.

use serde::Serialize;

use super::{Algorithm, Form, Line};
use crate::{
    language::{Language, Words},
    maze::Direction,
    puzzle::{By, End, Puzzle, Tile},
    rules::{MoveKind, Stays},
    say,
    search::{Better, Finish, Order, Outcome, Plan, Report, VisitedKey},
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
    form: Form,
    pub lines: Vec<CodeLine>,
}

impl Listing {
    pub fn new(puzzle: &Puzzle, form: Form, language: Language) -> Self {
        let writer = Writer { puzzle, plan: form.plan(), language };
        let mut lines = Vec::new();
        for (line, depth, text) in writer.search().into_iter().chain(writer.offer()) {
            let own = rewritten(form).iter().find(|own| own.0 == line);
            let text = own.map(|own| own.1.get(language).to_owned()).or(text);
            lines.extend(text.map(|text| CodeLine { line, depth, text, ran: false }));
        }
        Self { form, lines }
    }

    /// Marks the lines that a step ran: step 0 has no report, and `last` is the search's last.
    pub fn mark(&mut self, report: Option<&Report>, last: bool) {
        let mut ran = vec![Line::Start];
        if let Some(report) = report {
            ran = vec![
                Line::Loop,
                Line::Take,
                Line::Mark,
                if report.goal { Line::Goal } else { Line::Each },
            ];
            for next in &report.neighbours {
                ran.extend(
                    next.time.map(|_| if next.kind.has_stay() { Line::Stay } else { Line::Move }),
                );
                match next.outcome {
                    Outcome::Queued | Outcome::Improved => ran.push(Line::Push),
                    Outcome::Visited if self.text(Line::Seen).is_some() => ran.push(Line::Seen),
                    Outcome::Visited | Outcome::AlreadyQueued => ran.push(Line::Waiting),
                    Outcome::OffGrid => ran.push(Line::Bounds),
                    Outcome::Wall => ran.push(Line::Wall),
                    Outcome::WrongElement => ran.push(Line::Terrain),
                    Outcome::LeftOut => ran.extend(rewritten(self.form).iter().map(|own| own.0)),
                }
            }
            let stopped = report.goal && self.form.plan().finish == Finish::FirstTaken;
            ran.extend((last && !stopped).then_some(Line::Fail));
        }
        self.lines.iter_mut().for_each(|line| line.ran = ran.contains(&line.line));
    }

    fn text(&self, line: Line) -> Option<&str> {
        self.lines.iter().find(|own| own.line == line).map(|own| own.text.as_str())
    }

    /// The lines that make a mistake, each with the right line.
    pub fn faults(
        puzzle: &Puzzle,
        mistake: Algorithm,
        language: Language,
    ) -> Vec<(String, String)> {
        let wrong = Self::new(puzzle, mistake.into(), language);
        let right = Self::new(puzzle, Form::default(), language);
        // The last line only repeats what the one before it implies.
        let lines = wrong.lines.into_iter().filter(|own| own.line != Line::Push);
        let pair = |own: CodeLine| Some((own.text, right.text(own.line)?.to_owned()));
        lines.filter_map(pair).filter(|(wrong, right)| wrong != right).collect()
    }
}

fn rewritten(form: Form) -> &'static [(Line, Words)] {
    form.algorithm.row().mistake().map_or(&[], |mistake| mistake.lines)
}

/// A line, its depth, and its text if this plan has it.
type Draft = (Line, u8, Option<String>);

struct Writer<'a> {
    puzzle: &'a Puzzle,
    plan: Plan,
    language: Language,
}

impl Writer<'_> {
    /// Fills in the puzzle's symbols and its word for a layer.
    fn say(&self, en: &'static str, zh: &'static str) -> String {
        self.reworded("", en, zh)
    }

    /// The same for a line that a puzzle's file may reword.
    fn reworded(&self, key: &str, en: &'static str, zh: &'static str) -> String {
        let Self { puzzle, language, .. } = *self;
        let walls = puzzle.tiles().map(|tile| puzzle.tile(tile)).filter(|tile| tile.is_wall);
        puzzle
            .wording(key, Words { en, zh }, language)
            .replace(
                "{layer}",
                puzzle.wording("line.layer", Words { en: "layer", zh: "层" }, language),
            )
            .replace("{S}", &puzzle.end_letter(End::Start).to_string())
            .replace("{T}", &puzzle.end_letter(End::Target).to_string())
            .replace("{walls}", &walls.map(|tile| char::from(tile.symbol)).collect::<String>())
    }

    fn seen(&self) -> String {
        match self.plan.key {
            VisitedKey::State => self.say("[row][col][{layer}]", "[行][列][{layer}]"),
            _ => self.say("[row][col]", "[行][列]"),
        }
    }

    fn take(&self) -> String {
        let first = self.puzzle.layer_name(0, self.language);
        match self.plan.order {
            Order::Oldest => self.say("take the oldest state", "取出最早入队的状态"),
            Order::Newest => self.say("take the newest state", "取出最晚入队的状态"),
            Order::Time => self.say("take the state with least time", "取出时间最小的状态"),
            Order::TimeThenLayer { first_wins: true } => say!(
                self.language,
                "take the least time, {first} first",
                "取出时间最小的状态，相同时{first}在前"
            ),
            Order::TimeThenLayer { first_wins: false } => say!(
                self.language,
                "take the least time, {first} last",
                "取出时间最小的状态，相同时{first}在后"
            ),
            Order::TimePlusEstimate => {
                self.say("take the least time + estimate", "取出 时间+估价 最小的状态")
            }
            Order::Estimate => self.say("take the least estimate", "取出估价最小的状态"),
        }
    }

    fn each(&self) -> String {
        let mut steps = self.puzzle.moves.iter().filter(|rule| rule.by != By::Stay);
        if !(steps.next().is_some_and(|rule| rule.by == By::Sides) && steps.next().is_none()) {
            return self.say("for each move:", "依次尝试每种走法：");
        }
        let sides = self.plan.spelling.directions.map(|direction| match direction {
            Direction::Up => self.say("up", "上"),
            Direction::Right => self.say("right", "右"),
            Direction::Down => self.say("down", "下"),
            Direction::Left => self.say("left", "左"),
        });
        let sides = sides.join(&self.say(", ", "、"));
        say!(self.language, "for {sides}:", "依次尝试{sides}：")
    }

    /// The line for the puzzle's first stay, with what this plan pays for it, and the line's depth.
    fn stay(&self) -> Draft {
        let Some(rule) = self.puzzle.moves.iter().find(|rule| rule.by == By::Stay) else {
            return (Line::Stay, 0, None);
        };
        let step =
            self.puzzle.moves.iter().find(|rule| rule.by != By::Stay).map_or(0, |rule| rule.cost);
        let (key, depth, kind) = match self.plan.spelling.stays_in(self.puzzle) {
            Stays::Usual | Stays::OwnMove => ("line.stay", 1, MoveKind::Stay),
            Stays::OnEntry => ("line.stay.entering", 2, MoveKind::StepThenStay),
            Stays::OnLeaving => ("line.stay.leaving", 2, MoveKind::StayThenStep),
            Stays::OnLeavingApart => ("line.stay.apart", 1, MoveKind::StayThenStep),
        };
        let cost = rule.cost + if kind.has_step() { step } else { 0 };
        let tile = self.puzzle.tiles().find(|&tile| rule.on.contains(tile)).unwrap_or(Tile::GROUND);
        let text = self.reworded(
            key,
            "offer each change of {layer} that is allowed here",
            "offer 在本格能换到的每个{layer}",
        );
        let paid = (self.plan.change.pays)(kind, tile, cost);
        (Line::Stay, depth, paid.map(|cost| text.replace("{cost}", &cost.to_string())))
    }

    fn search(&self) -> Vec<Draft> {
        let Plan { better, finish, spelling, .. } = self.plan;
        let (stops, seen) = (finish == Finish::FirstTaken, self.seen());
        let has_walls = self.puzzle.tiles().any(|tile| self.puzzle.tile(tile).is_wall);
        // A switch on leaving needs the other layer's test of the tile, so this one cannot skip it.
        let leaves = spelling.stays_in(self.puzzle) == Stays::OnLeaving;
        let step = if leaves { "line.move.checked" } else { "line.move" };
        let mut lines = vec![
            (
                Line::Start,
                0,
                Some(self.reworded("line.start", "push {S} at time 0", "{S} 以时刻 0 入队")),
            ),
            (Line::Loop, 0, Some(self.say("while the queue is not empty:", "当队列非空："))),
            (Line::Take, 1, Some(self.take())),
            (
                Line::Mark,
                1,
                (better != Better::Joins)
                    .then(|| say!(self.language, "mark seen{seen}", "标记 seen{seen}")),
            ),
            (
                Line::Goal,
                1,
                Some(if stops {
                    self.say("if on {T}: return its time", "若在 {T}：返回它的时间")
                } else {
                    self.say(
                        "if on {T}: note its time, and continue",
                        "若在 {T}：记下它的时间，取下一个",
                    )
                }),
            ),
            (Line::Each, 1, Some(self.each())),
            (
                Line::Bounds,
                2,
                Some(self.say("if outside n rows, m cols: skip", "若超出 n 行 m 列：跳过")),
            ),
            (Line::Wall, 2, has_walls.then(|| self.say("if {walls}: skip", "若是 {walls}：跳过"))),
            (
                Line::Terrain,
                2,
                (!leaves).then(|| {
                    self.reworded(
                        "line.terrain",
                        "if closed to this {layer}: skip",
                        "若这一{layer}进不去：跳过",
                    )
                }),
            ),
            (
                Line::Move,
                2,
                Some(self.reworded(
                    step,
                    "offer(next, its {layer}, + its cost)",
                    "offer(邻格, 进入后的{layer}, +代价)",
                )),
            ),
        ];
        let stay = self.stay();
        let before = if stay.1 == 1 { Line::Each } else { Line::Move };
        let place = lines.iter().position(|line| spelling.stay_first && line.0 == before);
        lines.insert(place.unwrap_or(lines.len()), stay);
        lines.push((
            Line::Fail,
            0,
            Some(if stops {
                self.say("return -1", "返回 -1")
            } else {
                self.say("return the least time noted, or -1", "返回记下的最小时间，没有则返回 -1")
            }),
        ));
        lines
    }

    fn offer(&self) -> Vec<Draft> {
        let Plan { key, better, finish, .. } = self.plan;
        let seen = self.seen();
        let waiting = match (key, better) {
            (_, Better::Joins) => say!(
                self.language,
                "if best{seen} ≤ this time: skip",
                "若 best{seen} 不比这次大：跳过"
            ),
            (VisitedKey::CellBeforeStep, _) => self.say(
                "if an earlier step queued the cell: skip",
                "若这一格在之前的步骤已入队：跳过",
            ),
            (VisitedKey::Cell, Better::Refused) => {
                self.say("if the cell is queued: skip", "若这一格已入队：跳过")
            }
            (VisitedKey::Cell, _) => self.say(
                "if the cell is queued at time ≤ this: skip",
                "若这一格已入队且时间不比这次大：跳过",
            ),
            (_, Better::Refused) => {
                self.say("if queued at any time: skip", "若已入队（不论时间）：跳过")
            }
            (_, Better::Replaces) => {
                self.say("if queued at time ≤ this: skip", "若已入队且时间不比这次大：跳过")
            }
        };
        let push = match better {
            Better::Refused => self.say("push it", "入队"),
            Better::Replaces => {
                self.say("push it, replacing a later time", "入队（取代更晚的时间）")
            }
            Better::Joins => self.say("push it, and update best", "入队，并更新 best"),
        };
        vec![
            (
                Line::Offer,
                0,
                Some(self.say("offer(cell, {layer}, time):", "offer(格子, {layer}, 时间)：")),
            ),
            (
                Line::Target,
                1,
                (finish == Finish::LeastOffered).then(|| {
                    self.say("if {T}: pass over the next two tests", "若是 {T}：不做下面两项判断")
                }),
            ),
            (
                Line::Seen,
                1,
                (better != Better::Joins)
                    .then(|| say!(self.language, "if seen{seen}: skip", "若 seen{seen}：跳过")),
            ),
            (Line::Waiting, 1, Some(waiting)),
            (Line::Push, 1, Some(push)),
        ]
    }
}
