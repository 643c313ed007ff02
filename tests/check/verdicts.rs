//! What is caught, and what is named as its cause.

use applese_maze::{
    Algorithm,
    internal::{Mode, find_fragment, open_fragment},
};
use serde_json::json;

use crate::{check, common, maze, report, said, solver};

#[test]
fn right_programs_pass() {
    let passed = json!({
        "verdict": "passed", "tests": 400,
        "maze": null, "expected": null, "got": null, "suspects": [], "link": null,
        "hints": [], "fault": null,
    });
    assert_eq!(report("", &solver("")), passed);
    for flags in [
        "heap plus-two",
        "heap plus-two mark-taken skip-taken order=dlur",
        "heap plus-two on-leaving times",
        "plus-two times to-the-end",
        "queue=20000 bits=16 infinity=20000",
    ] {
        assert_eq!(report("--tests 70 --seed 9", &solver(flags))["verdict"], "passed", "{flags}");
    }
    for ending in ["ending=", "ending=\r\n", "ending= \n\n"] {
        let (status, out, _) = said(check("--tests 3", &solver("")).arg(ending));
        assert!(status == 0 && out.contains("no proof") && out.contains("-fsanitize="));
    }
}

#[test]
fn each_mistake_is_caught_shrunk_and_named_however_it_is_written() {
    let cases = [
        ("fifo", "plus-two"),
        ("fifo", "plus-two order=dulr"),
        ("fifo", "plus-two order=rldu switch-first"),
        ("fifo", "plus-two order=lurd mark-taken skip-taken"),
        ("fifo", "plus-two order=udlr times"),
        ("fifo", "plus-two order=drul on-leaving"),
        ("fifo", "plus-two order=rdlu to-the-end"),
        ("flat-visited", "flat"),
        ("flat-visited", "flat heap plus-two both"),
        ("flat-visited", "flat heap plus-two mark-taken"),
        ("flat-visited", "flat heap plus-two mark-taken order=ldru"),
        ("flat-visited", "flat heap plus-two mark-taken skip-taken"),
        ("flat-visited", "flat heap plus-two times"),
        ("flat-visited", "flat heap plus-two times on-leaving"),
        ("flat-visited", "flat plus-two both order=dulr"),
        ("flat-visited", "flat plus-two on-leaving order=rdlu"),
        ("forced-switch", "heap plus-two forced"),
        ("forced-switch", "heap plus-two forced on-leaving times"),
        ("free-switch", "plus-two free"),
        ("free-switch", "heap free times"),
        ("free-switch", "free order=lrud"),
        ("water-target", "water-only"),
        ("water-target", "heap plus-two water-only times to-the-end"),
        ("closed-start", "heap plus-two walls=#S"),
        ("swapped-terrain", "swapped-terrain"),
        ("swapped-terrain", "heap plus-two starts-as-fire"),
        ("swapped-size", "swapped-size"),
        ("swapped-size", "swapped-size padded"),
    ];
    for (mistake, flags) in cases {
        let report = report("--tests 50", &solver(flags));
        assert_eq!(report["verdict"], "wrong-answer", "{flags}");
        assert_eq!(report["suspects"], json!([mistake]), "{flags}: {report}");
        assert!(maze(&report).concat().len() <= 16, "{flags}: {report}");
        let link = open_fragment(find_fragment(report["link"].as_str().unwrap()).unwrap()).unwrap();
        assert_eq!(link.grid, common::grid(&maze(&report)));
        assert_eq!(
            (link.view.mode, link.view.algorithm.id(), link.view.rival),
            (Mode::Compare, mistake, Algorithm::Dijkstra)
        );
    }
}

fn assert_caught_but_not_named(verdict: &str, options: &str, bugs: &str) {
    for flags in bugs.split(',') {
        let report = report(&format!("--shrink-time 0 {options}"), &solver(flags));
        assert_eq!(
            (&report["verdict"], &report["suspects"]),
            (&json!(verdict), &json!([])),
            "{flags}"
        );
    }
}

#[test]
fn slips_in_no_catalogue_are_caught_and_no_mistake_is_blamed() {
    let bugs = "always=-1, always=18, off-by-one, lost-row, lost-column, unreachable=0, order=urd,
        order=rdl, walls=#T, walls=#@, items=@S, items=@., wraps-rows, switches=1, switches=2,
        free water-only";
    assert_caught_but_not_named("wrong-answer", "", bugs);
}

#[test]
fn limits_that_are_too_low_are_caught() {
    let silent =
        "rows=99, columns=99, infinity=1000, infinity=9999, infinity=10000, infinity=12345,
        bits=8, switches=100, switches=3000, ring=500, ring=1005, ring=1024, ring=2000";
    assert_caught_but_not_named("wrong-answer", "--tests 60", silent);
    let loud = "one-based, queue=5000, queue=10000, queue=10005, queue=19900, depth=10000";
    assert_caught_but_not_named("crash", "--tests 60", loud);
}

#[test]
fn exponential_searches_run_out_of_time() {
    assert_caught_but_not_named("timeout", "--time-limit 0.5", "backtrack, mark-taken");
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    // Smaller mazes make this program give a wrong answer.
    let crash = report("", &solver("queue=8 off-by-one"));
    assert_eq!(crash["verdict"], "crash");
    assert!(maze(&crash).concat().len() <= 10, "{crash}");
    assert_eq!(maze(&report("", &solver("lost-row"))).concat().len(), 2);
    assert_eq!(report("", &solver("flat"))["maze"], "1 4\nS@wT\n");
}

#[test]
fn a_seed_decides_the_whole_report() {
    let run = |seed| report(&format!("--shrink-time 0 --seed {seed}"), &solver("switches=3"));
    assert_eq!(run(5), run(5));
    assert_ne!(run(5), run(6));
}

#[test]
fn the_report_in_words_has_the_maze_both_outputs_the_cause_and_the_link() {
    let (status, out, err) = said(&mut check("", &solver("heap plus-two forced")));
    let parts = ["1 3\nS@T\n", "Expected: 2\nGot:      3\n", "Suspect: forced-switch", "8080/#v=1"];
    assert!(status == 1 && parts.iter().all(|part| out.contains(part)), "{out}");
    assert!(err.contains("npm start"), "{err}");
    let options = "--lang zh --page https://example.org/maze/";
    let (_, out, err) = said(&mut check(options, &solver("always=18")));
    assert!(out.contains("原因未知") && out.contains("\nhttps://example.org/maze/#v=1"), "{out}");
    assert_eq!(err, "");
}
