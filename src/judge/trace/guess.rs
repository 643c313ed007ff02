//! Working out a reading: the one under which the program's moves keep the rules best.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    course::Course,
    events::Trace,
    follow::{Flaw, Visit, follow, revisits_cells},
    reading::{Code, Reading},
};
use crate::{
    maze::{Cell, End, Grid},
    puzzle::Layer,
    rules::FEW_LAYERS,
    work::OutOfMemory,
};

/// Of each trace, this many items are looked at.
pub(super) const ITEMS: usize = 150;
/// How many of the best readings of one part go on to the next part.
const KEPT: usize = 4;

pub(super) struct Guess {
    pub reading: Reading,
    /// Whether it explains most moves, and better than any reading that tells another story.
    pub is_clear: bool,
    pub revisits_cells: bool,
}

struct Sample<'a> {
    trace: &'a Trace,
    /// Forwards and backwards.
    courses: [Course; 2],
}

impl Sample<'_> {
    fn course(&self, reading: &Reading) -> &Course {
        &self.courses[usize::from(reading.is_backwards)]
    }

    fn visits(&self, reading: &Reading) -> Vec<Visit> {
        follow(self.course(reading), self.trace, reading, ITEMS)
    }
}

/// From runs of one program, of which the first is to be watched. With `chosen`, only what that
/// leaves open is worked out.
pub(super) fn guess(
    runs: &[(&Grid, &Trace)],
    chosen: Option<&Reading>,
) -> Result<Guess, OutOfMemory> {
    let names = &runs[0].1.names;
    let mut samples = Vec::new();
    for &(grid, trace) in runs.iter().filter(|run| run.1.names.len() == names.len()) {
        samples
            .push(Sample { trace, courses: [Course::new(grid, false)?, Course::new(grid, true)?] });
    }
    let chosen = chosen.filter(|chosen| chosen.fits(names.len()));
    let best = |readings: Vec<Reading>, points: fn(&Sample, &Reading) -> i32, kept: usize| {
        let total =
            |reading: Reading| (samples.iter().map(|it| points(it, &reading)).sum(), reading);
        let mut ranked: Vec<(i32, Reading)> = readings.into_iter().map(total).collect();
        ranked.sort_by_key(|(points, reading)| Reverse((*points, name_points(names, reading))));
        ranked.truncate(kept);
        ranked
    };
    // The shorter the traces, the less the cheap measure can tell, and the more there is time to try.
    let items: usize = samples.iter().map(|sample| sample.trace.items.len().min(ITEMS)).sum();
    let kept = KEPT.max(2 * ITEMS / items);
    let mut finalists: Vec<Reading> = chosen.cloned().into_iter().collect();
    for (_, cells) in best(with_cells(runs[0].0, names.len(), chosen), cell_points, kept) {
        for (_, layers) in best(with_layers(&samples, &cells, chosen), points, KEPT) {
            finalists.extend(with_times(&layers, names.len(), chosen));
        }
    }
    let ranked = best(finalists, points, usize::MAX);
    let (most, reading) = ranked[0].clone();
    let story = |reading: &Reading| -> Vec<_> {
        samples[0].visits(reading).iter().map(Visit::shown).collect()
    };
    let is_tied = |other: &&(i32, Reading)| {
        other.0 == most && name_points(names, &other.1) == name_points(names, &reading)
    };
    let has_rival = ranked.iter().take_while(is_tied).any(|it| story(&it.1) != story(&reading));
    let is_clear = chosen.is_some() || (!has_rival && explains(&samples, &reading));
    let revisits_cells = samples.iter().any(|sample| revisits_cells(&sample.visits(&reading)));
    Ok(Guess { reading, is_clear, revisits_cells })
}

fn with_cells(grid: &Grid, width: usize, chosen: Option<&Reading>) -> Vec<Reading> {
    let pairs = (0..width).flat_map(|row| (0..width).map(move |column| (row, column)));
    let all = pairs.flat_map(|(row, column)| [0, 1].map(|first| (row, column, first)));
    let places: Vec<_> =
        chosen.map_or_else(|| all.collect(), |it| vec![(it.row, it.column, it.first)]);
    let mut readings = Vec::new();
    for is_backwards in [false, true].into_iter().take(1 + usize::from(Course::can_reverse(grid))) {
        for &(row, column, first) in &places {
            readings.extend((0..if row == column { 3 } else { 1 }).map(|padding| Reading {
                row,
                column,
                first,
                layer: Vec::new(),
                time: None,
                padding,
                code: Code::Unknown,
                is_time_negated: false,
                is_backwards,
            }));
        }
    }
    readings
}

fn with_layers(samples: &[Sample], cells: &Reading, chosen: Option<&Reading>) -> Vec<Reading> {
    let layers = samples.iter().map(|it| it.courses[0].grid.puzzle().layers).max().unwrap_or(1);
    let is_few = usize::from(layers) <= FEW_LAYERS;
    let free = (0..samples[0].trace.names.len())
        .filter(|&field| field != cells.row && field != cells.column && layers > 1);
    let mut choices = vec![Vec::new()];
    for one in free.clone() {
        choices.push(vec![one]);
        // A direction may be written as its two offsets.
        choices.extend(free.clone().filter(|&it| it > one && is_few).map(|other| vec![one, other]));
    }
    let mut readings = Vec::new();
    for layer in chosen.map_or(choices, |chosen| vec![chosen.layer.clone()]) {
        let reading = Reading { layer, ..cells.clone() };
        let mut codes = vec![Code::Unknown];
        if reading.layer.len() == 1 {
            codes.splice(0..0, [Code::Plain, Code::Countdown]);
        }
        if is_few && !reading.layer.is_empty() {
            let items =
                samples.iter().flat_map(|sample| sample.trace.items.iter().take(20 * ITEMS));
            let values = items.map(|item| reading.layer_text(&item.values)).collect();
            codes.extend(tables(&values, layers).into_iter().map(Code::Table));
        }
        readings.extend(codes.into_iter().map(|code| Reading { code, ..reading.clone() }));
    }
    readings
}

