//! The sentences that follow from a puzzle's rules, for whatever its file leaves unsaid.
//!
//! They are made here, once, so that the page only looks words up. `{{name}}` stays in a sentence
//! for the page to fill in, and an empty one hides its button.

use std::sync::Arc;

use super::clauses::{both, effect, joined, offset_name, rule_of_move, tile_name};
use crate::{
    language::Words,
    puzzle::model::{By, Effect, End, Field, Header, Mark, Puzzle, Tile},
};

type Sentences = Vec<(String, Words<String>)>;

/// A key, and its English and Chinese.
type Fixed = &'static [[&'static str; 3]];

const ONE_LAYER: Fixed = &[
    ["step.took", "Took {state} at time {time}.", "取出 {state}，时刻 {time}。"],
    ["walk.here", "You are at {state}, at time {time}.", "你在 {state}，时刻 {time}。"],
    ["hint.begin", "Hint: begin at {state}.", "提示：从 {state} 出发。"],
    ["spoken.time", "at time {time}", "在时刻 {time} 到达"],
    ["inspect.time", "{state}: time {time}, from {parent}", "{state}：时刻 {time}，来自 {parent}"],
    ["inspect.start", "{state}: time 0, where it all starts.", "{state}：时刻 0，搜索从这里开始。"],
    ["inspect.never", "{state}: never queued.", "{state}：始终没有入队。"],
    ["inspect.notYet", "{state}: not queued so far.", "{state}：目前还没有入队。"],
    ["inspect.closed", "{state} is closed.", "{state} 进不去。"],
];

const ALL_KEYS: Fixed = &[
    [
        "goal",
        "From {start}, find the quickest way to pick up every key.",
        "从 {start} 出发，用最短的时间拿到所有钥匙。",
    ],
    ["step.goal", "It has every key, so the search stops.", "钥匙已经齐了，搜索结束。"],
    [
        "step.noted",
        "It has every key. Its time is noted, and the search goes on.",
        "钥匙已经齐了。记下它的时间，搜索继续。",
    ],
    ["answer.unreachable", "Not every key can be reached.", "有钥匙拿不到。"],
];

const OTHER_WORDS_FOR_NO_ROUTE: Fixed = &[
    ["why", "Why there is no route", "为什么走不通"],
    ["step.exhausted", "The queue is empty, so there is no route.", "队列已空，所以无路可走。"],
];

pub(super) fn fill_in(puzzle: &mut Puzzle) {
    let mut sentences = general(puzzle);
    sentences.extend(ways(puzzle));
    for tile in puzzle.tiles() {
        sentences.extend(entry(puzzle, tile));
        explain(puzzle, tile);
    }
    for sentence in sentences {
        if puzzle.words.iter().all(|own| own.0 != sentence.0) {
            Arc::make_mut(&mut puzzle.words).push(sentence);
        }
    }
}

