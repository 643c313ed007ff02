//! Learners' solutions to the other judges, right unless their flags name bugs. They share no code
//! with the product. Run as `learner ID [FLAG…]`; `order=ldru` sets the order of neighbours.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, HashSet, VecDeque},
    fmt::Write,
};

type Place = (i32, i32);

pub struct Case<'a> {
    pub rows: Vec<Vec<u8>>,
    /// k or t.
    pub number: i32,
    flags: &'a [&'a str],
}

impl Case<'_> {
    fn has(&self, flag: &str) -> bool {
        self.flags.contains(&flag)
    }

    fn order(&self) -> &str {
        self.flags.iter().find_map(|flag| flag.strip_prefix("order=")).unwrap_or("urdl")
    }

    fn at(&self, (row, column): Place) -> Option<u8> {
        self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
    }

    fn all(&self, symbol: u8) -> Vec<Place> {
        let places = (0..=self.last().0).flat_map(|r| (0..=self.last().1).map(move |c| (r, c)));
        places.filter(|&place| self.at(place) == Some(symbol)).collect()
    }

    fn last(&self) -> Place {
        (self.rows.len() as i32 - 1, self.rows[0].len() as i32 - 1)
    }

    /// Each with its symbol and the letter of its direction.
    fn around(&self, place: Place) -> Vec<(Place, u8, char)> {
        let beside = |letter| {
            let next = step(place, letter);
            Some((next, self.at(next)?, letter))
        };
        self.order().chars().filter_map(beside).collect()
    }
}

fn step((row, column): Place, letter: char) -> Place {
    match letter {
        'u' => (row - 1, column),
        'd' => (row + 1, column),
        'l' => (row, column - 1),
        _ => (row, column + 1),
    }
}

/// The textbook loop. `enter` gives the layer after a step on to a symbol.
fn bfs(
    case: &Case,
    start: Place,
    is_goal: impl Fn(Place, i32) -> bool,
    enter: impl Fn(u8, i32) -> Option<i32>,
) -> Option<i32> {
    let key = |place, layer| (place, if case.has("flat") { 0 } else { layer });
    let (mut queue, mut seen) = (VecDeque::from([(start, 0, 0)]), HashSet::from([key(start, 0)]));
    while let Some((place, layer, time)) = queue.pop_front() {
        if is_goal(place, layer) && !case.has("goal-when-queued") {
            return Some(time);
        }
        for (next, symbol, _) in case.around(place) {
            let Some(after) = enter(symbol, layer) else { continue };
            if case.has("goal-when-queued") && is_goal(next, after) {
                return Some(time + 1);
            }
            if case.has("clears") && after != layer {
                (queue, seen) = (VecDeque::from([(next, after, time + 1)]), [(next, after)].into());
                break;
            }
            if seen.insert(key(next, after)) {
                queue.push_back((next, after, time + 1));
            }
        }
    }
    None
}

fn descend(case: &Case, place: Place, parents: &mut HashMap<Place, (Place, char)>) {
    for (next, symbol, letter) in case.around(place) {
        if !b"#A".contains(&symbol) && !parents.contains_key(&next) {
            parents.insert(next, (place, letter));
            descend(case, next, parents);
        }
    }
}

fn labyrinth(case: &Case) -> String {
    let (start, mut parents) = (case.all(b'A')[0], HashMap::new());
    let mut queue = VecDeque::from([start]);
    if case.has("recursive") {
        descend(case, start, &mut parents);
    }
    while let Some(place) = if case.has("stack") { queue.pop_back() } else { queue.pop_front() } {
        for (next, symbol, letter) in case.around(place) {
            if !b"#A".contains(&symbol) && !parents.contains_key(&next) {
                parents.insert(next, (place, letter));
                queue.push_back(next);
            }
        }
    }
    let back = std::iter::successors(parents.get(&case.all(b'B')[0]), |link| parents.get(&link.0));
    let mut route: Vec<char> = back.map(|link| link.1.to_ascii_uppercase()).collect();
    if !case.has("backwards") {
        route.reverse();
    }
    match route.len() {
        0 => "NO".into(),
        steps => format!("YES\n{steps}\n{}", String::from_iter(route)),
    }
}

fn eight_neighbours(case: &Case) -> Option<i32> {
    if case.at((0, 0)) == Some(b'1') && !case.has("walled-start") {
        return None;
    }
    let mut offsets: Vec<Place> = case.order().chars().map(|way| step((0, 0), way)).collect();
    if !case.has("four") {
        offsets.extend([(1, 1), (1, -1), (-1, 1)]);
        offsets.extend((!case.has("no-up-left")).then_some((-1, -1)));
    }
    let (mut queue, mut seen) = (VecDeque::from([((0, 0), 1)]), HashSet::from([(0, 0)]));
    while let Some((place, cells)) = queue.pop_front() {
        if place == case.last() {
            return Some(cells);
        }
        for next in offsets.iter().map(|by| (place.0 + by.0, place.1 + by.1)) {
            if case.at(next) == Some(b'0') && seen.insert(next) {
                queue.push_back((next, cells + 1));
            }
        }
    }
    None
}

