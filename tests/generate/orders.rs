//! Mazes made to order, and changed to expose a mistake, against plainly written searches.

use std::collections::BTreeMap;

use applese_maze::{
    Algorithm,
    internal::{
        Demands, Form, Grid, MOST_ORDERED_CELLS, Recipe, Style, Unmet, applese, expose, finish,
        generate, generate_to_order,
    },
};

use crate::common::{
    Rows, SAMPLE, find, grid, oracle, pins, plain, random_mazes, recipe, rows, rows_of, show,
};

fn order(recipe: Recipe, switches: u32, breaks: Option<&str>) -> Result<Grid, Unmet> {
    let demands =
        Demands { switches, breaks: breaks.map(|id| id.parse().unwrap()), values: vec![] };
    finish(async |progress| generate_to_order(applese::puzzle(), recipe, &demands, progress).await)
        .unwrap()
}

/// The fewest switches on any shortest route, by a search on (time, switches).
fn fewest_switches(rows: &Rows) -> Option<u32> {
    let mut queue = std::collections::BTreeSet::from([(0, 0, find(rows, b'S'), 0)]);
    let mut taken = std::collections::BTreeSet::new();
    while let Some((time, switches, (r, c), element)) = queue.pop_first() {
        let Some(&symbol) = rows.get(r).and_then(|row| row.get(c)) else { continue };
        if symbol == b'#' || symbol == b"w~"[element] || !taken.insert((r, c, element)) {
            continue;
        }
        if symbol == b'T' {
            return Some(switches);
        }
        let around = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
        queue.extend(around.map(|cell| (time + 1, switches, cell, element)));
        queue.extend((symbol == b'@').then_some((time + 1, switches + 1, (r, c), 1 - element)));
    }
    None
}

#[test]
fn every_shortest_route_has_the_switches_that_were_ordered() {
    let orders = [
        ((1, 4), 1),
        ((5, 5), 2),
        ((2, 20), 9),
        ((15, 15), 1),
        ((15, 25), 5),
        ((40, 9), 12),
        ((100, 100), 40),
    ];
    for (style, (size, switches)) in
        Style::APPLESE.into_iter().flat_map(|style| orders.map(|order| (style, order)))
    {
        for seed in 0..4 {
            let maze = order(recipe(style, size, seed), switches, None);
            let rows = rows_of(&maze.unwrap_or_else(|_| panic!("{style:?} {size:?} {seed}")));
            assert_eq!((rows.len(), rows[0].len()), size);
            assert!(fewest_switches(&rows) >= Some(switches), "{}", show(&rows));
        }
    }
}

#[test]
fn every_form_of_an_ordered_mistake_is_wrong() {
    let orders = [((7, 9), 0), ((15, 25), 2), ((30, 12), 3)];
    for (seed, id) in (0..).zip(plain::MISTAKES) {
        for (style, (size, switches)) in
            Style::APPLESE.into_iter().flat_map(|style| orders.map(|order| (style, order)))
        {
            let maze = order(recipe(style, size, seed), switches, Some(id));
            let maze = maze.unwrap_or_else(|_| panic!("{id} {style:?} {size:?}"));
            let (rows, mut sides) = (rows_of(&maze), plain::USUAL_ORDER);
            assert!(fewest_switches(&rows) >= Some(switches), "{}", show(&rows));
            for turn in 0..8 {
                assert_ne!(
                    plain::mistaken(&rows, id, sides),
                    oracle(&rows),
                    "{id} on {}",
                    show(&rows)
                );
                sides.swap(turn % 4, (turn * 3 + 1) % 4);
            }
            for form in Form::all(applese::puzzle(), id.parse().unwrap()) {
                assert!(
                    finish(async |progress| form.fails_on(&maze, progress).await).unwrap(),
                    "{form:?}"
                );
            }
        }
    }
}

#[test]
fn seeds_differ_all_over_the_maze() {
    let mazes: Vec<Grid> = (0..12)
        .map(|seed| order(recipe(Style::Caves, (15, 15), seed), 2, Some("fifo")).unwrap())
        .collect();
    let mut answers = BTreeMap::new();
    for (index, maze) in mazes.iter().enumerate() {
        *answers.entry(oracle(&rows_of(maze))).or_insert(0) += 1;
        assert!(mazes[..index].iter().all(|other| maze.differences(other).len() > 225 / 3));
    }
    assert!(answers.len() >= 4, "{answers:?}");
}

#[test]
fn an_order_that_cannot_be_met_says_so() {
    for (size, switches, breaks) in [
        ((3, 3), 5, None),
        ((9, 9), 0, Some("swapped-size")),
        ((1, 30), 0, Some("fifo")),
        ((9, 9), u32::MAX, None),
    ] {
        assert!(matches!(
            order(recipe(Style::Mixed, size, 1), switches, breaks),
            Err(Unmet::NotFound { .. })
        ));
    }
    assert_eq!(
        order(recipe(Style::Mixed, (MOST_ORDERED_CELLS / 300 + 1, 300), 1), 1, None),
        Err(Unmet::TooLarge)
    );
}

#[test]
fn no_demand_gives_the_released_maze_and_orders_are_frozen_too() {
    let mut lines = Vec::new();
    for style in Style::APPLESE {
        let plain = recipe(style, (12, 17), 5);
        assert_eq!(
            order(plain, 0, None).ok(),
            finish(async |progress| generate(plain, progress).await).ok()
        );
        for (switches, breaks) in [(3, None), (0, Some("closed-start")), (2, Some("fifo"))] {
            let maze = show(&rows_of(&order(plain, switches, breaks).unwrap()));
            lines.push(format!("{} {switches} {breaks:?} {}", style.id(), pins::digest(maze)));
        }
    }
    pins::assert_pinned("orders.txt", &lines);
}

#[test]
fn a_few_edits_expose_a_mistake_and_none_is_needless() {
    let open = rows("........./........./..S....../........./......T../.........");
    let drawn = random_mazes(20, 14)
        .filter(|rows| rows.len() > 5 && rows[0].len() > rows.len() && oracle(rows) > Some(8));
    let mazes: Vec<Rows> = [open, rows(SAMPLE)].into_iter().chain(drawn.take(2)).collect();
    for (id, rows) in
        plain::MISTAKES.into_iter().flat_map(|id| mazes.iter().map(move |rows| (id, rows)))
    {
        let (maze, form) = (grid(rows), Form::from(id.parse::<Algorithm>().unwrap()));
        let is_exposed = |maze: &Grid| {
            let rows = rows_of(maze);
            oracle(&rows).is_some()
                && plain::mistaken(&rows, id, plain::USUAL_ORDER) != oracle(&rows)
        };
        let Some(changed) = finish(async |progress| expose(&maze, form, progress).await).unwrap()
        else {
            assert!(id == "swapped-size" && rows.len() == rows[0].len(), "{id} on {}", show(rows));
            continue;
        };
        let cells = maze.differences(&changed);
        assert!(
            is_exposed(&changed) && cells.len() <= 8,
            "{id}: {} to {}",
            show(rows),
            show(&rows_of(&changed))
        );
        assert_eq!((changed.start(), changed.target()), (maze.start(), maze.target()));
        for cell in cells {
            let mut spared = changed.clone();
            spared.paint(cell, maze.tile(cell).unwrap());
            assert!(!is_exposed(&spared), "{id}: {cell:?} of {}", show(&rows_of(&changed)));
        }
    }
}
