//! The ways in which real programs make each mistake, commonest first. Links store a form's number,
//! so add only at the end.

use std::sync::LazyLock;

use crate::{
    mistakes::{
        Algorithm,
        loops::{plain_queues, with_plain_queue, with_stays},
        row::{ORDERS, in_order},
    },
    rules::{Change, Spelling, Stays},
    search::{Better, Order, Plan, VisitedKey},
};

static PLANS: LazyLock<Vec<Vec<Plan>>> = LazyLock::new(|| {
    let plans = |&algorithm: &Algorithm| {
        let usual = Plan::of(algorithm);
        let mut plans = vec![usual];
        match algorithm {
            Algorithm::Fifo => return fifo(usual),
            Algorithm::FlatVisited => plans.extend(flat_visited(usual)),
            Algorithm::FreeSwitch => {
                plans
                    .extend(in_every_sequence(with_stays(with_plain_queue(usual), Stays::OwnMove)));
            }
            Algorithm::SwappedSize => {
                plans.push(Plan { change: Change { padded: true, ..usual.change }, ..usual });
            }
            _ => {}
        }
        plans
    };
    Algorithm::EVERY.iter().map(plans).collect()
});

/// The usual form first.
pub fn plans(algorithm: Algorithm) -> &'static [Plan] {
    &PLANS[algorithm as usize]
}

fn fifo(usual: Plan) -> Vec<Plan> {
    let spelt = |plan| {
        [Stays::OnEntry, Stays::OnLeaving, Stays::OnLeavingApart]
            .map(|stays| with_stays(plan, stays))
    };
    plain_queues(usual).into_iter().flat_map(spelt).flat_map(in_every_sequence).collect()
}

fn flat_visited(usual: Plan) -> impl Iterator<Item = Plan> {
    let queues_both = Plan { key: VisitedKey::CellBeforeStep, better: Better::Refused, ..usual };
    let on_leaving = with_stays(Plan { better: Better::Refused, ..usual }, Stays::OnLeaving);
    let heaps = [
        Plan { key: VisitedKey::TakenCell, ..usual },
        Plan { better: Better::Joins, ..on_leaving },
        on_leaving,
    ];
    let tied = |plan| {
        [true, false].map(|first_wins| Plan { order: Order::TimeThenLayer { first_wins }, ..plan })
    };
    let plain = [queues_both, with_stays(queues_both, Stays::OnLeaving), on_leaving];
    let plain = plain.into_iter().map(with_plain_queue).flat_map(in_every_sequence);
    [queues_both].into_iter().chain(heaps.into_iter().flat_map(tied)).chain(plain)
}

/// Every order of neighbours, with the switch last and then first.
fn in_every_sequence(plan: Plan) -> impl Iterator<Item = Plan> {
    (0..2 * ORDERS).map(move |number| {
        let spelling = Spelling { stay_first: number >= ORDERS, ..plan.spelling };
        in_order(Plan { spelling, ..plan }, number % ORDERS)
    })
}