fn breaking(case: &Case, [start, goal]: [Place; 2], wall: u8, breaks: i32) -> Option<i32> {
    if !case.has("most-left") && !case.has("manhattan") {
        let enter = |symbol, used| Some(used + i32::from(symbol == wall)).filter(|&n| n <= breaks);
        return bfs(case, start, |place, _| place == goal, enter);
    }
    let [start, goal] = if case.has("manhattan") { [goal, start] } else { [start, goal] };
    let (mut queue, mut most) = (VecDeque::from([(start, breaks, 0)]), HashMap::new());
    most.insert(start, breaks);
    while let Some((place, left, time)) = queue.pop_front() {
        let distance = (place.0 - goal.0).abs() + (place.1 - goal.1).abs();
        if distance == 0 || (case.has("manhattan") && left >= distance - 1) {
            return Some(time + distance);
        }
        for (next, symbol, _) in case.around(place) {
            let left = left - i32::from(symbol == wall);
            if left > *most.get(&next).unwrap_or(&-1) {
                most.insert(next, left);
                queue.push_back((next, left, time + 1));
            }
        }
    }
    None
}

fn keys(case: &Case, start: u8, wall: u8, is_goal: impl Fn(Place, i32) -> bool) -> Option<i32> {
    bfs(case, case.all(start)[0], is_goal, |symbol, held| match symbol {
        b'a'..=b'z' => Some(held | 1 << (symbol - b'a')),
        b'A'..=b'Z' => Some(held).filter(|held| held >> (symbol - b'A') & 1 == 1),
        _ => (symbol != wall).then_some(held),
    })
}

fn switches(case: &Case) -> Option<i32> {
    let is_goal = |place, _| case.at(place) == Some(b'G');
    bfs(case, case.all(b'S')[0], is_goal, |symbol, flipped| match (symbol, flipped) {
        (b'#', _) | (b'x', 0) => None,
        (b'o', 1) if !case.has("o-stays-open") => None,
        (b'?', _) => Some(1 - flipped),
        _ => Some(flipped),
    })
}

/// `seen` is the global array that a program must clear for each case.
fn cheapest(
    case: &Case,
    starts: &[Place],
    goal: Place,
    cost: impl Fn(u8) -> Option<i32>,
    seen: &mut HashSet<Place>,
) -> Option<i32> {
    let marks_early = case.has("queue") || case.has("mark-queued");
    // With a count as its key, the heap is a plain queue.
    let (mut heap, mut count) = (BinaryHeap::new(), 0);
    heap.extend(starts.iter().map(|&start| Reverse((0, start, 0))));
    seen.extend(starts.iter().filter(|_| marks_early));
    while let Some(Reverse((_, place, time))) = heap.pop() {
        if !marks_early && !seen.insert(place) {
            continue;
        }
        if place == goal {
            return Some(time);
        }
        for (next, symbol, _) in case.around(place) {
            if let Some(cost) = cost(symbol)
                && (!marks_early || seen.insert(next))
            {
                count += 1;
                let key = if case.has("queue") { count } else { time + cost };
                heap.push(Reverse((key, next, time + cost)));
            }
        }
    }
    None
}

fn rescue(case: &Case, seen: &mut HashSet<Place>) -> Option<i32> {
    let mut starts = case.all(b'r');
    if case.has("last-start") {
        starts.drain(..starts.len() - 1);
    }
    let cost = |symbol| (symbol != b'#').then_some(1 + i32::from(symbol == b'x'));
    cheapest(case, &starts, case.all(b'a')[0], cost, seen)
}

fn corn_maze(case: &Case) -> Option<i32> {
    let start = case.all(b'@')[0];
    let (mut queue, mut seen) = (VecDeque::from([(start, 0)]), HashSet::from([start]));
    while let Some((place, time)) = queue.pop_front() {
        if case.at(place) == Some(b'=') {
            return Some(time);
        }
        for (next, symbol, _) in case.around(place) {
            let mut landings = vec![next];
            if symbol.is_ascii_uppercase() {
                landings = case.all(symbol);
                assert_eq!(landings.len(), 2, "the judge promises pairs");
                landings.retain(|&end| end != next || case.has("optional"));
            }
            for landing in landings {
                if symbol != b'#' && seen.insert(landing) {
                    seen.extend(case.has("both-ends").then_some(next));
                    queue.push_back((landing, time + 1));
                }
            }
        }
    }
    None
}

