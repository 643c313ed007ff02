//! The parts of a puzzle's rules, put into words.

use crate::{
    language::{Language, Words},
    puzzle::model::{By, Effect, MoveRule, Puzzle, Tile, TileSet},
};

/// Formats an English and a Chinese text with the same values.
macro_rules! both {
    ($en:literal, $zh:literal $(, $value:expr)* $(,)?) => {
        Words { en: format!($en $(, $value)*), zh: format!($zh $(, $value)*) }
    };
}
pub(super) use both;

/// More offsets than this are counted, and not listed.
const MOST_OFFSETS: usize = 8;

pub(super) fn joined(parts: Vec<Words<String>>, english: &str, chinese: &str) -> Words<String> {
    let (en, zh): (Vec<_>, Vec<_>) = parts.into_iter().map(|part| (part.en, part.zh)).unzip();
    Words { en: en.join(english), zh: zh.join(chinese) }
}

pub(super) fn tile_name(puzzle: &Puzzle, tile: Tile) -> Words<String> {
    let name = |language| puzzle.tile_name(tile, language);
    Words { en: name(Language::English), zh: name(Language::Chinese) }
}

pub(super) fn effect(puzzle: &Puzzle, effect: Effect) -> Words<String> {
    let key = |bit| puzzle.key_for(bit).map(|key| char::from(puzzle.tile(key).symbol));
    match effect {
        Effect::Is(layer) => match &puzzle.layer(layer).name {
            Some(Words { en, zh }) => {
                Words { en: format!("only for {en}"), zh: format!("仅限{zh}") }
            }
            None => both!("only in layer {layer}", "仅限第 {layer} 层"),
        },
        Effect::Has(bit) => match key(bit) {
            Some(key) => both!("needs {key}", "需要 {key}"),
            None => both!("needs bit {bit} of the layer", "要求层号的第 {bit} 位是 1"),
        },
        Effect::Set(bit) => match key(bit) {
            Some(key) => both!("picks up {key}", "拿到 {key}"),
            None => both!("sets bit {bit} of the layer", "把层号的第 {bit} 位置为 1"),
        },
        Effect::Add(amount @ ..0) => {
            both!(
                "takes {} from the layer, but never below 0",
                "层号减 {}，但不能小于 0",
                amount.unsigned_abs()
            )
        }
        Effect::Add(amount) => {
            both!(
                "adds {amount} to the layer, but never past the last",
                "层号加 {amount}，但不能超过最后一层"
            )
        }
        Effect::Rotate(amount) => {
            both!("adds {amount} to the layer, going round", "层号加 {amount}，到头就绕回去")
        }
    }
}

pub(super) fn offset_name((down, across): (i16, i16)) -> Words<String> {
    let vertical =
        if down < 0 { Words { en: "up", zh: "上" } } else { Words { en: "down", zh: "下" } };
    let sideways =
        if across < 0 { Words { en: "left", zh: "左" } } else { Words { en: "right", zh: "右" } };
    if (down.abs(), across.abs()) == (1, 1) {
        let first = if down < 0 { "Up" } else { "Down" };
        return Words {
            en: format!("{first}-{}", sideways.en),
            zh: format!("向{}{}", sideways.zh, vertical.zh),
        };
    }
    let legs =
        [(down.abs(), vertical), (across.abs(), sideways)].into_iter().filter(|leg| leg.0 > 0);
    let named = |(cells, way): (i16, Words)| Words {
        en: format!("{cells} {}", way.en),
        zh: format!("向{} {cells} 格", way.zh),
    };
    joined(legs.map(named).collect(), ", ", "、")
}

/// A whole sentence.
pub(super) fn rule_of_move(puzzle: &Puzzle, rule: &MoveRule) -> Words<String> {
    let way = match &rule.by {
        By::Sides => both!("A move up, right, down or left", "向上、右、下、左走一格"),
        By::Stay => both!("A switch on the spot", "原地切换"),
        By::Same => {
            both!("A jump to any other cell with the same symbol", "跳到符号相同的任意另一格")
        }
        By::Offsets(offsets) if offsets.len() > MOST_OFFSETS => {
            both!("A move by one of {} offsets", "按 {} 种偏移量之一移动", offsets.len())
        }
        By::Offsets(offsets) => {
            let listed: Vec<_> =
                offsets.iter().map(|(down, across)| format!("({down}, {across})")).collect();
            both!("A move by (rows, columns) = {}", "按（行, 列）= {} 移动", listed.join(" "))
        }
    };
    let cost = rule.cost;
    let mut clauses = vec![Words {
        en: format!("{} takes {cost}", way.en),
        zh: format!("{}，耗时 {cost}", way.zh),
    }];
    if rule.on != TileSet::ALL {
        let from = puzzle.tiles().filter(|&tile| rule.on.contains(tile));
        let symbols: Vec<String> =
            from.map(|tile| char::from(puzzle.tile(tile).symbol).into()).collect();
        clauses.push(both!("only from {}", "只能从 {} 上出发", symbols.join(" ")));
    }
    clauses.extend(rule.effects.iter().map(|&it| effect(puzzle, it)));
    let said = joined(clauses, "; ", "；");
    Words { en: said.en + ".", zh: said.zh + "。" }
}
