//! Mazes that catch the mistakes of the family's puzzles.

use applese_maze::{
    Algorithm,
    internal::{Demands, Form, Grid, Style, Unmet, expose, find, finish, judge_text, mistakes},
};

use crate::family::{family, keeps_promises, order, recipe};

fn fails(form: Form, grid: &Grid) -> bool {
    finish(async |progress| form.fails_on(grid, progress).await).unwrap()
}

/// They take a maze of one cell, or a narrow one.
const PARTICULAR: [Algorithm; 2] = [Algorithm::GoalOnQueueing, Algorithm::DistanceShortcut];

#[test]
fn every_form_of_an_ordered_mistake_is_wrong() {
    let mut missed = Vec::new();
    for puzzle in family() {
        for (seed, mistake) in (0..).zip(mistakes(puzzle).filter(|it| !PARTICULAR.contains(it))) {
            let size = if puzzle.id == "lc-1091" { (13, 13) } else { (11, 15) };
            let demands = Demands { breaks: Some(mistake), ..Demands::default() };
            let made =
                order(puzzle, recipe(Style::of(puzzle)[seed as usize % 4], size, seed), &demands);
            let is_caught = |grid: &Grid| Form::all(puzzle, mistake).all(|form| fails(form, grid));
            if !made.is_ok_and(|grid| is_caught(&grid) && keeps_promises(&grid)) {
                missed.push((&puzzle.id, mistake));
            }
        }
    }
    assert_eq!(missed, []);
}

#[test]
fn a_few_edits_expose_each_mistake() {
    let mut missed = Vec::new();
    for puzzle in family() {
        let size = if puzzle.id == "lc-1091" { (10, 10) } else { (9, 12) };
        let maze = order(puzzle, recipe(Style::Rooms, size, 3), &Demands::default()).unwrap();
        for form in mistakes(puzzle).filter(|it| !PARTICULAR.contains(it)).map(Form::from) {
            let changed = finish(async |progress| expose(&maze, form, progress).await).unwrap();
            let is_near = |changed: &Grid| maze.differences(changed).len() <= 16;
            if !changed.is_some_and(|it| fails(form, &it) && is_near(&it) && keeps_promises(&it)) {
                missed.push(format!("{form:?} in {}", judge_text(&maze)));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn an_order_that_cannot_be_met_says_what_can() {
    for mistake in PARTICULAR {
        let demands = Demands { breaks: Some(mistake), ..Demands::default() };
        let make = |size| order(find("lc-1293").unwrap(), recipe(Style::Rooms, size, 1), &demands);
        assert_eq!(make((301, 301)), Err(Unmet::TooLarge));
        let Err(Unmet::OnlyIn(size)) = make((1, 40)) else { panic!("{mistake:?}") };
        let grid = make((size.rows().into(), size.columns().into())).unwrap();
        assert!(fails(mistake.into(), &grid));
    }
}
