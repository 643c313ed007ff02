//! A learner's solution, right unless its arguments name bugs. It shares no code with the product.
//!
//! By default it is a breadth-first search. `heap` and `plus-two` choose the other usual ways.

use std::{
    collections::{BinaryHeap, VecDeque},
    io::read_to_string,
};

const NEVER: i32 = 1_000_000_000;

fn has(name: &str) -> bool {
    std::env::args().any(|word| word == name)
}

fn text(name: &str) -> Option<String> {
    std::env::args().find_map(|word| Some(word.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
}

fn number(name: &str) -> Option<i32> {
    text(name).map(|text| text.parse().unwrap())
}

#[derive(Clone, Copy)]
struct State {
    row: i32,
    column: i32,
    element: usize,
    time: i32,
    switches: i32,
}

// Only the time is compared, so ties fall as the heap happens to leave them.
impl Ord for State {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        other.time.cmp(&self.time)
    }
}
impl PartialOrd for State {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.time == other.time
    }
}
impl Eq for State {}

enum Queue {
    Plain(VecDeque<State>),
    Heap(BinaryHeap<State>),
    /// An array with a head and a tail, which may wrap around.
    Array {
        slots: Vec<Option<State>>,
        head: usize,
        tail: usize,
        wraps: bool,
    },
}

impl Queue {
    fn new() -> Self {
        match number("queue").or(number("ring")) {
            Some(length) => {
                let (slots, wraps) = (vec![None; length as usize], number("ring").is_some());
                Self::Array { slots, head: 0, tail: 0, wraps }
            }
            None if has("heap") => Self::Heap(BinaryHeap::new()),
            None => Self::Plain(VecDeque::new()),
        }
    }

    fn push(&mut self, state: State) {
        match self {
            Self::Plain(queue) => queue.push_back(state),
            Self::Heap(heap) => heap.push(state),
            Self::Array { slots, tail, wraps, .. } => {
                slots[*tail] = Some(state);
                *tail = if *wraps { (*tail + 1) % slots.len() } else { *tail + 1 };
            }
        }
    }

    fn pop(&mut self) -> Option<State> {
        match self {
            Self::Plain(queue) => queue.pop_front(),
            Self::Heap(heap) => heap.pop(),
            Self::Array { head, tail, .. } if head == tail => None,
            Self::Array { slots, head, .. } => {
                let state = slots[*head];
                *head = (*head + 1) % slots.len();
                state
            }
        }
    }
}

/// Reads each flag once, into a variable of the same name.
macro_rules! flags {
    ($($name:ident),*) => { $(let $name = has(&stringify!($name).replace('_', "-"));)* };
}

