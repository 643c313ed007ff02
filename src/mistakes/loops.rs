//! Mistakes in the queue or the marks. What they print depends on how the loop is written.

use super::row::{Class, Row};
use crate::{
    maze::{Direction, End},
    puzzle::{By, MoveRule, Puzzle, TileSet},
    rules::{Change, Spelling, Stays},
    search::{Better, Finish, Order, Plan, VisitedKey},
};

pub static FIFO: Row = Row {
    plan: with_plain_queue(Plan::DIJKSTRA),
    class: Class::MistakeInLoop(|usual, puzzle| {
        let mut loops = plain_queues(usual).to_vec();
        // With several starts, programs search from the target.
        if puzzle.allows_several(End::Start) && is_reversible(puzzle) {
            loops.extend(plain_queues(Plan { change: Change::BACKWARDS, ..usual }));
        }
        also_spelt(loops, Stays::OnLeaving, puzzle)
    }),
};

pub static FLAT_VISITED: Row = Row {
    plan: with_stays(Plan { key: VisitedKey::Cell, ..Plan::DIJKSTRA }, Stays::Joined),
    class: Class::MistakeInLoop(|usual, puzzle| {
        let mut loops = vec![usual, Plan { key: VisitedKey::TakenCell, ..usual }];
        if !puzzle.searching.equal_costs {
            loops.push(Plan { key: VisitedKey::FirstTakenCell, ..usual });
            loops.extend([Better::Refused, Better::Joins].map(|better| Plan { better, ..usual }));
            loops = loops.into_iter().flat_map(with_each_heap).collect();
        }
        if has_stays(puzzle) {
            loops.push(with_stays(usual, Stays::OwnMove));
        }
        loops
    }),
};

/// A stack takes last what was pushed first, so this is a recursion that tries up first.
pub static FIRST_ROUTE: Row = Row {
    plan: with_directions(
        Plan { order: Order::Newest, better: Better::Needless, ..Plan::DIJKSTRA },
        [Direction::Left, Direction::Down, Direction::Right, Direction::Up],
    ),
    class: Class::MistakeInLoop(|usual, _| vec![usual, Plan { better: Better::Refused, ..usual }]),
};

pub static GOAL_ON_QUEUEING: Row =
    Row { plan: Plan { finish: Finish::FirstQueued, ..Plan::DIJKSTRA }, class: Class::Mistake };

/// From the goal, the start is a cell's row plus its column away.
pub static DISTANCE_SHORTCUT: Row = Row {
    plan: with_directions(
        Plan {
            change: Change {
                // The last cell on the way is the start, which needs no break.
                stops_on: Some(|grid, node| {
                    grid.puzzle().layers - node.layer >= node.cell.row + node.cell.column
                }),
                prints: |puzzle, node, time| {
                    puzzle.score(Some(time + u32::from(node.cell.row + node.cell.column)))
                },
                ..Change::BACKWARDS
            },
            ..Plan::DIJKSTRA
        },
        [Direction::Right, Direction::Left, Direction::Down, Direction::Up],
    ),
    class: Class::MistakeInLoop(|usual, _| vec![usual]),
};

pub static KEY_CLEARS_QUEUE: Row = Row {
    plan: Plan { key: VisitedKey::UntilChange { on_queueing: false }, ..Plan::DIJKSTRA },
    class: Class::MistakeInLoop(|usual, _| {
        let on_queueing = Plan { key: VisitedKey::UntilChange { on_queueing: true }, ..usual };
        let early = |plan| Plan { finish: Finish::FirstQueued, ..plan };
        vec![usual, on_queueing, early(usual), early(on_queueing)]
    }),
};

pub static MARKS_BOTH_ENDS: Row = Row {
    plan: Plan { key: VisitedKey::BothEnds, ..Plan::DIJKSTRA },
    class: Class::MistakeInLoop(|usual, _| vec![usual]),
};

pub static MARKS_ON_QUEUEING: Row = Row {
    plan: Plan { better: Better::Refused, ..Plan::DIJKSTRA },
    class: Class::MistakeInLoop(|usual, puzzle| {
        also_spelt(with_each_heap(usual).to_vec(), Stays::OnLeaving, puzzle)
    }),
};

pub(super) const fn with_plain_queue(plan: Plan) -> Plan {
    Plan { order: Order::Oldest, better: Better::Refused, ..plan }
}

pub(super) const fn with_stays(plan: Plan, stays: Stays) -> Plan {
    Plan { spelling: Spelling { stays, ..plan.spelling }, ..plan }
}

const fn with_directions(plan: Plan, directions: [Direction; 4]) -> Plan {
    Plan { spelling: Spelling { directions, ..plan.spelling }, ..plan }
}

/// With an array of times, searching to the end would be right.
pub(super) fn plain_queues(usual: Plan) -> [Plan; 4] {
    [
        usual,
        Plan { finish: Finish::LeastTaken, ..usual },
        Plan { finish: Finish::LeastOffered, ..usual },
        Plan { better: Better::Joins, ..usual },
    ]
}

/// With a counter to break ties, and with the tuple itself.
fn with_each_heap(plan: Plan) -> [Plan; 3] {
    let tied = |first_wins| Plan { order: Order::TimeThenCell { first_wins }, ..plan };
    [plan, tied(true), tied(false)]
}

fn also_spelt(mut loops: Vec<Plan>, stays: Stays, puzzle: &Puzzle) -> Vec<Plan> {
    for index in (0..loops.len()).filter(|_| has_stays(puzzle)) {
        loops.push(with_stays(loops[index], stays));
    }
    loops
}

pub(super) fn has_stays(puzzle: &Puzzle) -> bool {
    puzzle.moves.iter().any(|rule| rule.by == By::Stay)
}

/// Whether every route can be walked backwards in the same time.
fn is_reversible(puzzle: &Puzzle) -> bool {
    let has_way_back = |rule: &MoveRule| rule.by == By::Sides && rule.on == TileSet::ALL;
    puzzle.effects().next().is_none()
        && puzzle.symbol(End::Target).is_some()
        && puzzle.moves.iter().all(has_way_back)
        && !puzzle.tiles().any(|tile| puzzle.tile(tile).warps)
}
