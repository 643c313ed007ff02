//! The first wrong step, in traces that the project's own searches leave in learners' notations.

use std::fmt::Write;

use applese_maze::internal::{
    Entry, Form, Grid, Language, Plan, Run, Slip, Timed, algorithms, built_in, counterexample,
    decode_run, encode_run, finish,
    judge::{Check, Ending, Output, Reading, Subject, Trace, Trial, Watch, answer, tests},
    mistakes,
};
use rand::{Rng, SeedableRng};

use crate::{OPTIONS, common::maze, drive, prints, right, suite};

type Notation = fn(Entry) -> String;

const PLAIN: Notation = |entry| {
    let (node, time) = (entry.node(), entry.time());
    format!("r={} c={} e={} t={time}", node.cell.row, node.cell.column, node.layer)
};
/// As in a max-heap of tuples, with x across, from 1.
const HEAP: Notation = |entry| {
    let (node, time) = (entry.node(), entry.time());
    format!("0=-{time} 1={} 2={} 3={}", node.layer, node.cell.column + 1, node.cell.row + 1)
};
const TIMELESS: Notation = |entry| {
    let node = entry.node();
    format!("r={} c={} e={}", node.cell.row, node.cell.column, node.layer)
};

fn run(grid: &Grid, plan: Plan) -> Run {
    finish(async |progress| Run::complete(grid, plan, progress).await).unwrap()
}

fn marked(run: &Run, notation: Notation) -> String {
    let (recording, mut text) = (run.recording(), String::new());
    let mut queued = recording.queued().peekable();
    for step in 0..=recording.steps() {
        if let Some(entry) = recording.taken_at(step) {
            writeln!(text, "@pop 0 10 {}", notation(entry)).unwrap();
        }
        while let Some(entry) = queued.next_if(|entry| entry.queued_at() == step) {
            writeln!(text, "@push 0 20 {}", notation(entry)).unwrap();
        }
    }
    text
}

fn takes(run: &Run, notation: Notation) -> String {
    let taken = (1..).map_while(|step| run.recording().taken_at(step));
    taken.map(|entry| notation(entry) + "\n").collect()
}

fn watch(grid: &Grid, stderr: &str, stdout: Option<&str>, reading: Option<&Reading>) -> Watch {
    let judged = |stdout: &str| {
        let (ending, stdout) = (Ending::Exited(0), stdout.to_owned());
        let output = Output { ending, stdout, stderr: String::new(), seconds: 0.0 };
        Trial::new(vec![grid.clone()], output).unwrap()
    };
    let trace = Trace::read(stderr).unwrap();
    let watch = Watch::new(grid, &trace, stdout.map(judged).as_ref(), reading).unwrap();
    let bytes = encode_run(&watch.replay, watch.wrong_step.as_ref());
    assert_eq!(
        decode_run(&bytes, grid),
        Some((watch.replay.clone(), watch.wrong_step)),
        "{stderr}"
    );
    watch
}

