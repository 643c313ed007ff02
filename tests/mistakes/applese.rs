//! Water and fire: each mistake in each form, and its pseudocode.

use applese_maze::{
    Algorithm,
    internal::{Form, Language, Line, Listing, algorithms, applese, finish, mistakes},
};

use crate::common::{
    Rows, SAMPLE, every_maze, grid, oracle, pins, plain, printed, random_mazes, rows, show,
};

fn form_prints(form: Form, rows: &Rows) -> Option<u32> {
    finish(async |progress| form.result(&grid(rows), progress).await).unwrap()
}

fn listing(form: Form) -> Vec<(Line, String)> {
    let lines = Listing::new(applese::puzzle(), form, Language::English).lines;
    lines.into_iter().map(|line| (line.line, line.text)).collect()
}

#[test]
fn each_mistake_gives_its_known_values_and_no_smaller_maze_exposes_it() {
    let table = [
        ("fifo", "..S/Tw@", 3, 4, 18),
        ("flat-visited", "S@wT", 4, -1, -1),
        ("forced-switch", "S@T", 2, 3, 18),
        ("free-switch", "S@wT", 4, 3, 16),
        ("water-target", "S@wT", 4, -1, 18),
        ("closed-start", "@SwT", 5, -1, 20),
        ("swapped-terrain", "SwT", -1, 2, 9),
        ("swapped-size", "ST", 1, -1, 18),
    ];
    let number = |time: Option<u32>| time.map_or(-1, |time| time as i32);
    for (id, maze, right, wrong, on_sample) in table {
        let mistake = id.parse().unwrap();
        every_maze(rows(maze).concat().len() - 1, |rows| {
            assert_eq!(printed(rows, mistake), oracle(rows), "{id} on {}", show(rows));
        });
        assert_eq!(number(oracle(&rows(maze))), right, "{id}");
        assert_eq!(number(printed(&rows(maze), mistake)), wrong, "{id}");
        assert_eq!(number(printed(&rows(SAMPLE), mistake)), on_sample, "{id}");
    }
}

#[test]
fn each_mistake_agrees_with_a_plain_version_of_it() {
    for mistake in plain::MISTAKES.map(|id| id.parse::<Algorithm>().unwrap()) {
        let mut exposed = 0;
        for rows in random_mazes(10, 9).take(3000) {
            let got = printed(&rows, mistake);
            assert_eq!(
                got,
                plain::mistaken(&rows, mistake.id(), plain::USUAL_ORDER),
                "{mistake} on {}",
                show(&rows)
            );
            exposed += u32::from(got != oracle(&rows));
        }
        assert!(exposed >= 10, "{mistake} was exposed only {exposed} times");
    }
}

#[test]
fn other_forms_print_what_such_programs_do() {
    let mazes: Vec<Rows> = random_mazes(11, 7).take(400).collect();
    let reversed = [(0, -1), (1, 0), (0, 1), (-1, 0)];
    let is_reversed = |form| {
        mazes.iter().all(|rows| form_prints(form, rows) == plain::mistaken(rows, "fifo", reversed))
    };
    assert!(
        Form::all(applese::puzzle(), Algorithm::Fifo).any(is_reversed)
            && !is_reversed(Algorithm::Fifo.into())
    );

    let padded = Form::numbered(applese::puzzle(), Algorithm::SwappedSize, 1);
    assert_eq!(form_prints(padded, &rows("wwS/~ww/@T~/w~@")), Some(5));
    let queues_both = Form::numbered(applese::puzzle(), Algorithm::FlatVisited, 1);
    assert_eq!(form_prints(queues_both, &rows("S@wT")), Some(4));
    assert_eq!(form_prints(queues_both, &rows("@SwT")), None);
}

#[test]
fn pseudocode_follows_from_the_plan() {
    let line = |form: Form, line| listing(form).into_iter().find(|own| own.0 == line).unwrap().1;
    assert_eq!(line(Algorithm::Bfs.into(), Line::Push), "push it");
    assert_eq!(line(Algorithm::Bfs.into(), Line::Stay), "if on @: offer(here, other, +1)");
    assert_eq!(line(Algorithm::Dijkstra.into(), Line::Push), "push it, replacing a later time");
    assert_eq!(line(Algorithm::FreeSwitch.into(), Line::Stay), "if @: offer(next, other, +1)");
    assert_eq!(
        line(Form::numbered(applese::puzzle(), Algorithm::Fifo, 1), Line::Each),
        "for up, right, left, down:"
    );

    // Only padding, which is outside the search, leaves two forms with the same text.
    let all: Vec<Form> = algorithms(applese::puzzle())
        .flat_map(|it| Form::all(applese::puzzle(), it))
        .filter(|form| !form.plan(applese::puzzle()).change.padded)
        .collect();
    let distinct: std::collections::BTreeSet<String> =
        all.iter().map(|&form| format!("{:?}", listing(form))).collect();
    assert_eq!(distinct.len(), all.len());
    for mistake in mistakes(applese::puzzle()) {
        assert!(
            !Listing::faults(applese::puzzle(), mistake, Language::Chinese).is_empty(),
            "{mistake}"
        );
    }
}

/// Links store a form's number.
#[test]
fn forms_keep_their_numbers() {
    let mazes: Vec<Rows> = random_mazes(16, 12).take(25).collect();
    let line = |id: &str| {
        let outputs = |form| mazes.iter().map(|rows| form_prints(form, rows)).collect::<Vec<_>>();
        let forms: Vec<_> = Form::all(applese::puzzle(), id.parse().unwrap())
            .map(|form| (form.plan(applese::puzzle()).spelling.directions, outputs(form)))
            .collect();
        format!("{id} {} {}", forms.len(), pins::digest(format!("{forms:?}")))
    };
    pins::assert_pinned("forms.txt", &plain::MISTAKES.map(line));
}
