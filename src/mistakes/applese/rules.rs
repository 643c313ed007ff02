//! Mistakes in the rules. Most print the same however the loop is written.

use super::loops::{in_every_sequence, with_plain_queue, with_stays};
use crate::{
    language::Words,
    mistakes::row::{Class, Line, Mistake, Row},
    puzzle::applese::{ID, ITEM, LAVA, POOL, WATER},
    rules::{Change, MoveKind, Stays},
    search::Plan,
};

const fn changed(change: Change) -> Plan {
    Plan { change, ..Plan::DIJKSTRA }
}

pub static FORCED_SWITCH: Row = Row {
    name: Words { en: "Forced switch", zh: "强制切换" },
    about: Words {
        en: "Switching is optional. This never walks over an item without using it.",
        zh: "切换是可选的。这种写法一经过道具就必定切换。",
    },
    plan: changed(Change {
        pays: |kind, tile, cost| (tile != ITEM || kind != MoveKind::Step).then_some(cost),
        ..Change::NONE
    }),
    class: Class::Mistake(Mistake {
        puzzle: ID,
        maze: "S@T",
        advice: Words {
            en: "Switching on @ is optional. Also queue the state that keeps its element.",
            zh: "在 @ 上可以不切换。保持原属性的状态也要入队。",
        },
        lines: &[(
            Line::Move,
            Words {
                en: "if not @: offer(next, same, +1)",
                zh: "若不是 @：offer(邻格, 原属性, +1)",
            },
        )],
        other_forms: |_| Vec::new(),
    }),
};

pub static FREE_SWITCH: Row = Row {
    name: Words { en: "Free switch", zh: "切换不计时" },
    about: Words {
        en: "A switch takes 1 on top of the move. This counts only the move.",
        zh: "切换本身也要花 1 个单位时间，这种写法只算了移动。",
    },
    plan: changed(Change { pays: |kind, _, _| Some(kind.has_step().into()), ..Change::NONE }),
    class: Class::Mistake(Mistake {
        puzzle: ID,
        maze: "S@wT",
        advice: Words {
            en: "A switch takes 1 on top of the move.",
            zh: "除了移动，切换本身也要花 1 个单位时间。",
        },
        lines: &[],
        other_forms: |usual| {
            in_every_sequence(with_stays(with_plain_queue(usual), Stays::OwnMove)).collect()
        },
    }),
};

pub static WATER_TARGET: Row = Row {
    name: Words { en: "Only water finishes", zh: "只认水属性到终点" },
    about: Words {
        en: "Either element may finish. This reads only water's time at T.",
        zh: "两种属性到达终点都算数，这种写法只看了水属性的时间。",
    },
    plan: changed(Change { ends_in: |layer| layer == WATER, ..Change::NONE }),
    class: Class::Mistake(Mistake {
        puzzle: ID,
        maze: "S@wT",
        advice: Words {
            en: "Reaching T as fire counts too. Take the lesser of the two times.",
            zh: "以火属性到达 T 也算数，应取两种属性中较小的时间。",
        },
        lines: &[(
            Line::Goal,
            Words {
                en: "if on T as water: return its time", zh: "若在 T 且是水：返回它的时间"
            },
        )],
        other_forms: |_| Vec::new(),
    }),
};

pub static CLOSED_START: Row = Row {
    name: Words { en: "Start is closed", zh: "起点不能再走" },
    about: Words {
        en: "S is open ground. After a switch, the best route may cross it again.",
        zh: "起点也是空地。切换属性之后，最短路线可能要再次经过它。",
    },
    plan: changed(Change { avoids: Some(|grid, cell| cell == grid.start()), ..Change::NONE }),
    class: Class::Mistake(Mistake {
        puzzle: ID,
        maze: "@SwT",
        advice: Words {
            en: "S is open ground. After a switch, the best route may cross it again.",
            zh: "S 也是空地。切换属性之后，最短路线可能要再次经过它。",
        },
        lines: &[(Line::Wall, Words { en: "if # or S: skip", zh: "若是 # 或 S：跳过" })],
        other_forms: |_| Vec::new(),
    }),
};

pub static SWAPPED_TERRAIN: Row = Row {
    name: Words { en: "Pool and lava swapped", zh: "水池岩浆弄反" },
    about: Words {
        en: "~ is a pool, and w is lava, not water. Mixing them up is the same as starting as fire.",
        zh: "~ 是水池，w 是岩浆（不是 water）。弄反就相当于以火属性出发。",
    },
    plan: changed(Change {
        reads_as: |tile| match tile {
            POOL => LAVA,
            LAVA => POOL,
            other => other,
        },
        ..Change::NONE
    }),
    class: Class::Mistake(Mistake {
        puzzle: ID,
        maze: "SwT",
        advice: Words {
            en: "Applese starts as water. Only water may enter ~, and only fire may enter w, which is lava.",
            zh: "Applese 出发时是水属性。~ 只有水属性能进；w 是岩浆，只有火属性能进。",
        },
        lines: &[(
            Line::Terrain,
            Words { en: "if water on ~, fire on w: skip", zh: "若水遇 ~ 或火遇 w：跳过" },
        )],
        other_forms: |_| Vec::new(),
    }),
};

pub static SWAPPED_SIZE: Row = Row {
    name: Words { en: "n and m swapped", zh: "n 和 m 写反" },
    about: Words {
        en: "n counts rows and m columns. Swapping them in the bounds check is harmless on a square maze, such as the sample.",
        zh: "n 是行数，m 是列数。判断越界时写反，在样例这样的正方形迷宫上看不出问题。",
    },
    plan: changed(Change {
        avoids: Some(|grid, cell| {
            cell.row >= grid.size().columns() || cell.column >= grid.size().rows()
        }),
        ..Change::NONE
    }),
    class: Class::Mistake(Mistake {
        puzzle: ID,
        maze: "ST",
        advice: Words {
            en: "n counts rows and m columns. Look at the bounds check.",
            zh: "n 是行数，m 是列数。请检查越界判断。",
        },
        lines: &[(
            Line::Bounds,
            Words { en: "if outside m rows, n cols: skip", zh: "若超出 m 行 n 列：跳过" },
        )],
        other_forms: |usual| vec![changed(Change { padded: true, ..usual.change })],
    }),
};