#[test]
fn a_right_search_has_no_wrong_step_and_its_numbers_are_read_rightly() {
    let (mut unclear, mut all, mut wrong) = (0, 0, Vec::new());
    for puzzle in built_in() {
        let mazes = tests(puzzle, 8, 1).unwrap().concat();
        let small = mazes.iter().filter(|grid| grid.size().area() <= 100).take(6);
        let right = algorithms(puzzle).filter(|it| it.is_shortest_in(puzzle));
        for (grid, algorithm) in small.zip(right.cycle()) {
            let run = run(grid, Form::from(algorithm).plan(puzzle));
            let timed = |entry: Entry| Timed { node: entry.node(), time: entry.time() };
            let truth: Vec<_> = run.recording().queued().map(timed).collect();
            for notation in [PLAIN, HEAP, TIMELESS].into_iter().filter(|_| !truth.is_empty()) {
                let (text, pasted) = (marked(&run, notation), takes(&run, notation));
                let (seen, read) =
                    (watch(grid, &text, None, None), watch(grid, &pasted, None, None));
                let states: Vec<_> = seen.replay.pushes.iter().map(|push| push.state).collect();
                if seen.wrong_step.is_some() || (seen.is_clear && states != truth) {
                    wrong.push(format!("{} {algorithm} {:?}\n{text}", puzzle.id, seen.reading));
                }
                if let Some(step) = read.wrong_step {
                    wrong.push(format!("{} {step:?} {:?}\n{pasted}", puzzle.id, read.reading));
                }
                (unclear, all) = (unclear + usize::from(!seen.is_clear), all + 1);
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(unclear * 5 < all, "{unclear} of {all}");
}

#[test]
fn each_known_mistake_shows_as_a_step_that_suits_it() {
    for puzzle in built_in().filter(|puzzle| puzzle.output.route.is_none()) {
        let sample = Grid::sample(puzzle).unwrap();
        let known =
            watch(&sample, &marked(&run(&sample, Plan::DIJKSTRA), PLAIN), None, None).reading;
        for mistake in mistakes(puzzle) {
            let Some(grid) = counterexample(puzzle, mistake) else { continue };
            for form in Form::all(puzzle, mistake).step_by(5) {
                let run = run(&grid, form.plan(puzzle));
                let (text, result) = (marked(&run, PLAIN), run.result(&grid));
                if text.is_empty() || result.map_or(-1, |it| it as i32) == answer(&grid).unwrap() {
                    continue;
                }
                let printed = result.map_or(puzzle.output.unreachable.clone(), |it| it.to_string());
                let wrong = watch(&grid, &text, Some(&printed), Some(&known)).wrong_step;
                let is_true = kinds(mistake.id()).contains(&wrong.map(|it| it.slip.id()));
                assert!(is_true, "{} {form:?}: {wrong:?}\n{text}", puzzle.id);
            }
        }
    }
}

fn kinds(mistake: &str) -> &'static [Option<&'static str>] {
    match mistake {
        "fifo" | "first-route" | "key-clears-queue" => &[Some("out-of-order")],
        "free-switch" | "counts-steps" => &[Some("wrong-time")],
        "swapped-terrain" | "never-shuts" | "optional-teleport" => &[Some("illegal-move")],
        "water-target" | "goal-on-queueing" | "accepts-limit" => &[Some("wrong-result")],
        "last-start" | "walled-start" => &[Some("wrong-start")],
        // These search another maze, or from the other end.
        "swapped-size" | "swapped-header" | "distance-shortcut" => &[
            None,
            Some("never-queued"),
            Some("stopped-early"),
            Some("illegal-move"),
            Some("wrong-time"),
        ],
        _ => &[Some("never-queued")],
    }
}

#[test]
fn a_program_may_put_off_the_wall_the_key_and_the_teleport() {
    for (id, rows, trace) in [
        ("boj-1194", "0aA1", "0 0 0 0/-1 0 0 1/0 1 0 1/1 0 0 1/0 2 1 2/0 0 1 2/0 3 1 3"),
        ("luogu-p1825", "######/#@A#A=/######", "1 1 0/1 2 1/0 1 1/1 5 2"),
        ("hdu-1242", "r.xa", "0 0 0/0 1 1/0 2 2/0 2 3/0 3 4"),
        ("hdu-1242", "r.xa/r#..", "0 3 0/1 3 1/0 2 2/1 2 2/0 1 3/0 0 4"),
    ] {
        let seen = watch(&maze(id, rows), &trace.replace('/', "\n"), None, None);
        assert!(seen.is_clear && seen.wrong_step.is_none(), "{id}: {seen:?}");
    }
}

#[test]
fn pasted_lines_show_bugs_that_no_catalogue_has() {
    let forever = "r=0 c=0 t=0/r=0 c=1 t=1/".to_owned()
        + &(2..60).map(|time| format!("r=0 c={} t={time}", time % 2)).collect::<Vec<_>>().join("/");
    for (id, rows, trace, step, slip) in [
        ("applese", "S.#T", "0 0 0 0/0 1 0 1/0 2 0 2/0 3 0 3", 2, Slip::IllegalMove),
        ("applese", "S..T", "0 0 0 0/0 1 0 1/0 2 0 3/0 3 0 4", 2, Slip::WrongTime),
        ("applese", "S../##./T..", "r=0 c=0 e=0 t=0/0 1 0 1/0 2 0 2", 3, Slip::MoveLeftOut),
        ("boj-1194", "0.aA1", "0 0 0 0/0 1 0 1/0 2 1 2/0 3 1 3/0 4 1 3", 4, Slip::WrongTime),
        ("hdu-1242", "r.#a", &forever, 3, Slip::Repeated),
    ] {
        let wrong = watch(&maze(id, rows), &trace.replace('/', "\n"), None, None).wrong_step;
        assert_eq!(wrong.map(|it| (it.step, it.slip)), Some((step, slip)), "{rows}");
    }
}

#[test]
fn punctuation_floats_and_line_ends_cost_no_number() {
    let (grid, lines) = (maze("applese", "S..T"), ["0 0 0 0", "0 1 0 1", "0 2 0 3", "0 3 0 4"]);
    let styles: [fn(&str) -> String; 6] = [
        |line| format!("{line}\r"),
        |line| format!("{line}.\n"),
        |line| format!("{line}...\r\n"),
        |line| format!("{line}.000000\n"),
        |line| format!("---{line}---\n"),
        |line| line.replace(' ', "->") + " in 0.25 s\n",
    ];
    let plain = watch(&grid, &lines.join("\n"), None, None);
    for text in styles.map(|style| lines.map(style).concat()) {
        let seen = watch(&grid, &text, None, None);
        assert_eq!((&seen.replay, seen.wrong_step), (&plain.replay, plain.wrong_step), "{text}");
    }
}

#[test]
fn it_asks_where_rows_and_columns_could_be_either_and_takes_the_answer() {
    let (grid, lines) = (maze("boj-2178", "11/11"), "0 0\n0 1\n1 0\n1 1\n");
    let guessed = watch(&grid, lines, None, None);
    assert!(!guessed.is_clear);
    let chosen = watch(&grid, lines, None, Some(&Reading { row: 1, column: 0, ..guessed.reading }));
    assert!(chosen.is_clear);
    assert_eq!(chosen.replay.pushes[1].state.node.cell.row, 1);
}

#[test]
fn a_state_is_taken_at_its_peek_only_in_a_program_that_pops_last() {
    let grid = maze("boj-2178", "111/001");
    let line = |text: &str| watch(&grid, &text.replace('/', "\n"), None, None).replay.takes[0].line;
    assert_eq!(line("@push 0 1 r=0 c=0/@peek 0 2 r=0 c=0/@push 0 3 r=0 c=1/@pop 0 4 r=0 c=0"), 2);
    assert_eq!(line("@push 0 1 r=0 c=0/@peek 0 2 r=0 c=0/@pop 0 4 r=0 c=0/@push 0 3 r=0 c=1"), 4);
}

#[test]
fn any_lines_at_all_give_a_replay_that_a_link_can_hold() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let numbers = [
        "0",
        "0",
        "1",
        "1",
        "2",
        "3",
        "-1",
        "4096",
        "-9223372036854775808",
        "99999999999999999999",
    ];
    for puzzle in built_in() {
        let grid = Grid::sample(puzzle).unwrap();
        for _ in 0..25 {
            let (width, mut text) = (random.random_range(1..6u32), String::new());
            for _ in 0..random.random_range(1..25u32) {
                text += ["@push 0 1", "@push 1 1", "@peek 0 2", "@pop 0 3"]
                    [random.random_range(0..4u32) as usize];
                for _ in 0..width {
                    write!(text, " x={}", numbers[random.random_range(0..10u32) as usize]).unwrap();
                }
                text.push('\n');
            }
            if Trace::read(&text).is_some() {
                let reading = watch(&grid, &text, None, None).reading;
                for stdout in [None, Some("-1"), Some("2"), Some("9223372036854775807")] {
                    let wrong = watch(&grid, &text, stdout, Some(&reading)).wrong_step;
                    assert!(
                        wrong.is_none_or(|it| !it.words(&grid, 1, Language::Chinese).is_empty())
                    );
                }
            }
        }
    }
}

#[test]
fn a_trace_that_runs_out_of_time_is_cut_and_not_blamed_for_stopping() {
    let grid = maze("applese", "S..../...../....T");
    let whole = marked(&run(&grid, Plan::DIJKSTRA), PLAIN);
    let stderr = whole.lines().take(20).collect::<Vec<_>>().join("\n");
    let subject = Subject { can_trace: true, ..Subject::default() };
    let check = Check::on_maze(suite("applese"), grid.clone(), OPTIONS, subject);
    let found = drive(check, OPTIONS, |run| {
        let slow = Output { ending: Ending::TimedOut, stderr: stderr.clone(), ..prints("") };
        match (run.input.contains("S....\n.....\n....T"), run.traced) {
            (true, true) => slow,
            (true, false) => prints("-1"),
            _ => right(run),
        }
    });
    for watch in [watch(&grid, &found.trace, Some("-1"), None), found.watch.unwrap()] {
        assert!(watch.is_clear && watch.replay.is_cut);
        assert_eq!(watch.wrong_step, None);
    }
}
