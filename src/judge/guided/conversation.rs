//! Which maze to ask about next, and when enough is known.

use super::{
    candidates::{Candidates, Split, prints},
    matches::Matches,
    mazes::Mazes,
    reply::{Reply, ReplyError},
};
use crate::{
    judge::{
        answers::{admits, answer, states},
        suite::{Suite, is_fair},
    },
    language::{Language, Say},
    maze::Grid,
    mistakes::{Algorithm, Form, mistakes},
    say,
    work::OutOfMemory,
};

/// On a larger maze it would take long to try every form, so it is only right or wrong.
const MOST_STATES: usize = 2000;
/// A mistake is named only after it has matched this many replies, some of each kind.
const LEAST_MATCHES: usize = 3;
/// Later steps serve only to confirm a suspect that turned up late.
const USUAL_STEPS: usize = 6;
const MOST_STEPS: usize = 8;

pub struct Guided {
    first: Grid,
    mazes: Mazes,
    needs: Vec<(Algorithm, Matches)>,
    all: Candidates,
    turns: Vec<Turn>,
}

/// A reply, and what follows from all up to it.
struct Turn {
    reply: Reply,
    /// Whether the candidates were held to it.
    is_evidence: bool,
    candidates: Candidates,
    next: Option<usize>,
}

pub enum Step<'a> {
    /// `number` counts from 1. `suspects` are the mistakes that are still possible.
    Ask {
        number: usize,
        grid: &'a Grid,
        suspects: usize,
    },
    Done(Conclusion<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Upshot {
    Suspects,
    /// Wrong, but like no known mistake.
    Unknown,
    Right,
}

#[derive(Debug)]
pub struct Conclusion<'a> {
    pub upshot: Upshot,
    pub steps: usize,
    pub suspects: Vec<Algorithm>,
    /// The smallest maze that it got wrong.
    pub wrong: Option<&'a Reply>,
    /// A form of a suspect that prints the same there.
    pub form: Option<Form>,
}

impl Guided {
    /// It first asks about this maze.
    pub fn new(suite: &Suite, first: Grid) -> Result<Self, OutOfMemory> {
        let (mut mazes, mut needs) = (Mazes::new(suite)?, Vec::new());
        for mistake in mistakes(suite.puzzle()) {
            needs.push((mistake, mazes.needed(mistake)?));
        }
        Ok(Self { all: Candidates::all(first.puzzle()), first, mazes, needs, turns: Vec::new() })
    }

    /// Takes what the program printed on the maze that [`Self::step`] asks about, if there is one.
    pub fn answer(&mut self, text: &str) -> Result<Option<&Reply>, ReplyError> {
        let Some(grid) = self.asked() else { return Ok(None) };
        let is_evidence = states(grid)? <= MOST_STATES && admits(grid)? && is_fair(grid)?;
        let reply = Reply::read(grid.clone(), text)?;
        let before = self.candidates();
        let candidates = if is_evidence { before.after(&reply)? } else { before.clone() };
        if let Some(&form) = candidates.forms.first().filter(|_| !candidates.has_right) {
            self.mazes.add_breaking(form)?;
        }
        self.turns.push(Turn { reply, is_evidence, candidates, next: None });
        let (next, last) = (self.choose()?, self.turns.len() - 1);
        self.turns[last].next = next;
        Ok(Some(&self.turns[last].reply))
    }

    pub fn undo(&mut self) {
        self.turns.pop();
    }

