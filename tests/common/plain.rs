//! Every algorithm and mistake as a learner would write it, sharing nothing with the product.

use std::collections::HashSet;

use super::{Rows, find};

/// Those that [`mistaken`] can make.
pub const MISTAKES: [&str; 8] = [
    "fifo",
    "flat-visited",
    "forced-switch",
    "free-switch",
    "water-target",
    "closed-start",
    "swapped-terrain",
    "swapped-size",
];
pub const USUAL_ORDER: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// Row, column, element, time.
pub type Item = (i32, i32, u8, u32);

fn symbol(rows: &Rows, row: i32, column: i32) -> Option<u8> {
    rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
}

fn point(rows: &Rows, end: u8) -> (i32, i32) {
    let (row, column) = find(rows, end);
    (row as i32, column as i32)
}

/// The well-known solution with one mistake. It queues duplicates and skips them when taken.
pub fn mistaken(rows: &Rows, mistake: &str, order: [(i32, i32); 4]) -> Option<u32> {
    let is = |id| mistake == id;
    let (n, m) = (rows.len() as i32, rows[0].len() as i32);
    let start = point(rows, b'S');
    let mut queue: Vec<Item> = vec![(start.0, start.1, u8::from(is("swapped-terrain")), 0)];
    let mut visited = HashSet::new();
    while !queue.is_empty() {
        let next =
            if is("fifo") { 0 } else { (0..queue.len()).min_by_key(|&i| queue[i].3).unwrap() };
        let (row, column, element, time) = queue.remove(next);
        if !visited.insert((row, column, if is("flat-visited") { 0 } else { element })) {
            continue;
        }
        if symbol(rows, row, column) == Some(b'T') && !(is("water-target") && element == 1) {
            return Some(time);
        }
        for (r, c) in order.map(|(down, right)| (row + down, column + right)) {
            match symbol(rows, r, c) {
                None | Some(b'#') => {}
                Some(_) if is("swapped-size") && (r >= m || c >= n) => {}
                Some(b'S') if is("closed-start") => {}
                Some(b'w') if element == 0 => {}
                Some(b'~') if element == 1 => {}
                Some(b'@') => {
                    if !is("forced-switch") {
                        queue.push((r, c, element, time + 1));
                    }
                    queue.push((r, c, element ^ 1, time + if is("free-switch") { 1 } else { 2 }));
                }
                Some(_) => queue.push((r, c, element, time + 1)),
            }
        }
    }
    None
}

/// Each state that an algorithm takes, with the queue that the step leaves, next first.
pub fn trace(rows: &Rows, algorithm: &str) -> Vec<(Item, Vec<Item>)> {
    let (start, target) = (point(rows, b'S'), point(rows, b'T'));
    let estimate = |item: &Item| item.0.abs_diff(target.0) + item.1.abs_diff(target.1);
    let mut waiting: Vec<Item> = vec![(start.0, start.1, 0, 0)];
    let in_order = |waiting: &[Item]| {
        let mut queue = waiting.to_vec();
        match algorithm {
            "dijkstra" => queue.sort_by_key(|item| item.3),
            "astar" => queue.sort_by_key(|item| item.3 + estimate(item)),
            "greedy" => queue.sort_by_key(estimate),
            "dfs" => queue.reverse(),
            _ => {}
        }
        queue
    };
    let mut steps: Vec<(Item, Vec<Item>)> = Vec::new();
    while let Some(&taken) = in_order(&waiting).first() {
        waiting.retain(|&item| item != taken);
        let (row, column, element, time) = taken;
        let arrived = (row, column) == target;
        let mut offers = Vec::new();
        for (r, c) in USUAL_ORDER.map(|(down, right)| (row + down, column + right)) {
            let Some(here) = symbol(rows, r, c).filter(|_| !arrived) else { continue };
            if here != b'#' && here != [b'w', b'~'][usize::from(element)] {
                offers.push((r, c, element, time + 1));
            }
            if here == b'@' && algorithm != "bfs" {
                offers.push((r, c, element ^ 1, time + 2));
            }
        }
        if algorithm == "bfs" && symbol(rows, row, column) == Some(b'@') {
            offers.push((row, column, element ^ 1, time + 1));
        }
        for offer in offers {
            let same = |item: &Item| (item.0, item.1, item.2) == (offer.0, offer.1, offer.2);
            let visited = steps.iter().any(|step| same(&step.0));
            if !visited && !waiting.iter().any(|item| same(item) && item.3 <= offer.3) {
                waiting.retain(|item| !same(item));
                waiting.push(offer);
            }
        }
        steps.push((taken, in_order(&waiting)));
        if arrived {
            break;
        }
    }
    steps
}
