//! From a file's text to a puzzle.

use std::ops::Range;

use toml::de::DeTable;

use super::{
    judge, looks, moves, search,
    tiles::{Symbols, tile_rules},
    wording,
};
use crate::{
    language::Words,
    puzzle::model::{
        Input, Kind, Layer, Mark, Puzzle, PuzzleError, Searching,
        definition::MAX_LAYERS,
        error::{Checked, require},
        file::{self, EndName, File, Layers, Single},
    },
};

/// Several times the largest built-in file. A link carries the file, so it must stay small.
pub const MAX_FILE_BYTES: usize = 128 << 10;

impl Puzzle {
    /// Reads a user's own file.
    pub fn read(text: &str) -> Result<Self, PuzzleError> {
        let puzzle = Self::read_built_in(Self::OWN, text)?;
        // What the product holds for a kind is written in its built-in judges' symbols.
        Ok(Self { source: Some(text.into()), kind: None, ..puzzle })
    }

    pub fn read_built_in(id: &str, text: &str) -> Result<Self, PuzzleError> {
        parse(text).and_then(|file| check(id, &file)).map_err(|cause| PuzzleError::new(text, cause))
    }
}

fn parse(text: &str) -> Checked<File> {
    let (whole, most) = (toml::Spanned::new(0..0, ()), MAX_FILE_BYTES >> 10);
    require!(
        text.len() <= MAX_FILE_BYTES,
        whole,
        "a puzzle file is at most {most} KiB",
        "谜题文件不能超过 {most} KiB"
    );
    toml::from_str(text).map_err(|error| {
        let (span, en) = (error.span().unwrap_or_default(), error.message().to_owned());
        let cause = match stray_symbol(text, &span) {
            Some(symbol) => Words {
                en: format!(
                    "{symbol:?} can stand only inside quotes: type it again in plain ASCII"
                ),
                zh: format!("{symbol:?} 只能写在引号里：请换成英文的半角字符"),
            },
            None => Words { zh: format!("这里写得不对（{en}）"), en },
        };
        (span, cause)
    })
}

/// What a Chinese keyboard or a web page has put for a quote, a comma or a space, if that is the fault.
fn stray_symbol(text: &str, fault: &Range<usize>) -> Option<char> {
    DeTable::parse(text).err()?;
    let line = text.get(..fault.start)?.rfind('\n').map_or(0, |end| end + 1);
    let (mut quote, mut symbols) = (None, text[line..].lines().next()?.chars());
    while let Some(symbol) = symbols.next() {
        match (quote, symbol) {
            (Some('"'), '\\') => _ = symbols.next(),
            (Some(open), _) => quote = quote.filter(|_| symbol != open),
            (None, '"' | '\'') => quote = Some(symbol),
            (None, '#') => break,
            (None, _) if symbol.is_ascii() || symbol == '\u{feff}' => {}
            (None, _) => return Some(symbol),
        }
    }
    None
}

fn check(id: &str, file: &File) -> Checked<Puzzle> {
    let File { version, rules, .. } = file;
    require!(*version.get_ref() == 1, version, "only version 1 is known", "目前只支持 version = 1");
    let input = judge::input(&file.input)?;
    let (layers_follow, layers, most_layers) = layers(rules, &input)?;
    let mut symbols = Symbols::default();
    let ends = [
        symbols.claim_end(&rules.start, &[("top-left", Mark::Corner)])?,
        symbols.claim_end(
            &rules.goal,
            &[("bottom-right", Mark::Corner), ("all-keys", Mark::AllKeys)],
        )?,
    ];
    let mut puzzle = Puzzle {
        id: id.to_owned(),
        name: file.name.clone().into(),
        kind: file.kind.as_ref().map(|kind| Kind {
            id: kind.id.clone(),
            name: kind.name.clone().into(),
            about: kind.about.clone().into(),
        }),
        source: None,
        output: judge::output(&file.output, &input)?,
        input,
        layers,
        layers_follow,
        first: first(rules, most_layers)?,
        ends,
        several: match rules.single.unwrap_or(Single::Both(false)) {
            Single::Both(single) => [!single; 2],
            Single::Only(EndName::Start) => [false, true],
            Single::Only(EndName::Goal) => [true, false],
        },
        tiles: tile_rules(file, most_layers, &mut symbols)?.into(),
        moves: Vec::new(),
        searching: Searching::default(),
        mazes: file.mazes.clone().into_iter().collect(),
        words: words(file).into(),
        layer_looks: Vec::new(),
        hues_by_keys: false,
    };
    moves::add(&file.moves, most_layers, &mut puzzle)?;
    looks::complete(&file.layers, &mut puzzle);
    if let Some(route) = &file.output.route {
        require!(
            moves::spells_routes(&puzzle),
            route,
            "to print a route, the only move is \"four\", with one first layer and no warp",
            "要输出路线，走法只能是 \"four\"，起始层只能有一个，而且不能有 warp"
        );
    }
    wording::fill_in(&mut puzzle);
    search::add(&file.search, &mut puzzle)?;
    Ok(puzzle)
}

/// The parameter that the number of layers follows, that number, and the most it is for the judge.
fn layers(rules: &file::Rules, input: &Input) -> Checked<(Option<usize>, Layer, Layer)> {
    let Some(given) = &rules.layers else { return Ok((None, 1, 1)) };
    let (follows, count, most) = match given.get_ref() {
        &Layers::Count(count) => (None, count, count),
        Layers::OneMoreThan(sum) => {
            let name =
                sum.split_once('+').filter(|sum| sum.1.trim() == "1").map(|sum| sum.0.trim());
            let index = input.parameters.iter().position(|it| Some(it.name.as_str()) == name);
            require!(
                index.is_some(),
                given,
                "give a number, or a parameter of the header plus one, such as \"k+1\"",
                "请填一个数，或者 header 里的参数加一，例如 \"k+1\""
            );
            let parameter = &input.parameters[index.unwrap_or_default()];
            (index, parameter.value.saturating_add(1), parameter.limits.end().saturating_add(1))
        }
    };
    require!(
        (1..=MAX_LAYERS).contains(&most),
        given,
        "there are 1 to {MAX_LAYERS} layers",
        "层数只能是 1 到 {MAX_LAYERS}"
    );
    Ok((follows, count as Layer, most as Layer))
}

fn first(rules: &file::Rules, layers: Layer) -> Checked<Vec<Layer>> {
    let Some(given) = &rules.first else { return Ok(vec![0]) };
    let (mut first, last) = (given.get_ref().clone(), layers - 1);
    require!(
        !first.is_empty() && first.iter().all(|&layer| layer <= last),
        given,
        "list some of the layers 0 to {last}",
        "请列出 0 到 {last} 中的若干层"
    );
    first.sort_unstable();
    first.dedup();
    Ok(first)
}

/// The file's own words, and those of its kind that they don't replace.
fn words(file: &File) -> Vec<(String, Words<String>)> {
    let shared = file.kind.iter().flat_map(|kind| &kind.words);
    let all = file.words.iter().chain(shared.filter(|(key, _)| !file.words.contains_key(*key)));
    all.map(|(key, text)| (key.clone(), text.clone().into())).collect()
}
