//! Any lines give no trace, or a run that a link can hold and the page can show. Three bytes come
//! first: the maze, what the program printed, and a correction to the reading.

#![no_main]

use std::fmt::Write;

use applese_maze::internal::{
    Entry, Grid, Plan, Run, decode_run, encode_run, finish,
    judge::{Ending, Output, Reading, Trace, Trial, Watch},
};
use applese_maze_fuzz::{LANGUAGES, MAZES, maze, seed, show};

/// A right search's recorded trace, and the lines that it would print.
fn traces(grid: &Grid) -> [String; 2] {
    let run = finish(async |progress| Run::complete(grid, Plan::DIJKSTRA, progress).await).unwrap();
    let fields = |entry: Entry| {
        let (node, time) = (entry.node(), entry.time());
        format!("r={} c={} e={} t={time}", node.cell.row, node.cell.column, node.layer)
    };
    let (recording, mut recorded, mut printed) = (run.recording(), String::new(), String::new());
    for step in 0..=recording.steps().min(20) {
        if let Some(entry) = recording.taken_at(step) {
            writeln!(recorded, "@peek 0 1 {0}\n@pop 0 2 {0}", fields(entry)).unwrap();
            writeln!(printed, "{}", fields(entry).replace(char::is_alphabetic, "")).unwrap();
        }
        for entry in recording.queued().filter(|entry| entry.queued_at() == step) {
            writeln!(recorded, "@push 0 3 {}", fields(entry)).unwrap();
        }
    }
    [recorded, printed.replace('=', "")]
}

fn seeds() -> impl Iterator<Item = Vec<u8>> {
    (0..=u8::MAX).zip(&*MAZES).flat_map(|(choice, grid)| {
        traces(grid).map(|trace| [&[choice, choice % 16, 0], trace.as_bytes()].concat())
    })
}

fn trial(grid: &Grid, printed: u8) -> Option<Trial> {
    let (ending, stdout) = match printed {
        0 => return None,
        1 => (Ending::TimedOut, String::new()),
        2 => (Ending::Exited(1), String::new()),
        3 => (Ending::Exited(0), grid.puzzle().output.unreachable.clone()),
        4 => (Ending::Exited(0), i64::MAX.to_string()),
        5 => (Ending::Exited(0), i64::MIN.to_string()),
        _ => (Ending::Exited(0), (printed - 6).to_string()),
    };
    let output = Output { ending, stdout, stderr: String::new(), seconds: 0.0 };
    Some(Trial::new(vec![grid.clone()], output).unwrap())
}

libfuzzer_sys::fuzz_target!(init: seed("trace", seeds()), |bytes: &[u8]| {
    let [choice, printed, correction, rest @ ..] = bytes else { return };
    let Some(trace) = Trace::read(&String::from_utf8_lossy(rest)) else { return };
    let (grid, trial) = (maze(*choice), trial(maze(*choice), *printed));
    let mut watch = Watch::new(grid, &trace, trial.as_ref(), None).unwrap();
    assert!(watch.reading.fits(trace.names.len()));
    if *correction > 0 {
        let [row, column, time] = [0, 2, 4].map(|shift| usize::from(correction >> shift & 3));
        let time = (correction & 64 == 0).then_some(time);
        let chosen = Reading { row, column, time, first: correction >> 7, ..watch.reading };
        watch = Watch::new(grid, &trace, trial.as_ref(), Some(&chosen)).unwrap();
    }
    for language in LANGUAGES {
        assert!(watch.wrong_step.is_none_or(|it| !it.words(grid, 1, language).is_empty()));
    }
    let run = encode_run(&watch.replay, watch.wrong_step.as_ref());
    assert_eq!(decode_run(&run, grid), Some((watch.replay, watch.wrong_step)));
    show(grid, Some(&run));
});