fn general(puzzle: &Puzzle) -> Sentences {
    let has = |by: By| puzzle.moves.iter().any(|rule| rule.by == by);
    let one_layer = puzzle.layers == 1 && puzzle.layers_follow.is_none();
    let leaps = has(By::Same) || puzzle.tiles.iter().any(|tile| tile.warps);
    let (add, nothing) = (puzzle.output.add, both!("", ""));
    let fixed = [
        (one_layer, ONE_LAYER),
        (puzzle.end(End::Target) == Mark::AllKeys, ALL_KEYS),
        (puzzle.output.unreachable != "-1", OTHER_WORDS_FOR_NO_ROUTE),
    ];
    let fixed = fixed.into_iter().filter(|set| set.0).flat_map(|set| set.1);
    let fixed = fixed.map(|&[key, en, zh]| (true, key, Words { en: en.into(), zh: zh.into() }));
    let several_starts = puzzle.allows_several(End::Start) || puzzle.first.len() > 1;
    // Of two for one key, the first that applies is taken.
    let made = [
        (true, "help.rules", statement(puzzle)),
        (true, "text.format", input_format(puzzle)),
        (!has(By::Stay), "answer.route", both!("{{moves|move|moves}}", "移动 {{moves}} 次")),
        (!has(By::Stay), "walk.switch", nothing.clone()),
        (one_layer && leaps, "jump.switch", both!("jump", "跳跃")),
        (one_layer, "jump.switch", nothing),
        (!has(By::Stay), "jump.switch", both!("new layer", "换层")),
        (add > 0, "answer.title", both!("Answer", "答案")),
        (
            add == 1 && puzzle.cost_range() == (1, 1),
            "answer.added",
            both!("time {{time}} + 1, as cells are counted", "数的是格子：时刻 {{time}} + 1"),
        ),
        (
            add > 0,
            "answer.added",
            both!("time {{time}} + {add}, which the judge adds", "时刻 {{time}}，原题另加 {add}"),
        ),
        (
            End::BOTH.into_iter().all(|end| puzzle.symbol(end).is_none()),
            "help.pointer",
            both!(
                "The start and the target stay in their corners, and can be painted over. The right button erases. Zoom with the wheel or a pinch. Pan with the Inspect tool, Shift, the middle button or two fingers.",
                "起点和终点固定在角上，可以在上面绘制。右键擦除。用滚轮或双指缩放。用“查看”工具、按住 Shift、鼠标中键或双指平移。"
            ),
        ),
        (
            End::BOTH.into_iter().any(|end| puzzle.allows_several(end)),
            "help.pointer",
            both!(
                "Drag a start or a target to move it. Where there may be several, their tool adds one, and erasing removes one. The right button erases. Zoom with the wheel or a pinch. Pan with the Inspect tool, Shift, the middle button or two fingers.",
                "拖动起点或终点可以移动它们。允许有多个时，用对应的工具添加，用擦除去掉。右键擦除。用滚轮或双指缩放。用“查看”工具、按住 Shift、鼠标中键或双指平移。"
            ),
        ),
        (
            several_starts,
            "step.first",
            both!(
                "Every start waits in the queue at time 0. Press Play, or go one step at a time.",
                "所有起点都以时刻 0 在队列中等待。点“播放”，或者一步一步看。"
            ),
        ),
    ];
    let about = puzzle.kind.iter().map(|kind| (true, "kind.about", kind.about.clone()));
    let all = fixed.chain(made).chain(about).filter(|sentence| sentence.0);
    all.map(|(_, key, words)| (key.to_owned(), words)).collect()
}

/// The problem in a few sentences.
fn statement(puzzle: &Puzzle) -> Words<String> {
    let [start, target] = End::BOTH.map(|end| match puzzle.end(end) {
        Mark::Symbol(symbol) => both!("{}", "{}", char::from(symbol)),
        Mark::Corner if end == End::Start => both!("the top left", "左上角"),
        Mark::Corner => both!("the bottom right", "右下角"),
        Mark::AllKeys => both!("holding every key", "拿齐所有钥匙"),
    });
    let none = &puzzle.output.unreachable;
    let mut sentences = vec![Words {
        en: format!(
            "Find the least time from {} to {}. No route gives “{none}”.",
            start.en, target.en
        ),
        zh: format!("求从 {} 到 {} 的最短时间，走不通则输出“{none}”。", start.zh, target.zh),
    }];
    let add = puzzle.output.add;
    sentences.extend(
        (add > 0).then(|| both!("The answer is that time plus {add}.", "答案是这个时间加 {add}。")),
    );
    sentences.extend(puzzle.output.below.map(|index| {
        let name = &puzzle.input.parameters[index].name;
        both!("It counts only if it is below {name}.", "只有小于 {name} 才算数。")
    }));
    sentences.extend(puzzle.moves.iter().map(|rule| rule_of_move(puzzle, rule)));
    joined(sentences, " ", "")
}

fn input_format(puzzle: &Puzzle) -> Words<String> {
    let parameters = &puzzle.input.parameters;
    let name = |field: &Field| match *field {
        Field::Rows => both!("rows", "行数"),
        Field::Columns => both!("columns", "列数"),
        Field::Parameter(index) => both!("{}", "{}", parameters[index].name),
    };
    let Words { en, zh } = match &puzzle.input.header {
        Header::Named => {
            let rest: Vec<_> = parameters.iter().map(|it| format!(", {} = …", it.name)).collect();
            both!("grid = […]{}", "grid = […]{}", rest.concat())
        }
        Header::Fields(fields) if fields.is_empty() => both!("the rows alone", "只有各行"),
        Header::Fields(fields) => {
            let Words { en, zh } = joined(fields.iter().map(name).collect(), " ", "、");
            Words {
                en: format!("“{en}”, then the rows"), zh: format!("先是{zh}，再是各行")
            }
        }
    };
    Words {
        en: format!("The judge's format: {en}. Type or paste here."),
        zh: format!("原题的输入格式：{zh}。可以直接输入或粘贴。"),
    }
}