/// Every way to give each value a layer of its own.
fn tables(values: &BTreeSet<String>, layers: Layer) -> Vec<Vec<String>> {
    values.iter().fold(vec![vec![String::new(); layers.into()]], |tables, value| {
        let with_value = |table: &Vec<String>| -> Vec<_> {
            let free = (0..table.len()).filter(|&layer| table[layer].is_empty());
            free.map(|layer| {
                [&table[..layer], std::slice::from_ref(value), &table[layer + 1..]].concat()
            })
            .collect()
        };
        tables.iter().flat_map(with_value).collect()
    })
}

fn with_times(rest: &Reading, width: usize, chosen: Option<&Reading>) -> Vec<Reading> {
    let is_free = |it: &usize| *it != rest.row && *it != rest.column && !rest.layer.contains(it);
    let all = || [None].into_iter().chain((0..width).filter(is_free).map(Some)).collect();
    let times: Vec<_> = chosen.map_or_else(all, |chosen| vec![chosen.time]);
    let signs = |time| {
        [false, true].map(|is_time_negated| Reading { time, is_time_negated, ..rest.clone() })
    };
    times.into_iter().flat_map(signs).collect()
}

/// A first, cheap measure: it begins on a start, and goes on to open cells beside earlier ones.
fn cell_points(sample: &Sample, reading: &Reading) -> i32 {
    let (grid, trace) = (&sample.course(reading).grid, sample.trace);
    let mut cells: Vec<Cell> = Vec::new();
    let mut points = 0;
    for item in trace.items.iter().take(ITEMS) {
        let (cell, is_on_grid) = reading.place(grid, &item.values);
        let parents = match item.pushed {
            Some(0) => &[],
            Some(step) => std::slice::from_ref(&cells[trace.takes[step as usize - 1].0]),
            None => cells.as_slice(),
        };
        let distance = parents
            .iter()
            .map(|it| it.row.abs_diff(cell.row).max(it.column.abs_diff(cell.column)))
            .min();
        points += match distance {
            None if is_on_grid && grid.is_end(End::Start, cell) => 5,
            Some(_) if !is_on_grid || grid.is_wall(cell) => -1,
            Some(1) => 2,
            Some(0 | 2) => 1,
            _ => -2,
        };
        cells.push(cell);
    }
    points
}

fn points(sample: &Sample, reading: &Reading) -> i32 {
    let visits = sample.visits(reading);
    let layer_of =
        |id: usize| reading.layer.iter().map(move |&it| sample.trace.items[id].values[it]);
    let (mut points, mut seen) = (0, BTreeSet::new());
    for (id, visit) in visits.iter().enumerate() {
        // Under a wrong reading, many states are the same few.
        if !seen.insert(visit.truth.node) && visit.flaw.is_none() {
            continue;
        }
        let Some(parent) = visit.parent else {
            let has_layer = i32::from(visit.claim.layer.is_some());
            points += if visit.flaw.is_none() { 8 + has_layer } else { -4 };
            continue;
        };
        let before = &visits[parent];
        let (from, to) = (before.truth.node, visit.truth.node);
        let has_changed = !layer_of(id).eq(layer_of(parent));
        points += match visit.flaw {
            Some(Flaw::Layer(_)) => -1,
            Some(_) => -4,
            None if !has_changed => 4 - i32::from(visit.stays),
            None if visit.claim.layer.is_some() => 8 - i32::from(visit.stays),
            None if from.layer == to.layer => -1,
            None => 6 - i32::from(visit.stays),
        };
        if let Some(time) = visit.claim.time.filter(|_| visit.flaw.is_none()) {
            points += match (visit.drift() == before.drift(), Some(time) == before.claim.time) {
                (true, true) => 0,
                (true, false) => 4,
                (false, _) => -3,
            };
        }
    }
    points
}

/// Settles a tie, as on a maze that is its own mirror image.
fn name_points(names: &[String], reading: &Reading) -> usize {
    let is_among = |field: Option<usize>, usual: &[&str]| {
        field.is_some_and(|field| usual.contains(&names[field].to_lowercase().as_str()))
    };
    let matches = [
        is_among(Some(reading.row), &["r", "row", "i"]),
        is_among(Some(reading.column), &["c", "col", "column", "j"]),
        is_among(reading.time, &["t", "time", "step", "steps", "d", "dis", "dist", "cost"]),
    ];
    matches.into_iter().filter(|&it| it).count()
}

/// Whether most of the states that the program goes on from were reached by a legal move.
fn explains(samples: &[Sample], reading: &Reading) -> bool {
    let visits = samples.iter().flat_map(|sample| sample.visits(reading));
    let (legal, flawed): (Vec<_>, Vec<_>) = visits.partition(|visit| visit.flaw.is_none());
    let moved = legal.iter().any(|visit| visit.claim.cell != legal[0].claim.cell);
    let is_lone_start = flawed.is_empty() && legal.iter().all(|visit| visit.parent.is_none());
    let harmful = flawed.iter().filter(|visit| visit.children > 0).count();
    is_lone_start || (moved && legal.len() > harmful && 4 * legal.len() > flawed.len())
}
