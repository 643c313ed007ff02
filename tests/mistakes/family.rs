//! The mistakes of the other puzzles: their values, mazes, faulty steps and shrinking.

use std::collections::BTreeSet;

use applese_maze::{
    Algorithm, OutOfMemory,
    internal::{
        FaultKind, Form, Grid, Language, Run, algorithms, applese, built_in, counterexample,
        find_fault, finish, mistakes, printed, shrink,
    },
};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::{
    common::{maze, show_grid, solved},
    mazes::{could_be_judged, prints, random_maze},
};

const TURNS: &str = "#####/#..E#/#..##/##..#/#...#/#.#.#/#S..#/#####";

/// The puzzle, the mistake, a maze, its answer, and what the mistake prints.
const KNOWN: &[(&str, &str, &str, i32, i32)] = &[
    ("cses-1193", "first-route", "A./B.", 1, 3),
    ("boj-2178", "counts-steps", "10/11", 3, 2),
    ("lc-1091", "walled-start", "1", -1, 1),
    ("lc-1091", "four-neighbours", "00/00", 2, 3),
    ("lc-1091", "no-up-left", "011000/010110/011010/000110/111110/111110", 14, -1),
    ("boj-2206", "flat-visited", "00101/10010", 6, -1),
    ("boj-2206", "goal-on-queueing", "0", 1, -1),
    ("lc-1293", "distance-shortcut", "00/01/10/10/00/01/00 k=2", 7, 9),
    ("boj-1194", "flat-visited", "a0A1", 4, -1),
    ("boj-1194", "key-clears-queue", "10a", 1, 3),
    ("boj-1194", "closed-start", "a0A1", 4, -1),
    ("hdu-1429", "accepts-limit", "@^/.. t=1", -1, 1),
    ("abc420-d", "flat-visited", "S?oG", 5, -1),
    ("abc420-d", "never-shuts", "S?oG", 5, 3),
    ("hdu-1242", "fifo", "r.x/x.a", 3, 4),
    ("hdu-1242", "last-start", "arr", 1, 2),
    ("boj-1261", "fifo", "01/00", 0, 1),
    ("boj-1261", "swapped-header", "000/110", 0, 1),
    ("luogu-p1825", "marks-both-ends", "###=#/#A@A#/#####", 2, -1),
    ("luogu-p1825", "optional-teleport", "##=###/#@AA.#/######", 4, 2),
    ("aoc-2024-16", "flat-visited", TURNS, 4007, 4009),
    ("aoc-2024-16", "marks-on-queueing", TURNS, 4007, 4009),
];

#[test]
fn each_mistake_gives_its_known_value() {
    for &(puzzle, id, rows, answer, wrong) in KNOWN {
        let (grid, form) = (maze(puzzle, rows), Form::from(id.parse::<Algorithm>().unwrap()));
        assert_eq!(
            [solved(&grid), prints(form, &grid)].map(printed),
            [answer, wrong],
            "{id} {rows}"
        );
    }
}

#[test]
fn a_stock_maze_breaks_every_form_and_suits_the_judge() {
    for puzzle in built_in() {
        assert!(mistakes(puzzle).next().is_some(), "{}", puzzle.id);
        for algorithm in algorithms(puzzle).filter(|it| !it.is_shortest_in(puzzle)) {
            let name = format!("{algorithm} in {}", puzzle.id);
            let grid = counterexample(puzzle, algorithm).expect(&name);
            assert!(could_be_judged(&grid), "{name}");
            for form in Form::all(puzzle, algorithm) {
                assert_ne!(prints(form, &grid), solved(&grid), "form {} of {name}", form.number);
            }
        }
    }
}

#[test]
fn a_mistake_that_a_puzzle_lacks_changes_nothing() {
    for puzzle in built_in() {
        let sample = Grid::sample(puzzle).unwrap();
        for &lacked in Algorithm::EVERY.iter().filter(|it| !it.suits(puzzle)) {
            assert_eq!(prints(Form { algorithm: lacked, number: 7 }, &sample), solved(&sample));
        }
    }
    let released = algorithms(applese::puzzle()).filter(|&it| it != Algorithm::Deque);
    assert_eq!(released.collect::<Vec<_>>(), Algorithm::ALL);
}

