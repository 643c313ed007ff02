//! The symbols, `[tiles]` and `[looks]`.

use toml::Spanned;

use super::numbers::{cost, effects};
use crate::{
    language::Words,
    puzzle::model::{
        Effect, Layer, Mark, TileLook, TileRule,
        error::{Checked, require},
        file::{self, File},
    },
};

/// The symbols that have a meaning already.
#[derive(Default)]
pub(super) struct Symbols(Vec<u8>);

impl Symbols {
    fn claim(&mut self, symbols: &Spanned<String>) -> Checked<Vec<u8>> {
        for symbol in symbols.get_ref().chars() {
            require!(
                symbol.is_ascii_graphic(),
                symbols,
                "{symbol:?} cannot be a symbol: it is a space or not printable ASCII",
                "{symbol:?} 不能作符号：只能用空格以外的可打印 ASCII 字符"
            );
            require!(
                !self.0.contains(&(symbol as u8)),
                symbols,
                "{symbol} has two meanings",
                "{symbol} 有两种含义"
            );
            self.0.push(symbol as u8);
        }
        Ok(symbols.get_ref().bytes().collect())
    }

    pub fn claim_end(&mut self, given: &Spanned<String>, words: &[(&str, Mark)]) -> Checked<Mark> {
        if let Some(word) = words.iter().find(|word| word.0 == given.get_ref()) {
            return Ok(word.1);
        }
        let words: Vec<&str> = words.iter().map(|word| word.0).collect();
        let words = words.join("\", \"");
        require!(
            given.get_ref().chars().count() == 1,
            given,
            "give one symbol, or \"{words}\"",
            "请填一个符号，或者 \"{words}\""
        );
        Ok(Mark::Symbol(self.claim(given)?[0]))
    }
}

/// The ends' symbols are claimed already.
pub(super) fn tile_rules(
    file: &File,
    layers: Layer,
    symbols: &mut Symbols,
) -> Checked<Vec<TileRule>> {
    let needs_floor = !symbols.0.is_empty();
    let walls = file.rules.walls.as_ref().map_or(Ok(Vec::new()), |walls| symbols.claim(walls))?;
    let mut listed: Vec<_> = file.tiles.iter().flat_map(Spanned::get_ref).collect();
    listed.sort_by_key(|(key, _)| key.span().start);
    let mut tiles = Vec::new();
    for (key, tile) in listed {
        let rule = TileRule {
            effects: effects(&tile.effects, layers)?,
            cost: cost(tile.cost.as_ref(), 0)?,
            warps: tile.warp,
            look: look(tile, file)?,
            ..TileRule::default()
        };
        let own = symbols.claim(key)?.into_iter();
        tiles.extend(own.map(|symbol| TileRule { symbol, ..rule.clone() }));
    }

    let keys: Vec<_> = tiles.iter().map(|tile| (tile.effects.clone(), tile.symbol)).collect();
    for tile in &mut tiles {
        let bit = tile.effects.iter().find_map(|effect| effect.bit());
        let key = keys.iter().find(|key| bit.is_some_and(|bit| key.0.contains(&Effect::Set(bit))));
        fill_in(&mut tile.look, tile.symbol, key.map_or(b'?', |key| key.1));
    }

    let ground = match tiles.iter().position(TileRule::is_plain) {
        Some(plain) => tiles.remove(plain),
        None if !needs_floor && !tiles.is_empty() => tiles.remove(0),
        None => {
            let free = b".".iter().copied().chain(b'!'..=b'~').find(|it| !symbols.0.contains(it));
            require!(
                free.is_some(),
                file.rules.start,
                "one tile must have no rule, to be the ground",
                "必须有一种没有规则的格子作为空地"
            );
            TileRule { symbol: free.unwrap_or_default(), is_unlisted: true, ..TileRule::default() }
        }
    };
    let walls =
        walls.into_iter().map(|symbol| TileRule { symbol, is_wall: true, ..TileRule::default() });
    Ok(std::iter::once(ground).chain(walls).chain(tiles).collect())
}

fn look(tile: &file::Tile, file: &File) -> Checked<TileLook> {
    let mut like = tile;
    if let Some(name) = &tile.like {
        let text = name.get_ref();
        require!(
            file.looks.contains_key(text),
            name,
            "there is no [looks.{text}]",
            "没有 [looks.{text}]"
        );
        like = &file.looks[text];
    }
    let words = |pick: fn(&file::Tile) -> &Option<file::Text>| {
        pick(tile).as_ref().or(pick(like).as_ref()).cloned().map(Words::from)
    };
    Ok(TileLook {
        group: tile.like.as_ref().map(|name| name.get_ref().clone()),
        name: words(|tile| &tile.name),
        rule: words(|tile| &tile.rule),
        closed: words(|tile| &tile.closed),
        refusal: words(|tile| &tile.refusal),
        colour: tile.colour.or(like.colour).map(Into::into),
        pattern: tile.pattern.or(like.pattern).map(|(glyph, colours)| (glyph, colours.into())),
        sign: tile.sign.or(like.sign).map(|(glyph, colours)| (glyph, colours.into())),
        emblem: if tile.emblem.is_empty() { &like.emblem } else { &tile.emblem }.clone(),
        ..TileLook::default()
    })
}

/// Puts in the tile's own symbol, and that of the key which it is or needs.
fn fill_in(look: &mut TileLook, symbol: u8, key: u8) {
    let [symbol, key] = [symbol, key].map(|symbol| char::from(symbol).to_string());
    let all = [&mut look.name, &mut look.rule, &mut look.closed, &mut look.refusal];
    for text in all.into_iter().flatten().flat_map(|words| [&mut words.en, &mut words.zh]) {
        *text = text.replace("{key}", &key).replace("{symbol}", &symbol);
    }
}
