//! The check by hand, with functions for the user.

use applese_maze::{
    Algorithm,
    internal::{
        Form, Grid, Language, Say, built_in, find,
        judge::{Guided, Step, Upshot, answer, mistaken, right_output},
        mistakes,
    },
};

use crate::suite;

/// Of the other puzzles, which take longer, only some forms are tried.
const WHOLLY_TRIED: [&str; 5] = ["cses-1193", "lc-1091", "boj-2206", "abc420-d", "luogu-p1825"];

fn start(id: &str) -> Guided {
    Guided::new(&suite(id), Grid::sample(find(id).unwrap()).unwrap()).unwrap()
}

fn written(grid: &Grid, result: i32) -> String {
    if result < 0 { grid.puzzle().output.unreachable.clone() } else { result.to_string() }
}

/// Leaves the check at its first step again.
fn follow(
    guided: &mut Guided,
    program: impl Fn(&Grid) -> String,
) -> (Upshot, Vec<Algorithm>, usize) {
    loop {
        match guided.step().unwrap() {
            Step::Ask { grid, .. } => {
                let text = program(grid);
                guided.answer(&text).unwrap();
            }
            Step::Done(end) => {
                if let Some((form, reply)) = end.form.zip(end.wrong) {
                    assert_ne!(mistaken(&reply.grid, form), answer(&reply.grid));
                }
                let found = (end.upshot, end.suspects, end.steps);
                (0..found.2).for_each(|_| guided.undo());
                return found;
            }
        }
    }
}

#[test]
fn every_form_of_every_mistake_is_named_in_a_few_steps() {
    let mut misnamed = Vec::new();
    for puzzle in built_in() {
        let (id, mut guided) = (puzzle.id.as_str(), start(&puzzle.id));
        let stride =
            if WHOLLY_TRIED.contains(&id) || std::env::var("ALL").is_ok() { 1 } else { 47 };
        for form in mistakes(puzzle).flat_map(|it| Form::all(puzzle, it).step_by(stride)) {
            let program = |grid: &Grid| written(grid, mistaken(grid, form).unwrap());
            let (_, suspects, steps) = follow(&mut guided, program);
            // With turns, two of the mistakes mostly print the same.
            let most = if id == "aoc-2024-16" { 2 } else { 1 };
            if !suspects.contains(&form.algorithm) || suspects.len() > most || steps > 6 {
                misnamed.push(format!("{id} {form:?}: {suspects:?} in {steps}"));
            }
        }
    }
    assert!(misnamed.is_empty(), "{}", misnamed.join("\n"));
}

#[test]
fn right_answers_end_in_no_proof() {
    for puzzle in built_in() {
        let program = |grid: &Grid| {
            format!(
                "\u{feff}{}",
                right_output(std::slice::from_ref(grid)).unwrap().replace('\n', "\r\n")
            )
        };
        let (upshot, suspects, steps) = follow(&mut start(&puzzle.id), program);
        assert!(upshot == Upshot::Right && suspects.is_empty() && (3..=6).contains(&steps));
    }
}

#[test]
fn one_match_accuses_nothing() {
    let puzzle = find("applese").unwrap();
    let (mut guided, sample) = (start("applese"), Grid::sample(puzzle).unwrap());
    for mistake in ["flat-visited", "free-switch", "closed-start", "swapped-terrain"] {
        let form = Form::from(mistake.parse::<Algorithm>().unwrap());
        let once = |grid: &Grid| if *grid == sample { mistaken(grid, form) } else { answer(grid) };
        let (upshot, suspects, _) = follow(&mut guided, |grid| written(grid, once(grid).unwrap()));
        assert_eq!((upshot, suspects), (Upshot::Unknown, vec![]), "{mistake}");
    }
}

#[test]
fn a_bug_in_no_catalogue_is_not_named() {
    for puzzle in built_in() {
        let mut guided = start(&puzzle.id);
        let bugs: [fn(i32) -> i32; 3] = [|_| -1, |right| right + 1, |right| right * 2];
        for bug in bugs {
            let program = |grid: &Grid| written(grid, bug(answer(grid).unwrap()));
            assert_eq!(follow(&mut guided, program).0, Upshot::Unknown, "{}", puzzle.id);
        }
    }
}

#[test]
fn only_an_output_in_the_judges_format_is_a_step() {
    let grid = Grid::from_rows(find("cses-1193").unwrap(), "A#/.B").unwrap();
    let mut guided = Guided::new(&suite("cses-1193"), grid).unwrap();
    for text in ["", "two", "2 2", "NO\nNO"] {
        assert!(
            guided.answer(text).unwrap_err().say(Language::English).contains("The judge wants")
        );
        assert!(matches!(guided.step(), Ok(Step::Ask { number: 1, .. })));
    }
    for (text, said) in
        [("2", "right"), ("YES 2 DR", "right"), ("NO", "wrong"), ("YES 2 RD", "wall")]
    {
        assert!(
            guided.answer(text).unwrap().unwrap().say(Language::English).contains(said),
            "{text}"
        );
        guided.undo();
    }
}
