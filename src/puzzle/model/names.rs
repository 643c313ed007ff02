//! What a puzzle calls its tiles and layers.

use super::{Effect, End, Layer, Puzzle, Tile};
use crate::language::{Language, Words};

impl Puzzle {
    /// The puzzle's own wording of a sentence, or else the general one.
    pub fn wording<'a>(&'a self, key: &str, general: Words, language: Language) -> &'a str {
        self.own_wording(key, language).unwrap_or(general.into_text(language))
    }

    pub fn own_wording(&self, key: &str, language: Language) -> Option<&str> {
        self.words.iter().find(|own| own.0 == key).map(|own| own.1.get(language))
    }

    pub fn tile_name(&self, tile: Tile, language: Language) -> String {
        let rule = self.tile(tile);
        let name = match &rule.look.name {
            Some(name) => name.get(language),
            None if rule.is_wall => Words { en: "wall", zh: "障碍" }.into_text(language),
            None if tile == Tile::GROUND && rule.is_plain() => {
                Words { en: "open ground", zh: "空地" }.into_text(language)
            }
            None => return char::from(rule.symbol).to_string(),
        };
        name.to_owned()
    }

    /// Its symbol, or S or T if it has none.
    pub fn end_letter(&self, end: End) -> char {
        self.symbol(end).unwrap_or(b"ST"[end as usize]).into()
    }

    /// The first tile that sets a bit.
    pub fn key_for(&self, bit: u8) -> Option<Tile> {
        self.tiles().find(|&tile| self.tile(tile).effects.contains(&Effect::Set(bit)))
    }

    /// As it stands in a sentence.
    pub fn layer_name(&self, layer: Layer, language: Language) -> String {
        if let Some(name) = &self.layer(layer).name {
            return name.get(language).to_owned();
        }
        let keys = self.keys_of(layer);
        let left = self.layers - 1 - layer;
        let count = keys.as_ref().map_or(left.into(), Vec::len);
        let general = match (&keys, count) {
            (Some(_), 0) => Words { en: "holding nothing", zh: "什么也没拿" },
            (Some(_), _) => Words { en: "holding {keys}", zh: "拿着 {keys}" },
            (None, _) => Words { en: "layer {n}", zh: "第 {n} 层" },
        };
        let special = ["layer.name.none", "layer.name.one"].get(count);
        let own = special.and_then(|key| self.own_wording(key, language));
        let comma = Words { en: ", ", zh: "、" }.into_text(language);
        own.unwrap_or(self.wording("layer.name", general, language))
            .replace("{n}", &layer.to_string())
            .replace("{left}", &left.to_string())
            .replace("{keys}", &keys.unwrap_or_default().join(comma))
    }

    /// The symbols of the things that it holds, if it is a set of them.
    fn keys_of(&self, layer: Layer) -> Option<Vec<String>> {
        let bits = (0..Layer::BITS as u8).filter(|bit| layer >> bit & 1 == 1);
        let symbol = |bit| Some(char::from(self.tile(self.key_for(bit)?).symbol).into());
        self.only_sets_bits().then(|| bits.map(symbol).collect())?
    }

    /// Its keys, or the number that its name has. Empty if it needs none.
    pub fn layer_tag(&self, layer: Layer) -> String {
        let counts_down = self.own_wording("layer.name", Language::English);
        match self.keys_of(layer) {
            _ if self.layers == 1 || self.layer(layer).glyph.is_some() => String::new(),
            Some(keys) => keys.concat(),
            None if counts_down.is_some_and(|name| name.contains("{left}")) => {
                (self.layers - 1 - layer).to_string()
            }
            None => layer.to_string(),
        }
    }

    /// Over its pane.
    pub fn layer_title(&self, layer: Layer, language: Language) -> String {
        if let Some(title) = &self.layer(layer).title {
            return title.get(language).to_owned();
        }
        let mut name = self.layer_name(layer, language);
        if let Some(first) = name.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        name
    }

    /// Whether a layer is a set of things picked up, and nothing else.
    pub fn only_sets_bits(&self) -> bool {
        self.effects().any(|effect| matches!(effect, Effect::Set(_)))
            && self.effects().all(|effect| !matches!(effect, Effect::Add(_) | Effect::Rotate(_)))
    }
}
