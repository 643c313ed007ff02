//! Reading a trace out of stderr: lines of `@push`, `@peek` and `@pop`, or else plain lines of numbers.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub const MOST_TRACE_BYTES: usize = 16 << 20;
const MOST_EVENTS: usize = 200_000;
/// Later numbers of a state are ignored.
const MOST_FIELDS: usize = 10;

/// Something that was in the queue.
#[derive(Debug)]
pub(super) struct Item {
    pub values: Vec<i64>,
    /// How many takes came before its push. `None` if only its take was seen.
    pub pushed: Option<u32>,
    pub line: u32,
}

#[derive(Debug, Default)]
pub struct Trace {
    /// One for each number of a state. It may be empty.
    pub names: Vec<String>,
    pub(super) items: Vec<Item>,
    /// An item and a source line for each step.
    pub(super) takes: Vec<(usize, u32)>,
    pub(super) is_cut: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Push,
    Peek,
    Pop,
}

struct Event<'a> {
    action: Action,
    queue: u32,
    line: u32,
    fields: Vec<(&'a str, i64)>,
}

impl Trace {
    /// `None` if no line tells of a state.
    pub fn read(stderr: &str) -> Option<Self> {
        let lines = || stderr.split(['\n', '\r']);
        let mut events: Vec<_> = lines().filter_map(marked).take(MOST_EVENTS).collect();
        if events.is_empty() {
            events = lines().filter_map(plain).take(MOST_EVENTS).collect();
        }
        let is_cut = events.len() == MOST_EVENTS || lines().any(|line| line == "@cut");
        let events = of_the_search(events);
        let width = events.iter().map(|event| event.fields.len()).min()?;
        // A pop may know names that a push doesn't.
        let pop = events.iter().find(|event| event.action == Action::Pop).unwrap_or(&events[0]);
        let names = pop.fields[..width].iter().map(|field| field.0.to_owned()).collect();
        let mut trace = Self { names, is_cut, ..Self::default() };
        trace.play(&events, width);
        Some(trace)
    }

    /// Some values that one number of a state has.
    pub fn examples(&self, field: usize) -> Vec<i64> {
        self.items.iter().take(6).map(|item| item.values[field]).collect()
    }

    fn play(&mut self, events: &[Event], width: usize) {
        let pops_last = pops_last(events);
        let mut waiting: BTreeMap<Vec<i64>, VecDeque<usize>> = BTreeMap::new();
        let (mut peeked, mut by_age) = (None, BTreeSet::new());
        for (place, event) in events.iter().enumerate() {
            let values: Vec<_> = event.fields[..width].iter().map(|field| field.1).collect();
            let is_take = match event.action {
                Action::Push => {
                    waiting.entry(values.clone()).or_default().push_back(self.items.len());
                    by_age.insert(self.items.len());
                    let pushed = Some(self.takes.len() as u32);
                    self.items.push(Item { values, pushed, line: event.line });
                    continue;
                }
                // A program may return on seeing the target, and never pop it.
                Action::Peek => pops_last || place + 1 == events.len(),
                Action::Pop => peeked.take().as_ref() != Some(&values),
            };
            if !is_take {
                continue;
            }
            // Outside a plain queue, a second copy of a state is there because it is better.
            let copy = waiting.get_mut(&values).and_then(|copies| {
                if copies.front() == by_age.first() {
                    copies.pop_front()
                } else {
                    copies.pop_back()
                }
            });
            let item = copy.unwrap_or_else(|| {
                self.items.push(Item { values: values.clone(), pushed: None, line: event.line });
                self.items.len() - 1
            });
            by_age.remove(&item);
            self.takes.push((item, event.line));
            peeked = (event.action == Action::Peek).then_some(values);
        }
    }
}

/// Whether the program tries a state's moves while that is still in the queue.
fn pops_last(events: &[Event]) -> bool {
    let until_pop = events.iter().map(|event| event.action).take_while(|&it| it != Action::Pop);
    until_pop.skip_while(|&action| action != Action::Peek).any(|action| action == Action::Push)
}

/// Keeps the queues whose states are as wide as those of the busiest, since a search may use two.
fn of_the_search(mut events: Vec<Event>) -> Vec<Event> {
    let mut queues: BTreeMap<u32, (usize, usize)> = BTreeMap::new();
    for event in &events {
        queues.entry(event.queue).or_insert((0, event.fields.len())).0 += 1;
    }
    let busiest = queues.values().max().map(|queue| queue.1);
    events.retain(|event| Some(queues[&event.queue].1) == busiest);
    events
}

fn marked(line: &str) -> Option<Event<'_>> {
    // The program's own debugging may have left its line open.
    let mut words = line[line.rfind("@p")?..].split_ascii_whitespace();
    let action = match words.next()? {
        "@push" => Action::Push,
        "@peek" => Action::Peek,
        "@pop" => Action::Pop,
        _ => return None,
    };
    let (queue, line) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let field = |word| {
        let (name, value) = str::rsplit_once(word, '=')?;
        // A number too large to be a place or a time still keeps its position.
        Some((name, value.parse().unwrap_or(i64::MAX)))
    };
    let fields: Vec<_> = words.map(field).take(MOST_FIELDS).collect::<Option<_>>()?;
    (!fields.is_empty()).then_some(Event { action, queue, line, fields })
}

/// Any line with two numbers or more, such as `1 2 0 3` or `take (r=1, c=2) key: false`.
fn plain(line: &str) -> Option<Event<'_>> {
    let is_in_word = |symbol: char| symbol.is_ascii_alphanumeric() || "_-.".contains(symbol);
    let (mut fields, mut name) = (Vec::new(), "");
    for piece in line.split_inclusive(|symbol| !is_in_word(symbol)) {
        let word = piece.trim_end_matches(|symbol| !is_in_word(symbol));
        let word = without_punctuation(word);
        match number(word) {
            Some(value) => fields.push((std::mem::take(&mut name), value)),
            None if !word.is_empty() => name = word,
            None => {}
        }
    }
    fields.truncate(MOST_FIELDS);
    // Lines of each width count as a queue, so that other debugging drops out.
    let queue = fields.len() as u32;
    (queue >= 2).then_some(Event { action: Action::Pop, queue, line: 0, fields })
}

/// As in `time 3.`, `2->3` and `---1`. One mark in front is a part of the number.
fn without_punctuation(word: &str) -> &str {
    let word = word.trim_end_matches(['-', '.']);
    let bare = word.trim_start_matches(['-', '.']);
    if word.len() - bare.len() > 1 { bare } else { word }
}

/// A whole number may be printed as a float.
fn number(word: &str) -> Option<i64> {
    match word.split_once('.').unwrap_or((word, "")) {
        ("false" | "False", "") => Some(0),
        ("true" | "True", "") => Some(1),
        (whole, fraction) => whole.parse().ok().filter(|_| fraction.bytes().all(|it| it == b'0')),
    }
}
