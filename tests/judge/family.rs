//! Learners' programs for the other judges.

use applese_maze::internal::{
    Language, Say, built_in,
    judge::{Diagnosis, Failure, Options, Output, Problem, Run, Verdict},
    judge_input,
};

use crate::{OPTIONS, check_for, learner, prints, suite};

/// Enough for all that comes before the largest mazes.
const SMALL: Options = Options { tests: 30, ..OPTIONS };

/// A judge, the learner's flags, and the name that they deserve.
const MISTAKES: [(&str, &str, &str); 29] = [
    ("cses-1193", "recursive", "first-route"),
    ("cses-1193", "stack", "first-route"),
    ("boj-2178", "steps", "counts-steps"),
    ("lc-1091", "walled-start", "walled-start"),
    ("lc-1091", "four", "four-neighbours"),
    ("lc-1091", "no-up-left", "no-up-left"),
    ("boj-2206", "flat", "flat-visited"),
    ("boj-2206", "goal-when-queued", "goal-on-queueing"),
    ("lc-1293", "flat", "flat-visited"),
    ("lc-1293", "manhattan", "distance-shortcut"),
    ("noi-6044", "flat", "flat-visited"),
    ("boj-1194", "flat", "flat-visited"),
    ("boj-1194", "clears", "key-clears-queue"),
    ("hdu-1429", "flat", "flat-visited"),
    ("hdu-1429", "at-most", "accepts-limit"),
    ("lc-864", "flat", "flat-visited"),
    ("abc420-d", "flat", "flat-visited"),
    ("abc420-d", "o-stays-open", "never-shuts"),
    ("hdu-1242", "queue", "fifo"),
    ("hdu-1242", "last-start", "last-start"),
    ("boj-1261", "queue", "fifo"),
    ("boj-1261", "height-first", "swapped-header"),
    ("luogu-p1825", "both-ends", "marks-both-ends"),
    ("luogu-p1825", "optional", "optional-teleport"),
    ("aoc-2024-16", "flat", "flat-visited"),
    ("aoc-2024-16", "flat mark-queued", "flat-visited"),
    ("aoc-2024-16", "flat in-place", "flat-visited"),
    ("aoc-2024-16", "mark-queued", "marks-on-queueing"),
    ("aoc-2024-16", "mark-queued in-place", "marks-on-queueing"),
];

/// With turns, these two print the same in most of their forms.
const ALIKE: [&str; 2] = ["flat-visited", "marks-on-queueing"];

fn learner(id: &str, flags: &str, run: &Run) -> Output {
    prints(&learner::run(id, &flags.split_whitespace().collect::<Vec<_>>(), &run.input))
}

fn check(id: &str, flags: &str, options: Options) -> Option<Failure> {
    check_for(suite(id), options, |run| learner(id, flags, run))
}

fn diagnose(id: &str, flags: &str) -> Diagnosis {
    check(id, flags, SMALL).unwrap_or_else(|| panic!("{id} {flags} passed")).diagnosis
}

/// A right program, but for what becomes of its output.
fn misprinting(id: &str, change: impl Fn(String) -> String) -> Option<Diagnosis> {
    let program = |run: &Run| prints(&change(learner(id, "", run).stdout));
    check_for(suite(id), SMALL, program).map(|failure| failure.diagnosis)
}

#[test]
fn a_right_program_passes_for_every_judge() {
    for puzzle in built_in().skip(1) {
        let failure = check(&puzzle.id, "order=dlur", Options { tests: 55, ..OPTIONS });
        assert!(failure.is_none(), "{}: {failure:?}", puzzle.id);
    }
}

#[test]
fn each_mistake_is_caught_and_named_in_several_orders_of_neighbours() {
    let mut misnamed = Vec::new();
    for (id, flags, mistake) in MISTAKES {
        for order in ["urdl", "rldu", "dlur"] {
            let found = diagnose(id, &format!("{flags} order={order}"));
            let named: Vec<_> = found.suspects.iter().map(|suspect| suspect.id()).collect();
            let is_named = named == [mistake] || (id == "aoc-2024-16" && named == ALIKE);
            if !is_named || found.trial.grid().size().area() > 50 {
                let maze = judge_input(&found.trial.cases);
                misnamed.push(format!("{id} {flags} {order}: {named:?} on {maze:?}"));
            }
        }
    }
    assert!(misnamed.is_empty(), "{}", misnamed.join("\n"));
}

