//! Mistakes in the queue or the marks. What they print depends on how the loop is written.

use crate::{
    language::Words,
    mistakes::row::{Class, Mistake, Row, in_every_order},
    puzzle::applese::ID,
    rules::{Spelling, Stays},
    search::{Better, Finish, Order, Plan, VisitedKey},
};

pub static FIFO: Row = Row {
    name: Words { en: "Plain queue with +2", zh: "普通队列配 +2" },
    about: Words {
        en: "A plain queue stays in time order only if every move costs the same. The +2 move lets a later time get ahead of an earlier one.",
        zh: "只有每步代价相同，普通队列才按时间有序。有了 +2，时间大的状态会排到时间小的前面。",
    },
    plan: with_plain_queue(Plan::DIJKSTRA),
    class: Class::Mistake(Mistake {
        puzzle: ID,
        maze: "S..@w./...w../@w.@.T",
        advice: Words {
            en: "A plain queue stays in time order only if every move costs the same, and a move with a switch costs 2. Use a priority queue, or make the switch a move of its own.",
            zh: "只有每步代价相同，普通队列才按时间有序，而“移动加切换”的代价是 2。请改用优先队列，或者把切换单独算作一步。",
        },
        lines: &[],
        other_forms: |usual| {
            // With an array of times, searching to the end would be right.
            let loops = [
                usual,
                Plan { finish: Finish::LeastTaken, ..usual },
                Plan { finish: Finish::LeastOffered, ..usual },
                Plan { better: Better::Joins, ..usual },
            ];
            let spelt = |plan| {
                [Stays::OnEntry, Stays::OnLeaving, Stays::OnLeavingApart]
                    .map(|stays| with_stays(plan, stays))
            };
            loops.into_iter().flat_map(spelt).flat_map(in_every_sequence).skip(1).collect()
        },
    }),
};

pub static FLAT_VISITED: Row = Row {
    name: Words { en: "Visited per cell", zh: "只按格子判重" },
    about: Words {
        en: "Water and fire on one cell are two states. With one mark for the cell, whichever comes first shuts the other out.",
        zh: "同一格上的水和火是两个状态。每格只有一个标记的话，先到的属性会把另一种挡在外面。",
    },
    plan: Plan { key: VisitedKey::Cell, ..Plan::DIJKSTRA },
    class: Class::Mistake(Mistake {
        puzzle: ID,
        maze: "@SwT",
        advice: Words {
            en: "Water and fire on one cell are two states, so mark seen[row][col][element]. A program that never switches prints the same.",
            zh: "同一格上的水和火是两个状态，判重要用 seen[行][列][属性]。从不切换的程序也会有同样的输出。",
        },
        lines: &[],
        other_forms: |usual| {
            let queues_both =
                Plan { key: VisitedKey::CellBeforeStep, better: Better::Refused, ..usual };
            let on_leaving =
                with_stays(Plan { better: Better::Refused, ..usual }, Stays::OnLeaving);
            let heaps = [
                Plan { key: VisitedKey::TakenCell, ..usual },
                Plan { better: Better::Joins, ..on_leaving },
                on_leaving,
            ];
            let tied = |plan| {
                [true, false]
                    .map(|first_wins| Plan { order: Order::TimeThenLayer { first_wins }, ..plan })
            };
            let plain = [queues_both, with_stays(queues_both, Stays::OnLeaving), on_leaving];
            let plain = plain.into_iter().map(with_plain_queue).flat_map(in_every_sequence);
            [queues_both].into_iter().chain(heaps.into_iter().flat_map(tied)).chain(plain).collect()
        },
    }),
};

pub(super) const fn with_plain_queue(plan: Plan) -> Plan {
    Plan { order: Order::Oldest, better: Better::Refused, ..plan }
}

pub(super) fn with_stays(plan: Plan, stays: Stays) -> Plan {
    Plan { spelling: Spelling { stays, ..plan.spelling }, ..plan }
}

/// Every order of neighbours, with the switch last and then first.
pub(super) fn in_every_sequence(plan: Plan) -> impl Iterator<Item = Plan> {
    let sequence =
        move |stay_first| Plan { spelling: Spelling { stay_first, ..plan.spelling }, ..plan };
    [false, true].into_iter().map(sequence).flat_map(in_every_order)
}
