//! `[search]`: the mistakes that a puzzle has, and the words for its algorithms and pseudocode.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use serde::Deserialize;
use toml::Spanned;

use super::features::{costs, estimate, has_feature, has_mistake};
use crate::{
    language::Words,
    puzzle::model::{
        End, Puzzle, Searching,
        error::{Checked, require},
        file::{self, Text},
    },
};

/// `src/puzzle/search.toml`
#[derive(Deserialize)]
struct General {
    when: Vec<Conditional>,
    blanks: Vec<Blank>,
    words: BTreeMap<String, BTreeMap<String, Text>>,
}

#[derive(Deserialize)]
struct Conditional {
    has: String,
    #[serde(flatten)]
    words: BTreeMap<String, Text>,
}

#[derive(Deserialize)]
struct Blank {
    text: String,
    /// By features that exclude each other.
    #[serde(flatten)]
    cases: BTreeMap<String, Text>,
    otherwise: Text,
}

static GENERAL: LazyLock<General> = LazyLock::new(|| {
    toml::from_str(include_str!("../../search.toml")).expect("the build reads it")
});

const ALGORITHMS: [&str; 6] = ["dijkstra", "bfs", "deque", "astar", "greedy", "dfs"];

pub(super) fn add(given: &file::Search, puzzle: &mut Puzzle) -> Checked<()> {
    let costs = costs(puzzle);
    // A built-in file that lists its mistakes has code and words of its own for them.
    let is_fixed = given.mistakes.is_some() && puzzle.id != Puzzle::OWN;
    let possible: Vec<String> =
        GENERAL.words.keys().filter(|id| has_mistake(puzzle, id)).cloned().collect();
    let check = |listed: &Spanned<String>| {
        let (id, ids) = (listed.get_ref(), possible.join(", "));
        require!(
            is_fixed || possible.contains(id),
            listed,
            "{id} is not among this puzzle's mistakes: [{ids}]",
            "{id} 不在这个谜题可能有的错误写法之中：[{ids}]"
        );
        Ok(id.clone())
    };
    let listed = given.mistakes.as_ref().map(|listed| listed.iter().map(check).collect());
    puzzle.searching = Searching {
        equal_costs: costs.len() <= 1,
        one_price: costs.iter().filter(|&&cost| cost > 0).count() <= 1,
        estimate: estimate(puzzle),
        mistakes: listed.unwrap_or(Ok(possible))?,
    };
    add_words(given, is_fixed, &costs, puzzle);
    Ok(())
}

/// Words that the puzzle has already are kept, so the most particular come first.
fn add_words(given: &file::Search, is_fixed: bool, costs: &[u32], puzzle: &mut Puzzle) {
    let mut words = Vec::new();
    words.extend(given.lines.iter().map(|(key, text)| (format!("line.{key}"), text)));
    let has = |id: &String| ALGORITHMS.contains(&&**id) || puzzle.searching.mistakes.contains(id);
    let general = |id: &String| !is_fixed || ALGORITHMS.contains(&&**id);
    let tables = given.words.iter().chain(GENERAL.words.iter().filter(|table| general(table.0)));
    for (id, table) in tables.filter(|table| has(table.0)) {
        words.extend(table.iter().map(|(key, text)| (format!("{key}.{id}"), text)));
    }
    for when in GENERAL.when.iter().filter(|it| !is_fixed && has_feature(puzzle, &it.has)) {
        words.extend(when.words.iter().map(|(key, text)| (key.clone(), text)));
    }
    let blanks = blanks(puzzle, costs);
    for (key, text) in words {
        if !puzzle.words.iter().any(|own| own.0 == key) {
            let mut text = Words::from(text.clone());
            for (blank, value) in &blanks {
                text.en = text.en.replace(blank, &value.en);
                text.zh = text.zh.replace(blank, &value.zh);
            }
            Arc::make_mut(&mut puzzle.words).push((key, text));
        }
    }
}

/// What the words may leave open, with what goes there. One may bring in a later one.
fn blanks(puzzle: &Puzzle, costs: &[u32]) -> Vec<(String, Words<String>)> {
    let mut blanks = Vec::new();
    for Blank { text, cases, otherwise } in &GENERAL.blanks {
        let case = cases.iter().find(|case| has_feature(puzzle, case.0));
        blanks.push((text.clone(), case.map_or(otherwise, |case| case.1).clone().into()));
    }
    blanks.push(("{costs}".into(), listed(costs)));
    let (output, estimate) = (&puzzle.output, puzzle.searching.estimate);
    let factor = |sign, by| if by > 1 { format!(" {sign} {by}") } else { String::new() };
    let limit = output.below.map_or("", |index| &puzzle.input.parameters[index].name);
    let plain = [
        ("{scale}", factor('×', estimate.cost) + &factor('÷', estimate.per)),
        ("{add}", output.add.to_string()),
        ("{limit}", limit.to_owned()),
        ("{yes}", output.route.clone().unwrap_or_default()),
        ("{S}", puzzle.end_letter(End::Start).into()),
        ("{T}", puzzle.end_letter(End::Target).into()),
    ];
    blanks.extend(plain.map(|(blank, text)| (blank.into(), Text::Same(text).into())));
    blanks
}

fn listed(costs: &[u32]) -> Words<String> {
    match costs {
        [] => Text::Same(String::new()).into(),
        [only] => Text::Same(only.to_string()).into(),
        [one, other] => {
            Words { en: format!("{one} and {other}"), zh: format!("{one} 和 {other}") }
        }
        [least, .., most] => {
            Words { en: format!("{least} to {most}"), zh: format!("{least} 到 {most} 不等") }
        }
    }
}