/// A name for each move that is not to a side.
fn ways(puzzle: &Puzzle) -> Sentences {
    let offsets = puzzle.moves.iter().flat_map(|rule| match &rule.by {
        By::Offsets(offsets) => offsets.as_slice(),
        _ => &[],
    });
    let mut offsets: Vec<_> =
        offsets.filter(|(down, across)| down.abs() + across.abs() > 1).collect();
    offsets.sort_unstable();
    offsets.dedup();
    let named = |&(down, across)| (format!("way.{down},{across}"), offset_name((down, across)));
    offsets.into_iter().map(named).collect()
}

/// What is said when a tile has changed the layer, the cell or the cost of a move.
fn entry(puzzle: &Puzzle, tile: Tile) -> Option<(String, Words<String>)> {
    let (rule, name) = (puzzle.tile(tile), tile_name(puzzle, tile));
    let (symbol, cost) = (char::from(rule.symbol), rule.cost);
    let changes = rule.effects.iter().find_map(|effect| match effect {
        Effect::Set(_) => Some(Words {
            en: format!("Picked up {}.", name.en),
            zh: format!("捡到{}。", name.zh),
        }),
        Effect::Add(_) | Effect::Rotate(_) => Some(both!("Now {{element}}.", "变为{{element}}。")),
        Effect::Is(_) | Effect::Has(_) => None,
    });
    let warps =
        rule.warps.then(|| both!("Carried to the other {symbol}.", "被传送到另一个 {symbol}。"));
    let costs = (cost > 0).then(|| both!("{symbol} costs {cost} more.", "{symbol} 多花 {cost}。"));
    let said: Vec<_> = [changes, warps, costs].into_iter().flatten().collect();
    (!said.is_empty()).then(|| (format!("entry.{symbol}"), joined(said, " ", "")))
}

/// Gives a tile its rule for the help, and its reason for refusing.
fn explain(puzzle: &mut Puzzle, tile: Tile) {
    let rule = puzzle.tile(tile);
    if rule.is_wall || rule.is_plain() && tile == Tile::GROUND {
        return;
    }
    let (name, cost) = (tile_name(puzzle, tile), rule.cost);
    let sentence = |clauses: Vec<Words<String>>| {
        let said = joined(clauses, "; ", "；");
        Words {
            en: format!("{}: {}.", name.en, said.en),
            zh: format!("{}：{}。", name.zh, said.zh),
        }
    };
    let may_refuse =
        |effect: &&Effect| matches!(effect, Effect::Is(_) | Effect::Has(_) | Effect::Add(_));
    let guards: Vec<_> =
        rule.effects.iter().filter(may_refuse).map(|&it| effect(puzzle, it)).collect();
    let mut clauses: Vec<_> = rule.effects.iter().map(|&it| effect(puzzle, it)).collect();
    clauses.extend((cost > 0).then(|| both!("costs {cost} more", "多花 {cost}")));
    clauses.extend(rule.warps.then(|| {
        both!("carries you to its twin, if there are just two", "恰有两个时，会把你传送到另一个")
    }));
    clauses.extend(rule.is_plain().then(|| both!("anyone may enter", "都能进入")));
    let look = &mut Arc::make_mut(&mut puzzle.tiles)[tile.index()].look;
    // The help shows the symbol already, and lists tiles with the same rule together.
    look.rule.get_or_insert_with(|| {
        let mut said = joined(clauses, "; ", "；");
        said.en[..1].make_ascii_uppercase();
        Words { en: said.en + ".", zh: said.zh + "。" }
    });
    if !guards.is_empty() {
        look.refusal.get_or_insert_with(|| sentence(guards));
    }
}