/// What each mistake's sentences are written for.
fn kinds(mistake: Algorithm) -> &'static [FaultKind] {
    use FaultKind::*;
    match mistake.id() {
        "fifo" => &[BetterTimeRefused, TargetTakenEarly, StayLeftOut],
        "marks-on-queueing" => &[BetterTimeRefused, StayLeftOut],
        "flat-visited" => &[OtherElementRefused, BetterTimeRefused, StayLeftOut],
        "first-route" => &[Dropped, BetterTimeRefused, TargetTakenEarly],
        "key-clears-queue" => &[Dropped, TargetIgnored],
        "counts-steps" | "accepts-limit" | "distance-shortcut" => &[Misprinted],
        "walled-start" | "never-shuts" | "optional-teleport" => &[ClosedCellEntered],
        "closed-start" | "four-neighbours" | "no-up-left" => &[LegalMoveRefused],
        "goal-on-queueing" => &[TargetIgnored],
        "last-start" => &[StartLeftOut],
        "swapped-header" => &[Misread],
        "marks-both-ends" => &[OtherElementRefused],
        id => panic!("{id} has no kinds"),
    }
}

#[test]
fn a_fault_is_found_exactly_when_the_result_is_wrong_and_its_step_shows_it() {
    let mut random = Pcg32::seed_from_u64(1);
    for puzzle in built_in().skip(1) {
        for mistake in mistakes(puzzle) {
            let forms: Vec<Form> = Form::all(puzzle, mistake).collect();
            let stock = counterexample(puzzle, mistake).unwrap();
            let mazes = (0..300).map(|_| random_maze(puzzle, 6, &mut random));
            let mazes = std::iter::repeat_n(stock, forms.len()).chain(mazes);
            for (grid, &form) in mazes.zip(forms.iter().cycle()) {
                let (plan, name) = (form.plan(puzzle), format!("{form:?} on {}", show_grid(&grid)));
                let fault = finish(async |it| find_fault(&grid, plan, it).await).unwrap();
                assert_eq!(fault.is_some(), prints(form, &grid) != solved(&grid), "{name}");
                let Some(fault) = fault else { continue };
                assert!(kinds(mistake).contains(&fault.kind), "{fault:?} of {name}");
                let run = finish(async |it| Run::complete(&grid, plan, it).await).unwrap();
                let Some(report) = run.report(&grid, fault.step) else {
                    assert_eq!(fault.step, 0, "{name}");
                    continue;
                };
                let waits = |step| {
                    let queue =
                        run.recording().at(step).queue_head(Some(run.ranking()), usize::MAX);
                    queue.iter().any(|it| (it.node(), it.time()) == (fault.node, fault.time))
                };
                let offered = report.neighbours.iter().any(|next| next.to == fault.node);
                let shown = match fault.kind {
                    FaultKind::TargetTakenEarly => waits(fault.step),
                    FaultKind::Dropped => (offered || waits(fault.step - 1)) && !waits(fault.step),
                    FaultKind::TargetIgnored | FaultKind::Misprinted => report.taken == fault.node,
                    _ => offered || run.skips(run.recording().taken_at(fault.step).unwrap()),
                };
                assert!(shown, "{fault:?} of {name}");
            }
        }
    }
}

