//! Pseudocode, written from the plan that runs. The lines that every puzzle has are here. The rest
//! are among a puzzle's words, as `line.KEY`, and a mistake rewrites one as `line.KEY.ID`.

use serde::Serialize;

use crate::{
    language::{Language, Words},
    maze::Direction,
    puzzle::{By, End, MoveRule, Puzzle, Tile},
    rules::{MoveKind, Stays},
    say,
    search::{Better, Finish, Order, Plan, VisitedKey},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Line {
    Read,
    Start,
    Loop,
    Take,
    Stale,
    Mark,
    Goal,
    Empty,
    Each,
    Bounds,
    Wall,
    Terrain,
    Effect,
    Warp,
    Move,
    Stay,
    Jump,
    Fail,
    Offer,
    Target,
    Seen,
    Waiting,
    Push,
}

/// A line, its depth, and its text, which is empty if this plan doesn't have it.
pub(super) type Draft = (Line, u8, String);

#[derive(Clone, Copy)]
pub(super) struct Writer<'a> {
    pub puzzle: &'a Puzzle,
    pub plan: Plan,
    /// Of the mistake whose words are used.
    pub id: &'a str,
    pub language: Language,
}

impl Writer<'_> {
    pub fn lines(&self) -> Vec<Draft> {
        let puzzle = self.puzzle;
        let walls = puzzle.tiles().map(|tile| puzzle.tile(tile)).filter(|tile| tile.is_wall);
        let way = if self.plan.change.backwards { ".backwards" } else { "" };
        let blanks = [
            ("{starts}", self.reworded(&format!("starts{way}"), "{S}", "{S}")),
            ("{arrived}", self.reworded(&format!("arrived{way}"), "on {T}", "在 {T}")),
            ("{result}", self.reworded("result", "its time", "它的时间")),
            ("{seen}", self.seen()),
            ("{layer}", self.reworded("layer", "layer", "层")),
            ("{first}", puzzle.layer_name(0, self.language)),
            ("{S}", puzzle.end_letter(End::Start).into()),
            ("{T}", puzzle.end_letter(End::Target).into()),
            ("{walls}", walls.map(|tile| char::from(tile.symbol)).collect()),
            ("{none}", puzzle.output.unreachable.clone()),
        ];
        let mut lines = self.search();
        lines.extend(self.offer());
        for line in &mut lines {
            for (blank, value) in &blanks {
                line.2 = line.2.replace(blank, value);
            }
        }
        lines
    }

    fn say(&self, en: &'static str, zh: &'static str) -> String {
        Words { en, zh }.into_text(self.language).to_owned()
    }

    /// The same for a line that a mistake or the puzzle may have other words for.
    fn reworded(&self, key: &str, en: &'static str, zh: &'static str) -> String {
        let Self { puzzle, id, language, .. } = *self;
        let general = puzzle.wording(&format!("line.{key}"), Words { en, zh }, language);
        puzzle.own_wording(&format!("line.{key}.{id}"), language).unwrap_or(general).to_owned()
    }

    /// A line that only some puzzles have.
    fn own(&self, key: &str) -> String {
        self.reworded(key, "", "")
    }

    fn seen(&self) -> String {
        match self.plan.key {
            VisitedKey::State | VisitedKey::BothEnds | VisitedKey::UntilChange { .. } => {
                self.reworded("state", "[row][col][{layer}]", "[行][列][{layer}]")
            }
            _ => self.say("[row][col]", "[行][列]"),
        }
    }

    fn take(&self) -> String {
        match self.plan.order {
            Order::Oldest => self.say("take the oldest state", "取出最早入队的状态"),
            Order::Newest => self.say("take the newest state", "取出最晚入队的状态"),
            Order::Deque => self.say("take the state at the front", "取出队首的状态"),
            Order::Time => self.say("take the state with least time", "取出时间最小的状态"),
            Order::TimeThenLayer { first_wins: true } => self
                .say("take the least time, {first} first", "取出时间最小的状态，相同时{first}在前"),
            Order::TimeThenLayer { first_wins: false } => self
                .say("take the least time, {first} last", "取出时间最小的状态，相同时{first}在后"),
            Order::TimeThenCell { first_wins: true } => self.own("take.tuple"),
            Order::TimeThenCell { first_wins: false } => self.own("take.tuple.reversed"),
            Order::TimePlusEstimate => {
                self.say("take the least time + estimate", "取出 时间+估价 最小的状态")
            }
            Order::Estimate => self.say("take the least estimate", "取出估价最小的状态"),
        }
    }

    fn each(&self, leaves: bool) -> String {
        let mut steps = self.puzzle.moves.iter().filter(|it| !matches!(it.by, By::Stay | By::Same));
        if !(steps.next().is_some_and(|rule| rule.by == By::Sides) && steps.next().is_none()) {
            let key = if leaves { "each.leaving" } else { "each" };
            return self.reworded(key, "for each move:", "依次尝试每种走法：");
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

    /// The line for the puzzle's first stay, with what this plan pays for it.
    fn stay(&self, rule: &MoveRule) -> Draft {
        let step =
            self.puzzle.moves.iter().find(|rule| rule.by != By::Stay).map_or(0, |rule| rule.cost);
        let (key, depth, kind) = match self.plan.spelling.stays_in(self.puzzle) {
            Stays::Usual | Stays::Joined | Stays::OwnMove => ("stay", 1, MoveKind::Stay),
            Stays::OnEntry => ("stay.entering", 2, MoveKind::StepThenStay),
            Stays::OnLeaving => ("stay.leaving", 2, MoveKind::StayThenStep),
            Stays::OnLeavingApart => ("stay.apart", 1, MoveKind::StayThenStep),
        };
        let cost = rule.cost + if kind.has_step() { step } else { 0 };
        let tile = self.puzzle.tiles().find(|&tile| rule.on.contains(tile)).unwrap_or(Tile::GROUND);
        let paid = (self.plan.change.pays)(kind, tile, cost);
        let text = paid.map(|cost| self.own(key).replace("{cost}", &cost.to_string()));
        (Line::Stay, depth, text.unwrap_or_default())
    }

    fn search(&self) -> Vec<Draft> {
        let Plan { key, better, finish, spelling, .. } = self.plan;
        let has_walls = self.puzzle.tiles().any(|tile| self.puzzle.tile(tile).is_wall);
        let stay = self.puzzle.moves.iter().find(|rule| rule.by == By::Stay);
        // A stay on leaving needs the other layer's test of the tile, so this one cannot skip it.
        let leaves = stay.is_some() && spelling.stays_in(self.puzzle) == Stays::OnLeaving;
        let empties = |on_queueing| key == VisitedKey::UntilChange { on_queueing };
        let goal = match finish {
            Finish::FirstTaken => {
                self.reworded("goal", "if {arrived}: return {result}", "若{arrived}：返回{result}")
            }
            Finish::FirstQueued => String::new(),
            Finish::LeastTaken | Finish::LeastOffered => self.say(
                "if {arrived}: note {result}, and continue",
                "若{arrived}：记下{result}，取下一个",
            ),
        };
        let mark = self.reworded("mark", "mark seen{seen}", "标记 seen{seen}");
        let bounds =
            self.reworded("bounds", "if outside n rows, m cols: skip", "若超出 n 行 m 列：跳过");
        let wall = if has_walls {
            self.reworded("wall", "if {walls}: skip", "若是 {walls}：跳过")
        } else {
            self.own("wall")
        };
        let mut lines = vec![
            (Line::Read, 0, self.own("read")),
            (Line::Start, 0, self.own("start")),
            (Line::Loop, 0, self.say("while the queue is not empty:", "当队列非空：")),
            (Line::Take, 1, self.take()),
            (Line::Stale, 1, only_if(key == VisitedKey::FirstTakenCell, self.own("stale"))),
            (Line::Mark, 1, only_if(better != Better::Joins, mark)),
            (Line::Goal, 1, goal),
            (Line::Empty, 1, only_if(empties(false), self.own("empty"))),
            (Line::Each, 1, self.each(leaves)),
            (Line::Bounds, 2, bounds),
            (Line::Wall, 2, wall),
            (Line::Terrain, 2, only_if(!leaves, self.own("terrain"))),
            (Line::Effect, 2, self.own("effect")),
            (Line::Warp, 2, self.own("warp")),
            (Line::Move, 2, self.own(if leaves { "move.checked" } else { "move" })),
        ];
        if let Some(stay) = stay.map(|rule| self.stay(rule)) {
            let before = if stay.1 == 1 { Line::Each } else { Line::Move };
            let place = lines.iter().position(|line| spelling.stay_first && line.0 == before);
            lines.insert(place.unwrap_or(lines.len()), stay);
        }
        lines.push((Line::Jump, 1, self.own("jump")));
        if empties(true) {
            lines.push((Line::Empty, 1, self.own("empty.queued")));
        }
        let fail = if finish.stops() {
            self.say("return {none}", "返回 {none}")
        } else {
            self.say(
                "return the least time noted, or {none}",
                "返回记下的最小时间，没有则返回 {none}",
            )
        };
        lines.push((Line::Fail, 0, fail));
        lines
    }

    fn offer(&self) -> [Draft; 5] {
        let Plan { order, key, better, finish, .. } = self.plan;
        let waiting = match (key, better) {
            (_, Better::Needless) => String::new(),
            (_, Better::Joins) => {
                self.say("if best{seen} ≤ this time: skip", "若 best{seen} 不比这次大：跳过")
            }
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
            (_, Better::Replaces) => self.reworded(
                "waiting",
                "if queued at time ≤ this: skip",
                "若已入队且时间不比这次大：跳过",
            ),
        };
        let push = match better {
            _ if order == Order::Deque => self.own("push"),
            Better::Needless => self.own("push.anew"),
            Better::Refused => self.say("push it", "入队"),
            Better::Replaces => {
                self.say("push it, replacing a later time", "入队（取代更晚的时间）")
            }
            Better::Joins => self.say("push it, and update best", "入队，并更新 best"),
        };
        let target = match finish {
            Finish::LeastOffered => self.own("target"),
            Finish::FirstQueued => self.own("target.queued"),
            Finish::FirstTaken | Finish::LeastTaken => String::new(),
        };
        let offer =
            self.reworded("offer", "offer(cell, {layer}, time):", "offer(格子, {layer}, 时间)：");
        let seen = self.say("if seen{seen}: skip", "若 seen{seen}：跳过");
        [
            (Line::Offer, 0, offer),
            (Line::Target, 1, target),
            (Line::Seen, 1, only_if(better != Better::Joins, seen)),
            (Line::Waiting, 1, waiting),
            (Line::Push, 1, push),
        ]
    }
}

fn only_if(present: bool, text: String) -> String {
    if present { text } else { String::new() }
}
