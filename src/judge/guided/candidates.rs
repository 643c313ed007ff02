//! The programs that could have printed the replies so far, and the maze that best tells them apart.

use std::collections::BTreeMap;

use super::{matches::Matches, reply::Reply};
use crate::{
    judge::{
        answers::{answer, mistaken},
        suspects::stands_for,
    },
    maze::Grid,
    mistakes::{Algorithm, Form, mistakes},
    puzzle::Puzzle,
    work::OutOfMemory,
};

/// The forms of one mistake weigh 1 together. To call a wrong program right is the worst error.
const RIGHT_WEIGHT: f64 = 4.0;

/// A maze is rated on about this many forms of each mistake.
const SAMPLED_FORMS: usize = 12;

#[derive(Clone)]
pub struct Candidates {
    pub forms: Vec<Form>,
    /// Whether it may still be a right program.
    pub has_right: bool,
}

impl Candidates {
    pub fn all(puzzle: &Puzzle) -> Self {
        let forms = mistakes(puzzle).flat_map(|mistake| Form::all(puzzle, mistake)).collect();
        Self { forms, has_right: true }
    }

    pub fn after(&self, reply: &Reply) -> Result<Self, OutOfMemory> {
        let mut forms = Vec::new();
        for &form in self.forms.iter().filter(|_| reply.route_fault.is_none()) {
            let other_ties = form.with_other_ties(reply.grid.puzzle());
            if prints(form, reply)? || other_ties.map_or(Ok(false), |it| prints(it, reply))? {
                forms.push(form);
            }
        }
        Ok(Self { forms, has_right: self.has_right && reply.is_right() })
    }

    /// In the catalogue's order.
    pub fn mistakes(&self) -> Vec<Algorithm> {
        let mut mistakes: Vec<_> = self.forms.iter().map(|form| form.algorithm).collect();
        mistakes.dedup();
        mistakes
    }

    pub fn split(&self, grid: &Grid) -> Result<Split, OutOfMemory> {
        let right = answer(grid)?;
        let (mut split, mut outputs) = (Split::default(), BTreeMap::<i32, Vec<f64>>::new());
        for forms in self.forms.chunk_by(|one, other| one.algorithm == other.algorithm) {
            let mut shares = BTreeMap::<i32, f64>::new();
            // An odd stride, since forms that differ little are listed in pairs.
            let sample = forms.iter().step_by((forms.len() / SAMPLED_FORMS) | 1);
            for &form in sample.clone() {
                *shares.entry(mistaken(grid, form)?).or_default() += 1.0 / sample.len() as f64;
            }
            for (result, share) in shares {
                outputs.entry(result).or_default().push(share);
                split.matches.add(Matches::of(result == right, result), share);
            }
        }
        outputs.entry(right).or_default().extend(self.has_right.then_some(RIGHT_WEIGHT));
        for shares in outputs.values() {
            let mut before = 0.0;
            for share in shares {
                split.confused += before * share;
                before += share;
            }
        }
        Ok(split)
    }
}

/// What the candidates print on one maze, in weights.
#[derive(Clone, Copy, Default)]
pub struct Split {
    /// Of the pairs of rival explanations that print the same.
    pub confused: f64,
    /// What a reply that agrees with them would add to the evidence.
    pub matches: Matches,
}

pub fn prints(form: Form, reply: &Reply) -> Result<bool, OutOfMemory> {
    let result = mistaken(&reply.grid, form)?;
    Ok(stands_for(reply.grid.puzzle(), reply.got.as_deref(), &reply.expected, result))
}
