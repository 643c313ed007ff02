//! The searches that suit every puzzle.

use super::{Class, Row};
use crate::{
    language::Words,
    rules::Spelling,
    search::{Better, Order, Plan},
};

pub static DIJKSTRA: Row = Row {
    name: Words { en: "Priority queue (Dijkstra)", zh: "优先队列（Dijkstra）" },
    about: Words { en: "Takes the least time first.", zh: "每次取出时间最小的状态。" },
    plan: Plan::DIJKSTRA,
    class: Class::Shortest,
};

pub static BFS: Row = Row {
    name: Words { en: "Breadth-first (BFS)", zh: "广度优先（BFS）" },
    about: Words {
        en: "Takes the oldest state first. That is the least time only if every move costs the same.",
        zh: "每次取出最早入队的状态。只有每步代价相同，得到的才是最短时间。",
    },
    plan: Plan {
        order: Order::Oldest,
        better: Better::Refused,
        spelling: Spelling::PLAIN,
        ..Plan::DIJKSTRA
    },
    class: Class::ShortestAtEqualCosts,
};

pub static ASTAR: Row = Row {
    name: Words { en: "A* search", zh: "A* 搜索" },
    about: Words {
        en: "Takes the least time + estimate first. The estimate is the Manhattan distance to T.",
        zh: "每次取出“时间 + 估价”最小的状态，估价是到终点的曼哈顿距离。",
    },
    plan: Plan { order: Order::TimePlusEstimate, ..Plan::DIJKSTRA },
    class: Class::Shortest,
};

pub static GREEDY: Row = Row {
    name: Words { en: "Greedy", zh: "贪心搜索" },
    about: Words {
        en: "Takes whatever is nearest to T and ignores the time spent, so its route can be too long.",
        zh: "只看谁离终点近，不管已经花了多久，所以路线不一定最短。",
    },
    plan: Plan { order: Order::Estimate, ..Plan::DIJKSTRA },
    class: Class::Loose,
};

pub static DFS: Row = Row {
    name: Words { en: "Depth-first", zh: "深度优先" },
    about: Words {
        en: "Takes the newest state first. It finds a route if there is one, but seldom the shortest.",
        zh: "每次取出最后入队的状态。有路就一定找得到，但很少是最短的。",
    },
    plan: Plan { order: Order::Newest, ..Plan::DIJKSTRA },
    class: Class::Loose,
};
