//! Which of the built-in puzzles a text could be an input of.

use std::sync::Arc;

use super::{
    alphabet::Alphabet,
    draft::{ParsedCases, Wanted},
    note::Note,
    read::parse_cases,
    strict,
    write::judge_input,
};
use crate::{
    maze::is_well_formed,
    puzzle::{Puzzle, built_in},
};

/// A longer text was made by a program, and tidying it for every puzzle would take seconds.
const MOST_TIDIED_BYTES: usize = 1 << 18;

/// How badly a puzzle fits. The fields are in order of weight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    doubts: usize,
    /// The judge would have written it otherwise, spaces aside.
    is_other_form: bool,
    breaks_promises: bool,
}

/// The built-in puzzles that read a text, best fit first.
pub fn fitting(text: &str) -> Vec<&'static Arc<Puzzle>> {
    fits(text).into_iter().map(|fit| fit.1).collect()
}

/// Those to suggest in place of a puzzle that read the text with these notes, or not at all.
pub fn better_fitting(text: &str, notes: Option<&[Note]>) -> Vec<&'static Arc<Puzzle>> {
    let doubts = notes.map(|notes| doubts(notes.len(), notes.iter().any(Note::is_warning)));
    fitting_with_fewer(text, doubts.unwrap_or(usize::MAX))
}

/// A measure of how much a reading repaired and guessed.
pub fn doubts(notes: usize, has_warning: bool) -> usize {
    notes + usize::from(has_warning)
}

/// The puzzles whose form suits a text best, if they read it with fewer [`doubts`] than these.
pub fn fitting_with_fewer(text: &str, doubts: usize) -> Vec<&'static Arc<Puzzle>> {
    let fits = if doubts == 0 { Vec::new() } else { fits(text) };
    let form = |fit: &(Misfit, _)| (fit.0.doubts, fit.0.is_other_form);
    let best = fits.first().map(form).filter(|best| best.0 < doubts);
    fits.iter().take_while(|fit| Some(form(fit)) == best).map(|fit| fit.1).collect()
}

fn fits(text: &str) -> Vec<(Misfit, &'static Arc<Puzzle>)> {
    let mut fits = Vec::new();
    for puzzle in built_in() {
        if let Some(misfit) = read(puzzle, text).map(|cases| Misfit::of(text, &cases)) {
            let place = fits.partition_point(|(other, _)| *other <= misfit);
            fits.insert(place, (misfit, puzzle));
        }
    }
    fits
}

fn read(puzzle: &Arc<Puzzle>, text: &str) -> Option<ParsedCases> {
    if text.len() <= MOST_TIDIED_BYTES {
        return parse_cases(puzzle, text).ok();
    }
    let alphabet = Alphabet::of(puzzle);
    let wanted = Wanted { several: alphabet.has_cases(), ..Wanted::default() };
    strict::read(text.trim_start_matches('\u{feff}'), &alphabet, wanted).ok()?
}

impl Misfit {
    fn of(text: &str, ParsedCases { grids, notes }: &ParsedCases) -> Self {
        let bare = |text: &str| text.replace(|it: char| !it.is_ascii_graphic(), "");
        Self {
            doubts: doubts(notes.len(), notes.iter().any(Note::is_warning)),
            is_other_form: !bare(text)
                .contains(bare(&judge_input(grids)).trim_start_matches("grid=")),
            breaks_promises: !grids.iter().all(is_well_formed),
        }
    }
}