    pub fn step(&self) -> Result<Step<'_>, OutOfMemory> {
        let suspects = self.candidates().mistakes();
        if let Some(grid) = self.asked() {
            return Ok(Step::Ask { number: self.turns.len() + 1, grid, suspects: suspects.len() });
        }
        let wrong = self.turns.iter().filter(|turn| !turn.reply.is_right());
        let wrong = wrong.min_by_key(|turn| (!turn.is_evidence, turn.reply.grid.size().area()));
        let (wrong, steps) = (wrong.map(|turn| &turn.reply), self.turns.len());
        let upshot = if wrong.is_some() { Upshot::Unknown } else { Upshot::Right };
        let bare = Conclusion { upshot, steps, suspects: Vec::new(), wrong, form: None };
        let Some(reply) = wrong.filter(|_| self.is_confirmed()) else {
            return Ok(Step::Done(bare));
        };
        for &form in &self.candidates().forms {
            if prints(form, reply)? {
                let upshot = Upshot::Suspects;
                return Ok(Step::Done(Conclusion { upshot, suspects, form: Some(form), ..bare }));
            }
        }
        Ok(Step::Done(bare))
    }

    fn asked(&self) -> Option<&Grid> {
        self.turns.last().map_or(Some(&self.first), |turn| turn.next.map(|it| &self.mazes.all[it]))
    }

    fn candidates(&self) -> &Candidates {
        self.turns.last().map_or(&self.all, |turn| &turn.candidates)
    }

    fn evidence(&self) -> impl Iterator<Item = &Reply> {
        self.turns.iter().filter(|turn| turn.is_evidence).map(|turn| &turn.reply)
    }

    /// What the replies so far lack, for every mistake that is left to be named.
    fn lacking(&self) -> Matches {
        let (mut matches, suspects) = (Matches::default(), self.candidates().mistakes());
        for reply in self.evidence() {
            let result = reply.got.as_ref().and_then(|got| got.parse().ok()).unwrap_or(-1);
            matches.add(Matches::of(reply.is_right(), result), 1.0);
        }
        let needs = self.needs.iter().filter(|(mistake, _)| suspects.contains(mistake));
        matches.lacking(needs.fold(Matches::default(), |most, need| most.with(need.1, f64::max)))
    }

    fn is_confirmed(&self) -> bool {
        !self.candidates().has_right
            && self.evidence().count() >= LEAST_MATCHES
            && self.lacking().total() == 0.0
    }

    /// The index of the next maze. `None` if no further one is worth the user's trouble.
    fn choose(&self) -> Result<Option<usize>, OutOfMemory> {
        let (candidates, steps) = (self.candidates(), self.turns.len());
        let is_settled = if candidates.has_right {
            candidates.forms.is_empty() && steps >= LEAST_MATCHES || steps >= USUAL_STEPS
        } else {
            let is_narrow = candidates.mistakes().len() == 1 || steps >= USUAL_STEPS;
            candidates.forms.is_empty() || steps >= MOST_STEPS || is_narrow && self.is_confirmed()
        };
        let (mut best, lacking) = (None, self.lacking());
        for (index, grid) in self.mazes.all.iter().enumerate().filter(|_| !is_settled) {
            if self.turns.iter().all(|turn| turn.reply.grid != *grid) {
                let worth = (self.worth(candidates.split(grid)?, lacking), answer(grid)?);
                if best.is_none_or(|(_, most)| worth > most) {
                    best = Some((index, worth));
                }
            }
        }
        Ok(best.map(|(index, _)| index))
    }

    /// First what tells rivals apart, and then what a suspect still needs to be confirmed. Of equal
    /// mazes, the one with the longer route is harder to match by chance.
    fn worth(&self, split: Split, lacking: Matches) -> i64 {
        let confirms = split.matches.with(lacking, f64::min).total() + split.matches.wrong / 10.0;
        let weight = if self.candidates().has_right { 0.0 } else { 0.3 };
        ((weight * confirms - split.confused) * 1000.0).round() as i64
    }
}

impl Say for Conclusion<'_> {
    fn say(&self, language: Language) -> String {
        let steps = self.steps;
        match (self.upshot, self.suspects.len()) {
            (Upshot::Suspects, 1) => say!(
                language,
                "Your program goes wrong just as this known mistake does.",
                "你的程序出错的方式与下面这种已知错误一致。"
            ),
            (Upshot::Suspects, _) => say!(
                language,
                "Your program goes wrong just as these known mistakes do, so it may be any one of them.",
                "你的程序出错的方式与下面几种已知错误一致，可能是其中任何一种。"
            ),
            (Upshot::Unknown, _) => say!(
                language,
                "Your program is wrong on this maze, but these outputs point to no known mistake.",
                "你的程序在这个迷宫上是错的，但从这些输出看不出是哪种已知错误。"
            ),
            (Upshot::Right, _) => say!(
                language,
                "Your program is right on all {steps} mazes. That is no proof: they are few, and a large maze may still break it.",
                "你的程序在这 {steps} 个迷宫上都是对的。这并不能证明程序正确：迷宫很少，遇到大迷宫仍可能出错。"
            ),
        }
    }
}