/// It joins each turn to the step after it, unless it has the flag `in-place`.
fn reindeer(case: &Case) -> Option<i32> {
    let key = |place, facing| (place, if case.has("flat") { 'r' } else { facing });
    let (start, marks_early) = (case.all(b'S')[0], case.has("mark-queued"));
    let (mut heap, mut seen) = (BinaryHeap::from([Reverse((0, start, 'r'))]), HashSet::new());
    seen.extend(marks_early.then_some(key(start, 'r')));
    while let Some(Reverse((score, place, facing))) = heap.pop() {
        if !marks_early && !seen.insert(key(place, facing)) {
            continue;
        }
        if case.at(place) == Some(b'E') {
            return Some(score);
        }
        for way in case.order().chars() {
            let [from, to] = [facing, way].map(|way| "urdl".find(way).unwrap() as i32);
            let (next, cost) = match (to - from).rem_euclid(4) {
                0 => (step(place, way), 1),
                2 if case.has("in-place") => continue,
                _ if case.has("in-place") => (place, 1000),
                2 => (step(place, way), 2001),
                _ => (step(place, way), 1001),
            };
            let is_open = case.at(next).expect("the judge promises a wall all round") != b'#';
            if is_open && (!marks_early || seen.insert(key(next, way))) {
                heap.push(Reverse((score + cost, next, way)));
            }
        }
    }
    None
}

fn solve(id: &str, case: &Case, seen: &mut HashSet<Place>) -> String {
    let corners = [(0, 0), case.last()];
    let is_on = |symbol| move |place, _| case.at(place) == Some(symbol);
    let time = match id {
        "cses-1193" => return labyrinth(case),
        "boj-2178" => breaking(case, corners, b'0', 0).map(|n| n + i32::from(!case.has("steps"))),
        "lc-1091" => eight_neighbours(case),
        "boj-2206" => breaking(case, corners, b'1', 1).map(|steps| steps + 1),
        "lc-1293" => breaking(case, corners, b'1', case.number),
        "noi-6044" => breaking(case, [b'@', b'+'].map(|end| case.all(end)[0]), b'#', case.number),
        "boj-1194" => keys(case, b'0', b'#', is_on(b'1')),
        "hdu-1429" => keys(case, b'@', b'*', is_on(b'^'))
            .filter(|&time| time < case.number + i32::from(case.has("at-most"))),
        "lc-864" => {
            let count = case.rows.concat().into_iter().filter(u8::is_ascii_lowercase).count();
            keys(case, b'@', b'#', |_, held| held == (1 << count) - 1)
        }
        "abc420-d" => switches(case),
        "hdu-1242" => rescue(case, seen),
        "boj-1261" => cheapest(case, &[(0, 0)], case.last(), |wall| Some((wall & 1).into()), seen),
        "luogu-p1825" => corn_maze(case),
        "aoc-2024-16" => reindeer(case),
        _ => panic!("no solution to {id}"),
    };
    match (time, id) {
        (Some(time), _) => time.to_string(),
        (None, "hdu-1242") => "Poor ANGEL has to stay in the prison all his life.".into(),
        // The statement promises a route, so the loop just ends.
        (None, "luogu-p1825") => String::new(),
        (None, _) => "-1".into(),
    }
}

pub fn read<'a>(id: &str, flags: &'a [&'a str], input: &str) -> Vec<Case<'a>> {
    if let Some(list) = input.strip_prefix("grid = [") {
        let (list, number) = list.split_once(", k = ").unwrap_or((list, "0"));
        let rows = list.split(if id == "lc-864" { "," } else { "]," });
        let cells = |row: &str| row.bytes().filter(|byte| !b"[],\" \n".contains(byte)).collect();
        let number = number.trim().parse().unwrap();
        return vec![Case { rows: rows.map(cells).collect(), number, flags }];
    }
    let mut words = input.split_whitespace().peekable();
    if id == "aoc-2024-16" {
        return vec![Case { rows: words.map(Vec::from).collect(), number: 0, flags }];
    }
    let mut cases = Vec::new();
    while words.peek().is_some() {
        let mut integer = || words.next().unwrap().parse::<usize>().unwrap();
        let (mut height, mut width) = (integer(), integer());
        let number = if matches!(id, "noi-6044" | "hdu-1429") { integer() as i32 } else { 0 };
        if id == "boj-1261" && !flags.contains(&"height-first") {
            (height, width) = (width, height);
        }
        // As `scanf(" %c")` reads them.
        let mut cells = Vec::new();
        while cells.len() < height * width {
            cells.extend(words.next().unwrap().bytes());
        }
        cases.push(Case { rows: cells.chunks(width).map(Vec::from).collect(), number, flags });
    }
    cases
}

pub fn run(id: &str, flags: &[&str], input: &str) -> String {
    let (mut output, mut seen) = (String::new(), HashSet::new());
    for case in read(id, flags, input) {
        if !case.has("never-clears") {
            seen.clear();
        }
        writeln!(output, "{}", solve(id, &case, &mut seen)).unwrap();
        if case.has("one-case") {
            break;
        }
    }
    output
}

#[cfg(not(test))]
fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    print!("{}", run(words[0], &words[1..], &std::io::read_to_string(std::io::stdin()).unwrap()));
}