fn search(maze: &[Vec<u8>], n: i32, m: i32, start: State) -> i32 {
    flags!(plus_two, on_leaving, switch_first, forced, free, water_only, flat, both, padded);
    flags!(mark_taken, skip_taken, times, to_the_end, wraps_rows, one_based);
    let steps: Vec<(i32, i32)> = (text("order").unwrap_or("urdl".into()).chars())
        .map(|letter| [(-1, 0), (0, 1), (1, 0), (0, -1)]["urdl".find(letter).unwrap()])
        .collect();
    let (walls, items) = (text("walls").unwrap_or("#".into()), text("items").unwrap_or("@".into()));
    let closed = if has("swapped-terrain") { b"~w" } else { b"w~" };
    let (most_switches, deepest) = (number("switches").unwrap_or(NEVER), number("depth"));
    let (infinity, bits) = (number("infinity").unwrap_or(NEVER), number("bits").unwrap_or(32));
    let switch = i32::from(!free);
    let symbol = |row: i32, column: i32| {
        let padding = if padded { b'.' } else { b'#' };
        let inside = (0..n).contains(&row) && (0..m).contains(&column);
        let cell = maze.get(row as usize).and_then(|line| line.get(column as usize));
        if inside { cell.copied().unwrap_or(padding) } else { b'#' }
    };
    let is_item = |state: State| items.as_bytes().contains(&symbol(state.row, state.column));
    let slot = |state: State| {
        let [row, column] =
            [state.row, state.column].map(|at| at as usize + usize::from(one_based));
        assert!(row < 100 && column < 100, "index out of bounds");
        (row * 100 + column) * 2 + if flat { 0 } else { state.element }
    };

    let (mut best, mut known, mut queue) = (infinity, vec![NEVER; 20_000], Queue::new());
    queue.push(start);
    known[slot(start)] = if mark_taken { NEVER } else { 0 };
    while let Some(here) = queue.pop() {
        if mark_taken && skip_taken && known[slot(here)] != NEVER {
            continue;
        }
        if mark_taken {
            known[slot(here)] = here.time;
        }
        assert!(deepest.is_none_or(|deepest| here.time < deepest), "stack overflow");
        if symbol(here.row, here.column) == b'T' && !(water_only && here.element == 1) {
            best = best.min(here.time);
            if !to_the_end {
                break;
            }
            continue;
        }
        let switched = |state: State| State {
            element: state.element ^ 1,
            time: state.time + switch,
            switches: state.switches + 1,
            ..state
        };
        let mut groups = Vec::new();
        for (down, right) in &steps {
            let (mut row, mut column) = (here.row + down, here.column + right);
            if wraps_rows {
                (row, column) = (row + column.div_euclid(m), column.rem_euclid(m));
            }
            let time = (here.time + 1) << (32 - bits) >> (32 - bits);
            let next = State { row, column, time, ..here };
            groups.push(match plus_two && is_item(if on_leaving { here } else { next }) {
                true if forced => vec![switched(next)],
                true if switch_first => vec![switched(next), next],
                true => vec![next, switched(next)],
                false => vec![next],
            });
        }
        if !plus_two && is_item(here) {
            groups.push(vec![switched(here)]);
        }
        for group in groups {
            let was_new = both
                && symbol(group[0].row, group[0].column) != b'#'
                && known[slot(group[0])] == NEVER;
            for next in group {
                let tile = symbol(next.row, next.column);
                let is_open = tile != closed[next.element] && !walls.as_bytes().contains(&tile);
                if !is_open || next.switches > most_switches {
                    continue;
                }
                let known = &mut known[slot(next)];
                if was_new || *known == NEVER || (times && next.time < *known) {
                    *known = if mark_taken { *known } else { next.time };
                    queue.push(next);
                }
            }
        }
    }
    if best == infinity { number("unreachable").unwrap_or(-1) } else { best }
}

/// Tries every route that crosses no state twice.
fn backtrack(
    maze: &[Vec<u8>],
    at: (usize, usize, usize),
    path: &mut Vec<(usize, usize, usize)>,
) -> i32 {
    let (row, column, element) = at;
    let tile = maze.get(row).and_then(|line| line.get(column)).copied().unwrap_or(b'#');
    if tile == b'#' || tile == b"w~"[element] || path.contains(&at) {
        return NEVER;
    }
    if tile == b'T' {
        return path.len() as i32;
    }
    path.push(at);
    let around = [
        (row.wrapping_sub(1), column),
        (row, column + 1),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
    ];
    let switch = (tile == b'@').then_some((row, column, element ^ 1));
    let moves = around.into_iter().map(|(row, column)| (row, column, element)).chain(switch);
    let best = moves.map(|next| backtrack(maze, next, path)).min().unwrap();
    path.pop();
    best
}

fn main() {
    let input = read_to_string(std::io::stdin()).unwrap();
    let maze: Vec<Vec<u8>> = input.lines().skip(1).map(|line| line.bytes().collect()).collect();
    let (n, m) = (maze.len() as i32, maze[0].len() as i32);
    let index = maze.concat().iter().position(|&symbol| symbol == b'S').unwrap() as i32;
    let element = usize::from(has("starts-as-fire"));
    let start = State { row: index / m, column: index % m, element, time: 0, switches: 0 };
    let (n, m) = if has("swapped-size") { (m, n) } else { (n, m) };
    let n = n.min(number("rows").unwrap_or(n)) - i32::from(has("lost-row"));
    let m = m.min(number("columns").unwrap_or(m)) - i32::from(has("lost-column"));
    let answer = if has("backtrack") {
        let best =
            backtrack(&maze, (start.row as usize, start.column as usize, 0), &mut Vec::new());
        if best == NEVER { -1 } else { best }
    } else {
        search(&maze, n, m, start)
    };
    let answer = number("always").unwrap_or(answer + i32::from(has("off-by-one") && answer > 0));
    print!("{answer}{}", text("ending").unwrap_or("\n".into()));
}