#[test]
fn every_step_of_every_search_is_reported_and_its_queue_adds_up() {
    let mut random = Pcg32::seed_from_u64(2);
    for puzzle in built_in().skip(1) {
        for form in algorithms(puzzle).flat_map(|it| Form::all(puzzle, it).take(16)) {
            for grid in (0..12).map(|_| random_maze(puzzle, 5, &mut random)) {
                let run = finish(async |it| Run::complete(&grid, form.plan(puzzle), it).await);
                let (run, name) = (run.unwrap(), format!("{form:?} on {}", show_grid(&grid)));
                for step in 1..=run.recording().steps() {
                    let before = run.recording().at(step - 1);
                    let queue = before.queue_head(Some(run.ranking()), usize::MAX);
                    assert_eq!(queue.len(), before.queue_size() as usize, "{name}");
                    assert_eq!(
                        run.report(&grid, step).expect(&name).taken,
                        queue[0].node(),
                        "{name}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_mistake_of_a_puzzle_has_its_name_advice_and_sentence_in_both_languages() {
    for puzzle in built_in().skip(1) {
        for language in [Language::English, Language::Chinese] {
            let names: BTreeSet<_> =
                algorithms(puzzle).map(|it| it.name(puzzle, language)).collect();
            assert_eq!(names.len(), algorithms(puzzle).count());
            for mistake in mistakes(puzzle) {
                for key in ["name", "about", "advice"] {
                    let text = puzzle.own_wording(&format!("{key}.{mistake}"), language).unwrap();
                    assert!(!text.contains('{'), "{text}");
                }
                let own = [
                    (FaultKind::Dropped, "dropped"),
                    (FaultKind::Misprinted, "misprinted"),
                    (FaultKind::Misread, "misread"),
                    (FaultKind::StartLeftOut, "start-left-out"),
                    (FaultKind::ClosedCellEntered, "closed-cell-entered"),
                ];
                for (_, kind) in own.iter().filter(|own| kinds(mistake).contains(&own.0)) {
                    let key = format!("fault.{kind}.{mistake}");
                    assert!(puzzle.own_wording(&key, language).is_some(), "{key}");
                }
            }
        }
    }
}

fn shrunk(grid: Grid, mistake: Algorithm, judged: bool) -> Grid {
    let is_kept = |grid: &Grid| {
        (!judged || could_be_judged(grid)) && prints(mistake.into(), grid) != solved(grid)
    };
    assert!(is_kept(&grid), "{mistake} on {}", show_grid(&grid));
    let fails = async |grid: &Grid| Ok::<_, OutOfMemory>(is_kept(grid));
    let (small, outcome) = finish(async |progress| shrink(grid, progress, fails).await);
    assert!(outcome.is_ok() && is_kept(&small));
    small
}

#[test]
fn a_maze_of_any_puzzle_shrinks() {
    let mut random = Pcg32::seed_from_u64(3);
    for puzzle in built_in().skip(1) {
        for mistake in mistakes(puzzle) {
            let stock = counterexample(puzzle, mistake).unwrap();
            let most = 2 * stock.size().area().max(8);
            let mazes = (0..60).map(|_| random_maze(puzzle, 12, &mut random)).chain([stock]);
            for grid in mazes.filter(|it| prints(mistake.into(), it) != solved(it)).take(2) {
                let small = shrunk(grid, mistake, false);
                assert!(small.size().area() <= most, "{mistake}: {}", show_grid(&small));
            }
        }
    }
}

#[test]
fn shrinking_can_keep_a_judges_promises() {
    let table = [
        ("lc-1091", "four-neighbours", "00010/00000/01000/00000/00100", 4, ""),
        ("lc-1091", "walled-start", "1000/0000/0100/0000", 1, "1"),
        ("lc-864", "flat-visited", "b.@Bc/####a/AC###", 8, ""),
        ("hdu-1429", "accepts-limit", "@.a../***A./^.... t=8", 4, "t=1"),
        ("lc-1293", "goal-on-queueing", "0 k=1", 1, "0 k=1"),
        ("noi-6044", "flat-visited", "@#***##/***###+/####### k=2", 14, ""),
        ("luogu-p1825", "optional-teleport", "##=#####/#@AA..B#/#C##.CB#/########", 18, ""),
    ];
    for (puzzle, id, rows, most, ending) in table {
        let small = shrunk(maze(puzzle, rows), id.parse().unwrap(), true);
        let text = show_grid(&small);
        assert!(small.size().area() <= most && text.ends_with(ending), "{id}: {text}");
        assert!(!text.contains('C'), "{id} needs no third key or teleport: {text}");
    }
}