#[test]
fn a_bug_that_is_in_no_catalogue_is_caught_and_not_named() {
    for puzzle in built_in().skip(1).filter(|puzzle| puzzle.output.route.is_none()) {
        let found = misprinting(&puzzle.id, |text| text.replace('2', "22")).unwrap();
        assert_eq!((found.trial.verdict, found.suspects), (Verdict::WrongAnswer, vec![]));
    }
}

#[test]
fn the_two_safe_habits_pass() {
    for (id, flags) in [
        ("hdu-1242", "mark-queued"),
        ("boj-1261", "mark-queued"),
        ("lc-1293", "most-left"),
        ("noi-6044", "most-left order=ldru"),
    ] {
        let failure = check(id, flags, Options { tests: 80, ..OPTIONS });
        assert!(failure.is_none(), "{id} {flags}: {failure:?}");
    }
}

#[test]
fn a_program_that_keeps_its_marks_is_shown_the_two_smallest_cases() {
    let Diagnosis { trial, suspects, .. } = diagnose("hdu-1242", "never-clears");
    assert_eq!((trial.verdict, trial.case, suspects), (Verdict::WrongAnswer, 1, vec![]));
    let areas: Vec<_> = trial.cases.iter().map(|grid| grid.size().area()).collect();
    assert_eq!(areas, [2, 2], "{}", judge_input(&trial.cases));
}

#[test]
fn each_case_needs_an_answer_on_its_own_line() {
    let trial = diagnose("hdu-1429", "one-case").trial;
    assert_eq!((trial.verdict, trial.cases.len()), (Verdict::BadOutput, 2));
    let trial = misprinting("hdu-1429", |text| text.replace('\n', " ")).unwrap().trial;
    assert_eq!((trial.verdict, trial.cases.len()), (Verdict::BadOutput, 2));
    assert!(misprinting("hdu-1242", |text| text.replace('\n', " \r\n\r\n")).is_none());
}

#[test]
fn the_words_for_no_route_must_be_the_judges() {
    let words = "Poor ANGEL has to stay in the prison all his life.";
    for (printed, verdict) in
        [("-1", Verdict::WrongAnswer), (words.trim_end_matches('.'), Verdict::BadOutput)]
    {
        let trial = misprinting("hdu-1242", |text| text.replace(words, printed)).unwrap().trial;
        assert_eq!((trial.verdict, trial.cases.len(), &*trial.expected), (verdict, 1, words));
        assert_eq!(trial.grid().size().area(), 3);
    }
}

#[test]
fn a_wrong_route_is_told_where_it_goes_wrong() {
    let fault = |change: fn(String) -> String| {
        let trial = misprinting("cses-1193", change).unwrap().trial;
        assert_eq!((trial.verdict, trial.got()), (Verdict::WrongAnswer, Some(&*trial.expected)));
        trial.route_fault.unwrap()
    };
    let said = fault(|text| text.replace('D', "U")).say(Language::English);
    assert_eq!(said, "Step 1 of the route, U from row 1, column 1, leaves the maze.");
    assert_eq!(fault(|text| text.replace('R', "r")).problem, Problem::NotALetter('r'));
    assert_eq!(fault(|text| text.replace(['L', 'R', 'U', 'D'], "")).problem, Problem::EndsShort);
    assert_eq!(fault(|text| text.replace('R', "RLR")).problem, Problem::Miscounted(3));
    let backwards = diagnose("cses-1193", "backwards");
    assert!(backwards.trial.route_fault.unwrap().is_backwards && backwards.suspects.is_empty());
    assert!(misprinting("cses-1193", |text| text.replace('\n', " ")).is_none());
}

#[test]
fn a_bug_at_the_limits_is_found() {
    type Breaks = fn(&str) -> bool;
    let bugs: [(&str, Breaks); 7] = [
        ("boj-2178", |input| input.starts_with("100 100\n")),
        ("lc-1293", |input| input.ends_with("k = 1600\n")),
        ("lc-1293", |input| input == "grid = [[0,1,1],[1,1,1],[1,1,0]], k = 2\n"),
        ("noi-6044", |input| input.starts_with("1 11 9\n@#########+")),
        ("hdu-1429", |input| input.contains("20 20") && input.contains('j') && input.contains('J')),
        ("luogu-p1825", |input| input.contains('Z')),
        ("lc-864", |input| input.contains('f') && input.len() > 900),
    ];
    for (id, breaks) in bugs {
        let program =
            |run: &Run| if breaks(&run.input) { prints("?") } else { learner(id, "", run) };
        let options = Options { tests: 50, shrink_seconds: 0.0, ..OPTIONS };
        assert!(check_for(suite(id), options, program).is_some(), "{id}");
    }
}
